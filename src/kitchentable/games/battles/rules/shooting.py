"""The shooting phase, and what a hit does (F5, F21, F23, F36-F38, F72, F75)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.games.battles.ai.evaluation import hit_worth
from kitchentable.games.battles.rules import aiming, artifacts, guns, spellbook, tasks
from kitchentable.games.battles.rules.aiming import NO_TARGET, Shot
from kitchentable.games.battles.rules.asks import DONE, Ask, Refused
from kitchentable.games.battles.rules.ballistics import Aftermath, Error, Volley
from kitchentable.games.battles.rules.casualties import destroy, hurt
from kitchentable.games.battles.rules.estimate import imagine
from kitchentable.games.battles.rules.pieces import DESTROYED, Piece
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

SHORTLIST = 4
SAMPLES = 16


def open_phase(state: Battles) -> None:
    seat = state.active
    state.pending += [Unjam(seat), Shooting(seat)]
    if state.kit.rules.pool and _can_fire(state, seat):
        die = state.roll()
        state.shots = max(die + state.charm(seat, spellbook.VOLLEYS), 0)  # F36
        state.emit_roll("shots", die, seat=seat, count=state.shots)
    elif state.kit.rules.armlists:
        _roll_points(state, seat)


def _roll_points(state: Battles, seat: int) -> None:
    """F72."""
    if any(guns.works(state, gun) for gun in state.fielded(seat, GUN, MACHINE)):
        dice = state.roll_dice()
        state.half_points = 2 * max(sum(dice) + state.charm(seat, spellbook.VOLLEYS), 0)
        state.emit_roll("points", *dice, seat=seat, points=guns.points(state.half_points))


def _can_fire(state: Battles, seat: int) -> bool:
    return any(any(aiming.targets(state, gun)) for gun in aiming.ready_guns(state, seat))


class Unjam(Step["Battles"]):
    tag = "unjam"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Battles) -> None:
        state.shots = state.half_points = 0
        for gun in state.fielded(self.seat, GUN, MACHINE):
            if gun.jammed:
                state.change(gun, jammed=gun.jammed - 1)


class Shooting(Ask):
    tag = "shooting"

    def moot(self, state: Battles) -> bool:
        return (state.kit.rules.pool and not state.shots) or not _can_fire(state, self.seat)

    def actions(self, state: Battles) -> list[Action]:
        shots = list(self._prospects(state))
        if state.kit.rules.pool:
            return shots  # F36: all must be fired.
        return [*shots, *artifacts.uses(state, self.seat), DONE]

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("done",):
                raise Refused("must_fire", count=state.shots)
            case (artifacts.USE, int(id)):
                artifacts.check_use(state, state.own(id))
        return aiming.aimed(state, action) is not None

    def answer(self, state: Battles, action: Action) -> None:
        if action[0] == artifacts.USE:
            state.pending.append(self)
            artifacts.use(state, state.pieces[int(action[1])])
        elif shot := aiming.aimed(state, action):
            state.pending.append(self)
            _fire(state, shot)

    def prompt(self, state: Battles) -> Message:
        if state.kit.rules.pool:
            return message("ask.shots", count=state.shots)
        if state.kit.rules.armlists:
            return message("ask.points", points=guns.points(state.half_points))
        return message("ask.shooting")

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_shooting")
        if action[0] == artifacts.USE:
            return artifacts.describe(state, action)
        name = state.pieces[int(action[1])].sheet.name
        if action[2] == NO_TARGET:
            return message("do.aim", name=name, x=action[3], y=action[4])
        return message("do.fire", name=name, other=state.pieces[int(action[2])].sheet.name)

    def _prospects(self, state: Battles) -> dict[Action, float]:
        """Each shot at a piece, with roughly what it is worth."""

        def look() -> dict[Action, float]:
            enemies = state.enemies(self.seat, WARRIOR, GUN, MACHINE)
            worths = {enemy.id: hit_worth(state, enemy) for enemy in enemies}
            return {
                ("fire", gun.id, target.id): chance * worths[target.id] / _price(gun)
                for gun in aiming.ready_guns(state, self.seat)
                for target, chance in aiming.targets(state, gun)
            }

        return state.recall(self.tag, look)

    def _best(self, state: Battles) -> Action:
        """A closer look at the likeliest shots counts all who are in the way, friend or foe."""

        def gain(action: Action) -> float:
            shot = aiming.aimed(state, action)
            assert shot
            total = prospects[action] / SAMPLES  # For shots too long for the samples to score.
            for id, chance in shot.chances(state, SAMPLES).items():
                piece = state.pieces[id]
                total += chance * hit_worth(state, piece) * (-1 if piece.side == self.seat else 1)
            return total / _price(shot.gun)

        prospects = self._prospects(state)
        likeliest = sorted(prospects, key=lambda action: -prospects[action])[:SHORTLIST]
        gains = {action: gain(action) for action in likeliest}
        best = max(likeliest, key=gains.__getitem__)
        return best if gains[best] > 0 or state.kit.rules.pool else DONE


def _price(gun: Piece) -> int:
    return gun.sheet.half_points or 1


def volley_of(state: Battles, shot: Shot) -> Volley:
    """F3, F4: a shell from each barrel, scattered by the game's own chance."""
    weapon, pieces = shot.laying.weapon, aiming.bystanders(state, shot.gun)
    flights = [shot.laying.flight(Error.drawn(state.chance)) for _ in range(weapon.barrels)]
    rooted = frozenset(p.id for p in pieces if state.charm_on(p, spellbook.FOOTING))
    return Volley(state.kit.battlefield, pieces, weapon, flights, rooted)


