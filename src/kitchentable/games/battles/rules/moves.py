"""Moving one piece: whether it may, by what route, and what befalls it (F14-F18, F32-F34, F73)."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import ceil, inf
from typing import TYPE_CHECKING, NamedTuple

from kitchentable.core.steps import Action
from kitchentable.games.battles.rules import guns, spellbook
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.battlefield import SIGHT
from kitchentable.games.battles.rules.casualties import destroy, riders
from kitchentable.games.battles.rules.geometry import HAIR, Line, Spot
from kitchentable.games.battles.rules.pieces import ABOARD, FIELD, NOWHERE, Piece
from kitchentable.games.battles.rules.placing import (
    check_room,
    has_room,
    post,
    spiral,
    spots_beside,
)
from kitchentable.games.battles.rules.routes import Gait, Route, Survey, terrain_of
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.sheets import FIGURE_HEIGHT, FLIES

if TYPE_CHECKING:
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
    return ceil(route.cost - HAIR)


def pool_left(state: Battles) -> int:
    """F32. Each piece's move is paid for in whole steps."""
    step = state.kit.rules.step
    return state.steps - sum(ceil(piece.spent / step) for piece in state.pieces if piece.spent)


def reach_of(state: Battles, piece: Piece) -> int:
    """The millimetres that are left to it in this manoeuvre phase."""
    step = state.kit.rules.step
    if state.kit.rules.pool:
        return pool_left(state) * step + -piece.spent % step
    if not state.kit.rules.armlists:
        steps = state.steps  # F14
    elif piece.sheet.kind == GUN:
        steps = piece.sheet.mobility  # F73
    else:
        steps = piece.die and piece.steps + state.charm_on(piece, spellbook.STEPS)
    return max(steps * step - piece.spent, 0)


