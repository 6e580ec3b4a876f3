"""The cheapest way from one spot to another: round, over or up the stairs (F1, F16-F18, F79).

Everything in the way is grown by the mover's radius, so that the mover is a point. A route is a
chain of straight legs that bend only at corners, and a leg rises and falls with what it crosses.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import cos, dist, inf, pi, tau
from typing import NamedTuple

from kitchentable.games.battles.board.battlefield import (
    GROUND_COSTS,
    RIVER,
    SIGHT,
    SLOPE,
    STAIRS,
    TREE,
    Battlefield,
    Solid,
)
from kitchentable.games.battles.board.geometry import EPSILON, Line, Spot
from kitchentable.games.battles.board.pieces import Piece

SLIDE = 0.5  # A base may slide along what it touches.
DRAGON_COST = 6  # For a millimetre in the Dragon's sight, on a route that is to avoid it.
CLOSED = 0  # The cost of ground that cannot be entered.
RING = 8  # The corners of the way round a piece.


class Gait(NamedTuple):
    """How a piece gets about."""

    radius: int
    height: int
    climbs: bool = False
    grips: bool = False
    """Height costs it nothing."""
    jumps: bool = False
    """It drops from edges, and so pays nothing for going down."""
    flies: bool = False
    avoids_dragon: bool = False
    """It would go a long way round to keep out of the Dragon's sight."""
    wades: bool = True


class Stretch(NamedTuple):
    """A part of a leg with one height and one kind of ground."""

    start: float
    end: float
    z: int
    cost: int


class Route(NamedTuple):
    cost: float
    points: tuple[Spot, ...]
    """From start to end. Where it climbs or drops, two points differ only in height."""

    def drops(self) -> list[int]:
        pairs = pairwise(self.points)
        return [high.z - low.z for high, low in pairs if high[:2] == low[:2] and high.z > low.z]


class Terrain:
    """A battlefield as one gait finds it."""

    def __init__(self, field: Battlefield, gait: Gait) -> None:
        self.gait = gait
        solids, grounds = ((), ()) if gait.flies else (field.solids, field.grounds)
        # Winding between the trees is what makes a forest slow, so no route bends for them.
        solids = tuple(solid for solid in solids if solid.kind != TREE)
        self.contours = field.contours
        self.solids = [(solid.rect.grown(gait.radius - SLIDE), solid) for solid in solids]
        self.solids.sort(key=lambda entry: entry[1].bottom)
        self.grounds = [
            (r, GROUND_COSTS[kind])
            for kind, r in grounds
            if GROUND_COSTS[kind] > 1 and kind != RIVER
        ]
        # Grown by a hair, so that no way lies along the seam between two reaches of a river.
        wading = GROUND_COSTS[RIVER] if gait.wades else CLOSED
        self.grounds += [(rect.grown(EPSILON / 100), wading) for rect in field.waters if grounds]
        if gait.avoids_dragon:
            self.grounds += [
                (g.rect.grown(gait.radius), DRAGON_COST) for g in grounds if g.kind == SIGHT
            ]
        self.stairs: dict[Spot, Spot] = {}
        corners = [corner for rect, _ in self.grounds for corner in rect.grown(1).corners()]
        for solid in solids:
            if solid.kind == STAIRS and solid.rect.breadth >= 2 * gait.radius:
                foot, head = solid.landings(gait.radius)
                self.stairs |= {foot: head, head: foot}
            if solid.bears:
                corners += solid.rect.grown(-solid.rect.breadth / 2).corners(solid.top)
            for z in field.levels:
                if solid.bottom < z + gait.height and z < solid.top:
                    around = solid.rect.grown(gait.radius + 1).corners(z)
                    corners += [corner for corner in around if field.bears(corner, 0)]
        self.room = field.table.grown(-gait.radius)
        self.corners = [
            spot
            for spot in dict.fromkeys([*corners, *self.stairs])
            if self.room.holds(spot.x, spot.y) and not field.obstacle(spot, *gait[:2])
        ]
        self._corner_set = frozenset(self.corners)
        self._legs: dict[tuple[Spot, Spot], list[Stretch]] = {}

    def leg(self, start: Spot, end: Spot, line: Line) -> list[Stretch]:
        """`stretches` of the line between two spots. Every search asks again about the corners."""
        if start not in self._corner_set or end not in self._corner_set:
            return self.stretches(line, start.z)
        if (start, end) not in self._legs:
            self._legs[start, end] = self.stretches(line, start.z)
        return self._legs[start, end]

    def stretches(self, line: Line, z: int) -> list[Stretch]:
        """The ups and downs of a line that starts at that height, as far as it can be followed."""
        solids, slow = line.through_each(self.solids), line.through_each(self.grounds)
        if not solids and not slow and z == 0:
            return [Stretch(0.0, line.length, 0, 1)]
        ends = {end for span, _ in (*solids, *slow) for end in span}
        found = []
        for start, end in pairwise(sorted({0.0, line.length, *ends})):
            middle = (start + end) / 2
            under = [solid for (near, far), solid in solids if near < middle < far]
            level = self._level(z, under) if under else 0
            if level is None or not (level == z or self.gait.climbs or self._is_slope(z, level)):
                break
            costs = [cost for (near, far), cost in slow if near < middle < far]
            if CLOSED in costs:
                break
            found.append(Stretch(start, end, z := level, max(costs) if costs else 1))
        return found

    def climb_cost(self, z: int, next_z: int) -> int:
        """F16, F79: what a change of height costs."""
        if self.gait.grips or (self.gait.jumps and next_z < z):
            return 0
        if self._is_slope(z, next_z):
            return SLOPE * sum(z < contour <= next_z for contour in self.contours)
        return abs(next_z - z)

    def _is_slope(self, z: int, next_z: int) -> bool:
        return z in self.contours and next_z in self.contours

    def _level(self, z: int, solids: list[Solid]) -> int | None:
        """Where a piece that comes at that height ends up among these solids, the lowest first."""
        level = max([s.top for s in solids if s.top <= z and s.bears], default=0)
        for solid in solids:
            if solid.bottom < level + self.gait.height and level < solid.top:
                if not solid.bears:
                    return None
                level = solid.top
        return level