def _fly(state: Battles, volley: Volley) -> Aftermath:
    if state.imagined:
        return imagine(volley, state.chance)
    # MuJoCo takes a while to load, and most programs that import this never fire a shot.
    from kitchentable.games.battles.rules.physics import simulate

    return simulate(volley)


def _fire(state: Battles, shot: Shot) -> None:
    gun, target, laying = shot
    aftermath = _fly(state, volley_of(state, shot))
    state.change(gun, volleys=gun.volleys + 1, facing=gun.at.facing(laying.aim))
    state.emit_reveal(
        "shot",
        surprise=True,
        **gun.mention,
        target=target.id if target else NO_TARGET,
        film=aftermath.film,
    )
    if state.kit.rules.pool:
        state.shots -= 1
    if state.kit.rules.shells:
        _spend_shells(state, shot)
    state.half_points -= gun.sheet.half_points
    hit = aftermath.hit(target.id if target else None)
    for id in hit:
        if state.pieces[id].on_table:  # He may have fallen already, in his leader's place.
            victim = _victim(state, state.pieces[id])
            _suffer(state, victim, id in aftermath.toppled)
            killed = state.pieces[victim.id].status == DESTROYED
            if killed and victim.seat != gun.seat and state.kit.rules.armlists:
                state.half_points += 2  # F72
                state.emit("bonus_point", seat=gun.seat)
    if not hit:
        state.note("miss", gun)
    take_stock(state)


def _spend_shells(state: Battles, shot: Shot) -> None:
    """F38."""
    gun, target, laying = shot
    for _ in range(laying.weapon.barrels):
        guns.take_shell(state, gun)
    shot_at = state.fielded(target.side, GUN) if target else state.enemies(gun.seat, GUN)
    guns.gather_shells(state, shot_at, laying.aim, laying.weapon.barrels)


def _victim(state: Battles, hit: Piece) -> Piece:
    """F66: a guard takes the shell that was meant for his leader."""
    guard = tasks.bodyguard(state, hit)
    if guard:
        state.note("shielded", guard, other=hit.sheet.name)
    return guard or hit


def _suffer(state: Battles, piece: Piece, toppled: bool) -> None:
    """F23, F37, F75."""
    if piece.sheet.kind == GUN:
        guns.jam(state, piece)
    elif piece.sheet.kind == MACHINE:
        hurt(state, piece)
    elif toppled and not piece.prone:
        state.note("toppled", piece)
        destroy(state, piece)
    elif state.charm_on(piece, spellbook.WARD):
        state.note("warded", piece)
    else:
        hurt(state, piece)