def mover_of(state: Battles, deed: Action) -> Mover | None:
    """The mover that the start of an action names, without its destination."""
    match deed:
        case ("move" | "jump" | "crawl" as verb, int(id)):
            piece = state.own(id)
            _check_free_to(state, verb, piece)
            mover = Mover(verb, piece, reach_of(state, piece) // _pace(verb))
        case ("tow", int(id), int(gun_id)):
            piece, gun = state.own(id), state.own(gun_id)
            _check_tow(state, piece, gun)
            haulers = _haulers(state, piece, gun)
            piece = min((*haulers, gun), key=lambda slowest: reach_of(state, slowest))
            mover = Mover("tow", gun, reach_of(state, piece), haulers)
        case _:
            return None
    if not mover.reach:
        raise _tired(state, piece)
    return mover


def way_left(state: Battles, piece: Piece) -> int:
    """How far it could still be taken, by the best of the deeds that are open to it."""
    deeds: list[Action] = [("move", piece.id), (CRAWL, piece.id)]
    if piece.sheet.kind == GUN:
        deeds += [("tow", warrior.id, piece.id) for warrior in guns.crew(state, piece)]
    farthest = 0
    for deed in deeds:
        with suppress(Refused):
            if mover := mover_of(state, deed):
                farthest = max(farthest, mover.reach)
    return farthest


def steps_taken(state: Battles, move: Move) -> int:
    """F32: from a pool, the rest of a step that was begun is free."""
    step = state.kit.rules.step
    begun = -move.mover.piece.spent % step if state.kit.rules.pool else 0
    return ceil((move.spending - begun) / step)


def _pace(verb: str) -> int:
    return CRAWL_COST if verb == CRAWL else 1


def _tired(state: Battles, piece: Piece) -> Refused:
    idle = state.kit.rules.armlists and piece.sheet.kind != GUN and not piece.die
    return Refused("no_die" if idle and state.dice else "no_steps", name=piece.sheet.name)


def _check_free_to(state: Battles, verb: str, piece: Piece) -> None:
    rules, kind, name = state.kit.rules, piece.sheet.kind, piece.sheet.name
    if verb == "jump" and (kind != WARRIOR or not rules.jumps):
        raise Refused("no_jumping", name=name)  # F18, F33
    if verb == CRAWL and (kind != WARRIOR or not state.kit.terms.crawling):
        raise Refused("no_crawling", name=name)
    if piece.spent and piece.prone != (verb == CRAWL):
        raise Refused("one_gait", name=name)  # F75
    if kind == MACHINE and state.charm(piece.seat, spellbook.RUST):
        raise Refused("spellbound", name=name)
    if kind == GUN and not rules.pool:
        raise Refused("needs_towing", name=name)  # F15
    if kind == GUN and not piece.spent and not guns.crew(state, piece):
        raise Refused("no_crew", name=name)  # F34


def _check_tow(state: Battles, warrior: Piece, gun: Piece) -> None:
    """F15."""
    if state.kit.rules.pool:
        raise Refused("no_towing")
    if warrior.sheet.kind != WARRIOR or gun.sheet.kind != GUN:
        raise Refused("warriors_tow")
    if not state.within(state.kit.rules.step, warrior, gun):
        raise Refused("not_beside", name=warrior.sheet.name, other=gun.sheet.name)
    if guns.contested(state, gun):
        raise Refused("contested", name=gun.sheet.name)


def _haulers(state: Battles, warrior: Piece, gun: Piece) -> tuple[Piece, ...]:
    """F73. He is joined by those of the crew who can go farthest."""
    crew = guns.crew(state, gun)
    if warrior not in crew:
        raise Refused("not_crew", name=warrior.sheet.name, other=gun.sheet.name)
    if len(crew) < gun.sheet.crew:
        raise guns.short_handed(state, gun)
    crew.sort(key=lambda mate: (mate is not warrior, -reach_of(state, mate)))
    return tuple(crew[: gun.sheet.crew])


def gait_of(state: Battles, piece: Piece, verb: str = "move") -> Gait:
    sheet = piece.sheet
    if sheet.kind != WARRIOR:
        lifted = sheet.kind == GUN and state.kit.rules.pool  # F34, and otherwise F18
        flies, wades = sheet.gait == FLIES, sheet.kind != GUN  # F79
        return Gait(sheet.radius, sheet.height, climbs=lifted, flies=flies, wades=wades)
    if verb == CRAWL:
        return Gait(sheet.radius, sheet.height)
    return Gait(
        sheet.radius,
        sheet.height,
        climbs=True,
        grips=state.charm_on(piece, spellbook.GRIP) > 0,
        jumps=verb == "jump",
        flies=state.charm_on(piece, spellbook.WINGS) > 0,
    )


def survey_of(state: Battles, mover: Mover, limit: float, hauled: int | None = None) -> Survey:
    """A gun that is being `hauled` goes along, and so is in nobody's way."""
    piece = mover.piece

    def survey() -> Survey:
        terrain = terrain_of(state.kit.battlefield, gait_of(state, piece, mover.verb))
        barring = [
            other
            for other in state.pieces
            if other.on_table
            and other.id not in (piece.id, hauled)
            and (other.side != piece.seat or other.sheet.kind == GUN)  # F1
        ]
        return Survey(terrain, piece.at, limit, () if terrain.gait.flies else barring)

    return state.recall((mover.verb, piece.id, limit, hauled), survey)


def hauler_survey(state: Battles, hauler: Piece, gun: Piece) -> Survey:
    reach = reach_of(state, hauler)
    return survey_of(state, Mover("move", hauler, reach), reach, gun.id)


def plan(state: Battles, mover: Mover, end: Spot) -> Move | None:
    """The move to a spot, or None if no route is short enough. A spot with no room is refused."""
    piece = mover.piece
    check_room(state, piece, end, [hauler.id for hauler in mover.haulers])
    if end == piece.at:
        raise Refused("already_there", name=piece.sheet.name)
    survey = survey_of(state, mover, mover.reach)
    route = state.recall((survey, end), lambda: survey.route_to(end))
    if route is None:
        return None
    return Move(mover, route, _hauls(state, mover, route) if mover.haulers else ())


def planned(state: Battles, action: Action) -> Move | None:
    """The move that an action asks for, or None if it is not a move at all."""
    match action:
        case (*deed, int(x), int(y), int(z)) if mover := mover_of(state, tuple(deed)):
            if move := plan(state, mover, Spot(x, y, z)):
                return move
            name = mover.piece.sheet.name
            if route := survey_of(state, mover, inf).route_to(Spot(x, y, z)):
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
        survey, why = hauler_survey(state, hauler, gun), "no_room_to_haul"
        for spot in _hauling_spots(after, hauler, gun, route):
            if haul := survey.route_to(spot):
                break
            why = "hauler_behind"
        else:
            raise Refused(why, name=hauler.sheet.name, other=gun.sheet.name)
        after.change(hauler, status=FIELD, at=spot)
        hauls.append(haul)
    return tuple(hauls)


def _hauling_spots(after: Battles, hauler: Piece, gun: Piece, route: Route) -> Iterator[Spot]:
    """His old place by the gun, then any close to it, and then those a whole step behind."""
    moved, step = after.pieces[gun.id], after.kit.rules.step
    (x, y, z), side = moved.at, gun.at.bearing(hauler.at)
    old = Spot(x + hauler.at.x - gun.at.x, y + hauler.at.y - gun.at.y, z)
    old = after.kit.battlefield.grounded(old)
    if has_room(after, hauler, old) and after.within(step, replace(hauler, at=old), moved):
        yield old
    yield from spots_beside(after, hauler, moved, side)
    for behind in (route.points[-2], hauler.at):
        yield from spots_beside(after, hauler, moved, moved.at.bearing(behind), [step - 1])


def sightings(state: Battles, route: Route) -> Iterator[tuple[int, Spot]]:
    """F53. Each leg on which a route enters the Dragon's sight, and the first spot inside."""
    for ground in state.kit.battlefield.grounds:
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
        state.emit_roll("fall", *dice, **piece.mention)
        if 1 in dice:
            destroy(state, piece)


def _walk(state: Battles, piece: Piece, verb: str, points: tuple[Spot, ...]) -> None:
    state.change(piece, at=points[-1], facing=points[-2].facing(points[-1]))
    if state.log is not None:
        state.note(verb, piece, route=" ".join(f"{x},{y},{z}" for x, y, z in points))


def _pass_dragon(state: Battles, piece: Piece, entry: Spot) -> bool:
    die = state.roll()
    fate = "kills" if die <= DRAGON_KILLS else "stops" if die <= DRAGON_STOPS else "misses"
    state.emit_roll(f"dragon_{fate}", die, **piece.mention)
    if fate == "kills":
        destroy(state, piece)
    elif fate == "stops":
        state.change(piece, spent=piece.spent + reach_of(state, piece))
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
    if not state.within(state.kit.rules.step, warrior, machine):
        raise Refused("not_beside", name=name, other=other)
    if not reach_of(state, warrior):
        raise _tired(state, warrior)


def board(state: Battles, warrior: Piece, machine: Piece) -> None:
    spent = warrior.spent + reach_of(state, warrior)
    state.change(warrior, status=ABOARD, at=NOWHERE, host=machine.id, spent=spent, prone=False)
    state.note("board", warrior, machine=machine.id, other=machine.sheet.name)


def carrier(state: Battles, rider: Piece) -> Piece:
    """The machine that a rider may now step down from."""
    assert rider.host is not None
    if rider.spent or not reach_of(state, rider):  # F2: it takes a whole move.
        raise _tired(state, rider)
    return state.pieces[rider.host]


def check_alight(state: Battles, rider: Piece, spot: Spot) -> None:
    machine = carrier(state, rider)
    check_room(state, rider, spot)
    beside = state.within(state.kit.rules.step, replace(rider, at=spot), machine)
    if not beside or spot.z != machine.at.z:
        raise Refused("not_beside", name=rider.sheet.name, other=machine.sheet.name)


def alight(state: Battles, rider: Piece, spot: Spot) -> None:
    facing, spent = carrier(state, rider).facing, reach_of(state, rider)
    state.change(rider, status=FIELD, at=spot, facing=facing, host=None, spent=spent)
    state.note("alight", rider, x=spot.x, y=spot.y, z=spot.z)
