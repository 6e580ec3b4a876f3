"""Points, rectangles and straight lines on the table, in millimetres (F1).

x runs along the table's width, y along its depth, and z is the height above it.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, ceil, cos, degrees, floor, hypot, sin, sqrt
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

EPSILON = 1e-6  # Less than any real length, and more than any rounding.

Span: TypeAlias = tuple[float, float]
"""Where a line enters and leaves something, as distances along it."""


class Spot(NamedTuple):
    x: int
    y: int
    z: int = 0

    def across(self, other: Spot) -> float:
        """The distance as seen from above."""
        return hypot(other.x - self.x, other.y - self.y)

    def bearing(self, other: Spot) -> float:
        return atan2(other.y - self.y, other.x - self.x)

    def facing(self, other: Spot) -> int:
        """The bearing in whole degrees, from the x axis towards the y axis."""
        return round(degrees(self.bearing(other))) % 360

    def shifted(self, bearing: float, distance: float) -> Spot:
        x, y = self.x + distance * cos(bearing), self.y + distance * sin(bearing)
        return Spot(round(x), round(y), self.z)


class Rect(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def centre(self) -> Spot:
        return Spot(round((self.x0 + self.x1) / 2), round((self.y0 + self.y1) / 2))

    @property
    def breadth(self) -> float:
        """Its shorter side."""
        return min(self.x1 - self.x0, self.y1 - self.y0)

    def grown(self, margin: float) -> Rect:
        return Rect(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def holds(self, x: float, y: float) -> bool:
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def moved(self, east: float, north: float) -> Rect:
        return Rect(self.x0 + east, self.y0 + north, self.x1 + east, self.y1 + north)

    def covers(self, other: Rect) -> bool:
        return self.holds(other.x0, other.y0) and self.holds(other.x1, other.y1)

    def meets(self, other: Rect) -> bool:
        """Whether they overlap by more than an edge."""
        x0, y0, x1, y1 = other
        return self.x0 < x1 and x0 < self.x1 and self.y0 < y1 and y0 < self.y1

    def gap(self, other: Rect) -> float:
        x0, y0, x1, y1 = other
        return hypot(max(x0 - self.x1, self.x0 - x1, 0), max(y0 - self.y1, self.y0 - y1, 0))

    def without(self, hole: Rect) -> list[Rect]:
        if not self.meets(hole):
            return [self]
        x0, y0, x1, y1 = self
        low, high = max(y0, hole.y0), min(y1, hole.y1)
        ends = Rect(x0, y0, x1, low), Rect(x0, high, x1, y1)
        sides = Rect(x0, low, hole.x0, high), Rect(hole.x1, low, x1, high)
        return [part for part in (*ends, *sides) if part.breadth > 0]

    def lattice(self, spacing: int) -> list[Spot]:
        """Spots all over it, from its lower corner."""
        xs = range(ceil(self.x0), floor(self.x1) + 1, spacing)
        return [Spot(x, y) for x in xs for y in range(ceil(self.y0), floor(self.y1) + 1, spacing)]

    def corners(self, z: int = 0) -> list[Spot]:
        return [Spot(round(x), round(y), z) for x in (self.x0, self.x1) for y in (self.y0, self.y1)]

    def nearest(self, spot: Spot) -> Spot:
        x, y = min(max(spot.x, self.x0), self.x1), min(max(spot.y, self.y0), self.y1)
        return Spot(round(x), round(y), spot.z)


class Line(NamedTuple):
    """A straight line as seen from above: its start, its direction as a unit vector, its length."""

    x: float
    y: float
    dx: float
    dy: float
    length: float

    @classmethod
    def between(cls, start: Spot, end: Spot) -> Line:
        dx, dy = end.x - start.x, end.y - start.y
        length = hypot(dx, dy)
        if not length:
            return cls(start.x, start.y, 1.0, 0.0, 0.0)
        return cls(start.x, start.y, dx / length, dy / length, length)

    def at(self, distance: float) -> tuple[float, float]:
        return self.x + self.dx * distance, self.y + self.dy * distance

    def spot(self, distance: float, z: int) -> Spot:
        return Spot(round(self.x + self.dx * distance), round(self.y + self.dy * distance), z)

    def through_rect(self, rect: Rect) -> Span | None:
        x, y, dx, dy, leave = self
        x0, y0, x1, y1 = rect
        # Most rectangles are nowhere near, and this finds it out sooner than what follows.
        if abs((x0 + x1 - 2 * x) * dy - (y0 + y1 - 2 * y) * dx) > x1 - x0 + y1 - y0:
            return None
        enter = 0.0
        for start, pace, low, high in ((x, dx, x0, x1), (y, dy, y0, y1)):
            if pace:
                near, far = (low - start) / pace, (high - start) / pace
                if pace < 0:
                    near, far = far, near
                if near > enter:
                    enter = near
                if far < leave:
                    leave = far
                if enter >= leave:
                    return None
            elif not low < start < high:
                return None
        return enter, leave

    def through_each(self, things: Sequence[tuple[Rect, T]]) -> list[tuple[Span, T]]:
        """Those whose rectangles it passes through."""
        x, y, dx, dy, length = self
        west, east = (x - 1, x + dx * length + 1) if dx > 0 else (x + dx * length - 1, x + 1)
        south, north = (y - 1, y + dy * length + 1) if dy > 0 else (y + dy * length - 1, y + 1)
        return [
            (span, thing)
            for rect, thing in things
            if rect.x0 < east and west < rect.x1 and rect.y0 < north and south < rect.y1
            if (span := self.through_rect(rect))
        ]

    def through_disc(self, centre: Spot, radius: float) -> Span | None:
        x, y, dx, dy, length = self
        east, north = centre.x - x, centre.y - y
        aside = east * dy - north * dx
        if not -radius < aside < radius:
            return None
        along, half = east * dx + north * dy, sqrt(radius * radius - aside * aside)
        if along + half <= 0 or along - half >= length:
            return None
        return max(along - half, 0.0), min(along + half, length)
