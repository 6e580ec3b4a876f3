"""Freeze target creature: a keyword that stands for some effects on the cards that it picks."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effects, HarmLevel, OnPieces, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import KeywordName, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.keyword_action import meaning_of, number_of, perform
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.removal_verb import RemovalVerb


@dataclass(frozen=True)
class KeywordVerb(PieceVerb):
    name: str
    amount: Amount
    effects: Effects
    """What it stands for, with "it" for the cards that it picks."""

    def english(self, say: Wording) -> str:
        number = number_of(self.name, self.amount, say)
        return f"{self.name.lower()} {say.selector(self.target)}" + f" for {number}" * bool(number)

    def russian(self, say: RussianWording) -> str:
        number = number_of(self.name, self.amount, say)
        words = f"{say.keyword_name(self.name).lower()} {say.selector(self.target, ACCUSATIVE)}"
        return words + f" на {number}" * bool(number)

    def children(self) -> Effects:
        return self.effects

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def on_it(self) -> list[OnPieces]:
        return [one for one in walk(self.effects) if isinstance(one, OnPieces) and one.target == IT]

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play().intersection(*[one.fitting(vocabulary) for one in self.on_it()])

    @property
    def harm(self) -> HarmLevel:
        return max([one.harm for one in self.on_it()], default=HarmLevel.NONE)

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        if any(isinstance(one, RemovalVerb) for one in self.on_it()):
            checker.leaves_play(self)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        perform(state, context, self.name, self.amount, tuple([piece.id for piece in pieces]))


def _build(
    game: Vocabulary, name: str, target: Selector, amount: Amount | None = None
) -> KeywordVerb:
    return KeywordVerb(target, name, *meaning_of(game, name, amount))


SPEC = NodeSpec(
    node=KeywordVerb,
    tag="keyword verb",
    fields={"target": Selector, "name": KeywordName, "amount": Amount, "effects": Effects},
    grammar=[
        Rule(
            "action",
            _build,
            en="<name:VERB> <target:selector> [for <amount:bare_amount>]",
            ru="<name:VERB> <target:selector> [на <amount:bare_amount>]",
        )
    ],
    examples=["Weaken target creature for 2."],
)
