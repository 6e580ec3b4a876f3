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
    found, pieces = _opposing(state, attacker, BLOCKING), state.pieces
    for id, blocked in state.further_blocks:
        if blocked == attacker and id in pieces and BLOCKING in pieces[id].marks:
            found.append(pieces[id])
    return found


def blocks(state: Tragic) -> list[tuple[int, int]]:
    """Each blocker with each attacker that it blocks, whether or not they are still there."""
    first = [(id, foe) for id, foe in state.fights.items() if foe >= state.players]
    return [*first, *state.further_blocks]


def is_blocked(state: Tragic, attacker: int) -> bool:
    further = state.further_blocks
    return attacker in state.fights.values() or any(foe == attacker for _, foe in further)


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
        if state.further_blocks:
            foes = [state.pieces.get(foe) for id, foe in blocks(state) if id == unit.id]
            return [foe for foe in foes if foe and ATTACKING in foe.marks]
        attacker = state.pieces.get(state.fights[unit.id])
        return [attacker] if attacker and ATTACKING in attacker.marks else []
    if ATTACKING not in unit.marks:
        return []
    if is_blocked(state, unit.id):
        return blockers_of(state, unit.id)
    commander = state.pieces.get(state.fights[unit.id])
    return [commander] if commander else []


def shields_of(state: Tragic, seat: int) -> list[Piece]:
    return [
        piece
        for piece in state.pieces.values()
        if piece.seat == seat and LIVING_SHIELD in piece.keywords and DYING not in piece.marks
    ]
