"""What a saved game of Heroes holds beyond what every card game's does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from kitchentable.cards.card import Card
from kitchentable.core.saving import expect
from kitchentable.core.state import Json
from kitchentable.core.steps import Step
from kitchentable.effects.saving import TableRecords
from kitchentable.games.heroes import combat, opening, turn
from kitchentable.games.heroes.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from kitchentable.games.heroes.state import Heroes

STEPS: tuple[type[Step[Any]], ...] = (
    opening.ChooseFirst,
    opening.Mulligan,
    turn.BeginTurn,
    turn.Reveal,
    turn.PoisonBites,
    turn.MainStage,
    turn.Expire,
    combat.Approach,
    combat.NameDefender,
    combat.Clash,
)
PLAYER_FIELDS = dict.fromkeys(("coins", "open_coins", "prayers", "missed_draws"), int)


def _records(cards: Mapping[str, Card]) -> TableRecords:
    return TableRecords(VOCABULARY, cards, STEPS, PLAYER_FIELDS)


def save_setup(state: Heroes) -> Json:
    return {"format": state.format, **state.catalogue.save()}


def save(state: Heroes) -> Json:
    return {"moves": state.moves, **_records(state.catalogue.cards).write_table(state)}


def fill(state: Heroes, data: Json) -> None:
    state.moves = expect(data["moves"], int)
    _records(state.catalogue.cards).read_table(data, state)
