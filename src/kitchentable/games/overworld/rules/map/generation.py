"""Making a world (O1): regions that grow from seeds, rivers that run downhill, and buildings."""

from collections import Counter
from random import Random

from kitchentable.core.chance import Chance
from kitchentable.games.overworld.rules.map.grid import CELLS, DEPTH, DISTANCE, NEIGHBOURS, SIZE
from kitchentable.games.overworld.rules.map.world import Building, World
from kitchentable.games.overworld.rules.tables.biomes import COAST
from kitchentable.games.overworld.rules.tables.data_tables import DataTables
from kitchentable.games.overworld.rules.tables.sites import Site

# From cold to hot, so that snow does not meet sand. Each band is sown across three rows.
CLIMATES = (
    ("snowfield", "mountains", "dark_forest"),
    ("plains", "swamp", "plains"),
    ("desert", "jungle", "plains"),
)
BAND_ROWS = ((0, 1), (4, 5), (8, 9))
LAND_COLUMNS = ((2, 3), (5, 6), (8, 9))
SEA_SEEDS = 4

HALF = SIZE // 2
QUARTERS = [
    [cell for cell in CELLS if (cell % SIZE // HALF, cell // SIZE // HALF) == (x, y)]
    for x in (0, 1)
    for y in (0, 1)
]
# Each quarter gets a building in each of these rounds: an open one, or one with a challenge.
OPEN_ROUNDS = (True, True, False, False, True, False)
FEWEST_BUILDINGS, MOST_BUILDINGS = 16, 22


def generate(tables: DataTables, chance: Chance) -> World:
    # The map is public and takes hundreds of rolls, so one secret roll seeds a quicker source.
    dice = Random(chance.below(2**64))
    biomes = _regions(dice)
    _run_river(biomes, dice)
    biomes = _turned(biomes, dice)
    sites = _Builder(tables, biomes, dice).build()
    return World(biomes, (make_building(tables, site, c, biomes[c], dice) for c, site in sites))


def make_building(tables: DataTables, site: Site, cell: int, biome: str, dice: Random) -> Building:
    common = tables.common[biome]
    commons = [dice.choice(common) for _ in range(site.common_monsters if common else 0)]
    return Building(cell, site, (*site.monsters, *commons))


def _regions(dice: Random) -> list[str]:
    """The sea lies along part of the west edge. Each region then spreads until it meets another."""
    shore = dice.randrange(SIZE - 2 * SEA_SEEDS + 3)
    biomes = [""] * len(CELLS)
    for row in range(shore, shore + 2 * SEA_SEEDS - 2):
        biomes[row * SIZE] = "ocean"
    for climate, rows in zip(CLIMATES, BAND_ROWS, strict=True):
        for biome, columns in zip(dice.sample(climate, len(climate)), LAND_COLUMNS, strict=True):
            biomes[dice.choice(rows) * SIZE + dice.choice(columns)] = biome
    growing = [cell for cell in CELLS if biomes[cell]]
    while growing:
        # Mostly the oldest cells spread first, which keeps regions round but their edges ragged.
        cell = growing.pop(int(dice.random() ** 2 * len(growing)))
        for near in NEIGHBOURS[cell]:
            if not biomes[near]:
                biomes[near] = biomes[cell]
                growing.append(near)
    return biomes


def _run_river(biomes: list[str], dice: Random) -> None:
    """From the foot of the mountains, winding, to the sea or else the far edge."""
    mouths = [cell for cell in CELLS if biomes[cell] == "ocean"] + list(CELLS[-SIZE:])
    peak = max((cell for cell in CELLS if biomes[cell] == "mountains"), key=DEPTH.__getitem__)
    to_mouth = DISTANCE[dice.choice([cell for cell in mouths if DISTANCE[peak][cell] > HALF])]
    cell = peak
    while to_mouth[cell]:
        cell = dice.choice([near for near in NEIGHBOURS[cell] if to_mouth[near] < to_mouth[cell]])
        if biomes[cell] == "ocean":
            break
        if biomes[cell] != "mountains" or "river" in biomes:
            biomes[cell] = "river"


def _turned(biomes: list[str], dice: Random) -> list[str]:
    """One of the eight ways to turn or mirror the map."""
    rows = [biomes[start : start + SIZE] for start in CELLS[::SIZE]]
    if dice.getrandbits(1):
        rows = [list(column) for column in zip(*rows, strict=True)]
    across, down = dice.choice((1, -1)), dice.choice((1, -1))
    return [biome for row in rows[::down] for biome in row[::across]]


class _Builder:
    """Deals buildings round the four quarters, so that no start is far from its share of them."""

    def __init__(self, tables: DataTables, biomes: list[str], dice: Random) -> None:
        self.dice = dice
        self.sites = [site for site in tables.sites.values() if site.biomes]
        self.placed: dict[int, Site] = {}
        self.crowded: set[int] = set()
        self.counts: Counter[Site] = Counter()
        self.found: set[str] = set()
        sea = {cell for cell in CELLS if biomes[cell] == "ocean"}
        coast = {near for cell in sea for near in NEIGHBOURS[cell]} - sea
        self.quarters: list[dict[str, list[int]]] = []
        for cells in sorted(QUARTERS, key=lambda _: dice.random()):
            grounds: dict[str, list[int]] = {COAST: [cell for cell in cells if cell in coast]}
            for cell in cells:
                grounds.setdefault(biomes[cell], []).append(cell)
            self.quarters.append(grounds)

    def build(self) -> list[tuple[int, Site]]:
        wanted = self.dice.randint(FEWEST_BUILDINGS, MOST_BUILDINGS)
        for open in OPEN_ROUNDS:
            sites = [site for site in self.sites if site.open == open]
            self.dice.shuffle(sites)
            for grounds in self.quarters:
                if len(self.placed) < wanted:
                    self._place_one(sites, grounds)
        return list(self.placed.items())

    def _place_one(self, sites: list[Site], grounds: dict[str, list[int]]) -> None:
        """The rarest so far that fits, and if it can be, with no building next to it."""
        sites = sorted(sites, key=lambda site: self.counts[site] / site.share)
        for taken in (self.crowded, self.placed):
            for site in sites:
                if site.needs and site.needs.key not in self.found:
                    continue
                cells = [
                    c for b in site.biomes if b in grounds for c in grounds[b] if c not in taken
                ]
                if cells:
                    self._place(site, self.dice.choice(cells))
                    return

    def _place(self, site: Site, cell: int) -> None:
        self.placed[cell] = site
        self.crowded.update((cell, *NEIGHBOURS[cell]))
        self.counts[site] += 1
        self.found.update(card.key for reward in site.rewards for card in reward.pool)
        if site.needs:  # Each needs a card of its own.
            self.found.discard(site.needs.key)
