"""Aiming a gun, and a shell's flight up to the first thing that it meets (F3, F4).

Lengths are in millimetres and times in seconds.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, cos, hypot, inf, radians, sin, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

from kitchentable.core.chance import Chance
from kitchentable.games.battles.board.battlefield import Battlefield, Solid
from kitchentable.games.battles.board.geometry import EPSILON, Line, Span, Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import CATAPULT, WARRIOR, Weapon

GRAVITY = 9810.0
MUZZLE_DROP = 5  # How far the muzzle is below the top of a gun.
BODY_RADIUS = 7  # A figure is narrower than its base.
FARTHEST = 20_000.0
MOST_DEVIATIONS = 3.0  # In standard deviations.
RESOLUTION = 2**32
EAST, NORTH, UP = range(3)  # The axes.

NORMAL = NormalDist()


class Flight(NamedTuple):
    """A shell in the air."""

    x: float
    y: float
    z: float
    vx: float
    vy: float
    vz: float

    def after(self, time: float) -> Flight:
        x, y, z, vx, vy, vz = self
        fall = GRAVITY * time
        return Flight(x + vx * time, y + vy * time, z + (vz - fall / 2) * time, vx, vy, vz - fall)

    def falls_to(self, height: float) -> float:
        """When it comes down through a height."""
        room = self.vz * self.vz + 2 * GRAVITY * (self.z - height)
        return (self.vz + sqrt(max(room, 0.0))) / GRAVITY


class AimError(NamedTuple):
    """How far one shell strays, in standard deviations of its gun's scatter."""

    yaw: float = 0.0
    pitch: float = 0.0
    speed: float = 0.0

    @classmethod
    def at(cls, *quantiles: float) -> AimError:
        return cls(
            *(min(max(NORMAL.inv_cdf(q), -MOST_DEVIATIONS), MOST_DEVIATIONS) for q in quantiles)
        )

    @classmethod
    def drawn(cls, chance: Chance) -> AimError:
        return cls.at(*((chance.below(RESOLUTION) + 0.5) / RESOLUTION for _ in cls._fields))


NO_ERROR = AimError()


class FiringSolution(NamedTuple):
    """A gun pointed so that a true shell passes through the point of aim."""

    weapon: Weapon
    muzzle: Spot
    aim: Spot
    yaw: float
    pitch: float
    speed: float

    def flight(self, error: AimError = NO_ERROR) -> Flight:
        weapon = self.weapon
        yaw = self.yaw + radians(weapon.yaw_scatter) * error.yaw
        pitch = self.pitch + radians(weapon.pitch_scatter) * error.pitch
        speed = self.speed * (1 + weapon.speed_scatter / 100 * error.speed)
        level = speed * cos(pitch)
        return Flight(*self.muzzle, level * cos(yaw), level * sin(yaw), speed * sin(pitch))

    @property
    def time(self) -> float:
        """How long a true shell takes."""
        return self.muzzle.across(self.aim) / (self.speed * cos(self.pitch))


class Shot(NamedTuple):
    gun: Piece
    target: Piece | None
    solution: FiringSolution


def muzzle_of(gun: Piece) -> Spot:
    return Spot(gun.at.x, gun.at.y, gun.at.z + gun.sheet.height - MUZZLE_DROP)


def solve_aim(weapon: Weapon, muzzle: Spot, aim: Spot) -> FiringSolution | None:
    """None if no shell of this weapon could get there."""
    run, rise = muzzle.across(aim), aim.z - muzzle.z
    if not run:
        return None
    if weapon.type == CATAPULT:
        pitch = radians(weapon.elevation)
        spare = run * tan(pitch) - rise
        if spare < 1:
            return None
        speed = run / cos(pitch) * sqrt(GRAVITY / (2 * spare))
    else:
        speed = weapon.speed
        spare = speed**4 - GRAVITY * (GRAVITY * run**2 + 2 * rise * speed**2)
        if spare < 0:
            return None
        pitch = atan2(speed**2 - sqrt(spare), GRAVITY * run)
    return FiringSolution(weapon, muzzle, aim, muzzle.bearing(aim), pitch, speed)


