"""Cure target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Cure(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"cure {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"избавьте {say.selector(self.target, ACCUSATIVE)} от отравления"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.poison:
                piece.poison = 0
                state.note("cure", piece)


SPEC = NodeSpec(
    node=Cure,
    tag="cure",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Cure,
            en=[
                "cure <target:recipient> [of [all] poison]",
                "(remove|cure|clear|cleanse) [all|any|the] poison (from|on) <target:recipient>",
                "<target:subject> is (cured [of poison]|no longer poisoned)",
            ],
            ru=[
                "(избавьте|излечите|очистите) <target:recipient> от (отравления|яда)",
                "(снимите|уберите) (отравление|яд) с <target:recipient>",
                "(снимите|уберите) с <target:recipient> (отравление|яд)",
            ],
            needs=lambda game: "poisoned" in game.states,
            penalty=-1,  # Poison is also a keyword, which can be removed.
        ),
    ],
    examples=["Cure each creature."],
)
