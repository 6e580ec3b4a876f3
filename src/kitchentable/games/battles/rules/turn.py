"""The turn: a rule set's phases, in order (F11, F31, F50, F70)."""

from kitchentable.core.steps import Step
from kitchentable.games.battles.rules import spells, victory
from kitchentable.games.battles.rules.state import Battles


class BeginTurn(Step["Battles"]):
    tag = "begin turn"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Battles) -> None:
        seat = state.next_seat(self.seat) if state.is_out(self.seat) else self.seat
        if state.variant.begins_round(state, seat) and not begin_round(state):
            return
        state.turn += 1
        state.active = seat
        state.steps = state.shots = 0
        for piece in state.pieces:
            if piece.spent or piece.volleys or piece.die or piece.marched:
                state.change(piece, spent=0, volleys=0, die=0, steps=0, marched=False)
        state.emit("turn", seat=seat, turn=state.turn, round=state.round)
        spells.end_spells(state, lambda spell: spell.seat == seat and bool(spell.unit))  # F78
        if reason := state.variant.win_as_turn_begins(state, seat):
            state.finish((seat,), reason)
        else:
            schedule(state, state.variant.phases)


class BeginPhase(Step["Battles"]):
    tag = "begin phase"

    def __init__(self, phase: str) -> None:
        self.phase = phase

    def run(self, state: Battles) -> None:
        if not state.is_out(state.active):
            state.phase = self.phase
            state.variant.open_phase(state, self.phase)


def schedule(state: Battles, phases: tuple[str, ...]) -> None:
    """What is left of the active seat's turn, and then the next seat's."""
    state.pending.append(state.variant.next_turn(state))
    state.pending += [BeginPhase(phase) for phase in reversed(phases)]


def begin_round(state: Battles) -> bool:
    """Gives whether there is one."""
    victory.check_round_limit(state)
    state.round += not state.result
    return not state.result
