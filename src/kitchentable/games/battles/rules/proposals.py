"""A few useful moves for a piece. They are the menu, since every legal move cannot be listed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise
from math import dist, pi
from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.battles.ai.marching import is_wary, objective, quarry, way_to
from kitchentable.games.battles.rules import guns, moves
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.battlefield import HILL
from kitchentable.games.battles.rules.geometry import Line, Spot
from kitchentable.games.battles.rules.pieces import ABOARD, Piece, gap
from kitchentable.games.battles.rules.placing import spots_beside
from kitchentable.games.battles.rules.routes import Route
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

SWERVES = (0.0, 0.6, -0.6, 1.2, -1.2, 2.0, -2.0, pi)  # In radians.
FAN = (0.7, -0.7, 1.5, -1.5)
SHORTENING = 14  # How much nearer the next try is, when a spot on the way is taken.
MOST_TRIES = 16
MOST_FOES = 3
MOST_COVERS = 2


def proposals(state: Battles, piece: Piece) -> Iterator[Action]:
    if piece.status == ABOARD:
        with suppress(Refused):
            yield from _alightings(state, piece)
        return
    goal = objective(state, piece, quarry(state, piece.seat))
    if goal is None:
        return
    with suppress(Refused):
        mover = moves.mover_of(state, ("move", piece.id))
        assert mover
        for spots in _aims(state, piece, goal, mover.reach):
            yield from _first_legal(state, ("move", piece.id), spots)
    if piece.sheet.kind == WARRIOR and not state.kit.rules.pool:
        yield from _other_deeds(state, piece, goal)


def _aims(state: Battles, piece: Piece, goal: Spot, reach: int) -> Iterator[Iterable[Spot]]:
    """For each thing worth doing, the spots that would do it, the best first."""
    rules = state.kit.rules
    yield along(way_to(state, piece, goal, is_wary(state, piece)), reach)
    if piece.sheet.kind != GUN:
        foes = sorted(state.enemies(piece.seat, WARRIOR, MACHINE), key=lambda foe: gap(piece, foe))
        for foe in foes[:MOST_FOES]:
            yield _beside(piece, foe, rules.step - 2 if rules.duels else 1, reach)
    if piece.sheet.kind == WARRIOR:
        for gun in (*state.fielded(piece.seat, GUN), *state.enemies(piece.seat, GUN)):
            yield _beside(piece, gun, rules.step - 8, reach)
            wanted = gun.seat == piece.seat and guns.may_serve(piece, gun)
            if wanted and len(guns.crew(state, gun)) < gun.sheet.crew:
                yield along(way_to(state, piece, gun.at), reach)
        yield from ([spot] for spot in islice(_cover(state, piece, reach), MOST_COVERS))
    # Where every piece is on the menu at once, only guns get to look about for a line of fire.
    if not rules.pool or piece.sheet.kind == GUN:
        for swerve in FAN:
            yield _towards(piece, piece.at.bearing(goal) + swerve, reach)


def _other_deeds(state: Battles, warrior: Piece, goal: Spot) -> Iterator[Action]:
    reach = moves.reach_of(state, warrior)
    for gun in state.fielded(warrior.seat, GUN):
        if gap(warrior, gun) <= state.kit.rules.step:
            deed = ("tow", warrior.id, gun.id)
            haul = min(reach, moves.reach_of(state, gun))
            yield from _first_legal(state, deed, along(way_to(state, gun, goal), haul))
            for swerve in FAN:
                spots = _towards(gun, gun.at.bearing(goal) + swerve, haul)
                yield from _first_legal(state, deed, spots)
    if state.kit.terms.crawling:
        spots = along(way_to(state, warrior, goal), reach // moves.CRAWL_COST)
        spots += [warrior.at.shifted(warrior.at.bearing(goal) + turn, 2) for turn in (0, pi)]
        yield from _first_legal(state, (moves.CRAWL, warrior.id), spots)
    if warrior.at.z not in state.kit.battlefield.contours:
        ground = warrior.at._replace(z=0).shifted(warrior.at.bearing(goal), reach - 1)
        yield from _first_legal(state, ("jump", warrior.id), [ground])
    for machine in state.fielded(warrior.seat, MACHINE):
        with suppress(Refused):
            moves.check_board(state, warrior, machine)
            yield ("board", warrior.id, machine.id)


def _alightings(state: Battles, rider: Piece) -> Iterator[Action]:
    machine = moves.carrier(state, rider)
    goal = objective(state, machine, quarry(state, rider.seat))
    for spot in islice(
        spots_beside(state, rider, machine, machine.at.bearing(goal or rider.at)), 1
    ):
        yield ("alight", rider.id, *spot)


def _first_legal(state: Battles, deed: Action, spots: Iterable[Spot]) -> Iterator[Action]:
    mover = None
    for spot in map(state.kit.battlefield.grounded, islice(spots, MOST_TRIES)):
        with suppress(Refused):
            mover = mover or moves.mover_of(state, deed)
            if mover and (move := moves.plan(state, mover, spot)) and not _rash(state, move):
                yield (*deed, *spot)
                return


def _rash(state: Battles, move: moves.Move) -> bool:
    """A bot tries each move in one imagined world, where luck could make any risk look good."""
    seen = any(moves.sightings(state, move.route))
    return move.jump_dice > 0 or (seen and is_wary(state, move.mover.piece))


def along(way: Route, reach: int) -> list[Spot]:
    """Spots on a way that might be in reach, the farthest first."""
    spots: list[Spot] = []
    left = reach - 1.0  # Rounding to whole millimetres may lengthen a move.
    for start, end in pairwise(way.points):
        if start.z == end.z:
            line = Line.between(start, end)
            farthest = int(min(line.length, left))
            spots[:0] = [line.spot(far, start.z) for far in range(farthest, 0, -SHORTENING)]
        left -= dist(start, end)
        if left <= 0:
            break
        if start.z != end.z:
            spots.insert(0, end)
    return spots


def _towards(piece: Piece, bearing: float, reach: int) -> list[Spot]:
    return [piece.at.shifted(bearing, distance) for distance in (reach - 1, reach // 2 - 1)]


def _beside(piece: Piece, other: Piece, space: int, reach: int) -> list[Spot]:
    if not space + 1 < gap(piece, other) <= reach + space:
        return []
    bearing, touching = other.at.bearing(piece.at), piece.sheet.radius + other.sheet.radius
    spaces = dict.fromkeys((space, 1))
    return [other.at.shifted(bearing + swerve, touching + s) for swerve in SWERVES for s in spaces]


def _cover(state: Battles, piece: Piece, reach: int) -> Iterator[Spot]:
    """Spots hard behind something, as seen from the nearest enemy gun."""
    threats = state.enemies(piece.seat, GUN, MACHINE)
    if not threats:
        return
    threat = min(threats, key=lambda gun: gap(piece, gun)).at
    for solid in state.kit.battlefield.solids:
        if (
            solid.bottom == 0
            and solid.kind != HILL
            and solid.rect.nearest(piece.at).across(piece.at) < reach
        ):
            shield = solid.rect.grown(-solid.rect.breadth / 2).nearest(piece.at)
            away = Line.between(threat, shield)._replace(x=shield.x, y=shield.y)
            if span := away.through_rect(solid.rect.grown(piece.sheet.radius + 2)):
                yield away.spot(span[1], 0)
