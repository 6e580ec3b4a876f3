"""Moving several pieces at once: march, charge, or "do it for me"."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from math import tau

from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action
from kitchentable.games.battles.ai.manoeuvre import best_move
from kitchentable.games.battles.board.directions import along, route_towards
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import FIELD, Piece, gap
from kitchentable.games.battles.board.sheets import GUN
from kitchentable.games.battles.rules import moves
from kitchentable.games.battles.rules.deployment import Deploy
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.moves import Move, Mover
from kitchentable.games.battles.rules.placing import CLEARANCE, has_room, room_in, spiral
from kitchentable.games.battles.rules.question import DONE, Refused
from kitchentable.games.battles.rules.state import Battles

NEARBY = 80  # How far from its place in the formation a piece will settle for.
MOST_TRIES = 40
APPROACHES = 36


def ends_battle(world: Game, action: Action) -> bool:
    """F66: a move that takes a flag, or brings a prize home, cannot wait in a draft."""
    state = state_of(world)
    if not (isinstance(state, Battles) and (state.goal.flags or state.goal.prize)):
        return False
    trial = world.clone()
    trial.apply(action)
    return trial.over


class GroupMove:
    """Works out actions, and plays in `world` those that need no dice."""

    def __init__(self, world: Game) -> None:
        state = state_of(world)
        assert isinstance(state, Battles)
        if not isinstance(state.question, Deploy | Manoeuvre):
            raise Refused("not_now")
        self.world, self.state = world, state
        self.deploying = isinstance(state.question, Deploy)
        self.safe: list[Action] = []
        self.risky: list[Action] = []
        self.at_risk: list[Piece] = []  # Each where it hopes to end.

    def march(self, ids: Sequence[int], goal: Spot) -> None:
        """Towards a spot, keeping their places among themselves."""
        state, pieces = self.state, self._own(ids)
        if not state.setup.battlefield.table.holds(goal.x, goal.y):
            raise Refused("off_table")
        if goal.z not in state.setup.battlefield.levels:
            goal = goal._replace(z=0)
        if self.deploying:
            for piece in pieces:
                assert isinstance(state.question, Deploy)
                state.question.placeable(state, piece.id)
                if spot := room_in(state, piece, state.zone(piece.seat), goal, CLEARANCE):
                    self._play(("place", piece.id, *spot))
            return
        east = goal.x - sum(piece.at.x for piece in pieces) // len(pieces)
        north = goal.y - sum(piece.at.y for piece in pieces) // len(pieces)
        share = state.variant.shared_reach(state, pieces)
        for mover in self._movers(sorted(pieces, key=lambda piece: piece.at.across(goal))):
            at = mover.piece.at
            self._approach(mover, Spot(at.x + east, at.y + north, goal.z), share)
        if not self.safe and not self.risky:
            raise Refused("group_stuck")

    def charge(self, ids: Sequence[int], target: int) -> None:
        """Near enough to fight an enemy, or to take a gun. Those who fall short come closer."""
        state, enemy = self.state, self.state.piece(target)
        if self.deploying:
            raise Refused("not_now")
        if enemy.status != FIELD or enemy.seat == state.to_move:
            raise Refused("no_target", name=enemy.sheet.name)
        near = state.variant.step if enemy.sheet.kind == GUN else state.variant.melee_range
        pieces = [piece for piece in self._own(ids) if not state.within(near, piece, enemy)]
        short = []
        for mover in self._movers(sorted(pieces, key=lambda piece: gap(piece, enemy))):
            if move := self._contact(mover, enemy, near):
                self._add(move)
            else:
                short.append(mover.piece)
        share = state.variant.shared_reach(state, short)
        for mover in self._movers(short):
            piece = mover.piece
            apart = piece.sheet.radius + enemy.sheet.radius + near
            self._approach(mover, enemy.at.shifted(enemy.at.bearing(piece.at), apart), share)
        if pieces and not self.safe and not self.risky:
            raise Refused("group_stuck")

    def advise(self) -> None:
        """What a bot would do with the pieces that have not moved, or are still to be placed."""
        while not self.world.over and (action := self._best()) != DONE:
            move = moves.planned(self.state, action)
            if move and ends_battle(self.world, action):
                self.risky.append(action)
                return
            if move and any(moves.sightings(self.state, move.route)):
                self._add(move)
                self.world.apply(("hold", move.mover.piece.id))
            elif action[0] == "hold":
                self.world.apply(action)
            else:
                self._play(action)

    def _best(self) -> Action:
        def is_free(action: Action) -> bool:
            move = moves.planned(self.state, action)
            return move is None or self._unclaimed(move.mover.piece, move.route.points[-1])

        question = self.state.question
        if isinstance(question, Manoeuvre):
            return best_move(self.world, self.state, question, is_free)
        return self.world.default_action()

    def _own(self, ids: Sequence[int]) -> list[Piece]:
        if not ids:
            raise Refused("no_piece")
        state = self.state
        return [
            state.own(id, state.piece(id).status if self.deploying else FIELD)
            for id in dict.fromkeys(ids)
        ]

    def _movers(self, pieces: Sequence[Piece]) -> Iterable[Mover]:
        """Those that are free to move, each as its turn comes."""
        for piece in pieces:
            with suppress(Refused):
                if mover := moves.mover_of(self.state, ("move", piece.id)):
                    yield mover

    def _approach(self, mover: Mover, place: Spot, share: int) -> None:
        piece, mover = mover.piece, mover._replace(reach=min(mover.reach, share))
        ground = map(self.state.setup.battlefield.grounded, spiral(place._replace(z=0), NEARBY))
        near = chain(spiral(place, NEARBY), ground)
        place = next((spot for spot in near if has_room(self.state, piece, spot)), place)
        spots = [
            place,
            *along(route_towards(self.state.setup.battlefield, piece, place), mover.reach),
        ]
        for spot in islice(spots, MOST_TRIES):
            if move := self._plan(mover, spot):
                self._add(move)
                return

    def _contact(self, mover: Mover, enemy: Piece, near: int) -> Move | None:
        piece, facing = mover.piece, enemy.at.bearing(mover.piece.at)
        touching = piece.sheet.radius + enemy.sheet.radius
        ring = [
            enemy.at.shifted(facing + tau * index / APPROACHES, touching + space)
            for space in sorted({near - 1, near // 2, 1})
            for index in range(APPROACHES)
        ]
        best = None
        for spot in sorted(map(self.state.setup.battlefield.grounded, ring), key=piece.at.across):
            if piece.at.across(spot) > (best.cost - 1 if best else mover.reach):
                break
            if self.state.within(near, replace(piece, at=spot), enemy):
                move = self._plan(mover, spot)
                if move and (best is None or move.cost < best.cost):
                    best = move
        return best

    def _plan(self, mover: Mover, spot: Spot) -> Move | None:
        with suppress(Refused):
            if self._unclaimed(mover.piece, spot):
                return moves.plan(self.state, mover, spot)
        return None

    def _unclaimed(self, piece: Piece, spot: Spot) -> bool:
        return all(gap(replace(piece, at=spot), other) >= 0 for other in self.at_risk)

    def _add(self, move: Move) -> None:
        piece, end = move.mover.piece, move.route.points[-1]
        if any(moves.sightings(self.state, move.route)) or ends_battle(
            self.world, ("move", piece.id, *end)
        ):
            self.risky.append(("move", piece.id, *end))
            self.at_risk.append(replace(piece, at=end))
        else:
            self._play(("move", piece.id, *end))

    def _play(self, action: Action) -> None:
        self.world.apply(action)
        self.safe.append(action)
