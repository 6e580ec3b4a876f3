"""What the verbs that take cards out of play share: leaders stay, tokens vanish, "it" is gone."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.deaths import remove
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class RemovalVerb(PieceVerb):
    @abstractmethod
    def take_out(self, state: CardState, pieces: list[Piece]) -> None:
        """None of them is a leader."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() - {vocabulary.leader}

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        checker.leaves_play(self)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        # An "it" may be a leader, whatever types fit.
        self.take_out(state, [piece for piece in pieces if piece.id >= state.players])


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class ZoneChangeVerb(RemovalVerb):
    """One whose cards go to another zone, and do not die."""

    @abstractmethod
    def put_away(self, state: CardState, piece: Piece) -> None:
        """Log it, and put its card where it goes. It has left play, and is no token."""

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.RETURNS

    def take_out(self, state: CardState, pieces: list[Piece]) -> None:
        for piece in pieces:
            remove(state, piece)
            if piece.card.token:
                state.note("vanish", piece)
            else:
                self.put_away(state, piece)
