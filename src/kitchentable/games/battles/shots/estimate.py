"""Shots worked out from parabolas: for the odds that a player is shown, and in resampled games.

Only a real shot runs the physics. The constants here are fitted to it, and the soak tests compare
the two.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import copysign, cos, erf, hypot, inf, radians, sqrt, tan

from kitchentable.core.chance import Chance
from kitchentable.games.battles.board.battlefield import Battlefield, Solid
from kitchentable.games.battles.board.geometry import EPSILON, Line, Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import CATAPULT, FIGURE_HEIGHT, WARRIOR, Weapon
from kitchentable.games.battles.shots.ballistics import (
    BODY_RADIUS,
    FARTHEST,
    GRAVITY,
    MOST_DEVIATIONS,
    AimError,
    Contact,
    FiringSolution,
    Flight,
    Volley,
    VolleyResult,
    first_contact,
    hit_radius,
    solve_aim,
)

BOUNCES = 4
FRICTION = 0.2
REBOUND = 0.25  # The share of its speed into a face that a shell gets back.
SKIP = 0.09  # And the share of its skid along it: a fast, flat shell skips like a stone on water.
SPIN_UP = 3.5  # A ball's skid falls this many times faster than its speed, as it starts to roll.
TOPPLES = 0.6  # The share of hits that fell a figure.
CLEAR = 0.01
PERCENT = 100


def touches(
    flight: Flight, radius: int, blocks: Sequence[Solid], pieces: Sequence[Piece]
) -> Iterator[Piece]:
    """The pieces that a shell meets, in order, as it bounces about."""
    skid = inf  # It leaves the gun with no spin.
    for _ in range(BOUNCES):
        contact = first_contact(flight, radius, blocks, pieces)
        flight = flight.after(contact.time)
        if contact.piece:
            yield contact.piece
            pieces = [piece for piece in pieces if piece is not contact.piece]
        flight, skid = _bounced(flight, contact, skid)
    if piece := _rolls_into(flight, radius, blocks, pieces):
        yield piece


def _normal(flight: Flight, contact: Contact) -> list[float]:
    """Straight out from what a shell has just met."""
    piece = contact.piece
    if piece is None:
        return [-copysign(axis == contact.face, flight[3 + axis]) for axis in range(3)]
    top = piece.at.z + piece.height
    if piece.sheet.kind != WARRIOR and flight.z > top:
        return [0.0, 0.0, 1.0]  # A gun or a machine is flat on top, and a figure is round.
    neck = top - hit_radius(piece) if piece.sheet.kind == WARRIOR else top
    out = flight.x - piece.at.x, flight.y - piece.at.y, max(flight.z - neck, 0.0)
    return [part / (hypot(*out) or EPSILON) for part in out]


def _bounced(flight: Flight, contact: Contact, skid: float) -> tuple[Flight, float]:
    """A shell just off a surface, and what is left of its skid."""
    (x, y, z, vx, vy, vz), (nx, ny, nz) = flight, _normal(flight, contact)
    into = max(-(vx * nx + vy * ny + vz * nz), 0.0)
    vx, vy, vz = vx + into * nx, vy + into * ny, vz + into * nz
    along = hypot(vx, vy, vz) + EPSILON
    skid, grip = min(skid, along), SPIN_UP * FRICTION
    gives_way = contact.piece and contact.piece.sheet.kind == WARRIOR
    back = 0.0 if gives_way else REBOUND * into
    out = max(back, (back + SKIP * (skid - grip * into)) / (1 + SKIP * grip))
    lost = min(grip * (into + out), skid)
    kept = 1 - lost / SPIN_UP / along
    place = x + nx * CLEAR, y + ny * CLEAR, z + nz * CLEAR
    velocity = vx * kept + out * nx, vy * kept + out * ny, vz * kept + out * nz
    return Flight(*place, *velocity), skid - lost


def _rolls_into(
    flight: Flight, radius: int, blocks: Sequence[Solid], pieces: Sequence[Piece]
) -> Piece | None:
    pace = hypot(flight.vx, flight.vy) or EPSILON
    line = Line(flight.x, flight.y, flight.vx / pace, flight.vy / pace, pace / 2)
    for block in blocks:
        if block.bottom < flight.z < block.top and (span := line.through_rect(block.rect)):
            line = line._replace(length=span[0])
    met = None
    for piece in pieces:
        level = piece.at.z < flight.z < piece.at.z + piece.height
        if level and (span := line.through_disc(piece.at, piece.sheet.radius + radius)):
            line, met = line._replace(length=span[0]), piece
    return met


def hit_chances(
    solution: FiringSolution,
    field: Battlefield,
    pieces: Sequence[Piece],
    target: Piece | None,
    samples: int,
) -> dict[int, float]:
    """For each piece in danger, by id, the chance that the volley hits it."""
    weapon, muzzle = solution.weapon, solution.muzzle
    line = Line.between(muzzle, solution.aim)._replace(length=FARTHEST)
    spread = tan(radians(weapon.yaw_scatter * MOST_DEVIATIONS))

    def margin(spot: Spot) -> float:
        return muzzle.across(spot) * spread + weapon.shell_radius

    near = [p for p in pieces if line.through_disc(p.at, p.sheet.radius + margin(p.at))]
    blocks = [
        block
        for block in field.blocks
        if line.through_rect(block.rect.grown(max(map(margin, block.rect.corners()))))
    ]
    counts: Counter[int] = Counter()
    for error in typical_errors(samples):
        met = touches(solution.flight(error), weapon.shell_radius, blocks, near)
        for order, piece in enumerate(met):
            if order == 0 or piece is target:  # F5
                counts[piece.id] += 1
            if target is None or piece is target:
                break
    return {id: 1 - (1 - count / samples) ** weapon.barrels for id, count in counts.items()}


@cache
def typical_errors(count: int) -> list[AimError]:
    """Errors that cover the scatter evenly (Halton's sequence), so that a few stand for all."""

    def quantile(index: int, base: int) -> float:
        return (index % base + quantile(index // base, base)) / base if index else 0.0

    return [
        AimError.at((i + 0.5) / count, quantile(i + 1, 2), quantile(i + 1, 3)) for i in range(count)
    ]


def estimate_volley(volley: Volley, chance: Chance) -> VolleyResult:
    """What the physics might make of a volley."""
    radius, blocks = volley.weapon.shell_radius, volley.field.blocks
    trails = [list(touches(flight, radius, blocks, volley.pieces)) for flight in volley.flights]
    met = [trail[0] for trail in trails if trail]
    figures = [p.id for p in met if p.sheet.kind == WARRIOR and p.id not in volley.rooted]
    toppled = frozenset(id for id in figures if chance.below(PERCENT) < TOPPLES * PERCENT)
    touched = frozenset(piece.id for trail in trails for piece in trail)
    return VolleyResult(touched, frozenset(piece.id for piece in met), toppled)


def aim_at(
    field: Battlefield, weapon: Weapon, muzzle: Spot, target: Piece
) -> FiringSolution | None:
    """The usual aim at a piece: at its chest, or at its head if that is all that shows."""
    return _sight(field, weapon, muzzle, target.at, target.height, hit_radius(target))[0]


def rough_chance(field: Battlefield, weapon: Weapon, muzzle: Spot, target: Piece) -> float:
    """A quick guess at the chance to hit. It knows of walls, and not of other pieces."""
    return _sight(field, weapon, muzzle, target.at, target.height, hit_radius(target))[1]


def chance_at(field: Battlefield, weapon: Weapon, muzzle: Spot, spot: Spot) -> float:
    """The same for a warrior who stood there."""
    return _sight(field, weapon, muzzle, spot, FIGURE_HEIGHT, BODY_RADIUS)[1]


@lru_cache(maxsize=16_384)
def _sight(
    field: Battlefield, weapon: Weapon, muzzle: Spot, at: Spot, height: int, radius: int
) -> tuple[FiringSolution | None, float]:
    covered = None
    for share, showing in ((1.0, 1.0),) if weapon.type == CATAPULT else ((0.6, 1.0), (0.9, 0.4)):
        if solution := solve_aim(weapon, muzzle, Spot(at.x, at.y, at.z + round(height * share))):
            contact = first_contact(solution.flight(), weapon.shell_radius, field.blocks, ())
            if contact.time >= solution.time:
                return solution, _open_chance(solution, radius, height * showing)
            covered = covered or solution
    return covered, 0.0


def _open_chance(solution: FiringSolution, radius: int, height: float) -> float:
    weapon, run = solution.weapon, solution.muzzle.across(solution.aim)
    fall = GRAVITY * solution.time**2 / 2
    tilt = (run - 2 * fall * tan(solution.pitch) * cos(solution.pitch) ** 2) / cos(
        solution.pitch
    ) ** 2
    upright = hypot(tilt * radians(weapon.pitch_scatter), 2 * fall * weapon.speed_scatter / PERCENT)
    sideways = run * radians(weapon.yaw_scatter)
    in_line = erf((radius + weapon.shell_radius) / sideways / sqrt(2))
    # A short shell skips on, so only one that goes over is sure to miss.
    in_height = (1 + erf((height / 2 + weapon.shell_radius) / upright / sqrt(2))) / 2
    return 1 - (1 - in_line * in_height) ** weapon.barrels