@lru_cache(maxsize=128)
def terrain_of(field: Battlefield, gait: Gait) -> Terrain:
    return Terrain(field, gait)


class RouteFinder:
    """The routes from one spot that cost no more than a limit, among pieces that bar the way."""

    def __init__(
        self, terrain: Terrain, start: Spot, limit: float = inf, blockers: Sequence[Piece] = ()
    ) -> None:
        self.terrain = terrain
        self.start = start
        self.limit = limit + EPSILON
        self._corner_routes: dict[Spot, Route] | None = None
        radius = terrain.gait.radius
        self.blockers = [
            (piece, piece.sheet.radius + radius - SLIDE)
            for piece in blockers
            if start.across(piece.at) < limit + piece.sheet.radius + radius
        ]

    def route_to(self, end: Spot) -> Route | None:
        if self.start.across(end) > self.limit:
            return None
        if self.terrain.gait.flies:
            return Route(self.start.across(end), (self.start, end))
        best = self._leg(self.start, end)
        least = self.start.across(end) + self.terrain.climb_cost(self.start.z, end.z)
        if best is None or best.cost > least + EPSILON or self.start.z != end.z:
            corners = self.corner_routes()
            estimates = [(way.cost + corner.across(end), corner) for corner, way in corners.items()]
            for estimate, corner in sorted(estimates):
                if estimate > self.limit or (best and estimate >= best.cost):
                    break
                if corner == self.start:
                    continue
                way = self._extended(corners[corner], end)
                if way and (best is None or way.cost < best.cost):
                    best = way
        return best if best and best.cost <= self.limit else None

    def corner_routes(self) -> dict[Spot, Route]:
        if self._corner_routes is None:
            self._corner_routes = self._search()
        return self._corner_routes

    def _search(self) -> dict[Spot, Route]:
        """The cheapest route to each corner in reach.

        This is Dijkstra's search. A leg waits in the queue at its length, the least that it could
        cost, and most are never looked at.
        """
        waiting = {spot for spot in self._corners() if self.start.across(spot) <= self.limit}
        waiting.add(self.start)
        reached: dict[Spot, Route] = {}
        queue = [(0.0, False, self.start, Route(0.0, (self.start,)))]
        while queue and waiting:
            cost, guessed, spot, way = heappop(queue)
            if spot not in waiting:
                continue
            if not guessed:
                reached[spot] = way
                waiting.remove(spot)
                for other in waiting:
                    if (estimate := cost + spot.across(other)) <= self.limit:
                        heappush(queue, (estimate, True, other, way))
            elif (longer := self._extended(way, spot)) and longer.cost <= self.limit:
                heappush(queue, (longer.cost, False, spot, longer))
        return reached

    def stretches(self, line: Line, z: int) -> list[Stretch]:
        """As the terrain's, but ending at the first piece in the way."""
        return self._until_blocked(line, self.terrain.stretches(line, z))

    def _until_blocked(self, line: Line, stretches: list[Stretch]) -> list[Stretch]:
        height = self.terrain.gait.height
        for piece, radius in self.blockers:
            if span := line.through_disc(piece.at, radius):
                for index, part in enumerate(stretches):
                    level = part.z - piece.sheet.height < piece.at.z < part.z + height
                    if level and part.start < span[1] and span[0] < part.end:
                        last = part._replace(end=max(span[0], part.start))
                        stretches = [*stretches[:index], last]
                        break
        return stretches

    def _corners(self) -> Iterator[Spot]:
        yield from self.terrain.corners
        for piece, radius in self.blockers:
            for index in range(RING):
                spot = piece.at.shifted(tau * index / RING, radius / cos(pi / RING) + 1)
                if self.terrain.room.holds(spot.x, spot.y):
                    yield spot

    def _extended(self, way: Route, end: Spot) -> Route | None:
        leg = self._leg(way.points[-1], end)
        return leg and Route(way.cost + leg.cost, way.points + leg.points[1:])

    def _leg(self, start: Spot, end: Spot) -> Route | None:
        if start == end:
            return Route(0.0, (start,))
        if self.terrain.stairs.get(start) == end:
            clear = all(dist(piece.at, end) >= radius for piece, radius in self.blockers)
            return Route(dist(start, end), (start, end)) if clear else None  # F18
        line = Line.between(start, end)
        stretches = self._until_blocked(line, self.terrain.leg(start, end, line))
        if not stretches or stretches[-1].end < line.length or stretches[-1].z != end.z:
            return None
        cost, z, points = 0.0, start.z, [start]
        for part in stretches:
            if part.z != z:
                cost += self.terrain.climb_cost(z, part.z)
                points += [line.spot(part.start, z), line.spot(part.start, part.z)]
                z = part.z
            cost += (part.end - part.start) * part.cost
        return Route(cost, (*points, end))
