"""How each of a side's pieces stands towards the enemy.

A bot tries many moves against an enemy who stands still, and each moves a piece or two. So what
is worked out for a piece on a spot is kept, for as long as the enemy stays as it is.
"""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from kitchentable.games.battles.ai import missions
from kitchentable.games.battles.ai.marching import is_wary, objective, quarry, way_to
from kitchentable.games.battles.rules import guns, melee
from kitchentable.games.battles.rules.aiming import in_range
from kitchentable.games.battles.rules.ballistics import muzzle_of
from kitchentable.games.battles.rules.estimate import rough_chance
from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.pieces import ABOARD, FIELD, Piece, gap
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles


class Prospect(NamedTuple):
    distance: float
    """To where it is heading."""
    danger: float
    """The chances of the enemy's guns to hit it, added up."""
    haste: float
    stays_back: bool
    engaged: bool
    """An enemy is near enough to be set upon."""


class Outlook:
    def __init__(self, state: Battles, seat: int, premises: list[object]) -> None:
        self.premises = premises
        self.quarry, self.targets = quarry(state, seat), state.enemies(seat, WARRIOR)
        armed = state.enemies(seat, GUN, MACHINE)
        self.threats = [(guns.weapon_of(state, gun), muzzle_of(gun)) for gun in armed]
        self._prospects: dict[tuple[int, Spot, int | None, bool, bool, bool], Prospect] = {}
        self._shots: dict[tuple[int, Spot], float] = {}

    def prospects(self, state: Battles, seat: int) -> list[tuple[Piece, Prospect]]:
        """For each of the side's warriors and machines that is in the battle."""
        return [
            (piece, self._prospect(state, piece))
            for piece in state.pieces
            if piece.seat == seat and piece.status in (FIELD, ABOARD) and piece.sheet.kind != GUN
        ]

    def _prospect(self, state: Battles, piece: Piece) -> Prospect:
        walker = piece if piece.host is None else state.pieces[piece.host]
        # These two turn on who is left of its own side.
        wary, stays_back = is_wary(state, walker), missions.stays_back(state, piece)
        key = piece.id, walker.at, piece.host, piece.prone, wary, stays_back
        if found := self._prospects.get(key):
            return found
        goal, field = objective(state, walker, self.quarry), state.kit.battlefield
        threats = self.threats if piece.status == FIELD and piece.sheet.kind == WARRIOR else ()
        found = self._prospects[key] = Prospect(
            way_to(state, walker, goal, wary).cost if goal else 0.0,
            fsum(rough_chance(field, weapon, muzzle, piece) for weapon, muzzle in threats),
            missions.haste(state, piece),
            stays_back,
            piece.status == FIELD and bool(melee.foes_of(state, piece)),
        )
        return found

    def best_shot(self, state: Battles, gun: Piece) -> float:
        """Its best chance to hit a warrior."""
        if (gun.id, gun.at) not in self._shots:
            weapon, muzzle, best = guns.weapon_of(state, gun), muzzle_of(gun), 0.0
            for enemy in self.targets:
                chance = rough_chance(state.kit.battlefield, weapon, muzzle, enemy)
                if chance > best and in_range(weapon, gap(gun, enemy)):
                    best = chance
            self._shots[gun.id, gun.at] = best
        return self._shots[gun.id, gun.at]


def outlook_of(state: Battles, seat: int) -> Outlook:
    enemy = [piece for piece in state.pieces if piece.seat != seat]
    premises = [state.kit.battlefield, state.goal, state.spells, enemy]
    outlook = state.outlooks.get(seat)
    if outlook is None or outlook.premises != premises:
        outlook = state.outlooks[seat] = Outlook(state, seat, premises)
    return outlook
