"""Where a piece may stand (F1, F6), and finding it room."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import tau

from kitchentable.games.battles.board.geometry import Rect, Spot
from kitchentable.games.battles.board.pieces import FIELD, HELD, NOWHERE, POSTED, Piece
from kitchentable.games.battles.board.sheets import GUN
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.tasks import drop_prize

RING_SPACING = 13
FAR = 400
CLEARANCE = 22  # Between pieces that are set out, so that one shell seldom topples two.
STEP = 30  # The shortest that any rule set has.


def check_room(state: Battles, piece: Piece, spot: Spot, ignoring: Collection[int] = ()) -> None:
    field, sheet = state.setup.battlefield, piece.sheet
    radius, height = sheet.radius, sheet.height
    _, _, width, depth = field.table
    if not (radius <= spot.x <= width - radius and radius <= spot.y <= depth - radius):
        raise Refused("off_table")
    if spot.z not in field.levels or not field.bears(spot, radius):
        raise Refused("no_footing", name=sheet.name)
    if solid := field.obstacle(spot, radius, height):
        raise Refused(f"in_{solid.kind}")
    if sheet.kind == GUN and any(water.holds(spot.x, spot.y) for water in field.waters):
        raise Refused("in_river", name=sheet.name)  # F79
    for other in state.grid.near(spot, radius):
        if (
            spot.across(other.at) < radius + other.sheet.radius
            and other.id != piece.id
            and other.id not in ignoring
            and spot.z - other.sheet.height < other.at.z < spot.z + height
        ):
            raise Refused("overlap", name=sheet.name, other=other.sheet.name)


def has_room(state: Battles, piece: Piece, spot: Spot) -> bool:
    try:
        check_room(state, piece, spot)
    except Refused:
        return False
    return True


def spiral(centre: Spot, radius: float, bearing: float = 0.0) -> Iterator[Spot]:
    """Spots on the centre's level: the nearest first, and each ring from that bearing."""
    yield centre
    for ring in range(1, int(radius / RING_SPACING) + 1):
        for index in range(6 * ring):
            yield centre.shifted(bearing + tau * index / (6 * ring), ring * RING_SPACING)


def room_in(
    state: Battles, piece: Piece, zone: Rect, wanted: Spot, clearance: int = 0
) -> Spot | None:
    """The free spot in a zone that is nearest to the wanted one, with clearance if it can."""
    inside = zone.grown(-piece.sheet.radius)
    wanted = inside.nearest(wanted)
    forward = wanted.bearing(state.setup.battlefield.table.centre)  # The same for every side.
    field = state.setup.battlefield
    for level in (wanted.z, 0) if wanted.z and field.bears(wanted, 0) else (0,):
        for spot in spiral(wanted._replace(z=level), FAR, forward):
            spot = spot if level else field.grounded(spot)
            if inside.holds(spot.x, spot.y) and has_room(state, piece, spot):
                spare = piece.sheet.radius + clearance
                others = (other for other in state.grid.near(spot, spare) if other.id != piece.id)
                if all(spot.across(other.at) >= spare + other.sheet.radius for other in others):
                    return spot
    if clearance:
        return room_in(state, piece, zone, wanted)
    anywhere = map(field.grounded, sorted(inside.lattice(RING_SPACING), key=wanted.across))
    return next((spot for spot in anywhere if has_room(state, piece, spot)), None)


def spots_beside(
    state: Battles, piece: Piece, host: Piece, bearing: float, spaces: Collection[int] = (4, 20)
) -> Iterator[Spot]:
    """Free spots within a step of the host, those nearest to the bearing first."""
    for space in spaces:
        for twelfths in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6):
            apart = host.sheet.radius + piece.sheet.radius + space
            spot = state.setup.battlefield.grounded(
                host.at.shifted(bearing + tau * twelfths / 12, apart)
            )
            if has_room(state, piece, spot) and state.within(STEP, replace(piece, at=spot), host):
                yield spot


def behind(state: Battles, piece: Piece) -> float:
    """The bearing away from the middle of the table, where a crew is out of the line of fire."""
    return state.setup.battlefield.table.centre.bearing(piece.at)


def send_home(state: Battles, piece: Piece, why: str) -> None:
    """Put a piece in its starting position, or as near to it as there is room (F39, F41)."""
    zone, table = state.zone(piece.seat), state.setup.battlefield.table
    spot = room_in(state, piece, zone, zone.centre) or room_in(state, piece, table, zone.centre)
    if spot:
        facing = spot.facing(table.centre)
        drop_prize(state, piece)
        state.change(
            piece, status=FIELD, at=spot, facing=facing, captor=None, host=None, prone=False
        )
        state.emit_about(why, piece, x=spot.x, y=spot.y, z=spot.z)


def post(state: Battles, prisoner: Piece, gun: Piece) -> None:
    """F41. Stand a prisoner by a gun. With no room there, he is kept off the field."""
    spot = next(spots_beside(state, prisoner, gun, behind(state, gun)), None)
    if spot is None:
        state.change(prisoner, status=HELD, at=NOWHERE, host=None)
        return
    state.change(prisoner, status=POSTED, at=spot, facing=gun.facing, host=gun.id)
    state.emit_about(
        "post", prisoner, gun=gun.id, other=gun.sheet.name, x=spot.x, y=spot.y, z=spot.z
    )
