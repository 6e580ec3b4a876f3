"""Who serves a gun, who captures it, and its shells (F21, F22, F36, F38, F40, F41, F72)."""

from collections.abc import Iterator

from kitchentable.games.battles.board.crews import can_serve
from kitchentable.games.battles.board.pieces import FIELD, POSTED, Piece, gap
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR, Weapon
from kitchentable.games.battles.components import magic_cards
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.variant import SHOOTING


def warriors_beside(state: Battles, gun: Piece) -> list[Piece]:
    """The free warriors of any side within a step of it."""
    near = state.grid.around(gun, state.variant.step)
    return [piece for piece in near if piece.status == FIELD and piece.sheet.kind == WARRIOR]


def may_serve(warrior: Piece, gun: Piece) -> bool:
    """F60."""
    return can_serve(warrior.sheet, gun.sheet)


def crew(state: Battles, gun: Piece) -> list[Piece]:
    """Its own side's warriors beside it who may serve it, and are on their feet (F75)."""
    own = (warrior for warrior in warriors_beside(state, gun) if warrior.seat == gun.seat)
    return [warrior for warrior in own if may_serve(warrior, gun) and not warrior.prone]


def posted(state: Battles, gun: Piece) -> list[Piece]:
    return [p for p in state.pieces if p.host == gun.id and p.status == POSTED]


def weapon_of(state: Battles, piece: Piece) -> Weapon:
    """Its weapon as the spells in force leave it."""
    weapon = piece.sheet.weapon
    assert weapon
    if not state.spells:
        return weapon

    def scale(effect: str) -> float:
        return max(100 + state.spell_bonus(piece.seat, effect, weapon.type), 10) / 100

    scatter = scale(magic_cards.SCATTER)
    return weapon._replace(
        barrels=weapon.barrels + state.spell_bonus(piece.seat, magic_cards.BARRELS, weapon.type),
        range=round(weapon.range * scale(magic_cards.RANGE)),
        shell_grams=weapon.shell_grams * scale(magic_cards.SHELL_WEIGHT),
        yaw_scatter=weapon.yaw_scatter * scatter,
        pitch_scatter=weapon.pitch_scatter * scatter,
        speed_scatter=weapon.speed_scatter * scatter,
    )


def check_uncontested(state: Battles, gun: Piece) -> None:
    """F15, F21."""
    if any(warrior.seat != gun.seat for warrior in warriors_beside(state, gun)):
        raise Refused("contested", name=gun.sheet.name)


def check_served(state: Battles, gun: Piece) -> None:
    """F21, F36, F41, F72."""
    if gun.sheet.kind == MACHINE:
        return
    manned = len(crew(state, gun)) >= gun.sheet.crew
    if not (manned or posted(state, gun) or state.spell_bonus(gun.seat, magic_cards.GHOST_CREW)):
        raise state.variant.short_of_crew(gun)
    state.variant.check_enemy_near(state, gun)


def check_ready(state: Battles, gun: Piece) -> None:
    """Whether a gun or a machine may fire now."""
    _check_working(state, gun)
    state.variant.check_can_pay(state, gun)


def ready_guns(state: Battles, seat: int) -> Iterator[Piece]:
    for gun in state.fielded(seat, GUN, MACHINE):
        try:
            check_ready(state, gun)
        except Refused:
            continue
        yield gun


def _check_working(state: Battles, gun: Piece) -> None:
    name, weapon = gun.sheet.name, gun.sheet.weapon
    if weapon is None:
        raise Refused("no_weapon", name=name)
    if gun.jammed:
        raise Refused("jammed", name=name)
    rusted = gun.sheet.kind == MACHINE and state.spell_bonus(gun.seat, magic_cards.RUST)
    if rusted or state.spell_bonus(gun.seat, magic_cards.MISFIRE, weapon.type):
        raise Refused("spellbound", name=name)
    check_served(state, gun)


def is_working(state: Battles, gun: Piece) -> bool:
    try:
        _check_working(state, gun)
    except Refused:
        return False
    return True


def jam(state: Battles, gun: Piece) -> None:
    """F23, F37. A gun hit by its own side has still to see this phase out."""
    own_phase = gun.seat == state.active and state.phase == SHOOTING
    state.change(gun, jammed=1 + own_phase)
    state.emit_about("jammed", gun)


def settle_captures(state: Battles) -> None:
    """F22, F40. An unguarded gun goes to the nearest enemy warrior within a step of it."""
    for gun in state.pieces:
        if gun.sheet.kind == GUN and gun.status == FIELD:
            near = warriors_beside(state, gun)
            if near and all(warrior.seat != gun.seat for warrior in near):
                taker = min(near, key=lambda warrior: gap(warrior, gun))
                state.emit_about("capture", gun, seat=taker.seat)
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
