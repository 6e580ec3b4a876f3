"""Pieces that leave the field, and the hospital (F23, F35, F37)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.games.battles.pieces import ABOARD, DESTROYED, HELD, NOWHERE, WOUNDED, Piece

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles


def destroy(state: Battles, piece: Piece) -> None:
    _remove(state, piece, DESTROYED)
    state.note("destroyed", piece)
    for rider in riders(state, piece):
        destroy(state, rider)


def wound(state: Battles, warrior: Piece) -> None:
    _remove(state, warrior, WOUNDED)
    state.note("wounded", warrior)


def take_prisoner(state: Battles, warrior: Piece, captor: int) -> None:
    _remove(state, warrior, HELD, captor)
    state.note("prisoner", warrior, captor=captor)


def riders(state: Battles, machine: Piece) -> list[Piece]:
    return [p for p in state.pieces if p.host == machine.id and p.status == ABOARD]


def with_status(state: Battles, seat: int, *statuses: str) -> list[Piece]:
    return [p for p in state.pieces if p.seat == seat and p.status in statuses]


def _remove(state: Battles, piece: Piece, status: str, captor: int | None = None) -> None:
    state.change(piece, status=status, at=NOWHERE, captor=captor, host=None)
    state.last_casualty = state.round  # F8
