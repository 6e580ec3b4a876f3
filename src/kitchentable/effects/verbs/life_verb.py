"""What losing life and gaining it share: they are said of a player as often as of a card."""

from __future__ import annotations

from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.words import player_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class LifeVerb(MeasuredPieceVerb):
    """After "you lose 2 life", an "it" means what it meant before, and not a leader."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    def check(self, checker: Checker, words: str) -> None:
        before = checker.it, checker.role
        super().check(checker, words)
        if player_of(checker.vocabulary, self.target):
            checker.it, checker.role = before

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if player := player_of(context.card.vocabulary, self.target):
            seats = tuple([piece.seat for piece in pieces])
            players = context.memory.players if player == "you" else seats
            remember(state, context, context.it, players=players)
        super().affect(state, context, pieces)