class Contact(NamedTuple):
    time: float
    piece: Piece | None = None
    """None for the table, or what is built on it."""
    face: int = UP
    """For those, the axis that the face looks along."""


def hit_radius(piece: Piece) -> int:
    """The radius that it shows to a shell."""
    return BODY_RADIUS if piece.sheet.kind == WARRIOR else piece.sheet.radius


def first_contact(
    flight: Flight, radius: float, blocks: Sequence[Solid], pieces: Sequence[Piece]
) -> Contact:
    """The table is taken to have no edge."""
    pace = hypot(flight.vx, flight.vy) or EPSILON
    first = Contact(flight.falls_to(radius))
    line = Line(flight.x, flight.y, flight.vx / pace, flight.vy / pace, first.time * pace)
    for block in _near(line, blocks, radius):
        rect = block.rect.grown(radius)
        if span := line.through_rect(rect):
            time = _enters(flight, pace, span, block.bottom - radius, block.top + radius)
            if time < first.time:
                x, _ = line.at(span[0])
                side = EAST if min(x - rect.x0, rect.x1 - x) < EPSILON else NORTH
                first = Contact(time, None, side if time == span[0] / pace else UP)
    for piece in pieces:
        if span := line.through_disc(piece.at, hit_radius(piece) + radius):
            top = _top(flight, pace, span, piece, radius)
            if (time := _enters(flight, pace, span, piece.at.z, top)) < first.time:
                first = Contact(time, piece)
    return first


def _near(line: Line, blocks: Sequence[Solid], radius: float) -> list[Solid]:
    """Most blocks are far to one side of a shell's way."""
    x, y, dx, dy, _ = line
    return [
        block
        for block in blocks
        for x0, y0, x1, y1 in [block.rect]
        if abs((x0 + x1 - 2 * x) * dy - (y0 + y1 - 2 * y) * dx) <= x1 - x0 + y1 - y0 + 4 * radius
    ]


def _top(flight: Flight, pace: float, span: Span, piece: Piece, radius: float) -> float:
    """How high a piece stands in a shell's way. A lob may just clear a figure's round head."""
    top = piece.at.z + piece.height
    if piece.sheet.kind != WARRIOR:
        return top + radius
    neck, half = top - BODY_RADIUS, (span[1] - span[0]) / 2
    passing = flight.after((span[0] + half) / pace)
    return neck if passing.z > neck + half * hypot(1, passing.vz / pace) else neck + half


def _enters(flight: Flight, pace: float, span: Span, bottom: float, top: float) -> float:
    """When a shell is first between two heights, while it is over a span."""
    enter, leave = span[0] / pace, span[1] / pace
    height = flight.z + (flight.vz - GRAVITY * enter / 2) * enter
    if height > top:
        time = flight.falls_to(top)
    elif height < bottom:
        room = flight.vz * flight.vz - 2 * GRAVITY * (bottom - flight.z)
        time = (flight.vz - sqrt(room)) / GRAVITY if room >= 0 else inf
    else:
        time = enter
    return time if enter <= time <= leave else inf


class Volley(NamedTuple):
    """Shells that have just left a gun, and all that they might meet."""

    field: Battlefield
    pieces: Sequence[Piece]
    """All that stand on the table, but for the gun."""
    weapon: Weapon
    flights: Sequence[Flight]
    rooted: frozenset[int] = frozenset()
    """The figures that a spell has made too heavy to fall easily."""


class VolleyResult(NamedTuple):
    """What a volley did (F5, F6). Pieces are given by id."""

    touched: frozenset[int]
    first_touched: frozenset[int]
    """By any one of the shells."""
    toppled: frozenset[int]
    """Or knocked off the table."""
    film: str = ""

    def hit(self, target: int | None) -> list[int]:
        """F5."""
        return sorted(self.toppled | self.first_touched | (self.touched & {target}))
