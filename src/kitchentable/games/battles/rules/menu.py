"""The moves that `actions()` lists for a piece, out of the countless legal ones.

It may go towards each of its rule set's destinations, or to either side of that line; up to a
nearby enemy or gun; or into cover. None of them is a jump that could kill.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from math import pi

from kitchentable.core.steps import Action
from kitchentable.games.battles.board.battlefield import HILL
from kitchentable.games.battles.board.directions import Destination, along, route_towards
from kitchentable.games.battles.board.geometry import Line, Spot
from kitchentable.games.battles.board.pieces import ABOARD, Piece, gap
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules import guns, moves
from kitchentable.games.battles.rules.placing import spots_beside
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles

SWERVES = (0.0, 0.6, -0.6, 1.2, -1.2, 2.0, -2.0, pi)  # In radians.
SIDESTEPS = (0.7, -0.7, 1.5, -1.5)
MOST_TRIES = 16
MOST_FOES = 3
MOST_COVERS = 2


def all_moves(state: Battles, piece: Piece) -> list[Action]:
    destinations = state.variant.destinations(state, moves.walker(state, piece))
    if not destinations:
        return moves_towards(state, piece, None)
    return [action for each in destinations for action in moves_towards(state, piece, each)]


def moves_towards(state: Battles, piece: Piece, destination: Destination | None) -> list[Action]:
    """A piece's part of the menu, for one of its destinations."""

    def find() -> list[Action]:
        if piece.status == ABOARD:
            return _alightings(state, piece, destination.spot if destination else piece.at)
        return list(_Moves(state, piece, destination).all()) if destination else []

    return state.cached(("moves", piece.id, destination), find)


class _Moves:
    def __init__(self, state: Battles, piece: Piece, destination: Destination) -> None:
        self.state = state
        self.field = state.setup.battlefield
        self.piece = piece
        self.goal = destination.spot
        self.avoids_dragon = destination.avoids_dragon

    def all(self) -> Iterator[Action]:
        yield from self._walks()
        if self.piece.sheet.kind == WARRIOR:
            yield from self._tows()
            yield from self._crawls_and_jumps()
            for machine in self.state.fielded(self.piece.seat, MACHINE):
                with suppress(Refused):
                    moves.check_board(self.state, self.piece, machine)
                    yield ("board", self.piece.id, machine.id)

    def _walks(self) -> Iterator[Action]:
        state, piece, start = self.state, self.piece, ("move", self.piece.id)
        if not (mover := _mover(state, start)):
            return
        route = route_towards(self.field, piece, self.goal, self.avoids_dragon)
        yield from self._first_legal(start, mover, [along(route, mover.reach)])
        nearby = state.cached(
            ("nearby", piece.id), lambda: list(_nearby(state, piece, mover.reach))
        )
        yield from self._first_legal(start, mover, nearby)
        if state.variant.lists_sidesteps(piece):
            yield from self._first_legal(start, mover, self._sidesteps(piece, mover.reach))

    def _tows(self) -> Iterator[Action]:
        state, warrior = self.state, self.piece
        for gun in state.fielded(warrior.seat, GUN):
            start = ("tow", warrior.id, gun.id)
            if gap(warrior, gun) <= state.variant.step and (mover := _mover(state, start)):
                reach = min(state.variant.reach(state, piece) for piece in (warrior, gun))
                ahead = along(route_towards(self.field, gun, self.goal), reach)
                yield from self._first_legal(start, mover, [ahead, *self._sidesteps(gun, reach)])

    def _crawls_and_jumps(self) -> Iterator[Action]:
        state, warrior, bearing = self.state, self.piece, self.piece.at.bearing(self.goal)
        crawl, jump = (moves.CRAWL, warrior.id), ("jump", warrior.id)
        if state.setup.terms.crawling and (mover := _mover(state, crawl)):
            spots = along(route_towards(self.field, warrior, self.goal), mover.reach)
            spots += [warrior.at.shifted(bearing + turn, 2) for turn in (0, pi)]
            yield from self._first_legal(crawl, mover, [spots])
        if warrior.at.z not in self.field.contours and (mover := _mover(state, jump)):
            ground = warrior.at._replace(z=0).shifted(bearing, mover.reach - 1)
            yield from self._first_legal(jump, mover, [[ground]])

    def _sidesteps(self, piece: Piece, reach: int) -> list[list[Spot]]:
        bearing, distances = piece.at.bearing(self.goal), (reach - 1, reach // 2 - 1)
        return [[piece.at.shifted(bearing + turn, far) for far in distances] for turn in SIDESTEPS]

    def _first_legal(
        self, start: Action, mover: moves.Mover, runs: Iterable[list[Spot]]
    ) -> list[Action]:
        """From each run of spots, the move to the first that can be reached."""
        found: list[Action] = []
        for spots in runs:
            for spot in map(self.field.grounded, spots[:MOST_TRIES]):
                if self._reaches(start, mover, spot):
                    found.append((*start, *spot))
                    break
        return found

    def _reaches(self, start: Action, mover: moves.Mover, spot: Spot) -> bool:
        move = self.state.cached((start, spot), lambda: _plan(self.state, mover, spot))
        if move is None or move.jump_dice:
            return False
        return not (self.avoids_dragon and any(moves.sightings(self.state, move.route)))


def _mover(state: Battles, start: Action) -> moves.Mover | None:
    try:
        return moves.mover_of(state, start)
    except Refused:
        return None


def _plan(state: Battles, mover: moves.Mover, spot: Spot) -> moves.Move | None:
    try:
        return moves.plan(state, mover, spot)
    except Refused:
        return None


def _nearby(state: Battles, piece: Piece, reach: int) -> Iterator[list[Spot]]:
    """For each enemy, gun or cover near a piece, the spots that would do, the best first."""
    variant = state.variant
    if piece.sheet.kind != GUN:
        foes = sorted(state.enemies(piece.seat, WARRIOR, MACHINE), key=lambda foe: gap(piece, foe))
        for foe in foes[:MOST_FOES]:
            yield _beside(piece, foe, max(variant.melee_range - 2, 1), reach)
    if piece.sheet.kind == WARRIOR:
        for gun in (*state.fielded(piece.seat, GUN), *state.enemies(piece.seat, GUN)):
            yield _beside(piece, gun, variant.step - 8, reach)
            could_serve = gun.seat == piece.seat and guns.may_serve(piece, gun)
            if could_serve and len(guns.crew(state, gun)) < gun.sheet.crew:
                yield along(route_towards(state.setup.battlefield, piece, gun.at), reach)
        yield from ([spot] for spot in islice(_cover(state, piece, reach), MOST_COVERS))


def _alightings(state: Battles, rider: Piece, goal: Spot) -> list[Action]:
    try:
        machine = moves.carrier(state, rider)
    except Refused:
        return []
    spots = spots_beside(state, rider, machine, machine.at.bearing(goal))
    return [("alight", rider.id, *spot) for spot in islice(spots, 1)]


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
    for solid in state.setup.battlefield.solids:
        if (
            solid.bottom == 0
            and solid.kind != HILL
            and solid.rect.nearest(piece.at).across(piece.at) < reach
        ):
            shield = solid.rect.grown(-solid.rect.breadth / 2).nearest(piece.at)
            away = Line.between(threat, shield)._replace(x=shield.x, y=shield.y)
            if span := away.through_rect(solid.rect.grown(piece.sheet.radius + 2)):
                yield away.spot(span[1], 0)
