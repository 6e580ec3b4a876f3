"""Open target creature."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import said_of_no_one
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.tree import OPENS, Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.uses import CLOSING
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Open(PieceVerb):
    afresh: bool = False
    """On a grid, it gets its moves back (B42)."""

    def english(self, say: Wording) -> str:
        return f"{say.term('open')} {say.selector(self.target)}{' afresh' * self.afresh}"

    def russian(self, say: RussianWording) -> str:
        return (
            f"{say.verb('open')} {say.selector(self.target, ACCUSATIVE)}{' заново' * self.afresh}"
        )

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states["closed"]

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(piece.closed or CLOSING in piece.used for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if (state.catalogue.extended and state.reopened(piece)) or piece.closed:
                piece.closed = False
                if self.afresh:
                    field_of(state).moved[piece.id] = 0
                state.note("open", piece)
                notice(state, OPENS, piece)


def _as_published(text: Text, kind: str, game: Vocabulary) -> Text:
    def afresh(part: object) -> Open | None:
        return Open(part.target, afresh=True) if isinstance(part, Open) else None

    if not (game.published and game.has_grid):
        return text
    return replace(text, abilities=rewritten(text.abilities, afresh))


SPEC = NodeSpec(
    node=Open,
    tag="open",
    fields={"target": Selector, "afresh": Default(bool, False)},
    revise=_as_published,
    grammar=[
        Rule(
            "action",
            lambda game, target: Open(target, afresh=True),
            en="open <target:selector> afresh",
            ru="откройте <target:selector> заново",
            needs=has_grid,
            borrowed=True,
        ),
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
    examples=["Open each creature.", "Open each creature afresh."],
)
