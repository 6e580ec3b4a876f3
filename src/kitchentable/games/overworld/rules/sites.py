"""What can be explored, and reading it from its row in content/sites.toml."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from kitchentable.games.overworld.rules.cards import Card
from kitchentable.games.overworld.rules.grid import BIOMES
from kitchentable.games.overworld.rules.monsters import Breed
from kitchentable.games.overworld.rules.rows import MOST, Row

COAST = "coast"
KEYS = (
    *("name", "biomes", "share", "one_in", "village", "underwater", "needs", "toll", "trap"),
    *("monsters", "common_monsters", "frenzy", "rewards", "places", "beside"),
)
REWARD_KEYS = ("cards", "take", "up_to", "choose", "draw", "one_in", "unhurt", "enchanted")
MOST_TOLL = 3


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
    monsters: tuple[Breed, ...]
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


def read_site(
    key: str,
    data: object,
    sites: Collection[str],
    breeds: Mapping[str, Breed],
    supply: Mapping[str, Card],
) -> Site:
    row = Row(data, f"sites.{key}", KEYS)
    trap = Row(row.data.get("trap", {}), f"{row.where}.trap", ("one_in", "damage"))
    waves = [row.counted("monsters", wave, breeds) for wave in row.items("monsters")]
    return Site(
        key=key,
        name=row.name(),
        biomes=row.ids("biomes", (*BIOMES, COAST)),
        share=row.amount("share", 1, least=1),
        one_in=row.amount("one_in", 1, least=1),
        village=row.flag("village"),
        underwater=row.flag("underwater"),
        needs=supply.get(row.id("needs", supply)),
        toll=row.number("toll", 0, 0, MOST_TOLL),
        trap_one_in=trap.amount("one_in", 1, least=1),
        trap_damage=trap.amount("damage"),
        monsters=tuple(breeds[id] for wave in waves for id in wave for _ in range(wave[id])),
        common_monsters=row.amount("common_monsters"),
        frenzy=row.flag("frenzy"),
        rewards=tuple(_reward(reward, supply) for reward in row.rows("rewards", REWARD_KEYS)),
        places=row.ids("places", sites),
        beside=row.id("beside", sites),
    )


def _reward(row: Row, supply: Mapping[str, Card]) -> Reward:
    counts = row.counts("cards", supply)
    pool = tuple(supply[key] for key, count in counts.items() for _ in range(count))
    choose = row.number("choose", 0, 0, MOST if pool else 0)
    take = row.number("take", 0 if choose else len(pool), 0, len(pool))
    return Reward(
        pool=pool,
        take=take,
        up_to=row.number("up_to", take, take, len(pool)),
        choose=choose,
        draw=row.amount("draw"),
        one_in=row.amount("one_in", 1, least=1),
        unhurt=row.flag("unhurt"),
        enchanted=row.flag("enchanted"),
    )
