"""The map. It never changes, so clones share it, and share the routes worked out on it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple

from kitchentable.games.overworld.rules.map.grid import NEIGHBOURS
from kitchentable.games.overworld.rules.tables.biomes import WATERS
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site

CLIMB = 2  # O4


@dataclass(frozen=True, slots=True)
class Building:
    cell: int
    site: Site
    monsters: tuple[MonsterKind, ...]


class Route(NamedTuple):
    cost: int
    path: tuple[int, ...]
    """The cells entered, in order."""


class Steps(NamedTuple):
    """The most that a walk may have cost as it steps on to land, and into water."""

    on_land: int
    in_water: int


class World:
    __slots__ = ("_routes", "biomes", "buildings")

    def __init__(self, biomes: Iterable[str], buildings: Iterable[Building]) -> None:
        self.biomes = tuple(biomes)
        self.buildings = {b.cell: b for b in sorted(buildings, key=lambda b: b.cell)}
        self._routes: dict[tuple[int, Steps], dict[int, Route]] = {}

    def is_water(self, cell: int) -> bool:
        return self.biomes[cell] in WATERS

    def is_village(self, cell: int) -> bool:
        return cell in self.buildings and self.buildings[cell].site.village

    def step_cost(self, one: int, other: int) -> int:
        return CLIMB if "mountains" in (self.biomes[one], self.biomes[other]) else 1

    def routes(self, start: int, steps: Steps, blocked: Collection[int] = ()) -> dict[int, Route]:
        """The cheapest way to each other cell within so many steps. Do not change the answer."""
        routes = self._routes.get((start, steps))
        if routes is None:
            routes = self._routes[start, steps] = self._search(start, steps, ())
        return routes if routes.keys().isdisjoint(blocked) else self._search(start, steps, blocked)

    def _search(self, start: int, steps: Steps, blocked: Collection[int]) -> dict[int, Route]:
        routes: dict[int, Route] = {}
        frontier: list[tuple[int, int, tuple[int, ...]]] = [(0, start, ())]
        while frontier:
            cost, cell, path = heappop(frontier)
            if cell in routes:
                continue
            routes[cell] = Route(cost, path)
            if cost < steps.in_water:
                for near in NEIGHBOURS[cell]:
                    if near not in routes and near not in blocked:
                        total = cost + self.step_cost(cell, near)
                        if total <= (steps.in_water if self.is_water(near) else steps.on_land):
                            heappush(frontier, (total, near, (*path, near)))
        del routes[start]
        return routes
