"""Fortifications: those for sale, those on a battlefield, and their price (F64)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kitchentable.games.battles.board.battlefield import BUILT, COMPASS, Battlefield, Solid
from kitchentable.games.battles.board.geometry import Rect

APART = range(800, 1501)  # F67
JOINED = 2  # Pieces that are so near each other are one fortification.
POINTS_A_CENTIMETRE = 3
QUARTERS = ("west", "south", "east", "north")  # From each, the next is a quarter turn to the left.


class Fort(NamedTuple):
    key: str
    name: str
    name_ru: str
    solids: tuple[Solid, ...]
    """Centred on the origin, facing east."""

    def at(self, x: int, y: int, edge: str) -> tuple[Solid, ...]:
        """Built there, with its back to that edge of the table."""
        solids = self.solids
        for _ in range(QUARTERS.index(edge)):
            solids = tuple(map(_turned, solids))
        return tuple(solid._replace(rect=solid.rect.moved(x, y)) for solid in solids)


@dataclass(frozen=True, slots=True)
class Site:
    """Where a side has built the fortification that it brought."""

    seat: int
    x: int
    y: int


class Fortification(NamedTuple):
    """Built pieces that touch each other."""

    seat: int | None
    """In whose camp it stands. A ruin in the field is nobody's."""
    solids: tuple[Solid, ...]


def footprint(solids: Iterable[Solid]) -> Rect:
    x0, y0, x1, y1 = zip(*(solid.rect for solid in solids), strict=True)
    return Rect(min(x0), min(y0), max(x1), max(y1))


def size(solids: Sequence[Solid]) -> tuple[int, int, int]:
    """Length, width and height over all."""
    x0, y0, x1, y1 = footprint(solids)
    width, length = sorted((round(x1 - x0), round(y1 - y0)))
    return length, width, max(solid.top for solid in solids)


def price(solids: Sequence[Solid]) -> int:
    """F64. To the nearest ten, and a half goes up."""
    return (sum(size(solids)) * POINTS_A_CENTIMETRE + 50) // 100 * 10


@lru_cache(maxsize=32)
def fortifications(field: Battlefield) -> tuple[Fortification, ...]:
    groups: list[list[Solid]] = []
    for solid in field.solids:
        if solid.kind in BUILT:
            near = [g for g in groups if any(solid.rect.gap(s.rect) <= JOINED for s in g)]
            groups = [group for group in groups if group not in near]
            groups.append([*(other for group in near for other in group), solid])
    return tuple(Fortification(_owner(field, group), tuple(group)) for group in groups)


def built_in_camp(field: Battlefield, seat: int) -> list[Solid]:
    return [s for fort in fortifications(field) if fort.seat == seat for s in fort.solids]


def ground_cost(field: Battlefield, seat: int) -> int:
    """What the fortifications in a side's camp come to."""
    return sum(price(fort.solids) for fort in fortifications(field) if fort.seat == seat)


def distance(ours: Sequence[Solid], theirs: Sequence[Solid]) -> int:
    return round(min(one.rect.gap(other.rect) for one in ours for other in theirs))


def _owner(field: Battlefield, solids: list[Solid]) -> int | None:
    camps = enumerate(field.camps)
    return next((n for n, camp in camps if any(camp.zone.meets(s.rect) for s in solids)), None)


def _turned(solid: Solid) -> Solid:
    x0, y0, x1, y1 = solid.rect
    dx, dy = COMPASS.get(solid.rises, (0, 0))
    rises = next((way for way, heading in COMPASS.items() if heading == (-dy, dx)), "")
    return solid._replace(rect=Rect(-y1, x0, -y0, x1), rises=rises)
