"""How each of a side's pieces stands towards the enemy.

A bot tries many moves against an enemy who stands still, and each moves a piece or two. So what
is worked out for a piece on a spot is kept, for as long as the enemy stays as it is.
"""

from collections.abc import Hashable
from math import fsum
from typing import NamedTuple

from kitchentable.games.battles.ai import scenarios
from kitchentable.games.battles.ai.goals import GOALS
from kitchentable.games.battles.board.directions import route_towards
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import ABOARD, FIELD, Piece, gap
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR, Sheet
from kitchentable.games.battles.rules import guns, melee, moves
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.shots.ballistics import muzzle_of
from kitchentable.games.battles.shots.estimate import rough_chance


class PieceFeatures(NamedTuple):
    distance: float
    """To where it is heading."""
    danger: float
    """The chances of the enemy's guns to hit it, added up."""
    urgency: float
    stays_back: bool
    engaged: bool
    """An enemy is near enough to be set upon."""


class FeatureCache:
    def __init__(self, state: Battles, seat: int, valid_for: list[object]) -> None:
        self.valid_for = valid_for
        self._goals = GOALS[state.variant.key]
        self._targets, self._warriors = (
            self._goals.targets(state, seat),
            state.enemies(seat, WARRIOR),
        )
        armed = state.enemies(seat, GUN, MACHINE)
        self._threats = [(guns.weapon_of(state, gun), muzzle_of(gun)) for gun in armed]
        self._features: dict[Hashable, PieceFeatures] = {}
        self._shots: dict[tuple[Sheet, Spot], float] = {}

    def features(self, state: Battles, seat: int) -> list[tuple[Piece, PieceFeatures]]:
        """For each of the side's warriors and machines that is in the battle."""
        return [
            (piece, self._features_of(state, piece))
            for piece in state.pieces
            if piece.seat == seat and piece.status in (FIELD, ABOARD) and piece.sheet.kind != GUN
        ]

    def _features_of(self, state: Battles, piece: Piece) -> PieceFeatures:
        walker = moves.walker(state, piece)
        # These two turn on who is left of its own side.
        careful, stays_back = (
            self._goals.avoids_dragon(state, walker),
            scenarios.stays_back(state, piece),
        )
        key = piece.id, piece.sheet, walker.sheet, walker.at, piece.prone, careful, stays_back
        if found := self._features.get(key):
            return found
        goal, field = self._goals.goal(state, walker, self._targets), state.setup.battlefield
        threats = self._threats if piece.status == FIELD and piece.sheet.kind == WARRIOR else ()
        found = self._features[key] = PieceFeatures(
            route_towards(field, walker, goal, careful).cost if goal else 0.0,
            fsum(rough_chance(field, weapon, muzzle, piece) for weapon, muzzle in threats),
            scenarios.urgency(state, piece),
            stays_back,
            piece.status == FIELD and bool(melee.foes_of(state, piece)),
        )
        return found

    def best_shot(self, state: Battles, gun: Piece) -> float:
        """Its best chance to hit a warrior."""
        if (gun.sheet, gun.at) not in self._shots:
            weapon, muzzle, best = guns.weapon_of(state, gun), muzzle_of(gun), 0.0
            for enemy in self._warriors:
                chance = rough_chance(state.setup.battlefield, weapon, muzzle, enemy)
                if chance > best and weapon.reaches(gap(gun, enemy)):
                    best = chance
            self._shots[gun.sheet, gun.at] = best
        return self._shots[gun.sheet, gun.at]


_latest: dict[int, FeatureCache] = {}  # By seat, from whichever game was judged last.


def cache_for(state: Battles, seat: int) -> FeatureCache:
    enemy = [piece for piece in state.pieces if piece.seat != seat]
    valid_for = [state.setup, state.goal, state.spells, enemy]
    found = _latest.get(seat)
    if found is None or found.valid_for != valid_for:
        found = _latest[seat] = FeatureCache(state, seat, valid_for)
    return found
