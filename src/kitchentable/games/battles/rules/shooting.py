"""The shooting phase: what may be aimed at, the shot, and what a hit does (F4, F5, F21, F23)."""

from collections.abc import Iterator

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import DESTROYED, Piece, gap
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR, Weapon
from kitchentable.games.battles.components import magic_cards
from kitchentable.games.battles.rules import guns, magic, tasks
from kitchentable.games.battles.rules.casualties import destroy, hurt
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion, Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.victory import check_captures_and_victory
from kitchentable.games.battles.shots.ballistics import (
    AimError,
    FiringSolution,
    Shot,
    Volley,
    VolleyResult,
    muzzle_of,
    solve_aim,
)
from kitchentable.games.battles.shots.estimate import aim_at, estimate_volley, hit_chances

NO_TARGET = -1
HIGHEST_AIM = 500
STRAY = 60  # How far from a named target the point of aim may be.


def possible_shots(state: Battles, seat: int) -> Iterator[Shot]:
    """From each gun that is ready, at each enemy that it can be aimed at."""
    enemies = state.enemies(seat, WARRIOR, GUN, MACHINE)
    for gun in guns.ready_guns(state, seat):
        weapon = guns.weapon_of(state, gun)
        for enemy in enemies:
            try:
                shot = _shot_at(state, gun, weapon, enemy)
            except Refused:
                continue
            yield shot


def aimed(state: Battles, action: Action) -> Shot | None:
    """The shot that an action asks for, or None if it is not a shot at all."""
    match action:
        case ("fire", int(id), int(target_id)):
            gun, weapon = _ready(state, id)
            return _shot_at(state, gun, weapon, _target(state, gun, target_id))
        case ("aim", int(id), int(target_id), int(x), int(y), int(z)):
            gun, weapon = _ready(state, id)
            aim = Spot(x, y, z)
            if not state.setup.battlefield.table.holds(x, y) or not 0 <= z <= HIGHEST_AIM:
                raise Refused("aim_off_table", most=HIGHEST_AIM)
            named = None if target_id == NO_TARGET else _target(state, gun, target_id)
            if named and aim.across(named.at) > named.sheet.radius + STRAY:
                raise Refused("aim_astray", name=named.sheet.name, most=STRAY)
            distance = gap(gun, named) if named else gun.at.across(aim) - gun.sheet.radius
            _check_range(gun, weapon, distance)
            return _shot(gun, named, solve_aim(weapon, muzzle_of(gun), aim))
    return None


def bystanders(state: Battles, gun: Piece) -> list[Piece]:
    return [piece for piece in state.pieces if piece.on_table and piece.id != gun.id]


def chances(state: Battles, shot: Shot, samples: int) -> dict[int, float]:
    """For each piece in danger, by id, the chance that the shot hits it."""
    field, pieces = state.setup.battlefield, bystanders(state, shot.gun)
    return hit_chances(shot.solution, field, pieces, shot.target, samples)


def _ready(state: Battles, id: int) -> tuple[Piece, Weapon]:
    gun = state.own(id)
    guns.check_ready(state, gun)
    return gun, state.variant.loaded(gun, guns.weapon_of(state, gun))


def _shot_at(state: Battles, gun: Piece, weapon: Weapon, target: Piece) -> Shot:
    _check_range(gun, weapon, gap(gun, target))
    return _shot(gun, target, aim_at(state.setup.battlefield, weapon, muzzle_of(gun), target))


def _target(state: Battles, gun: Piece, id: int) -> Piece:
    target = state.piece(id)
    if not target.on_table or gun.seat in (target.seat, target.side):
        raise Refused("no_target", name=target.sheet.name)
    return target


def _check_range(gun: Piece, weapon: Weapon, distance: float) -> None:
    if not weapon.reaches(distance):
        least, most = weapon.least_range, weapon.range
        raise Refused(
            "range", name=gun.sheet.name, distance=round(distance), least=least, most=most
        )


def _shot(gun: Piece, target: Piece | None, solution: FiringSolution | None) -> Shot:
    if solution is None:
        raise Refused("too_high", name=gun.sheet.name)
    return Shot(gun, target, solution)


class Unjam(Step["Battles"]):
    tag = "unjam"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Battles) -> None:
        state.shots = state.half_points = 0
        for gun in state.fielded(self.seat, GUN, MACHINE):
            if gun.jammed:
                state.change(gun, jammed=gun.jammed - 1)


