"""Who may fight, and who is fighting whom (T7, T9-T11, T15)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.tree import DYING
from kitchentable.effects.data.pieces import Piece
from kitchentable.games.tragic.rules.power import is_ready
from kitchentable.games.tragic.rules.vocabulary import (
    ATTACKING,
    BLOCKING,
    IMMOBILE,
    LIVING_SHIELD,
    SNEAK,
    UNITS,
)

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic


def agility(unit: Piece) -> int:
    return max(unit.stats[1], 0)


def can_attack(piece: Piece) -> bool:
    return piece.kind in UNITS and is_ready(piece) and IMMOBILE not in piece.keywords


def can_block(piece: Piece) -> bool:
    return piece.kind in UNITS and not piece.closed


def can_catch(blocker: Piece, attacker: Piece) -> bool:
    return SNEAK not in attacker.keywords or agility(blocker) >= agility(attacker)


def blockable(blocker: Piece, attackers: list[Piece]) -> list[Piece]:
    return [attacker for attacker in attackers if can_catch(blocker, attacker)]


def attackers_of(state: Tragic, seat: int) -> list[Piece]:
    return _opposing(state, seat, ATTACKING)


def blockers_of(state: Tragic, attacker: int) -> list[Piece]:
    return _opposing(state, attacker, BLOCKING)


def _opposing(state: Tragic, foe: int, mark: str) -> list[Piece]:
    pieces = state.pieces
    return [
        pieces[id]
        for id, against in state.fights.items()
        if against == foe and id in pieces and mark in pieces[id].marks
    ]


def victims_of(state: Tragic, unit: Piece) -> list[Piece]:
    """Whom a unit would strike now. An attacker stays blocked though its blockers have left."""
    if BLOCKING in unit.marks:
        attacker = state.pieces.get(state.fights[unit.id])
        return [attacker] if attacker and ATTACKING in attacker.marks else []
    if ATTACKING not in unit.marks:
        return []
    if unit.id in state.fights.values():
        return blockers_of(state, unit.id)
    commander = state.pieces.get(state.fights[unit.id])
    return [commander] if commander else []


def shields_of(state: Tragic, seat: int) -> list[Piece]:
    return [
        piece
        for piece in state.pieces.values()
        if piece.seat == seat and LIVING_SHIELD in piece.keywords and DYING not in piece.marks
    ]
