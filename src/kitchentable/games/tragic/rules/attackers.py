"""Which units may attack whom, and which must, as cards have changed T9 (T23)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.effects.combat import fighting
from kitchentable.effects.combat.fighting import ATTACKED
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, source_of, times_allowed
from kitchentable.effects.refusals import against_acting
from kitchentable.games.tragic.rules import phases
from kitchentable.games.tragic.rules.vocabulary import IMMOBILE, UNITS

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

FOUGHT = "combat"
"""A Commander's mark for each combat that is over in this turn."""


def against_attacker(state: Tragic, unit: Piece) -> Message | None:
    if unit.kind not in UNITS:
        return message("why.not_a_unit", card=unit.card.name)
    if IMMOBILE in unit.keywords and not has_rule(unit, "can attack despite Defender"):
        return message("why.immobile", card=unit.card.name)
    if not state.modified:
        return against_acting(unit)
    fought = max(state.pieces[state.active].used.count(FOUGHT), state.phase == phases.SECOND_MAIN)
    if fought >= times_allowed(unit, "attack"):
        return message("why.fought")
    reason = None if ATTACKED in unit.used else against_acting(unit)
    reason = reason or fighting.against_attacking(state, unit)
    if reason or foes_for(state, unit):
        return reason
    return against_attack_on(state, unit, state.seats_from(unit.seat)[1])


def foes_for(state: Tragic, unit: Piece) -> list[int]:
    foes = state.seats_from(unit.seat)[1:]
    if not state.modified:
        return foes
    return [foe.id for foe in fighting.attackable(state, unit, [state.pieces[id] for id in foes])]


def against_attack_on(state: Tragic, unit: Piece, foe: int) -> Message | None:
    commander, able = state.pieces[foe], [state.pieces[id] for id in foes_for(state, unit)]
    reason = fighting.against_attack_on(state, unit, commander)
    return reason or fighting.against_passing_over(state, commander, able)


def able_attackers(state: Tragic, ids: list[int]) -> tuple[int, ...]:
    """Those that could join the attack so far declared. Any that must are decided first."""
    units = [state.pieces[id] for id in ids if id in state.pieces]
    room = room_left(state)
    able = [
        unit
        for unit in units
        if unit.seat == state.active
        and (room > 0 or ATTACKED in unit.used)
        and not against_attacker(state, unit)
    ]
    if not declared(state) and (len(able) < 2 or room < 2):
        able = [unit for unit in able if not has_rule(unit, "can't attack alone")]
    able.sort(key=lambda unit: not fighting.against_holding(state, unit))
    return tuple([unit.id for unit in able])


def declared(state: Tragic) -> list[Piece]:
    """Those that are to attack, and have yet to be tapped."""
    pieces = state.pieces
    return (
        [pieces[id] for id in state.fights if id in pieces]
        if state.phase == phases.ATTACKERS
        else []
    )


def room_left(state: Tragic) -> int:
    new = [unit for unit in declared(state) if ATTACKED not in unit.used]
    return fighting.room_for_attackers(state, state.active) - len(new)


def against_being_alone(state: Tragic) -> Message | None:
    """Why the attack cannot be left as it is."""
    units = declared(state)
    if len(units) != 1:
        return None
    return fighting.because("alone", source_of(state, units[0], "can't attack alone"), units[0])


def against_holding(state: Tragic, held: tuple[int, ...], are_last: bool) -> Message | None:
    """Why some able units cannot all stay at home."""
    for id in held:
        if reason := fighting.against_holding(state, state.pieces[id]):
            return reason
    return against_being_alone(state) if are_last else None