class Shooting(BattlesQuestion):
    tag = "shooting"

    def is_skipped(self, state: Battles) -> bool:
        return not (state.variant.has_shots(state) and any(possible_shots(state, self.seat)))

    def shots(self, state: Battles) -> dict[Action, Shot]:
        def find() -> dict[Action, Shot]:
            shots = possible_shots(state, self.seat)
            return {("fire", shot.gun.id, shot.target.id): shot for shot in shots if shot.target}

        return state.cached(self.tag, find)

    def actions(self, state: Battles) -> list[Action]:
        return [
            *self.shots(state),
            *magic.artifact_uses(state, self.seat),
            *self.legal(state, [DONE]),
        ]

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("done",):
                state.variant.check_cease_fire(state)
            case (magic.USE, int(id)):
                magic.check_artifact(state, state.own(id))
            case _:
                return aimed(state, action) is not None
        return True

    def check_start(self, state: Battles, start: Action) -> object:
        match start:
            case ("fire", int(id)):
                return _ready(state, id)
        return self.check(state, start)

    def answer(self, state: Battles, action: Action) -> None:
        if action[0] == magic.USE:
            state.pending.append(self)
            magic.use_artifact(state, state.pieces[int(action[1])])
        elif shot := aimed(state, action):
            state.pending.append(self)
            _fire(state, shot)

    def prompt(self, state: Battles) -> Message:
        return state.variant.shooting_prompt(state)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_shooting")
        if action[0] == magic.USE:
            return magic.describe_use(state, action)
        name = state.pieces[int(action[1])].sheet.name
        if action[2] == NO_TARGET:
            return message("do.aim", name=name, x=action[3], y=action[4])
        return message("do.fire", name=name, other=state.pieces[int(action[2])].sheet.name)


def volley_of(state: Battles, shot: Shot) -> Volley:
    """F3, F4: a shell from each barrel, scattered by the game's own chance."""
    weapon, pieces = shot.solution.weapon, bystanders(state, shot.gun)
    flights = [shot.solution.flight(AimError.drawn(state.chance)) for _ in range(weapon.barrels)]
    rooted = frozenset(p.id for p in pieces if state.spell_bonus_on(p, magic_cards.FOOTING))
    return Volley(state.setup.battlefield, pieces, weapon, flights, rooted)


def _fly(state: Battles, volley: Volley) -> VolleyResult:
    if state.estimates_shots:
        return estimate_volley(volley, state.chance)
    # MuJoCo takes a while to load, and most programs that import this never fire a shot.
    from kitchentable.games.battles.shots.physics import simulate

    return simulate(volley)


def _fire(state: Battles, shot: Shot) -> None:
    gun, target, solution = shot
    result = _fly(state, volley_of(state, shot))
    state.change(gun, volleys=gun.volleys + 1, facing=gun.at.facing(solution.aim))
    state.emit_reveal(
        "shot",
        surprise=True,
        **gun.event_values,
        target=target.id if target else NO_TARGET,
        film=result.film,
    )
    state.variant.pay_for_shot(state, shot)
    hit = result.hit(target.id if target else None)
    for id in hit:
        if state.pieces[id].on_table:  # He may have fallen already, in his leader's place.
            victim = _victim(state, state.pieces[id])
            _suffer(state, victim, id in result.toppled)
            killed = state.pieces[victim.id].status == DESTROYED
            if killed and victim.seat != gun.seat:
                state.variant.reward_kill(state, gun)
    if not hit:
        state.emit_about("miss", gun)
    check_captures_and_victory(state)


def _victim(state: Battles, hit: Piece) -> Piece:
    """F66: a guard takes the shell that was meant for his leader."""
    guard = tasks.bodyguard(state, hit)
    if guard:
        state.emit_about("shielded", guard, other=hit.sheet.name)
    return guard or hit


def _suffer(state: Battles, piece: Piece, toppled: bool) -> None:
    """F23, F37, F75."""
    if piece.sheet.kind == GUN:
        guns.jam(state, piece)
    elif piece.sheet.kind == MACHINE:
        hurt(state, piece)
    elif toppled and not piece.prone:
        state.emit_about("toppled", piece)
        destroy(state, piece)
    elif state.spell_bonus_on(piece, magic_cards.WARD):
        state.emit_about("warded", piece)
    else:
        hurt(state, piece)
