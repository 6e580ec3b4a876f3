"""Who serves a gun, who captures it, and its shells (F21, F22, F36, F38, F40, F41, F72)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.games.battles.rules import spellbook
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.crewing import can_serve
from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.pieces import FIELD, POSTED, Piece, gap
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, SHOOTING, WARRIOR
from kitchentable.games.battles.rules.sheets import Weapon

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles


def attendants(state: Battles, gun: Piece) -> list[Piece]:
    """The free warriors of any side within a step of it."""
    near = state.crowd.around(gun, state.kit.rules.step)
    return [piece for piece in near if piece.status == FIELD and piece.sheet.kind == WARRIOR]


def may_serve(warrior: Piece, gun: Piece) -> bool:
    """F60."""
    return can_serve(warrior.sheet, gun.sheet)


def crew(state: Battles, gun: Piece) -> list[Piece]:
    """Its own side's attendants who may serve it, and are on their feet (F75)."""
    own = (warrior for warrior in attendants(state, gun) if warrior.seat == gun.seat)
    return [warrior for warrior in own if may_serve(warrior, gun) and not warrior.prone]


def short_handed(state: Battles, gun: Piece) -> Refused:
    if state.kit.rules.armlists:
        return Refused("short_crew", name=gun.sheet.name, count=gun.sheet.crew)
    return Refused("no_crew", name=gun.sheet.name)


def contested(state: Battles, gun: Piece) -> bool:
    return any(warrior.seat != gun.seat for warrior in attendants(state, gun))


def posted(state: Battles, gun: Piece) -> list[Piece]:
    return [p for p in state.pieces if p.host == gun.id and p.status == POSTED]


def weapon_of(state: Battles, piece: Piece) -> Weapon:
    """Its weapon as the spells in force leave it."""
    weapon = piece.sheet.weapon
    assert weapon
    if not state.spells:
        return weapon

    def scale(effect: str) -> float:
        return max(100 + state.charm(piece.seat, effect, weapon.type), 10) / 100

    scatter = scale(spellbook.SCATTER)
    return weapon._replace(
        barrels=weapon.barrels + state.charm(piece.seat, spellbook.BARRELS, weapon.type),
        range=round(weapon.range * scale(spellbook.RANGE)),
        shell_grams=weapon.shell_grams * scale(spellbook.SHELL_WEIGHT),
        yaw_scatter=weapon.yaw_scatter * scatter,
        pitch_scatter=weapon.pitch_scatter * scatter,
        speed_scatter=weapon.speed_scatter * scatter,
    )


def check_served(state: Battles, gun: Piece) -> None:
    """F21, F36, F41, F72."""
    name = gun.sheet.name
    if gun.sheet.kind == MACHINE:
        return
    manned = len(crew(state, gun)) >= gun.sheet.crew
    if not (manned or posted(state, gun) or state.charm(gun.seat, spellbook.GHOST_CREW)):
        raise short_handed(state, gun)
    if not state.kit.rules.pool and contested(state, gun):
        raise Refused("contested", name=name)


def check_ready(state: Battles, gun: Piece) -> None:
    """Whether a gun or a machine may fire now."""
    rules, name = state.kit.rules, gun.sheet.name
    _check_working(state, gun)
    if rules.armlists:
        if gun.sheet.half_points > state.half_points:
            cost, left = points(gun.sheet.half_points), points(state.half_points)
            raise Refused("no_points", name=name, cost=cost, left=left)  # F72
    elif not rules.pool and gun.volleys > state.charm(gun.seat, spellbook.VOLLEYS):
        raise Refused("fired", name=name)  # F21
    if rules.shells and not gun.shells:
        if not gun.salvage:
            raise Refused("no_shells", name=name)
        if any(other.shells and works(state, other) for other in state.fielded(gun.seat, GUN)):
            raise Refused("own_shells_first", name=name)  # F38


def points(halves: int) -> str:
    return f"{halves / 2:g}"


def _check_working(state: Battles, gun: Piece) -> None:
    name, weapon = gun.sheet.name, gun.sheet.weapon
    if weapon is None:
        raise Refused("no_weapon", name=name)
    if gun.jammed:
        raise Refused("jammed", name=name)
    rusted = gun.sheet.kind == MACHINE and state.charm(gun.seat, spellbook.RUST)
    if rusted or state.charm(gun.seat, spellbook.MISFIRE, weapon.type):
        raise Refused("spellbound", name=name)
    check_served(state, gun)


def works(state: Battles, gun: Piece) -> bool:
    try:
        _check_working(state, gun)
    except Refused:
        return False
    return True


def jam(state: Battles, gun: Piece) -> None:
    """F23, F37. A gun hit by its own side has still to see this phase out."""
    own_phase = gun.seat == state.active and state.phase == SHOOTING
    state.change(gun, jammed=1 + own_phase)
    state.note("jammed", gun)


def settle_captures(state: Battles) -> None:
    """F22, F40. An unguarded gun goes to the nearest enemy warrior within a step of it."""
    for gun in state.pieces:
        if gun.sheet.kind == GUN and gun.status == FIELD:
            near = attendants(state, gun)
            if near and all(warrior.seat != gun.seat for warrior in near):
                taker = min(near, key=lambda warrior: gap(warrior, gun))
                state.note("capture", gun, seat=taker.seat)
                hand_over(state, gun, taker.seat)


def hand_over(state: Battles, gun: Piece, seat: int) -> None:
    state.change(gun, seat=seat)
    for prisoner in posted(state, gun):
        send_home(state, prisoner, "freed")  # F41


def stock(state: Battles, seat: int) -> int:
    return sum(gun.shells + gun.salvage for gun in state.fielded(seat, GUN))


def deal_shells(state: Battles, guns: list[Piece], count: int) -> None:
    """F38. Evenly, and what is left over to the first."""
    for index, gun in enumerate(guns):
        share = count // len(guns) + (index < count % len(guns))
        state.change(gun, shells=state.pieces[gun.id].shells + share)


def take_shell(state: Battles, gun: Piece) -> None:
    gun = state.pieces[gun.id]
    if gun.shells:
        state.change(gun, shells=gun.shells - 1)
    else:
        state.change(gun, salvage=gun.salvage - 1)


def gather_shells(state: Battles, guns: list[Piece], fallen: Spot, count: int) -> None:
    """F38. Spent shells go to the nearest of these guns. With none, they are lost."""
    if guns:
        gun = min(guns, key=lambda gun: gun.at.across(fallen))
        state.change(gun, salvage=gun.salvage + count)
