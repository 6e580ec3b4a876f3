"""Moving or deploying several pieces with one gesture."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from math import inf

from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action
from kitchentable.games.battles import moves
from kitchentable.games.battles.asks import Refused
from kitchentable.games.battles.deployment import ELBOW_ROOM, Deploy
from kitchentable.games.battles.geometry import Spot
from kitchentable.games.battles.manoeuvre import Manoeuvre
from kitchentable.games.battles.pieces import FIELD, Piece
from kitchentable.games.battles.placing import has_room, room_in, spiral
from kitchentable.games.battles.proposals import along
from kitchentable.games.battles.state import Battles

NEARBY = 80  # How far from its place in the formation a piece will settle for.
MOST_TRIES = 40


def march(world: Game, ids: list[int], goal: Spot) -> tuple[list[Action], list[Action]]:
    """The actions that need no dice, which are played in `world`, and then those that do."""
    state = state_of(world)
    assert isinstance(state, Battles)
    if not state.kit.battlefield.table.holds(goal.x, goal.y):
        raise Refused("off_table")
    if goal.z not in state.kit.battlefield.levels:
        goal = goal._replace(z=0)
    ids = list(dict.fromkeys(ids))
    if ids and isinstance(state.question, Deploy):
        return _deploy(
            world, state, [state.own(id, state.piece(id).status) for id in ids], goal
        ), []
    if ids and isinstance(state.question, Manoeuvre):
        return _advance(world, state, [state.own(id) for id in ids], goal)
    raise Refused("not_now")


def _deploy(world: Game, state: Battles, pieces: list[Piece], goal: Spot) -> list[Action]:
    actions: list[Action] = []
    for piece in pieces:
        if spot := room_in(state, piece, state.zone(piece.seat), goal, ELBOW_ROOM):
            actions.append(("place", piece.id, *spot))
            world.apply(actions[-1])
    return actions


def _advance(
    world: Game, state: Battles, pieces: list[Piece], goal: Spot
) -> tuple[list[Action], list[Action]]:
    east = goal.x - sum(piece.at.x for piece in pieces) // len(pieces)
    north = goal.y - sum(piece.at.y for piece in pieces) // len(pieces)
    rules = state.kit.rules
    # F32: a pool is shared evenly, as far as it goes.
    share = max(moves.pool_left(state) // len(pieces), 1) * rules.step if rules.pool else inf
    safe: list[Action] = []
    risky: list[Action] = []
    promised = state.clone()  # Where all will stand, if the dice are kind.
    for piece in sorted(pieces, key=lambda piece: piece.at.across(goal)):
        place = Spot(piece.at.x + east, piece.at.y + north, goal.z)
        if not world.over and (move := _towards(state, promised, piece, place, share)):
            end = move.route.points[-1]
            promised.pieces[piece.id] = replace(piece, at=end, status=FIELD)
            action = ("move", piece.id, *end)
            if any(moves.sightings(state, move.route)):
                risky.append(action)
            else:
                safe.append(action)
                world.apply(action)
    if not safe and not risky:
        raise Refused("group_stuck")
    return safe, risky


def _towards(
    state: Battles, promised: Battles, piece: Piece, place: Spot, share: float
) -> moves.Move | None:
    """The move that brings a piece nearest to its place."""
    try:
        mover = moves.mover_of(state, ("move", piece.id))
    except Refused:
        return None
    assert mover
    mover = mover._replace(reach=int(min(mover.reach, share)))
    near = chain(spiral(place, NEARBY), spiral(place._replace(z=0), NEARBY))
    place = next((spot for spot in near if has_room(promised, piece, spot)), place)
    way = moves.survey_of(state, mover, inf).route_to(place)
    for spot in islice([place, *along(way, mover.reach)] if way else [], MOST_TRIES):
        with suppress(Refused):
            if has_room(promised, piece, spot) and (move := moves.plan(state, mover, spot)):
                return move
    return None
