"""Mechanize target creature: unless it is a Mech, it becomes one and nothing else (H38)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.classes.names import class_key
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.not_ import Not
from kitchentable.effects.filters.of_class import OfClass, classes_of
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.modifiers.gains_class import GainsClass
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.piece_verb import PieceVerb, narrowed_by
from kitchentable.effects.verbs.pieces.change import said_of

MECH = "Mech"


@dataclass(frozen=True)
class Mechanize(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"mechanize {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"усовершенствуйте {say.selector(self.target, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def narrowed(self, selector: Selector) -> Selector:
        other = Not(Selector("each", filters=(OfClass(MECH),)))
        return narrowed_by(selector, other)

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(class_key(MECH) not in classes_of(piece) for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        pieces = [piece for piece in pieces if self.could_affect(state, context, [piece])]
        change = said_of(context.card.vocabulary, IT, GainsClass(MECH, only=True))
        change.affect(state, context, pieces)
        for piece in pieces:
            notice(state, t.MECHANIZED, piece)


SPEC = NodeSpec(
    node=Mechanize,
    tag="mechanize",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Mechanize,
            en="mechanize <target:selector>",
            ru="усовершенствуйте <target:selector>",
            needs=has_glossary,
        )
    ],
    examples=["Mechanize target creature."],
)
