"""What a kind of monster is, and reading one from its row in content/monsters.toml."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from kitchentable.games.overworld.rules.cards import Card
from kitchentable.games.overworld.rules.grid import BIOMES
from kitchentable.games.overworld.rules.rows import Row

TRAITS = (
    *("boss", "undead", "arthropod", "explodes", "teleports", "flies", "elusive", "gusts"),
    *("leaps", "listens"),
)
KEYS = (
    *("name", "health", "melee", "ranged", "speed", "attacks", "common", "common_in", "traits"),
    *("drop", "summons", "most"),
)


@dataclass(frozen=True, eq=False, slots=True)
class Breed:
    key: str
    name: str
    health: int
    melee: int
    ranged: int
    speed: int
    attacks: int
    common_in: tuple[str, ...]
    traits: tuple[str, ...]
    drop: Card | None
    summons: Mapping[str, int]
    most: int
    """How many can be summoned to the lane at once, or 0 for any number."""


def read_breed(
    key: str, data: object, breeds: Collection[str], supply: Mapping[str, Card]
) -> Breed:
    row = Row(data, f"monsters.{key}", KEYS)
    return Breed(
        key=key,
        name=row.name(),
        health=row.amount("health", least=1),
        melee=row.amount("melee"),
        ranged=row.amount("ranged"),
        speed=row.amount("speed", least=1),
        attacks=row.amount("attacks", 1, least=1),
        common_in=BIOMES if row.flag("common") else row.ids("common_in", BIOMES),
        traits=row.ids("traits", TRAITS),
        drop=supply.get(row.id("drop", supply)),
        summons=row.counts("summons", breeds),
        most=row.amount("most"),
    )
