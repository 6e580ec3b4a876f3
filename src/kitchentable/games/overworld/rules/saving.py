"""What a saved game of Overworld holds. Tags and field names must stay readable for ever."""

import json
import reprlib
from functools import lru_cache

from kitchentable.core.codec import Codec, Converter, Record
from kitchentable.core.errors import CodedError
from kitchentable.core.state import Json
from kitchentable.games.overworld.rules.combat import damage
from kitchentable.games.overworld.rules.combat.blows import Blow, Term
from kitchentable.games.overworld.rules.fighters import Effect, Fight, Item, Monster, Player
from kitchentable.games.overworld.rules.fights import fight
from kitchentable.games.overworld.rules.map.grid import CELLS
from kitchentable.games.overworld.rules.map.world import Building, World
from kitchentable.games.overworld.rules.players import movement
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.biomes import BIOMES
from kitchentable.games.overworld.rules.tables.cards import Card, TimedEffect
from kitchentable.games.overworld.rules.tables.data_tables import DataTables
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site
from kitchentable.games.overworld.rules.turns import exploring, rewards, turn

RECORDS = (
    Record(turn.Start, seat=int),
    Record(turn.Turn, seat=int),
    Record(turn.NextTurn),
    Record(turn.NextRound),
    Record(damage.Strike, blow=Blow),
    Record(damage.Defend, seat=int, blow=Blow),
    Record(movement.Push, target=int, distance=int),
    Record(movement.AimPush, seat=int, target=int, distance=int),
    Record(exploring.ClaimSite, site=Site, building=bool),
    Record(exploring.FindPlaces, site=Site),
    Record(exploring.EnterPlace, seat=int, site=Site),
    Record(rewards.ChooseReward, seat=int, site=Site, cards=tuple[Card, ...]),
    Record(fight.FightRound, seat=int),
    Record(fight.MonstersTurn),
    Record(
        Blow,
        source=int,
        target=int,
        terms=tuple[Term, ...],
        natures=tuple[str, ...],
        push=int,
        if_hit=tuple[TimedEffect, ...],
        if_damaged=tuple[TimedEffect, ...],
        drops=int,
    ),
    Record(Term, key=str, amount=int),
    Record(TimedEffect, effect=str, rounds=int),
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
        waiting=tuple[MonsterKind, ...],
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
        breed=MonsterKind,
        row=int,
        summoned=bool,
        leapt=bool,
    ),
    Record(Building, cell=int, site=Site, monsters=tuple[MonsterKind, ...]),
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
def _codec(tables: DataTables) -> Codec:
    cards = tables.cards | {LOOT + key: card for key, card in tables.supply.items()}
    converters: dict[object, Converter] = {
        Card: Converter(lambda card: LOOT * card.loot + card.key, cards.__getitem__),
        Site: Converter(lambda site: site.key, tables.sites.__getitem__),
        MonsterKind: Converter(lambda kind: kind.key, tables.monsters.__getitem__),
    }
    return Codec(RECORDS, converters)


def save_setup(state: Overworld) -> Json:
    buildings = _codec(state.tables).write(state.world.buildings.values(), list[Building])
    return {
        "tables": json.loads(state.tables.source),
        "pace": state.pace,
        "biomes": list(state.world.biomes),
        "buildings": buildings,
    }


def read_world(tables: DataTables, setup: Json) -> World:
    world = World(setup["biomes"], _codec(tables).read(setup["buildings"], list[Building]))
    if len(world.biomes) != len(CELLS) or not set(world.biomes) <= set(BIOMES):
        raise CodedError("overworld.saved_map")
    return world


def save(state: Overworld) -> Json:
    codec = _codec(state.tables)
    return codec.write_kernel(state) | codec.write_fields(state, FIELDS)


def fill(state: Overworld, data: Json) -> None:
    codec = _codec(state.tables)
    codec.read_kernel(data, state)
    codec.read_fields(data, state, FIELDS)
    seats = list(range(state.players))
    if sorted(state.order) != seats or [player.id for player in state.seats] != seats:
        raise CodedError("overworld.saved_seats")
    if state.pace not in turn.DRAWS:
        raise CodedError("overworld.saved_pace", pace=reprlib.repr(state.pace))
