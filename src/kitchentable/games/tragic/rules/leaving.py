"""A Commander goes out, and the game ends or goes on without them (T21)."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from kitchentable.effects.deaths import remove_seat
from kitchentable.effects.secrets import deck_list
from kitchentable.games.tragic.rules.pile import AnswerRound
from kitchentable.games.tragic.rules.turn import CLEAN_UP

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

DEFEATED = "commander defeated"


def drop_out(state: Tragic, seats: list[int], reason: str) -> None:
    for seat in seats:
        state.emit(f"out_{reason.replace(' ', '_')}", seat=seat)
    left = tuple(seat for seat in state.seats_from(0) if seat not in seats)
    if len(left) < 2:
        state.finish(left, reason)
        return
    for seat in seats:
        _remove_cards(state, seat)
    state.pile = tuple(played for played in state.pile if played.seat in left)
    state.triggered = tuple(work for work in state.triggered if work.seat in left)
    state.stale = state.unsettled = True
    steps = [step.again() if step.asks else step for step in state.pending]
    steps = [step for step in steps if getattr(step, "seat", None) not in seats]
    # With a card gone from the pile, the round of answers to it goes too.
    steps = [
        step
        for below, step in pairwise([None, *steps])
        if not (isinstance(step, AnswerRound) and isinstance(below, AnswerRound))
    ]
    if state.turn and state.active in seats:
        # The turn ends at once. What the others had begun is finished first.
        steps = [CLEAN_UP, *(step for step in steps if step.midway)]
    state.pending[:] = steps


def _remove_cards(state: Tragic, seat: int) -> None:
    side = state.sides[seat]
    side.removed = tuple(deck_list(state, seat))
    side.deck, side.hand, side.graveyard, side.spare_ap = [], [], [], 0
    side.exile = side.seen = ()
    remove_seat(state, seat)
