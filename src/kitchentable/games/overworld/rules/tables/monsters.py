"""What a kind of monster is: a row of content/monsters.toml."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitchentable.core.state import Json
from kitchentable.games.overworld.rules.tables.biomes import BIOMES
from kitchentable.games.overworld.rules.tables.cards import Card


@dataclass(frozen=True, eq=False, slots=True)
class MonsterKind:
    key: str
    name: str
    health: int
    melee: int
    ranged: int
    speed: int
    attacks: int
    common_in: tuple[str, ...]
    """The biomes whose mines it is met in."""
    traits: tuple[str, ...]
    drop: Card | None
    summons: Mapping[str, int]
    most: int
    """How many can be summoned to the lane at once, or 0 for any number."""


def monster_from(key: str, row: Json, supply: Mapping[str, Card]) -> MonsterKind:
    return MonsterKind(
        key=key,
        name=row["name"].strip(),
        health=row["health"],
        melee=row.get("melee", 0),
        ranged=row.get("ranged", 0),
        speed=row["speed"],
        attacks=row.get("attacks", 1),
        common_in=BIOMES if row.get("common") else tuple(row.get("common_in", ())),
        traits=tuple(row.get("traits", ())),
        drop=supply.get(row.get("drop", "")),
        summons=dict(sorted(row.get("summons", {}).items())),
        most=row.get("most", 0),
    )
