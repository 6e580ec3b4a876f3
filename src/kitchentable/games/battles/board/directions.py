"""The way to a place that may be many moves off. The terrain alone decides it, so it is cached."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from kitchentable.games.battles.board.battlefield import Battlefield
from kitchentable.games.battles.board.geometry import Line, Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.routes import Gait, Route, RouteFinder, terrain_of
from kitchentable.games.battles.board.sheets import FLIES, GUN, WARRIOR

SHORTENING = 14  # How much nearer the next try is, when a spot on the way is taken.


class Destination(NamedTuple):
    spot: Spot
    avoids_dragon: bool = False


def route_towards(
    field: Battlefield, piece: Piece, goal: Spot, avoids_dragon: bool = False
) -> Route:
    """It takes no account of other pieces. Where there is no route, it is a straight line."""
    sheet = piece.sheet
    climbs, flies, wades = sheet.kind == WARRIOR, sheet.gait == FLIES, sheet.kind != GUN
    gait = Gait(
        sheet.radius, sheet.height, climbs, flies=flies, avoids_dragon=avoids_dragon, wades=wades
    )
    return _route(field, gait, piece.at, goal)


@lru_cache(maxsize=8192)
def _route(field: Battlefield, gait: Gait, start: Spot, goal: Spot) -> Route:
    # Many pieces make for one goal, so the search is made from that end.
    back = _routes_from(field, gait, goal).route_to(start)
    return Route(back.cost, back.points[::-1]) if back else Route(start.across(goal), (start, goal))


@lru_cache(maxsize=256)
def _routes_from(field: Battlefield, gait: Gait, goal: Spot) -> RouteFinder:
    return RouteFinder(terrain_of(field, gait), goal)


def along(way: Route, reach: int) -> list[Spot]:
    """Spots on a way that might be in reach, the farthest first."""
    spots: list[Spot] = []
    left = reach - 1.0  # Rounding to whole millimetres may lengthen a move.
    for start, end in pairwise(way.points):
        if start.z == end.z:
            line = Line.between(start, end)
            farthest = int(min(line.length, left))
            spots[:0] = [line.spot(far, start.z) for far in range(farthest, 0, -SHORTENING)]
        left -= dist(start, end)
        if left <= 0:
            break
        if start.z != end.z:
            spots.insert(0, end)
    return spots


def nearest_spot(piece: Piece, others: Iterable[Piece]) -> Spot | None:
    """Where the nearest of the others stands."""
    x, y, _ = piece.at
    spots = (other.at for other in others)
    return min(spots, key=lambda at: (at.x - x) ** 2 + (at.y - y) ** 2, default=None)
