"""Giving each symbiote its host, once the squads are turned up (B51)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.keywords import COMPANION
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.secrets import face_down
from kitchentable.games.berserk.rules.field import reveal
from kitchentable.games.berserk.rules.squads.card_types import (
    is_on_the_ground,
    is_symbiote,
    symbiote_of,
)

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk


def unseated(state: Berserk) -> list[Piece]:
    return [
        piece for piece in state.creatures() if is_symbiote(piece.card) and piece.host == NOWHERE
    ]


def hosts_for(state: Berserk, symbiote: Piece) -> list[Piece]:
    """A parasite takes an enemy that is no further back than its front row."""
    free = [
        piece
        for piece in state.creatures()
        if is_on_the_ground(state, piece) and symbiote_of(state, piece) is None
    ]
    if COMPANION in symbiote.card.keywords:
        return [piece for piece in free if piece.seat == symbiote.seat]
    foes = [piece for piece in free if piece.seat != symbiote.seat]
    return [piece for piece in foes if state.grid.depth(piece.seat, state.cells[piece.id]) <= 0]


def _pairs(state: Berserk, seat: int) -> list[tuple[Piece, Piece]]:
    own = [piece for piece in unseated(state) if piece.seat == seat]
    return [(symbiote, host) for symbiote in own for host in hosts_for(state, symbiote)]


def seat_on(state: Berserk, symbiote: Piece, host: Piece) -> None:
    symbiote.host, state.cells[symbiote.id] = host.id, state.cells[host.id]
    state.modified = state.stale = state.unsettled = True


class Seating(Step["Berserk"]):
    """The players take turns, for as long as either can seat one."""

    tag = "seating"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Berserk) -> None:
        for seat in (self.seat, 1 - self.seat):
            pairs = _pairs(state, seat)
            if pairs and all(host.hidden for _, host in pairs):
                # Being asked would tell the other seat what lies face down.
                state.pending.append(Seating(seat))
                reveal(state, face_down(state, seat))
                return
            if pairs:
                state.pending.append(ChooseHost(seat))
                return
        state.doom(unseated(state))


class ChooseHost(Question["Berserk"]):
    tag = "host"

    def actions(self, state: Berserk) -> list[Action]:
        return [("host", symbiote.id, host.id) for symbiote, host in _pairs(state, self.seat)]

    def answer(self, state: Berserk, action: Action) -> None:
        symbiote, host = state.pieces[int(action[1])], state.pieces[int(action[2])]
        state.pending.append(Seating(1 - self.seat))
        if host.hidden:
            reveal(state, [host])
        seat_on(state, symbiote, host)
        state.note("seated", symbiote, 0, host)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.host")

    def describe(self, state: Berserk, action: Action) -> Message:
        symbiote, host = state.pieces[int(action[1])], state.pieces[int(action[2])]
        place = state.grid.names[state.cells[host.id]]
        return message("do.host", card=symbiote.card.name, target=host.card.name, place=place)
