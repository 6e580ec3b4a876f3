"""The places that a piece can get to, as outlines to draw. Import this only when asked for one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import cos, sin, tau

import shapely
from shapely.geometry.base import BaseGeometry

from kitchentable.games.battles.board.geometry import Line, Rect, Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.routes import RouteFinder
from kitchentable.games.battles.board.sheets import GUN
from kitchentable.games.battles.rules.state import Battles

RAYS = 120
TOLERANCE = 0.7  # Millimetres.
SPECK = 12  # Square millimetres.

Outline = list[list[list[int]]]
"""A polygon's rings of [x, y]: its edge, and then its holes."""


def in_reach(routes: RouteFinder, levels: tuple[int, ...]) -> dict[int, BaseGeometry]:
    """By level. From each corner of a route, rays go out as far as what is left of the move."""
    if routes.terrain.gait.flies:
        return dict.fromkeys(levels, disc(routes.start, routes.limit))
    fans: defaultdict[int, list[BaseGeometry]] = defaultdict(list)
    for corner, way in routes.corner_routes().items():
        left = routes.limit - way.cost
        turns = [tau * ray / RAYS for ray in range(RAYS + 1)]
        lines = [Line(corner.x, corner.y, cos(turn), sin(turn), left) for turn in turns]
        rays = [(line, dict(_runs(routes, line, corner.z))) for line in lines]
        for run in sorted({run for _, runs in rays for run in runs}):
            for present, group in groupby(rays, key=lambda ray: run in ray[1]):
                spans = [(line, runs[run]) for line, runs in group] if present else []
                if len(spans) > 1:
                    edge = [line.at(far) for line, (_, far) in spans]
                    edge += [line.at(near) for line, (near, _) in reversed(spans)]
                    fans[run[1]].append(shapely.Polygon(edge).buffer(TOLERANCE / 2, quad_segs=1))
    return {level: shapely.union_all(shapes) for level, shapes in fans.items()}


def beside(areas: dict[int, BaseGeometry], apart: int) -> BaseGeometry:
    """All that is within a distance of these areas, as seen from above."""
    return shapely.union_all(list(areas.values())).buffer(apart)


def _runs(
    routes: RouteFinder, line: Line, z: int
) -> Iterator[tuple[tuple[int, int], tuple[float, float]]]:
    """Each level part of a ray that is in reach: its number and height, its start and end."""
    left = line.length
    for number, (level, parts) in enumerate(
        groupby(routes.stretches(line, z), lambda part: part.z)
    ):
        left -= routes.terrain.climb_cost(z, level)
        z, stretches = level, list(parts)
        if left <= 0:
            return
        start = end = stretches[0].start
        for part in stretches:
            length = min(part.end - part.start, left / part.cost)
            end += length
            left -= length * part.cost
        yield (number, level), (start, end)


def disc(centre: Spot, radius: float) -> BaseGeometry:
    return shapely.Point(centre.x, centre.y).buffer(radius)


def box(rect: Rect) -> BaseGeometry:
    return shapely.box(*rect)


def standing_room(
    state: Battles, piece: Piece, level: int, area: BaseGeometry, ignoring: Sequence[Piece] = ()
) -> list[Outline]:
    """The parts of an area where `placing.check_room` would let the piece stand."""
    field, radius, height = state.setup.battlefield, piece.sheet.radius, piece.sheet.height
    area &= box(field.table.grown(-radius))
    if level:
        tops = shapely.union_all([box(s.rect) for s in field.solids if s.top == level and s.bears])
        area &= tops.buffer(-(radius // 2), join_style="mitre")
    taken = [
        box(solid.rect.grown(radius))
        for solid in field.solids
        if solid.bottom < level + height and level < solid.top
    ]
    taken += [
        disc(other.at, other.sheet.radius + radius)
        for other in state.pieces
        if other.on_table
        and other not in (piece, *ignoring)
        and level - other.sheet.height < other.at.z < level + height
    ]
    if piece.sheet.kind == GUN:
        taken += map(box, field.waters)
    return _outlines(area.difference(shapely.union_all(taken)))


def around(spots: Sequence[Spot], spacing: int) -> list[Outline]:
    """The area that some spots of a lattice stand for."""
    cells = [box(Rect(x, y, x, y).grown(spacing / 2)) for x, y, _ in spots]
    return _outlines(shapely.union_all(cells).buffer(2 - spacing / 2, join_style="mitre"))


def _outlines(area: BaseGeometry) -> list[Outline]:
    free = area.simplify(TOLERANCE)
    return [
        [[[round(x), round(y)] for x, y in ring.coords[:-1]] for ring in (p.exterior, *p.interiors)]
        for p in shapely.get_parts(free)
        if isinstance(p, shapely.Polygon) and p.area > SPECK
    ]
