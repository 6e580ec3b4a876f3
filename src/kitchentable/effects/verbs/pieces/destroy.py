"""Destroy target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.context import Context
from kitchentable.effects.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Destroy(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"destroy {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"уничтожьте {say.selector(self.target, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() - {vocabulary.leader}

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        if self.target.nouns:
            checker.forget_it("pronoun.left_play")

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        state.doom([piece for piece in pieces if piece.id >= state.players])


SPEC = NodeSpec(
    node=Destroy,
    tag="destroy",
    fields={"target": Selector},
    grammar=[Rule("action", '"destroy" selector', lambda game, target: Destroy(target))],
    examples=["Destroy target creature."],
)
