"""What every card game's turn has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.tree import GAME_STARTS, TURN_STARTS
from kitchentable.core.steps import Step
from kitchentable.effects.abilities import update_abilities
from kitchentable.effects.bonuses import end_lasting
from kitchentable.effects.triggers import fire

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

# Only invented cards can reach these. Every game must end.
MOST_TURNS = 500
MOST_MOVES = 1000

OUT_OF_CARDS = "out of cards"


def begin_turn(state: CardState, seat: int) -> None:
    """What comes before all of a game's own rules for a new turn."""
    state.turn += 1
    state.active = seat
    if state.log is not None:
        state.emit("turn", seat=seat, turn=state.turn)
    state.history = ()
    if state.gone:
        state.gone = {}
    if state.modified and end_lasting(state, turn_ends=False):
        update_abilities(state)
    if state.turn == 1:
        fire(state, GAME_STARTS, state.pieces[seat])


class StartAbilities(Step["CardState"]):
    tag = "start abilities"

    def run(self, state: CardState) -> None:
        fire(state, TURN_STARTS, state.pieces[state.active])


START_ABILITIES = StartAbilities()
