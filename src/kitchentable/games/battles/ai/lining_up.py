"""Where the pieces of a bought army would best start. Bots deploy by this, and so may players."""

from __future__ import annotations

from dataclasses import replace
from math import fsum, pi
from typing import TYPE_CHECKING

from kitchentable.games.battles.rules import forts, guns
from kitchentable.games.battles.rules.ballistics import MUZZLE_DROP
from kitchentable.games.battles.rules.battlefield import COMPASS
from kitchentable.games.battles.rules.crewing import crews_of
from kitchentable.games.battles.rules.estimate import chance_at
from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.pieces import FIELD, RESERVE, Piece
from kitchentable.games.battles.rules.placing import STEP, behind, has_room, room_in, spots_beside
from kitchentable.games.battles.rules.rule_sets import GUN
from kitchentable.games.battles.rules.sheets import GUN_HEIGHT, MAGE

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

ELBOW_ROOM = 22  # So that one shell seldom topples two.
FILES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9)  # Across the camp, the middle first.
FRONT = 25  # Behind the camp's front edge.
BESIDE = 75  # Clear of a gun's line of fire.
SPREAD = 200  # Guns and squads that are nearer each other than this are crowded.


def best_spot(state: Battles, piece: Piece) -> Spot | None:
    zone = state.zone(piece.seat)
    inside, hosts = zone.grown(-piece.sheet.radius), _hosts(state, piece)
    for host in hosts:
        # A crew stands behind its gun.
        bearing = behind(state, host) + pi * (piece.sheet.kind == GUN)
        for spot in spots_beside(state, piece, host, bearing):
            there = replace(piece, at=spot)
            if inside.holds(spot.x, spot.y) and all(state.within(STEP, there, h) for h in hosts):
                return spot
    if piece.sheet.weapon and (vantage := _emplacement(state, piece)):
        return vantage
    return room_in(state, piece, zone, _wish(state, piece), ELBOW_ROOM)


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

    batteries = state.recall(("batteries", piece.seat), plan)
    return next((battery for battery in batteries if piece in battery), [])


def _placed_gun(state: Battles, warrior: Piece) -> Piece | None:
    return next((gun for gun in _battery(state, warrior)[:1] if gun.status == FIELD), None)


def _hosts(state: Battles, piece: Piece) -> list[Piece]:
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


def _line(state: Battles, seat: int, depth: float) -> list[Spot]:
    """Spots across a camp, so far behind its front edge."""
    x0, y0, x1, y1 = state.zone(seat)
    dx, dy = COMPASS[state.kit.battlefield.camps[seat].edge]
    if dx:
        x = x0 + depth if dx > 0 else x1 - depth
        return [Spot(round(x), round((y0 + y1) / 2 + dx * (f - 0.5) * (y1 - y0))) for f in FILES]
    y = y0 + depth if dy > 0 else y1 - depth
    return [Spot(round((x0 + x1) / 2 + dy * (f - 0.5) * (x1 - x0)), round(y)) for f in FILES]


def _crowding(state: Battles, piece: Piece, spot: Spot) -> float:
    others = [p for p in state.pieces if p.seat == piece.seat and p.on_table]
    return fsum(max(1 - spot.across(other.at) / SPREAD, 0.0) for other in others)


def _emplacement(state: Battles, gun: Piece) -> Spot | None:
    """The spot with the clearest view of the enemy's front: on a tower, a hill or the ground."""
    field, weapon = state.kit.battlefield, gun.sheet.weapon
    assert weapon
    inside = state.zone(gun.seat).grown(-gun.sheet.radius)
    towers = [solid for solid in forts.works_of(field, gun.seat) if solid.kind == "tower"]
    spots = [tower.rect.centre._replace(z=tower.top) for tower in towers if gun.sheet.kind == GUN]
    spots += [
        s._replace(z=z) for s in _line(state, gun.seat, FRONT) for z in sorted(field.contours)
    ]
    enemy = state.next_seat(gun.seat)
    marks = [*_line(state, enemy, FRONT), *_line(state, enemy, -SPREAD)]

    def merit(spot: Spot) -> float:
        muzzle = spot._replace(z=spot.z + GUN_HEIGHT - MUZZLE_DROP)
        view = fsum(chance_at(field, weapon, muzzle, mark) for mark in marks) / len(marks)
        return view * (1 + spot.z / SPREAD) / (1 + _crowding(state, gun, spot))

    free = [spot for spot in spots if inside.holds(spot.x, spot.y) and has_room(state, gun, spot)]
    return max(free, key=merit, default=None)


def _wish(state: Battles, piece: Piece) -> Spot:
    zone = state.zone(piece.seat)
    if piece.sheet.rank == MAGE:
        return min(
            _line(state, piece.seat, zone.breadth * 0.9), key=lambda s: _peril(state, piece, s)
        )
    if placed := _squad(state, piece, FIELD):
        first = placed[0].at._replace(z=0)
        # One who is to serve a gun leaves room for it in front of him.
        return first.shifted(behind(state, placed[0]), BESIDE) if _battery(state, piece) else first
    front = _line(state, piece.seat, FRONT)
    wanted = (_placed_gun(state, mate) for mate in _squad(state, piece, RESERVE))
    if gun := next(filter(None, wanted), None):
        along = front[0].bearing(front[1])
        front = [gun.at._replace(z=0).shifted(along, side * BESIDE) for side in (1, -1)]
    return min(front, key=lambda spot: _crowding(state, piece, spot))


def _peril(state: Battles, piece: Piece, spot: Spot) -> float:
    """From the enemy's guns, wherever along their front they may be put."""
    field, enemy = state.kit.battlefield, state.next_seat(piece.seat)
    weapons = [p.sheet.weapon for p in state.pieces if p.seat == enemy and p.sheet.weapon]
    muzzles = [at._replace(z=GUN_HEIGHT - MUZZLE_DROP) for at in _line(state, enemy, FRONT)[:3]]
    return fsum(chance_at(field, w, muzzle, spot) for w in weapons[:2] for muzzle in muzzles)
