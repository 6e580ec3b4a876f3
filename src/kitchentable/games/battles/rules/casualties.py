"""Pieces that leave the field, and the hospital (F23, F35, F37, F80)."""

from kitchentable.games.battles.board.pieces import ABOARD, DESTROYED, HELD, NOWHERE, WOUNDED, Piece
from kitchentable.games.battles.board.sheets import MACHINE
from kitchentable.games.battles.rules.state import Battles

FATAL = 4  # F23, F80


def destroy(state: Battles, piece: Piece) -> None:
    _remove(state, piece, DESTROYED)
    state.emit_about("destroyed", piece)
    for rider in riders(state, piece):
        destroy(state, rider)


def wound(state: Battles, warrior: Piece) -> None:
    _remove(state, warrior, WOUNDED)
    state.emit_about("wounded", warrior)


def put_at_risk(state: Battles, warrior: Piece, fatal: int = FATAL) -> None:
    """Roll a die, and destroy him on that number or more."""
    die = state.roll()
    state.emit_roll("struck" if die >= fatal else "grazed", die, **warrior.event_values)
    if die >= fatal:
        destroy(state, warrior)


def hurt(state: Battles, piece: Piece) -> None:
    """A blow that is less than a kill. Only the rules with a hospital have wounded."""
    if piece.sheet.kind == MACHINE:
        _dent(state, piece)
    elif state.variant.has_hospital:
        wound(state, piece)
    else:
        put_at_risk(state, piece)


def _dent(state: Battles, machine: Piece) -> None:
    """F23."""
    machine = state.change(machine, hits=machine.hits + 1)
    if machine.hits < machine.sheet.hits:
        state.emit_about("dented", machine, count=machine.sheet.hits - machine.hits)
    else:
        state.emit_about("wrecked", machine)
        destroy(state, machine)


def take_prisoner(state: Battles, warrior: Piece, captor: int) -> None:
    _remove(state, warrior, HELD, captor)
    state.emit_about("prisoner", warrior, captor=captor)


def riders(state: Battles, machine: Piece) -> list[Piece]:
    return [p for p in state.pieces if p.host == machine.id and p.status == ABOARD]


def _remove(state: Battles, piece: Piece, status: str, captor: int | None = None) -> None:
    state.change(piece, status=status, at=NOWHERE, captor=captor, host=None)
    state.last_casualty = state.round  # F8
