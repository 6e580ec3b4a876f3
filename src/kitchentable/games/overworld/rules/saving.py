"""What a saved game of Overworld holds. Tags and field names must stay readable for ever."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import TYPE_CHECKING

from kitchentable.core.codec import Codec, Converter, Record
from kitchentable.core.state import Json
from kitchentable.games.overworld.rules import damage, exploring, fight, loot, movement, turn
from kitchentable.games.overworld.rules.blows import Blow, Term
from kitchentable.games.overworld.rules.cards import Card, Dose
from kitchentable.games.overworld.rules.fighters import Effect, Fight, Item, Monster, Player
from kitchentable.games.overworld.rules.grid import BIOMES, CELLS
from kitchentable.games.overworld.rules.kit import Kit
from kitchentable.games.overworld.rules.monsters import Breed
from kitchentable.games.overworld.rules.sites import Site
from kitchentable.games.overworld.rules.world import Building, World

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

RECORDS = (
    Record(turn.Start, seat=int),
    Record(turn.Turn, seat=int),
    Record(turn.NextTurn),
    Record(turn.NextRound),
    Record(damage.Strike, blow=Blow),
    Record(damage.Defend, seat=int, blow=Blow),
    Record(movement.Push, target=int, distance=int),
    Record(movement.AimPush, seat=int, target=int, distance=int),
    Record(exploring.Plunder, site=Site, building=bool),
    Record(exploring.Delve, site=Site),
    Record(exploring.Place, seat=int, site=Site),
    Record(loot.Choose, seat=int, site=Site, cards=tuple[Card, ...]),
    Record(fight.Bout, seat=int),
    Record(fight.MonstersGo),
    Record(
        Blow,
        source=int,
        target=int,
        terms=tuple[Term, ...],
        natures=tuple[str, ...],
        push=int,
        if_hit=tuple[Dose, ...],
        if_damaged=tuple[Dose, ...],
        drops=int,
    ),
    Record(Term, key=str, amount=int),
    Record(Dose, effect=str, rounds=int),
    Record(
        Player,
        id=int,
        health=int,
        effects=tuple[Effect, ...],
        cell=int,
        extra=int,
        submerged=int,
        hand=tuple[Card, ...],
        loot=tuple[Card, ...],
        weapon=Item | None,
        armour=Item | None,
        offhand=Item | None,
        charge=str,
        explored=int,
        triumphs=int,
        fate=str,
        killer=int,
        out=bool,
    ),
    Record(Effect, name=str, left=int, source=int),
    Record(Item, card=Card, durability=int, books=tuple[Card, ...]),
    Record(
        Fight,
        site=Site,
        monsters=list[Monster],
        waiting=tuple[Breed, ...],
        drops=tuple[Card, ...],
        next_id=int,
        round=int,
        row=int,
        walked=int,
        guards=int,
        noisy=bool,
        brought=str,
    ),
    Record(
        Monster,
        id=int,
        health=int,
        effects=tuple[Effect, ...],
        breed=Breed,
        row=int,
        summoned=bool,
        leapt=bool,
    ),
    Record(Building, cell=int, site=Site, monsters=tuple[Breed, ...]),
)
FIELDS: dict[str, object] = {
    "seats": list[Player],
    "fight": Fight | None,
    **dict.fromkeys(("deck", "discards"), list[Card]),
    **dict.fromkeys(("order", "explored"), tuple[int, ...]),
    **dict.fromkeys(("round", "walked", "attacks"), int),
    **dict.fromkeys(("dying", "searched", "traded"), bool),
}
LOOT = "*"  # Before the id of a card that is from the supply.


@lru_cache(maxsize=8)
def _codec(kit: Kit) -> Codec:
    cards = kit.cards | {LOOT + key: card for key, card in kit.supply.items()}
    converters: dict[object, Converter] = {
        Card: Converter(lambda card: LOOT * card.loot + card.key, cards.__getitem__),
        Site: Converter(lambda site: site.key, kit.sites.__getitem__),
        Breed: Converter(lambda breed: breed.key, kit.breeds.__getitem__),
    }
    return Codec(RECORDS, converters)


def save_setup(state: Overworld) -> Json:
    buildings = _codec(state.kit).write(state.world.buildings.values(), list[Building])
    return {
        "tables": json.loads(state.kit.source),
        "pace": state.pace,
        "biomes": list(state.world.biomes),
        "buildings": buildings,
    }


def read_world(kit: Kit, setup: Json) -> World:
    world = World(setup["biomes"], _codec(kit).read(setup["buildings"], list[Building]))
    if len(world.biomes) != len(CELLS) or not set(world.biomes) <= set(BIOMES):
        raise ValueError("the map is not 100 known biomes")
    return world


def save(state: Overworld) -> Json:
    codec = _codec(state.kit)
    data = codec.write_kernel(state)
    for name, kind in FIELDS.items():
        data[name] = codec.write(getattr(state, name), kind)
    return data


def fill(state: Overworld, data: Json) -> None:
    codec = _codec(state.kit)
    codec.read_kernel(data, state)
    for name, kind in FIELDS.items():
        setattr(state, name, codec.read(data[name], kind))
    seats = list(range(state.players))
    if sorted(state.order) != seats or [player.id for player in state.seats] != seats:
        raise ValueError("the seats are not in order")
    if state.pace not in turn.DRAWS:
        raise ValueError(f"there is no pace {state.pace!r}")
