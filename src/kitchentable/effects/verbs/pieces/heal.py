"""Heal 2 wounds from your hero."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.context import Context
from kitchentable.effects.deaths import heal
from kitchentable.effects.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class Heal(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        if say.terse:
            return f"heal {say.selector(self.target)} for {say.amount(self.amount)}"
        return f"heal {say.amount(self.amount, 'wound')} from {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"излечите {say.selector(self.target, ACCUSATIVE)} на {say.amount(self.amount)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        self.check_it_is_no_leader(checker, words)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            heal(state, piece, amount)


SPEC = NodeSpec(
    node=Heal,
    tag="heal",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            '"heal" amount "wound" "from" selector',
            lambda game, amount, target: Heal(target, amount),
        ),
        Rule(
            "action",
            '"heal" selector "for" bare_amount',
            lambda game, target, amount: Heal(target, amount),
        ),
    ],
    examples=["Heal 2 wounds from target creature.", "Heal this for 1."],
)
