"""Set off the poison of target creature, as happens as its player's turn starts (H37)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.dealing import deal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class SufferPoison(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"set off the poison of {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"приведите в действие отравление {say.selector(self.target, GENITIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states["poisoned"]

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    @property
    def commutes(self) -> bool:
        return self.target == THIS

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        suffer_poison(state, pieces)


def suffer_poison(state: CardState, pieces: list[Piece]) -> None:
    for piece in pieces:
        if piece.poison:
            state.note("poison_bites", piece)
            deal(state, piece, piece.poison, damage.POISON, None)


SPEC = NodeSpec(
    node=SufferPoison,
    tag="suffer poison",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            SufferPoison,
            en="set off the poison of <target:selector>",
            ru="приведите в действие отравление <target:genitive>",
            needs=has_glossary,
        )
    ],
    examples=["Poison target creature for 1, then set off the poison of it."],
)
