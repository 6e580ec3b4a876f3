"""The turn: a rule set's phases in order, each opened by its own chapter (F11, F31, F50)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.core.steps import Step
from kitchentable.games.battles import magic, manoeuvre, melee, shooting, victory
from kitchentable.games.battles.deployment import Deploy
from kitchentable.games.battles.rule_sets import DEPLOYMENT, MAGIC, MANOEUVRE, MELEE, SHOOTING

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles

OPENINGS: dict[str, Callable[[Battles], None]] = {
    MAGIC: magic.open_phase,
    MANOEUVRE: manoeuvre.open_phase,
    MELEE: melee.open_phase,
    SHOOTING: shooting.open_phase,
}


@dataclass(slots=True)
class BeginTurn(Step["Battles"]):
    tag = "begin turn"

    seat: int

    def run(self, state: Battles) -> None:
        seat = state.next_seat(self.seat) if state.is_out(self.seat) else self.seat
        if not state.turn or _place(state, seat) <= _place(state, state.active):
            victory.call_time(state)
            if state.result:
                return
            state.round += 1
        state.turn += 1
        state.active = seat
        state.steps = state.shots = 0
        for piece in state.pieces:
            if piece.spent or piece.volleys:
                state.change(piece, spent=0, volleys=0)
        state.tell("turn", seat=seat, turn=state.turn, round=state.round)
        if state.kit.rules.castles and victory.holds_enemy_castle(state, seat):
            state.finish((seat,), victory.CASTLE_TAKEN)
        else:
            schedule(state, state.kit.rules.phases)


@dataclass(slots=True)
class BeginPhase(Step["Battles"]):
    tag = "begin phase"

    phase: str

    def run(self, state: Battles) -> None:
        if not state.is_out(state.active):
            state.phase = self.phase
            OPENINGS[self.phase](state)


def schedule(state: Battles, phases: tuple[str, ...]) -> None:
    """What is left of the active seat's turn, and then the next seat's."""
    state.pending.append(BeginTurn((state.active + 1) % state.players))
    state.pending += [BeginPhase(phase) for phase in reversed(phases)]


def muster(state: Battles) -> None:
    """Whoever moves first also deploys first."""
    state.active = state.first
    state.pending.append(BeginTurn(state.first))
    if state.kit.rules.deploys:
        state.phase = DEPLOYMENT
        seats = sorted(range(state.players), key=lambda seat: -_place(state, seat))
        state.pending += [Deploy(seat) for seat in seats]


def _place(state: Battles, seat: int) -> int:
    """Where a seat comes in the round."""
    return (seat - state.first) % state.players
