"""The turn: a rule set's phases in order, each opened by its own chapter (F11, F31, F50, F70)."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kitchentable.core.steps import Step
from kitchentable.games.battles.rules import (
    cycle,
    magic,
    manoeuvre,
    melee,
    shooting,
    spells,
    tasks,
    victory,
)
from kitchentable.games.battles.rules.asks import Ask
from kitchentable.games.battles.rules.deployment import Deploy, roll_off
from kitchentable.games.battles.rules.fortifying import Build
from kitchentable.games.battles.rules.rule_sets import (
    DEPLOYMENT,
    INITIATIVE,
    MAGIC,
    MANOEUVRE,
    MELEE,
    RESUSCITATION,
    SHOOTING,
)
from kitchentable.games.battles.rules.terms import ALTERNATE

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

OPENINGS: dict[str, Callable[[Battles], None]] = {
    MAGIC: magic.open_phase,
    MANOEUVRE: manoeuvre.open_phase,
    MELEE: melee.open_phase,
    SHOOTING: shooting.open_phase,
    RESUSCITATION: cycle.resuscitate,
}


class BeginCycle(Step["Battles"]):
    """F70."""

    tag = "begin cycle"

    def run(self, state: Battles) -> None:
        if _begin_round(state):
            state.phase = INITIATIVE
            state.pending += [BeginCycleTurns(), cycle.Initiative(roll_off(state))]


class BeginCycleTurns(Step["Battles"]):
    tag = "begin cycle turns"

    def run(self, state: Battles) -> None:
        state.pending.append(BeginTurn(state.first))


class BeginTurn(Step["Battles"]):
    tag = "begin turn"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Battles) -> None:
        seat = state.next_seat(self.seat) if state.is_out(self.seat) else self.seat
        comes_round = not state.turn or _place(state, seat) <= _place(state, state.active)
        if comes_round and not state.kit.rules.initiative and not _begin_round(state):
            return
        state.turn += 1
        state.active = seat
        state.steps = state.shots = 0
        for piece in state.pieces:
            if piece.spent or piece.volleys or piece.die or piece.marched:
                state.change(piece, spent=0, volleys=0, die=0, steps=0, marched=False)
        state.emit("turn", seat=seat, turn=state.turn, round=state.round)
        spells.end_spells(state, lambda spell: spell.seat == seat and bool(spell.unit))  # F78
        if state.kit.rules.castles and victory.holds_enemy_castle(state, seat):
            state.finish((seat,), victory.CASTLE_TAKEN)
        elif tasks.has_crossed(state, seat):
            state.finish((seat,), tasks.LINE_CROSSED)
        else:
            schedule(state, state.kit.rules.phases)


class BeginPhase(Step["Battles"]):
    tag = "begin phase"

    def __init__(self, phase: str) -> None:
        self.phase = phase

    def run(self, state: Battles) -> None:
        if not state.is_out(state.active):
            state.phase = self.phase
            OPENINGS[self.phase](state)


def schedule(state: Battles, phases: tuple[str, ...]) -> None:
    """What is left of the active seat's turn, and then the next seat's."""
    ends_cycle = state.kit.rules.initiative and state.active != state.first
    following = (state.active + 1) % state.players
    state.pending.append(BeginCycle() if ends_cycle else BeginTurn(following))
    state.pending += [BeginPhase(phase) for phase in reversed(phases)]


def muster(state: Battles) -> None:
    """Whoever moves first also deploys first, but for F67."""
    rules = state.kit.rules
    state.active = state.first
    state.pending.append(BeginCycle() if rules.initiative else BeginTurn(state.first))
    if rules.armlists:
        state.pending += reversed(_preparations(state))
    elif rules.deploys:
        state.phase = DEPLOYMENT
        seats = sorted(range(state.players), key=lambda seat: -_place(state, seat))
        state.pending += [Deploy(seat) for seat in seats]


def _preparations(state: Battles) -> list[Ask]:
    """F67. The loser of the roll-off begins."""
    seats = (state.next_seat(state.first), state.first)
    builds = {seat: [Build(seat)] if state.kit.host(seat).fort else [] for seat in seats}
    if state.kit.terms.deployment == ALTERNATE:
        return [*builds[seats[0]], *builds[seats[1]], Deploy(seats[0], by_turns=True)]
    return [step for seat in seats for step in (*builds[seat], Deploy(seat))]


def _begin_round(state: Battles) -> bool:
    """Gives whether there is one."""
    victory.call_time(state)
    state.round += not state.result
    return not state.result


def _place(state: Battles, seat: int) -> int:
    """Where a seat comes in the round."""
    return (seat - state.first) % state.players
