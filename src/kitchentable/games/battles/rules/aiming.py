"""What a gun may be aimed at, and which shots are worth taking (F4, F21, F36)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from kitchentable.core.steps import Action
from kitchentable.games.battles.rules import guns
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.ballistics import Laying, lay, muzzle_of
from kitchentable.games.battles.rules.estimate import hit_chances, lay_on, rough_chance
from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.pieces import Piece, gap
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.sheets import Weapon

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

NO_TARGET = -1
HIGHEST_AIM = 500
STRAY = 60  # How far from a named target the point of aim may be.


class Shot(NamedTuple):
    gun: Piece
    target: Piece | None
    laying: Laying

    def chances(self, state: Battles, samples: int) -> dict[int, float]:
        field, pieces = state.kit.battlefield, bystanders(state, self.gun)
        return hit_chances(self.laying, field, pieces, self.target, samples)


def bystanders(state: Battles, gun: Piece) -> list[Piece]:
    return [piece for piece in state.pieces if piece.on_table and piece.id != gun.id]


def ready_guns(state: Battles, seat: int) -> Iterator[Piece]:
    for gun in state.fielded(seat, GUN, MACHINE):
        try:
            guns.check_ready(state, gun)
        except Refused:
            continue
        yield gun


def in_range(weapon: Weapon, distance: float) -> bool:
    return weapon.least_range <= distance <= weapon.range


def targets(state: Battles, gun: Piece) -> Iterator[tuple[Piece, float]]:
    """The enemies that a gun can be laid on, each with a rough chance to hit it."""
    weapon, muzzle, field = guns.weapon_of(state, gun), muzzle_of(gun), state.kit.battlefield
    for enemy in state.enemies(gun.seat, WARRIOR, GUN, MACHINE):
        if in_range(weapon, gap(gun, enemy)) and lay_on(field, weapon, muzzle, enemy):
            yield enemy, rough_chance(field, weapon, muzzle, enemy)


def aimed(state: Battles, action: Action) -> Shot | None:
    """The shot that an action asks for, or None if it is not a shot at all."""
    match action:
        case ("fire", int(id), int(target_id)):
            gun, weapon = _ready(state, id)
            target = _target(state, gun, target_id)
            _check_range(gun, weapon, gap(gun, target))
            laying = lay_on(state.kit.battlefield, weapon, muzzle_of(gun), target)
            return _shot(gun, target, laying)
        case ("aim", int(id), int(target_id), int(x), int(y), int(z)):
            gun, weapon = _ready(state, id)
            aim = Spot(x, y, z)
            if not state.kit.battlefield.table.holds(x, y) or not 0 <= z <= HIGHEST_AIM:
                raise Refused("aim_off_table", most=HIGHEST_AIM)
            named = None if target_id == NO_TARGET else _target(state, gun, target_id)
            if named and aim.across(named.at) > named.sheet.radius + STRAY:
                raise Refused("aim_astray", name=named.sheet.name, most=STRAY)
            distance = gap(gun, named) if named else gun.at.across(aim) - gun.sheet.radius
            _check_range(gun, weapon, distance)
            return _shot(gun, named, lay(weapon, muzzle_of(gun), aim))
    return None


def _ready(state: Battles, id: int) -> tuple[Piece, Weapon]:
    gun = state.own(id)
    guns.check_ready(state, gun)
    weapon = guns.weapon_of(state, gun)
    if state.kit.rules.shells:
        weapon = weapon._replace(barrels=min(weapon.barrels, gun.shells + gun.salvage))
    return gun, weapon


def _target(state: Battles, gun: Piece, id: int) -> Piece:
    target = state.piece(id)
    if not target.on_table or gun.seat in (target.seat, target.side):
        raise Refused("no_target", name=target.sheet.name)
    return target


def _check_range(gun: Piece, weapon: Weapon, distance: float) -> None:
    if not in_range(weapon, distance):
        least, most = weapon.least_range, weapon.range
        raise Refused(
            "range", name=gun.sheet.name, distance=round(distance), least=least, most=most
        )


def _shot(gun: Piece, target: Piece | None, laying: Laying | None) -> Shot:
    if laying is None:
        raise Refused("too_high", name=gun.sheet.name)
    return Shot(gun, target, laying)
