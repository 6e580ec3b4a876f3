"""Open target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import said_of_no_one
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import OPENS
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Open(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"{say.term('open')} {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"{say.verb('open')} {say.selector(self.target, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states["closed"]

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(piece.closed for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.closed:
                piece.closed = False
                state.reopened(piece)
                state.note("open", piece)
                notice(state, OPENS, piece)


SPEC = NodeSpec(
    node=Open,
    tag="open",
    fields={"target": Selector},
    grammar=[
        Rule("action", Open, en="open <target:selector>", ru="откройте <target:selector>"),
        Rule("action", Open, ru="<target:subject> открывается", penalty=1),
        Rule("action", said_of_no_one(Open), ru="открывается", penalty=2, with_span=True),
        Rule(
            "action",
            lambda game, span: Open(THIS) if span.follows(":") else None,
            ru="=открыть|=развернуть",
            penalty=3,
            with_span=True,
        ),
    ],
    examples=["Open each creature."],
)
