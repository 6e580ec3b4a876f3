"""The table and what is built on it (F1, F2). A battlefield never changes during a game."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kitchentable.games.battles.rules.entries import LONGEST, Entry
from kitchentable.games.battles.rules.geometry import Line, Rect, Spot
from kitchentable.games.battles.rules.rule_sets import RULE_SETS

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
GOING = {THICKET: 2, SIGHT: 1, FOREST: 2, RIVER: 3, **dict.fromkeys(CROSSINGS, 1)}
SLOPE = 40  # F79: the width of a hill's terrace, which is paid again on the way up to it.
COMPASS = {"east": (1, 0), "north": (0, 1), "west": (-1, 0), "south": (0, -1)}
EDGE_ZONE = 100  # F10
TREADS = 4

KEYS = ("name", "name_ru", "about", "about_ru", "rules", "size", "solids", "grounds", "camps")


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


class Unit(NamedTuple):
    """A squad, gun or machine of a ready army, and where it likes to start."""

    key: str
    at: Spot


class Camp(NamedTuple):
    """A side's own part of the table."""

    edge: str
    zone: Rect
    """Its starting position: in Castle, the inside of its castle."""
    army: tuple[Unit, ...]


@dataclass(frozen=True, eq=False)
class Battlefield:
    name: str
    name_ru: str
    about: str
    about_ru: str
    rules: tuple[str, ...]
    table: Rect
    solids: tuple[Solid, ...]
    grounds: tuple[Ground, ...]
    camps: tuple[Camp, ...]

    @cached_property
    def blocks(self) -> tuple[Solid, ...]:
        return tuple(block for solid in self.solids for block in solid.blocks())

    @cached_property
    def levels(self) -> tuple[int, ...]:
        """The heights at which a piece might stand, from the table up."""
        return tuple(sorted({0, *(solid.top for solid in self.solids if solid.bears)}))

    @cached_property
    def contours(self) -> frozenset[int]:
        """The levels between which anything may walk or roll: the table, and hills."""
        return frozenset({0, *(solid.top for solid in self.solids if solid.kind == HILL)})

    @cached_property
    def waters(self) -> tuple[Rect, ...]:
        """Its rivers, but for their fords and bridges."""
        parts = [rect for kind, rect in self.grounds if kind == RIVER]
        for kind, crossing in self.grounds:
            if kind in CROSSINGS:
                parts = [part for rect in parts for part in rect.without(crossing)]
        return tuple(parts)

    @cached_property
    def _terraces(self) -> list[Solid]:
        hills = (solid for solid in self.solids if solid.kind == HILL)
        return sorted(hills, key=lambda terrace: -terrace.top)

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


def read_battlefield(data: object, where: str) -> Battlefield:
    entry = Entry(data, where, KEYS)
    width, depth = read_size(entry)
    name = entry.get("name", "Bare table")
    return Battlefield(
        name=name,
        name_ru=entry.get("name_ru", name),
        about=entry.get("about", ""),
        about_ru=entry.get("about_ru", ""),
        rules=entry.words("rules", RULE_SETS),
        table=Rect(0, 0, width, depth),
        solids=tuple(map(read_solid, entry.entries("solids", Solid._fields))),
        grounds=tuple(
            Ground(ground.word("kind", GOING), ground.rect("rect"))
            for ground in entry.entries("grounds", Ground._fields)
        ),
        camps=tuple(map(_camp, entry.entries("camps", Camp._fields))),
    )


def read_size(entry: Entry) -> list[int]:
    return entry.lengths("size", 2) if "size" in entry.data else [1600, 1000]  # F1


def read_solid(entry: Entry) -> Solid:
    kind = entry.word("kind", SOLIDS, "wall")
    bottom = entry.number("bottom", 0, 0, LONGEST)
    top = entry.number("top", 0, bottom + 1, LONGEST)
    rises = entry.word("rises", COMPASS) if kind == STAIRS else ""
    return Solid(kind, entry.rect("rect"), bottom, top, rises)


def _camp(entry: Entry) -> Camp:
    army = [
        Unit(unit.get("key", ""), unit.spot("at")) for unit in entry.entries("army", Unit._fields)
    ]
    return Camp(entry.word("edge", COMPASS), entry.rect("zone"), tuple(army))
