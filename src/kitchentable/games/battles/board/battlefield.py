"""The table and what is built on it (F1, F2). A battlefield never changes during a game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kitchentable.games.battles.board.geometry import Line, Rect, Spot

STAIRS = "stairs"
MOUNTAIN = "mountain"
HILL = "hill"
TREE = "tree"
BUILT = ("wall", "tower", "floor", "gate", STAIRS)
SOLIDS = (*BUILT, MOUNTAIN, HILL, TREE)
THICKET = "thicket"
SIGHT = "sight"
FOREST = "forest"
RIVER = "river"
CROSSINGS = ("ford", "bridge")
# F52, F79: what a millimetre costs there.
GROUND_COSTS = {THICKET: 2, SIGHT: 1, FOREST: 2, RIVER: 3, **dict.fromkeys(CROSSINGS, 1)}
SLOPE = 40  # F79: the width of a hill's terrace, which is paid again on the way up to it.
COMPASS = {"east": (1, 0), "north": (0, 1), "west": (-1, 0), "south": (0, -1)}
EDGE_ZONE = 100  # F10
TREADS = 4
USUAL_TABLE = (1600, 1000)  # F1


class Solid(NamedTuple):
    """A box. A gate or an upper floor begins above the table, so that pieces pass beneath."""

    kind: str
    rect: Rect
    bottom: int
    top: int
    rises: str = ""
    """For stairs, the way up."""

    @property
    def bears(self) -> bool:
        """Whether a piece may stand on it."""
        return self.kind not in (STAIRS, MOUNTAIN, TREE)

    def landings(self, radius: int) -> tuple[Spot, Spot]:
        """Where a piece stands at the foot of these stairs, and at their head."""
        dx, dy = COMPASS[self.rises]
        x0, y0, x1, y1 = self.rect
        x, y, _ = self.rect.centre
        half = round((x1 - x0 if dx else y1 - y0) / 2)
        before, beyond = half + radius + 1, half + radius // 2 + 1
        foot = Spot(x - dx * before, y - dy * before, self.bottom)
        return foot, Spot(x + dx * beyond, y + dy * beyond, self.top)

    def blocks(self) -> list[Solid]:
        """The boxes that a shell meets: stairs have one for each tread."""
        if self.kind != STAIRS:
            return [self]
        dx, dy = COMPASS[self.rises]
        x0, y0, x1, y1 = self.rect
        treads = []
        for tread in range(TREADS):
            east, north = (x1 - x0) * dx * tread / TREADS, (y1 - y0) * dy * tread / TREADS
            rect = Rect(
                x0 + max(east, 0), y0 + max(north, 0), x1 + min(east, 0), y1 + min(north, 0)
            )
            top = self.bottom + (self.top - self.bottom) * (tread + 1) // TREADS
            treads.append(Solid(STAIRS, rect, self.bottom, top))
        return treads


class Ground(NamedTuple):
    """A flat area with a rule of its own, such as a forest or the Dragon's sight."""

    kind: str
    rect: Rect


class CampUnit(NamedTuple):
    """A squad, gun or machine of a ready army, and where it likes to start."""

    key: str
    at: Spot


class Camp(NamedTuple):
    """A side's own part of the table."""

    edge: str
    zone: Rect
    """Its starting position: in Castle, the inside of its castle."""
    army: tuple[CampUnit, ...]


class Titles(NamedTuple):
    name: str
    name_ru: str
    about: str
    about_ru: str


class Battlefield:
    def __init__(
        self,
        titles: Titles,
        table: Rect,
        solids: tuple[Solid, ...],
        grounds: tuple[Ground, ...],
        camps: tuple[Camp, ...],
    ) -> None:
        self.titles = titles
        self.table = table
        self.solids = solids
        self.grounds = grounds
        self.camps = camps
        self.blocks = tuple(block for solid in solids for block in solid.blocks())
        # The heights at which a piece might stand, from the table up.
        self.levels = tuple(sorted({0, *(solid.top for solid in solids if solid.bears)}))
        hills = [solid for solid in solids if solid.kind == HILL]
        self._terraces = sorted(hills, key=lambda terrace: -terrace.top)
        # The levels between which anything may walk or roll: the table, and hills.
        self.contours = frozenset({0, *(terrace.top for terrace in hills)})
        self.waters = _waters(grounds)

    def with_solids(self, more: Iterable[Solid]) -> Battlefield:
        return Battlefield(self.titles, self.table, (*self.solids, *more), self.grounds, self.camps)

    def grounded(self, spot: Spot) -> Spot:
        """A spot on the table or a hill, brought to the height that the ground has there."""
        if not self._terraces or spot.z not in self.contours:
            return spot
        x, y, _ = spot
        return Spot(x, y, next((t.top for t in self._terraces if t.rect.holds(x, y)), 0))

    def along_edge(self, edge: str) -> Rect:
        """F10."""
        _, _, width, depth = self.table
        return {
            "west": Rect(0, 0, EDGE_ZONE, depth),
            "east": Rect(width - EDGE_ZONE, 0, width, depth),
            "south": Rect(0, 0, width, EDGE_ZONE),
            "north": Rect(0, depth - EDGE_ZONE, width, depth),
        }[edge]

    def obstacle(self, spot: Spot, radius: int, height: int) -> Solid | None:
        """What a piece standing there would be inside."""
        x, y, z = spot
        for solid in self.solids:
            x0, y0, x1, y1 = solid.rect
            beside = x0 - radius < x < x1 + radius and y0 - radius < y < y1 + radius
            if beside and solid.bottom < z + height and z < solid.top:
                return solid
        return None

    def bears(self, spot: Spot, radius: int) -> bool:
        """Whether the middle half of a base has something under it, so that it will not tip."""
        if spot.z == 0:
            return True
        tops = [solid.rect for solid in self.solids if solid.top == spot.z and solid.bears]
        middle = Rect(spot.x, spot.y, spot.x, spot.y).grown(radius // 2)
        return all(any(top.holds(x, y) for top in tops) for x, y, _ in middle.corners())

    def divides(self, one: Spot, other: Spot) -> bool:
        """Whether something is built between two spots on one level."""
        if one.z != other.z:
            return False
        line = Line.between(*sorted((one, other)))  # Sorted, so that rounding favours neither.
        return any(s.bottom <= one.z < s.top and line.through_rect(s.rect) for s in self.solids)


def _waters(grounds: tuple[Ground, ...]) -> tuple[Rect, ...]:
    """The rivers, but for their fords and bridges."""
    parts = [rect for kind, rect in grounds if kind == RIVER]
    for kind, crossing in grounds:
        if kind in CROSSINGS:
            parts = [part for rect in parts for part in rect.without(crossing)]
    return tuple(parts)
