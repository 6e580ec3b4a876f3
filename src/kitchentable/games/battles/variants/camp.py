"""The spots that the menu lists for a bought army, which has no places marked for it (F67)."""

from dataclasses import replace
from math import pi

from kitchentable.games.battles.board import forts
from kitchentable.games.battles.board.battlefield import COMPASS
from kitchentable.games.battles.board.crews import crews_of
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import FIELD, RESERVE, Piece
from kitchentable.games.battles.board.sheets import GUN, MAGE
from kitchentable.games.battles.rules import guns
from kitchentable.games.battles.rules.placing import (
    CLEARANCE,
    STEP,
    behind,
    has_room,
    room_in,
    spots_beside,
)
from kitchentable.games.battles.rules.state import Battles

FILES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9)  # Across the camp, the middle first.
FRONT = 25  # Behind the camp's front edge.
REAR = 0.9  # Likewise, as a share of its depth.
BESIDE = 75  # Clear of a gun's line of fire.


def starting_spots(state: Battles, piece: Piece) -> dict[Spot, Spot]:
    """Beside its gun or its crew; or else on an emplacement; or else in line with the rest."""
    zone = state.zone(piece.seat)
    inside, companions = zone.grown(-piece.sheet.radius), _companions(state, piece)
    for companion in companions:
        # A crew stands behind its gun.
        bearing = behind(state, companion) + pi * (piece.sheet.kind == GUN)
        for spot in spots_beside(state, piece, companion, bearing):
            there = replace(piece, at=spot)
            near = all(state.within(STEP, there, other) for other in companions)
            if near and inside.holds(spot.x, spot.y):
                return {spot: spot}
    if free := emplacements(state, piece):
        return {spot: spot for spot in free}
    found = {
        place: room_in(state, piece, zone, place, CLEARANCE) for place in _places(state, piece)
    }
    return {place: spot for place, spot in found.items() if spot}


def emplacements(state: Battles, piece: Piece) -> list[Spot]:
    """For a gun or a machine, the free spots on the camp's towers and along its front."""
    if not piece.sheet.weapon:
        return []
    field, inside = state.setup.battlefield, state.zone(piece.seat).grown(-piece.sheet.radius)
    towers = [solid for solid in forts.built_in_camp(field, piece.seat) if solid.kind == "tower"]
    spots = [tower.rect.centre._replace(z=tower.top) for tower in towers if piece.sheet.kind == GUN]
    front = line_across(state, piece.seat, FRONT)
    spots += [spot._replace(z=z) for spot in front for z in sorted(field.contours)]
    return [spot for spot in spots if inside.holds(spot.x, spot.y) and has_room(state, piece, spot)]


def _places(state: Battles, piece: Piece) -> list[Spot]:
    if piece.sheet.rank == MAGE:
        return line_across(state, piece.seat, state.zone(piece.seat).breadth * REAR)
    if placed := _squad(state, piece, FIELD):
        first = placed[0].at._replace(z=0)
        # One who is to serve a gun leaves room for it in front of him.
        return [
            first.shifted(behind(state, placed[0]), BESIDE) if _battery(state, piece) else first
        ]
    front = line_across(state, piece.seat, FRONT)
    served = (_placed_gun(state, mate) for mate in _squad(state, piece, RESERVE))
    if gun := next(filter(None, served), None):
        bearing = front[0].bearing(front[1])
        return [gun.at._replace(z=0).shifted(bearing, side * BESIDE) for side in (1, -1)]
    return front


def next_troop(state: Battles, waiting: list[Piece]) -> list[Piece]:
    """Of these, the squad that serves a gun which is already placed, or else the first."""
    hands = (piece for piece in waiting if _placed_gun(state, piece))
    unit = next(hands, waiting[0]).sheet.unit
    return [piece for piece in waiting if piece.sheet.unit == unit]


def _battery(state: Battles, piece: Piece) -> list[Piece]:
    """The gun that a piece is or is meant to serve, and then its crew."""

    def plan() -> list[list[Piece]]:
        own = [other for other in state.pieces if other.seat == piece.seat]
        crews = crews_of([other.sheet for other in own])
        return [[own[place] for place in (gun, *crew)] for gun, crew in crews.items()]

    batteries = state.cached(("batteries", piece.seat), plan)
    return next((battery for battery in batteries if piece in battery), [])


def _placed_gun(state: Battles, warrior: Piece) -> Piece | None:
    return next((gun for gun in _battery(state, warrior)[:1] if gun.status == FIELD), None)


def _companions(state: Battles, piece: Piece) -> list[Piece]:
    """The pieces that it should stand within a step of."""
    if gun := _placed_gun(state, piece):
        return [gun]
    if mates := [mate for mate in _battery(state, piece) if mate.status == FIELD]:
        return mates
    if piece.id in state.goal.leaders:
        return [w for gun in state.fielded(piece.seat, GUN) for w in guns.crew(state, gun)][:1]
    return []


def _squad(state: Battles, piece: Piece, status: str) -> list[Piece]:
    same = (piece.seat, piece.sheet.unit, status)
    return [p for p in state.pieces if (p.seat, p.sheet.unit, p.status) == same]


def line_across(state: Battles, seat: int, depth: float) -> list[Spot]:
    """Spots across a camp, so far behind its front edge."""
    x0, y0, x1, y1 = state.zone(seat)
    dx, dy = COMPASS[state.setup.battlefield.camps[seat].edge]
    if dx:
        x = x0 + depth if dx > 0 else x1 - depth
        return [Spot(round(x), round((y0 + y1) / 2 + dx * (f - 0.5) * (y1 - y0))) for f in FILES]
    y = y0 + depth if dy > 0 else y1 - depth
    return [Spot(round((x0 + x1) / 2 + dy * (f - 0.5) * (x1 - x0)), round(y)) for f in FILES]
