"""Where the pieces of a bought army would best start. Bots deploy by this, and so may players."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kitchentable.games.battles import forts, guns
from kitchentable.games.battles.ballistics import MUZZLE_DROP
from kitchentable.games.battles.battlefield import COMPASS
from kitchentable.games.battles.estimate import chance_at
from kitchentable.games.battles.geometry import Spot
from kitchentable.games.battles.pieces import FIELD, RESERVE, Piece
from kitchentable.games.battles.placing import behind, has_room, room_in, spots_beside
from kitchentable.games.battles.rule_sets import GUN, WARRIOR
from kitchentable.games.battles.sheets import GUN_HEIGHT, MAGE

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles

ELBOW_ROOM = 22  # So that one shell seldom topples two.
FILES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9)  # Across the camp, the middle first.
FRONT = 25  # Behind the camp's front edge.
BESIDE = 75  # Clear of a gun's line of fire.
SPREAD = 200  # Guns and squads that are nearer each other than this are crowded.


def best_spot(state: Battles, piece: Piece) -> Spot | None:
    zone = state.zone(piece.seat)
    inside = zone.grown(-piece.sheet.radius)
    for host in _hosts(state, piece):
        for spot in spots_beside(state, piece, host, behind(state, host)):
            if inside.holds(spot.x, spot.y):
                return spot
    if piece.sheet.kind == GUN and (vantage := _emplacement(state, piece)):
        return vantage
    return room_in(state, piece, zone, _wish(state, piece), ELBOW_ROOM)


def next_troop(state: Battles, waiting: list[Piece]) -> list[Piece]:
    """Of these, the squad that can serve a gun that needs it, or else the first."""
    hands = (piece for piece in waiting if _short_handed(state, piece))
    unit = next(hands, waiting[0]).sheet.unit
    return [piece for piece in waiting if piece.sheet.unit == unit]


def _short_handed(state: Battles, warrior: Piece) -> Piece | None:
    """A gun that lacks a crew, and that he could serve."""
    if warrior.sheet.kind != WARRIOR:
        return None
    served = (gun for gun in state.fielded(warrior.seat, GUN) if guns.may_serve(warrior, gun))
    return next((gun for gun in served if len(guns.crew(state, gun)) < gun.sheet.crew), None)


def _hosts(state: Battles, piece: Piece) -> Iterator[Piece]:
    """The pieces that it should stand hard by."""
    if piece.id in state.goal.leaders:
        yield from (w for gun in state.fielded(piece.seat, GUN) for w in guns.crew(state, gun))
    elif gun := _short_handed(state, piece):
        # The last of a squad serve the gun, which leaves its best fighters free.
        mates = [p for p in _squad(state, piece, RESERVE) if guns.may_serve(p, gun)]
        if len(mates) <= gun.sheet.crew - len(guns.crew(state, gun)):
            yield gun
    elif piece.sheet.kind == GUN and not any(
        p.seat == piece.seat and p.status == RESERVE and guns.may_serve(p, piece)
        for p in state.pieces
    ):
        yield from (w for w in state.fielded(piece.seat, WARRIOR) if guns.may_serve(w, piece))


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
    return sum(max(1 - spot.across(other.at) / SPREAD, 0.0) for other in others)


def _emplacement(state: Battles, gun: Piece) -> Spot | None:
    """The spot with the clearest view of the enemy's front: on a tower, a hill or the ground."""
    field, weapon = state.kit.battlefield, gun.sheet.weapon
    assert weapon
    inside = state.zone(gun.seat).grown(-gun.sheet.radius)
    towers = [solid for solid in forts.works_of(field, gun.seat) if solid.kind == "tower"]
    spots = [tower.rect.centre._replace(z=tower.top) for tower in towers]
    spots += [
        s._replace(z=z) for s in _line(state, gun.seat, FRONT) for z in sorted(field.contours)
    ]
    enemy = state.next_seat(gun.seat)
    marks = [*_line(state, enemy, FRONT), *_line(state, enemy, -SPREAD)]

    def merit(spot: Spot) -> float:
        muzzle = spot._replace(z=spot.z + GUN_HEIGHT - MUZZLE_DROP)
        view = sum(chance_at(field, weapon, muzzle, mark) for mark in marks) / len(marks)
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
        return placed[0].at._replace(z=0)
    front = _line(state, piece.seat, FRONT)
    wanted = (_short_handed(state, mate) for mate in _squad(state, piece, RESERVE))
    if gun := next(filter(None, wanted), None):
        along = front[0].bearing(front[1])
        front = [gun.at._replace(z=0).shifted(along, side * BESIDE) for side in (1, -1)]
    return min(front, key=lambda spot: _crowding(state, piece, spot))


def _peril(state: Battles, piece: Piece, spot: Spot) -> float:
    """From the enemy's guns, wherever along their front they may be put."""
    field, enemy = state.kit.battlefield, state.next_seat(piece.seat)
    weapons = [p.sheet.weapon for p in state.pieces if p.seat == enemy and p.sheet.weapon]
    muzzles = [at._replace(z=GUN_HEIGHT - MUZZLE_DROP) for at in _line(state, enemy, FRONT)[:3]]
    return sum(chance_at(field, w, muzzle, spot) for w in weapons[:2] for muzzle in muzzles)
