"""What can be explored: a row of content/sites.toml."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from kitchentable.core.state import Json
from kitchentable.games.overworld.rules.tables.cards import Card
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind

T = TypeVar("T")


@dataclass(frozen=True, eq=False, slots=True)
class Reward:
    pool: tuple[Card, ...]
    take: int
    up_to: int
    choose: int
    draw: int
    one_in: int
    unhurt: bool
    enchanted: bool


@dataclass(frozen=True, eq=False, slots=True)
class Site:
    key: str
    name: str
    biomes: tuple[str, ...]
    """Empty for a site that is not a building."""
    share: int
    one_in: int
    village: bool
    underwater: bool
    needs: Card | None
    toll: int
    """The projectiles that let a player past its monsters."""
    trap_one_in: int
    trap_damage: int
    monsters: tuple[MonsterKind, ...]
    common_monsters: int
    frenzy: bool
    """Its monsters deal double damage."""
    rewards: tuple[Reward, ...]
    places: tuple[str, ...]
    beside: str
    """A place that is always found with this one."""

    @property
    def open(self) -> bool:
        """Whether a player who has nothing can explore it."""
        return not (self.monsters or self.common_monsters or self.needs)


def site_from(
    key: str, row: Json, monsters: Mapping[str, MonsterKind], supply: Mapping[str, Card]
) -> Site:
    trap, waves = row.get("trap", {}), row.get("monsters", ())
    return Site(
        key=key,
        name=row["name"].strip(),
        biomes=tuple(row.get("biomes", ())),
        share=row.get("share", 1),
        one_in=row.get("one_in", 1),
        village=row.get("village", False),
        underwater=row.get("underwater", False),
        needs=supply.get(row.get("needs", "")),
        toll=row.get("toll", 0),
        trap_one_in=trap.get("one_in", 1),
        trap_damage=trap.get("damage", 0),
        monsters=tuple(kind for wave in waves for kind in _repeated(wave, monsters)),
        common_monsters=row.get("common_monsters", 0),
        frenzy=row.get("frenzy", False),
        rewards=tuple(_reward(reward, supply) for reward in row.get("rewards", ())),
        places=tuple(row.get("places", ())),
        beside=row.get("beside", ""),
    )


def _reward(row: Json, supply: Mapping[str, Card]) -> Reward:
    pool, choose = _repeated(row.get("cards", {}), supply), row.get("choose", 0)
    take: int = row.get("take", 0 if choose else len(pool))
    return Reward(
        pool=pool,
        take=take,
        up_to=row.get("up_to", take),
        choose=choose,
        draw=row.get("draw", 0),
        one_in=row.get("one_in", 1),
        unhurt=row.get("unhurt", False),
        enchanted=row.get("enchanted", False),
    )


def _repeated(counts: Mapping[str, int], table: Mapping[str, T]) -> tuple[T, ...]:
    """So many of each, in the order of their ids."""
    return tuple(table[key] for key in sorted(counts) for _ in range(counts[key]))
