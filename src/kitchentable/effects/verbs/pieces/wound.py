"""Deal 2 wounds to target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.context import Context
from kitchentable.effects.deaths import wound
from kitchentable.effects.keywords import MAGIC_PROOF
from kitchentable.effects.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class Wound(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        return f"deal {say.amount(self.amount, 'wound')} to {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"нанесите {say.amount(self.amount, 'wound')} {say.selector(self.target, DATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        self.check_it_is_no_leader(checker, words)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        if state.divert(pieces, amount, context.source):
            return
        for piece in pieces:
            if not piece.card.mortal:
                continue
            enemy_spell = context.card.instant and piece.seat != context.seat
            if enemy_spell and MAGIC_PROOF in piece.keywords:
                state.note("immune", piece)
            else:
                wound(state, piece, amount, context.source)


SPEC = NodeSpec(
    node=Wound,
    tag="wound",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            '"deal" amount "wound" "to" selector',
            lambda game, amount, target: Wound(target, amount),
        )
    ],
    examples=["Deal 2 wounds to target creature."],
    spellings={"wound": ["damage"]},
)
