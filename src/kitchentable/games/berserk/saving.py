"""What a saved game of Berserk holds beyond what every card game's does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from kitchentable.cards.card import Card
from kitchentable.core.state import Json
from kitchentable.core.steps import Step
from kitchentable.effects.saving import TableRecords
from kitchentable.games.berserk import combat, deployment, recruiting, turn
from kitchentable.games.berserk.grid import OFF_GRID
from kitchentable.games.berserk.phases import PHASES
from kitchentable.games.berserk.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from kitchentable.games.berserk.state import Berserk

STEPS: tuple[type[Step[Any]], ...] = (
    *(recruiting.Pick, recruiting.Recruit, deployment.Deploy),
    *(turn.BeginTurn, turn.PoisonBites, turn.Recover, turn.Main, turn.EndTurn),
    *(combat.Approach, combat.NameDefender, combat.Lull, combat.Sudden, combat.Weaken),
)
FIELDS = {
    **dict.fromkeys(("first", "actions_taken", "last_death"), int),
    **dict.fromkeys(("cells", "moved"), list[int]),
}
SIDE_FIELDS = {"pack": list[Card], "squad": list[Card], "redeals": int}


def _records(state: Berserk) -> TableRecords:
    return TableRecords(VOCABULARY, state.catalogue.cards, STEPS, SIDE_FIELDS)


def save(state: Berserk) -> Json:
    records = _records(state)
    own = {"phase": state.phase, **records.write_fields(state, FIELDS)}
    return own | records.write_table(state)


def fill(state: Berserk, data: Json) -> None:
    records = _records(state)
    state.phase = PHASES[data["phase"]]
    records.read_fields(data, state, FIELDS)
    if not all(cell == OFF_GRID or cell in state.grid.cells for cell in state.cells):
        raise ValueError("a creature is outside the field")
    records.read_table(data, state)
