"""The shooting phase, and what a hit does (F5, F21, F23, F36-F38)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.games.battles import aiming, guns, spellbook
from kitchentable.games.battles.aiming import NO_TARGET, Shot
from kitchentable.games.battles.asks import DONE, Ask, Refused
from kitchentable.games.battles.ballistics import Aftermath, Error, Volley
from kitchentable.games.battles.casualties import destroy, wound
from kitchentable.games.battles.estimate import imagine
from kitchentable.games.battles.evaluation import hit_worth
from kitchentable.games.battles.pieces import Piece
from kitchentable.games.battles.rule_sets import GUN, MACHINE
from kitchentable.games.battles.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles

FATAL = 4  # F23: the least roll that destroys a warrior who was left standing.
SHORTLIST = 4
SAMPLES = 16


def open_phase(state: Battles) -> None:
    seat = state.active
    state.pending += [Unjam(seat), Shooting(seat)]
    if state.kit.rules.pool and _can_fire(state, seat):
        die = state.roll()
        state.shots = max(die + state.charm(seat, spellbook.VOLLEYS), 0)  # F36
        state.tell_roll("shots", die, seat=seat, count=state.shots)


def _can_fire(state: Battles, seat: int) -> bool:
    return any(any(aiming.targets(state, gun)) for gun in aiming.ready_guns(state, seat))


@dataclass(slots=True)
class Unjam(Step["Battles"]):
    tag = "unjam"

    seat: int

    def run(self, state: Battles) -> None:
        state.shots = 0
        for gun in state.fielded(self.seat, GUN, MACHINE):
            if gun.jammed:
                state.change(gun, jammed=gun.jammed - 1)


@dataclass(slots=True)
class Shooting(Ask):
    tag = "shooting"
    overlooked = 0.5

    seat: int

    def moot(self, state: Battles) -> bool:
        return (state.kit.rules.pool and not state.shots) or not _can_fire(state, self.seat)

    def actions(self, state: Battles) -> list[Action]:
        shots = list(self._prospects(state))
        return shots if state.kit.rules.pool else [*shots, DONE]  # F36: all must be fired.

    def check(self, state: Battles, action: Action) -> bool:
        if action == DONE:
            raise Refused("must_fire", count=state.shots)
        return aiming.aimed(state, action) is not None

    def answer(self, state: Battles, action: Action) -> None:
        if shot := aiming.aimed(state, action):
            state.pending.append(self)
            _fire(state, shot)

    def default(self, state: Battles) -> Action:
        return state.recall("best shot", lambda: self._best(state))

    def oversight(self, state: Battles) -> Action:
        """A beginner cannot resist the longest shot on the table."""
        pieces = state.pieces
        return max(
            self._prospects(state), key=lambda a: pieces[int(a[1])].at.across(pieces[int(a[2])].at)
        )

    def prompt(self, state: Battles) -> Message:
        if state.kit.rules.pool:
            return message("ask.shots", count=state.shots)
        return message("ask.shooting")

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_shooting")
        name = state.pieces[int(action[1])].sheet.name
        if action[2] == NO_TARGET:
            return message("do.aim", name=name, x=action[3], y=action[4])
        return message("do.fire", name=name, other=state.pieces[int(action[2])].sheet.name)

    def _prospects(self, state: Battles) -> dict[Action, float]:
        """Each shot at a piece, with roughly what it is worth."""

        def look() -> dict[Action, float]:
            return {
                ("fire", gun.id, target.id): chance * hit_worth(state, target)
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
            return total

        prospects = self._prospects(state)
        likeliest = sorted(prospects, key=lambda action: -prospects[action])[:SHORTLIST]
        gains = {action: gain(action) for action in likeliest}
        best = max(likeliest, key=gains.__getitem__)
        return best if gains[best] > 0 or state.kit.rules.pool else DONE


def volley_of(state: Battles, shot: Shot) -> Volley:
    """F3, F4: a shell from each barrel, scattered by the game's own chance."""
    weapon, pieces = shot.laying.weapon, aiming.bystanders(state, shot.gun)
    flights = [shot.laying.flight(Error.drawn(state.chance)) for _ in range(weapon.barrels)]
    rooted = frozenset(p.id for p in pieces if state.charm(p.seat, spellbook.FOOTING))
    return Volley(state.kit.battlefield, pieces, weapon, flights, rooted)


def _fly(state: Battles, volley: Volley) -> Aftermath:
    if state.imagined:
        return imagine(volley, state.chance)
    # MuJoCo takes a while to load, and most programs that import this never fire a shot.
    from kitchentable.games.battles.physics import simulate

    return simulate(volley)


def _fire(state: Battles, shot: Shot) -> None:
    gun, target, laying = shot
    aftermath = _fly(state, volley_of(state, shot))
    state.change(gun, volleys=gun.volleys + 1, facing=gun.at.facing(laying.aim))
    state.show(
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
    hit = aftermath.hit(target.id if target else None)
    for id in hit:
        _suffer(state, state.pieces[id], id in aftermath.toppled)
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


def _suffer(state: Battles, piece: Piece, toppled: bool) -> None:
    """F23, F37."""
    if piece.sheet.kind == GUN:
        guns.jam(state, piece)
    elif piece.sheet.kind == MACHINE:
        piece = state.change(piece, hits=piece.hits + 1)
        if piece.hits < piece.sheet.hits:
            state.note("dented", piece, count=piece.sheet.hits - piece.hits)
        else:
            state.note("wrecked", piece)
            destroy(state, piece)
    elif toppled:
        state.note("toppled", piece)
        destroy(state, piece)
    elif state.charm(piece.seat, spellbook.WARD):
        state.note("warded", piece)
    elif state.kit.rules.hospital:
        wound(state, piece)
    else:
        die = state.roll()
        key = "grazed" if die < FATAL else "struck"
        state.tell_roll(key, die, **piece.mention)
        if die >= FATAL:
            destroy(state, piece)
