"""What a saved game of Overworld holds. Tags and field names must stay readable for ever."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import TYPE_CHECKING

from kitchentable.core.saving import Form, Records
from kitchentable.core.state import Json
from kitchentable.games.overworld import damage, exploring, fight, loot, movement, turn
from kitchentable.games.overworld.cards import Card
from kitchentable.games.overworld.fighters import Fight, Player
from kitchentable.games.overworld.grid import BIOMES, CELLS
from kitchentable.games.overworld.kit import Kit
from kitchentable.games.overworld.monsters import Breed
from kitchentable.games.overworld.sites import Site
from kitchentable.games.overworld.world import Building, World

if TYPE_CHECKING:
    from kitchentable.games.overworld.state import Overworld

STEPS = (
    *(turn.Start, turn.Turn, turn.NextTurn, turn.NextRound),
    *(damage.Strike, damage.Defend, movement.Push, movement.AimPush),
    *(exploring.Plunder, exploring.Delve, exploring.Place, loot.Choose),
    *(fight.Bout, fight.MonstersGo),
)
FIELDS: dict[str, object] = {
    "seats": list[Player],
    "fight": Fight | None,
    **dict.fromkeys(("deck", "discards"), list[Card]),
    **dict.fromkeys(("order", "explored"), tuple[int, ...]),
    **dict.fromkeys(("round", "active", "walked", "attacks"), int),
    **dict.fromkeys(("dying", "searched", "traded"), bool),
}
LOOT = "*"  # Before the id of a card that is from the supply.


@lru_cache(maxsize=8)
def _records(kit: Kit) -> Records:
    cards = kit.cards | {LOOT + key: card for key, card in kit.supply.items()}
    forms: dict[object, Form] = {
        Card: Form(lambda card: LOOT * card.loot + card.key, cards.__getitem__),
        Site: Form(lambda site: site.key, kit.sites.__getitem__),
        Breed: Form(lambda breed: breed.key, kit.breeds.__getitem__),
    }
    return Records(STEPS, forms)


def save_setup(state: Overworld) -> Json:
    buildings = _records(state.kit).write(state.world.buildings.values(), list[Building])
    return {
        "tables": json.loads(state.kit.source),
        "pace": state.pace,
        "biomes": list(state.world.biomes),
        "buildings": buildings,
    }


def read_world(kit: Kit, setup: Json) -> World:
    world = World(setup["biomes"], _records(kit).read(setup["buildings"], list[Building]))
    if len(world.biomes) != len(CELLS) or not set(world.biomes) <= set(BIOMES):
        raise ValueError("the map is not 100 known biomes")
    return world


def save(state: Overworld) -> Json:
    records = _records(state.kit)
    data = records.write_kernel(state)
    for name, kind in FIELDS.items():
        data[name] = records.write(getattr(state, name), kind)
    return data


def fill(state: Overworld, data: Json) -> None:
    records = _records(state.kit)
    records.read_kernel(data, state)
    for name, kind in FIELDS.items():
        setattr(state, name, records.read(data[name], kind))
    seats = list(range(state.players))
    if sorted(state.order) != seats or [player.id for player in state.seats] != seats:
        raise ValueError("the seats are not in order")
    if state.pace not in turn.DRAWS:
        raise ValueError(f"there is no pace {state.pace!r}")
