"""What every card game's turn has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.cards.tree import TURN_STARTS
from kitchentable.core.steps import Step
from kitchentable.effects.triggers import fire

if TYPE_CHECKING:
    from kitchentable.effects.table import Table

# Only invented cards can reach these. Every game must end.
MOST_TURNS = 500
MOST_MOVES = 1000

OUT_OF_CARDS = "out of cards"


@dataclass(slots=True)
class StartAbilities(Step["Table"]):
    tag = "start abilities"

    def run(self, state: Table) -> None:
        fire(state, TURN_STARTS, state.pieces[state.active])


START_ABILITIES = StartAbilities()
