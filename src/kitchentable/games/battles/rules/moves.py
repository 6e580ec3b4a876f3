"""Moving one piece: whether it may, by what route, and what befalls it (F14-F18, F32-F34, F73)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import ceil, inf
from typing import NamedTuple

from kitchentable.core.steps import Action
from kitchentable.games.battles.board.battlefield import SIGHT
from kitchentable.games.battles.board.geometry import EPSILON, Line, Spot
from kitchentable.games.battles.board.pieces import ABOARD, FIELD, NOWHERE, Piece
from kitchentable.games.battles.board.routes import Gait, Route, RouteFinder, terrain_of
from kitchentable.games.battles.board.sheets import FIGURE_HEIGHT, FLIES, GUN, MACHINE, WARRIOR
from kitchentable.games.battles.components import magic_cards
from kitchentable.games.battles.rules import guns
from kitchentable.games.battles.rules.casualties import destroy, riders
from kitchentable.games.battles.rules.placing import (
    check_room,
    has_room,
    post,
    spiral,
    spots_beside,
)
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles

DRAGON_KILLS = 1  # F53
DRAGON_STOPS = 3
CRAWL = "crawl"
CRAWL_COST = 2  # F75


class Mover(NamedTuple):
    """A piece that may move now, and how."""

    verb: str
    piece: Piece
    reach: int
    """In millimetres."""
    haulers: tuple[Piece, ...] = ()
    """F15, F73: the warriors who bring it along."""


class Move(NamedTuple):
    mover: Mover
    route: Route
    hauls: tuple[Route, ...] = ()
    """The way that each of the haulers takes."""

    @property
    def haulers_to(self) -> list[Spot]:
        return [haul.points[-1] for haul in self.hauls]

    @property
    def cost(self) -> int:
        return _cost(self.route)

    @property
    def spending(self) -> int:
        """What it takes from the piece's steps. F75: a crawl takes double."""
        return self.cost * _pace(self.mover.verb)

    @property
    def jump_dice(self) -> int:
        """F17."""
        drops = self.route.drops() if self.mover.verb == "jump" else []
        return sum(drop // FIGURE_HEIGHT for drop in drops if drop > FIGURE_HEIGHT)


def _cost(route: Route) -> int:
    return ceil(route.cost - EPSILON)


def mover_of(state: Battles, start: Action) -> Mover | None:
    """The mover that the start of an action names, without its destination."""
    match start:
        case ("move" | "jump" | "crawl" as verb, int(id)):
            piece = state.own(id)
            _check_free_to(state, verb, piece)
            mover = Mover(verb, piece, state.variant.reach(state, piece) // _pace(verb))
        case ("tow", int(id), int(gun_id)):
            piece, gun = state.own(id), state.own(gun_id)
            _check_tow(state, piece, gun)
            haulers = _haulers(state, piece, gun)
            piece = min((*haulers, gun), key=lambda slowest: state.variant.reach(state, slowest))
            mover = Mover("tow", gun, state.variant.reach(state, piece), haulers)
        case _:
            return None
    if not mover.reach:
        raise _no_steps(state, piece)
    return mover


def distance_left(state: Battles, piece: Piece) -> int:
    """How far it could still be taken, by the best of the ways that it may move."""
    starts: list[Action] = [("move", piece.id), (CRAWL, piece.id)]
    if piece.sheet.kind == GUN:
        starts += [("tow", warrior.id, piece.id) for warrior in guns.crew(state, piece)]
    farthest = 0
    for start in starts:
        with suppress(Refused):
            if mover := mover_of(state, start):
                farthest = max(farthest, mover.reach)
    return farthest


def _pace(verb: str) -> int:
    return CRAWL_COST if verb == CRAWL else 1


def _no_steps(state: Battles, piece: Piece) -> Refused:
    idle = piece.sheet.kind != GUN and not piece.die
    return Refused("no_die" if idle and state.dice else "no_steps", name=piece.sheet.name)


def _check_free_to(state: Battles, verb: str, piece: Piece) -> None:
    kind, name = piece.sheet.kind, piece.sheet.name
    if verb == "jump" and not state.variant.jumps(piece):
        raise Refused("no_jumping", name=name)
    if verb == CRAWL and (kind != WARRIOR or not state.setup.terms.crawling):
        raise Refused("no_crawling", name=name)
    if piece.spent and piece.prone != (verb == CRAWL):
        raise Refused("one_gait", name=name)  # F75
    if kind == MACHINE and state.spell_bonus(piece.seat, magic_cards.RUST):
        raise Refused("spellbound", name=name)
    if kind == GUN:
        state.variant.check_gun_move(state, piece)


def _check_tow(state: Battles, warrior: Piece, gun: Piece) -> None:
    """F15."""
    state.variant.check_towing()
    if warrior.sheet.kind != WARRIOR or gun.sheet.kind != GUN:
        raise Refused("warriors_tow")
    if not state.within(state.variant.step, warrior, gun):
        raise Refused("not_beside", name=warrior.sheet.name, other=gun.sheet.name)
    guns.check_uncontested(state, gun)


def _haulers(state: Battles, warrior: Piece, gun: Piece) -> tuple[Piece, ...]:
    """F73. He is joined by those of the crew who can go farthest."""
    crew = guns.crew(state, gun)
    if warrior not in crew:
        raise Refused("not_crew", name=warrior.sheet.name, other=gun.sheet.name)
    if len(crew) < gun.sheet.crew:
        raise state.variant.short_of_crew(gun)
    crew.sort(key=lambda mate: (mate is not warrior, -state.variant.reach(state, mate)))
    return tuple(crew[: gun.sheet.crew])


def gait_of(state: Battles, piece: Piece, verb: str = "move") -> Gait:
    sheet = piece.sheet
    if sheet.kind != WARRIOR:
        climbs = state.variant.climbs(piece)
        flies, wades = sheet.gait == FLIES, sheet.kind != GUN  # F79
        return Gait(sheet.radius, sheet.height, climbs=climbs, flies=flies, wades=wades)
    if verb == CRAWL:
        return Gait(sheet.radius, sheet.height)
    return Gait(
        sheet.radius,
        sheet.height,
        climbs=True,
        grips=state.spell_bonus_on(piece, magic_cards.GRIP) > 0,
        jumps=verb == "jump",
        flies=state.spell_bonus_on(piece, magic_cards.WINGS) > 0,
    )


def routes_of(state: Battles, mover: Mover, limit: float, hauled: int | None = None) -> RouteFinder:
    """A gun that is being `hauled` goes along, and so is in nobody's way."""
    piece = mover.piece

    def find() -> RouteFinder:
        terrain = terrain_of(state.setup.battlefield, gait_of(state, piece, mover.verb))
        blockers = [
            other
            for other in state.pieces
            if other.on_table
            and other.id not in (piece.id, hauled)
            and (other.side != piece.seat or other.sheet.kind == GUN)  # F1
        ]
        return RouteFinder(terrain, piece.at, limit, () if terrain.gait.flies else blockers)

    return state.cached((mover.verb, piece.id, limit, hauled), find)


def hauler_routes(state: Battles, hauler: Piece, gun: Piece) -> RouteFinder:
    reach = state.variant.reach(state, hauler)
    return routes_of(state, Mover("move", hauler, reach), reach, gun.id)


def plan(state: Battles, mover: Mover, end: Spot) -> Move | None:
    """The move to a spot, or None if no route is short enough. A spot with no room is refused."""
    piece = mover.piece
    check_room(state, piece, end, [hauler.id for hauler in mover.haulers])
    if end == piece.at:
        raise Refused("already_there", name=piece.sheet.name)
    routes = routes_of(state, mover, mover.reach)
    route = state.cached((routes, end), lambda: routes.route_to(end))
    if route is None:
        return None
    return Move(mover, route, _hauls(state, mover, route) if mover.haulers else ())


def planned(state: Battles, action: Action) -> Move | None:
    """The move that an action asks for, or None if it is not a move at all."""
    match list(action):  # Compiled, a starred name needs a list.
        case (*start, int(x), int(y), int(z)) if mover := mover_of(state, tuple(start)):
            if move := plan(state, mover, Spot(x, y, z)):
                return move
            name = mover.piece.sheet.name
            if route := routes_of(state, mover, inf).route_to(Spot(x, y, z)):
                cost, reach = Move(mover, route).spending, mover.reach * _pace(mover.verb)
                raise Refused("too_far", name=name, cost=cost, reach=reach)
            climbs = gait_of(state, mover.piece, mover.verb).climbs or z == mover.piece.at.z
            raise Refused("blocked" if climbs else "no_climbing", name=name)
    return None


def _hauls(state: Battles, mover: Mover, route: Route) -> tuple[Route, ...]:
    """F15. Each hauler walks to a spot beside the gun, by a way that is within his own reach."""
    after, gun = state.clone(), mover.piece
    after.change(gun, at=route.points[-1])
    for hauler in mover.haulers:
        after.change(hauler, status=ABOARD)
    hauls = []
    for hauler in mover.haulers:
        routes, why = hauler_routes(state, hauler, gun), "no_room_to_haul"
        for spot in _hauling_spots(after, hauler, gun, route):
            if haul := routes.route_to(spot):
                break
            why = "hauler_behind"
        else:
            raise Refused(why, name=hauler.sheet.name, other=gun.sheet.name)
        after.change(hauler, status=FIELD, at=spot)
        hauls.append(haul)
    return tuple(hauls)


def _hauling_spots(after: Battles, hauler: Piece, gun: Piece, route: Route) -> Iterator[Spot]:
    """His old place by the gun, then any close to it, and then those a whole step behind."""
    moved, step = after.pieces[gun.id], after.variant.step
    (x, y, z), side = moved.at, gun.at.bearing(hauler.at)
    old = Spot(x + hauler.at.x - gun.at.x, y + hauler.at.y - gun.at.y, z)
    old = after.setup.battlefield.grounded(old)
    if has_room(after, hauler, old) and after.within(step, replace(hauler, at=old), moved):
        yield old
    yield from spots_beside(after, hauler, moved, side)
    for behind in (route.points[-2], hauler.at):
        yield from spots_beside(after, hauler, moved, moved.at.bearing(behind), [step - 1])


def sightings(state: Battles, route: Route) -> Iterator[tuple[int, Spot]]:
    """F53. Each leg on which a route enters the Dragon's sight, and the first spot inside."""
    for ground in state.setup.battlefield.grounds:
        if ground.kind == SIGHT:
            for leg, (start, end) in enumerate(pairwise(route.points)):
                line = Line.between(start, end)
                # Positions are whole, so half a millimetre more takes in the very edge.
                span = line.through_rect(ground.rect.grown(0.5))
                if span and not ground.rect.holds(start.x, start.y):
                    yield leg, ground.rect.nearest(line.spot(span[0], start.z))


def make(state: Battles, move: Move) -> None:
    (verb, piece, _, haulers), points = move.mover, move.route.points
    done = 0  # The legs that have been walked.
    for leg, entry in sightings(state, move.route):
        _walk(state, piece, "move", (*points[done : leg + 1], entry))
        points, done = (*points[:leg], entry, *points[leg + 1 :]), leg
        if not _pass_dragon(state, piece, entry):
            return
    _walk(state, piece, verb, points[done:])
    piece = state.change(piece, spent=piece.spent + move.spending, prone=verb == CRAWL)
    for hauler, haul in zip(haulers, move.hauls, strict=True):
        if len(haul.points) > 1:
            _walk(state, hauler, "move", haul.points)
        state.change(hauler, spent=hauler.spent + max(move.cost, _cost(haul)))
    for prisoner in guns.posted(state, piece):
        post(state, prisoner, piece)
    if dice := [state.roll() for _ in range(move.jump_dice)]:
        state.emit_roll("fall", *dice, **piece.event_values)
        if 1 in dice:
            destroy(state, piece)


def _walk(state: Battles, piece: Piece, verb: str, points: tuple[Spot, ...]) -> None:
    state.change(piece, at=points[-1], facing=points[-2].facing(points[-1]))
    if state.log is not None:
        state.emit_about(verb, piece, route=" ".join(f"{x},{y},{z}" for x, y, z in points))


def _pass_dragon(state: Battles, piece: Piece, entry: Spot) -> bool:
    die = state.roll()
    fate = "kills" if die <= DRAGON_KILLS else "stops" if die <= DRAGON_STOPS else "misses"
    state.emit_roll(f"dragon_{fate}", die, **piece.event_values)
    if fate == "kills":
        destroy(state, piece)
    elif fate == "stops":
        state.change(piece, spent=piece.spent + state.variant.reach(state, piece))
        # Friends may be passed through, so one may be standing on the very spot.
        way = piece.at.across(entry)
        nearer = (spot for spot in spiral(entry, way) if piece.at.across(spot) <= way)
        spot = next((spot for spot in nearer if has_room(state, piece, spot)), piece.at)
        if spot != entry:
            _walk(state, piece, "move", (entry, spot))
    return fate == "misses"


def check_board(state: Battles, warrior: Piece, machine: Piece) -> None:
    """F2."""
    name, other = warrior.sheet.name, machine.sheet.name
    if warrior.sheet.kind != WARRIOR or len(riders(state, machine)) >= machine.sheet.berths:
        raise Refused("no_berth", name=name, other=other)
    if not state.within(state.variant.step, warrior, machine):
        raise Refused("not_beside", name=name, other=other)
    if not state.variant.reach(state, warrior):
        raise _no_steps(state, warrior)


def board(state: Battles, warrior: Piece, machine: Piece) -> None:
    spent = warrior.spent + state.variant.reach(state, warrior)
    state.change(warrior, status=ABOARD, at=NOWHERE, host=machine.id, spent=spent, prone=False)
    state.emit_about("board", warrior, machine=machine.id, other=machine.sheet.name)


def walker(state: Battles, piece: Piece) -> Piece:
    """The piece itself, or the machine that it rides in."""
    return piece if piece.host is None else state.pieces[piece.host]


def carrier(state: Battles, rider: Piece) -> Piece:
    """The machine that a rider may now step down from."""
    assert rider.host is not None
    if rider.spent or not state.variant.reach(state, rider):  # F2: it takes a whole move.
        raise _no_steps(state, rider)
    return state.pieces[rider.host]


def check_alight(state: Battles, rider: Piece, spot: Spot) -> None:
    machine = carrier(state, rider)
    check_room(state, rider, spot)
    beside = state.within(state.variant.step, replace(rider, at=spot), machine)
    if not beside or spot.z != machine.at.z:
        raise Refused("not_beside", name=rider.sheet.name, other=machine.sheet.name)


def alight(state: Battles, rider: Piece, spot: Spot) -> None:
    facing, spent = carrier(state, rider).facing, state.variant.reach(state, rider)
    state.change(rider, status=FIELD, at=spot, facing=facing, host=None, spent=spent)
    state.emit_about("alight", rider, x=spot.x, y=spot.y, z=spot.z)
