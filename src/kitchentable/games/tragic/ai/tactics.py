"""Quick reckonings of fights, for default attacks, blocks and shares. They leave out most triggers.

A bot starts from these, and plays the combat out to see whether another choice would be better.
"""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING

from kitchentable.ai.cards.appraisal import life_worth
from kitchentable.ai.cards.blows import force_to_kill, is_plain, wounds_from
from kitchentable.effects.data.pieces import Piece
from kitchentable.games.tragic.ai.evaluation import EN, unstoppable, worth
from kitchentable.games.tragic.rules.blockers import against_block
from kitchentable.games.tragic.rules.fighters import (
    agility,
    attackers_of,
    blockable,
    can_block,
    can_catch,
    shields_of,
)

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

MOST_BLOCKS_TRIED = 5
MOST_PARTNERS = 4  # The later units that a blocker thinks of ganging up with,
MOST_GANGED = 3  # and the attackers that it thinks of for that.
OVERKILL = 15.0  # For each point by which the blows would pass a Commander's HP.


def best_kills(state: Tragic, attacker: Piece, strength: int, blockers: list[Piece]) -> list[Piece]:
    """The blockers to kill: the dearest first, or the cheapest to kill, whichever gains more."""
    if len(blockers) == 1:
        return blockers if strength >= force_to_kill(state, attacker, blockers[0]) else []
    worths = {unit: worth(unit) for unit in blockers}
    needs = {unit: force_to_kill(state, attacker, unit) for unit in blockers}
    plans = []
    for order in (worths.__getitem__, lambda unit: worths[unit] / max(needs[unit], 1)):
        left, killed = strength, []
        for unit in sorted(blockers, key=order, reverse=True):
            if needs[unit] <= left:
                left -= needs[unit]
                killed.append(unit)
        plans.append(killed)
    return max(plans, key=lambda killed: fsum(worths[unit] for unit in killed))


def _blow(state: Tragic, unit: Piece, victim: Piece) -> int:
    if is_plain(state, unit, victim):
        return max(unit.stats[0], 0)
    return wounds_from(state, unit, victim, unit.stats[0])


def fight_gain(state: Tragic, attacker: Piece, blockers: list[Piece], damage_worth: float) -> float:
    """What the blocking side gains. `damage_worth` is for each point that does not kill."""
    speed, health = agility(attacker), attacker.health
    taken = sum([_blow(state, unit, attacker) for unit in blockers if agility(unit) > speed])
    if taken >= health:
        return worth(attacker)
    strength = max(attacker.stats[0], 0)
    killed = best_kills(state, attacker, strength, blockers)
    for unit in blockers:
        if agility(unit) == speed or (agility(unit) < speed and unit not in killed):
            taken += _blow(state, unit, attacker)
    gain = worth(attacker) if taken >= health else damage_worth * taken
    return gain - (fsum(map(worth, killed)) if killed else damage_worth * strength)


def whom_to_attack(state: Tragic, waiting: tuple[int, ...], foes: list[int]) -> int | None:
    """For the first of the waiting units: a Commander to finish, or else to strike safely."""
    pieces = state.pieces
    unit = pieces[waiting[0]]
    if unit.stats[0] <= 0:
        return None
    best, best_gain = None, 0.0
    guarding: dict[int, list[Piece]] = {foe: [] for foe in foes}
    for piece in pieces.values():
        if piece.seat in guarding and can_block(piece):
            guarding[piece.seat].append(piece)
    for foe, guards in guarding.items():
        hp = pieces[foe].health
        sent = [id for id, against in state.fights.items() if against == foe and id in pieces]
        army = [pieces[id] for id in (*sent, *waiting)]
        if unstoppable(army, guards) >= hp and not shields_of(state, foe):
            return foe
        gain = life_worth(hp) - life_worth(hp - _blow(state, unit, pieces[foe]))
        for guard in guards:
            if (
                gain > 0
                and can_catch(guard, unit)
                and not (state.modified and against_block(state, guard, unit))
            ):
                gain = min(gain, 0.01 - fight_gain(state, unit, [guard], _damage_worth(state)))
        if gain > best_gain:
            best, best_gain = foe, gain
    return best


def blocks_by_gain(state: Tragic, waiting: list[Piece]) -> list[tuple[float, int]]:
    """Each attacker that the first of the waiting units could block, with the gain, best first."""
    unit, *later = waiting
    attackers, damage_worth = attackers_of(state, unit.seat), _damage_worth(state)
    gangs: dict[int, list[Piece]] = {attacker.id: [] for attacker in attackers}
    for id, against in state.fights.items():
        if against in gangs and id in state.pieces:
            gangs[against].append(state.pieces[id])
    blows = sorted([max(a.stats[0], 0) for a in attackers if not gangs[a.id]], reverse=True)
    hp = state.pieces[unit.seat].health - sum(blows)
    # The later units can still stop the hardest blows, so this one need not throw itself away.
    spared = max(0, min(1 - hp, sum(blows[: len(later)])))
    gains = {}
    for attacker in blockable(unit, attackers):
        gang = gangs[attacker.id]
        gain = fight_gain(state, attacker, [*gang, unit], damage_worth)
        if gang:
            gain -= fight_gain(state, attacker, gang, damage_worth)
        else:
            gain += _hp_worth(hp + spared + max(attacker.stats[0], 0)) - _hp_worth(hp + spared)
        gains[attacker] = gain
    if later and max(gains.values()) <= 0:
        partners = sorted(later, key=lambda partner: -partner.stats[0])[:MOST_PARTNERS]
        for attacker in sorted(gains, key=worth)[-MOST_GANGED:]:
            for partner in partners if not gangs[attacker.id] else ():
                if can_catch(partner, attacker):
                    together = fight_gain(state, attacker, [unit, partner], damage_worth)
                    alone = max(fight_gain(state, attacker, [partner], damage_worth), 0.0)
                    gains[attacker] = max(gains[attacker], together - alone)
    return sorted(((gain, attacker.id) for attacker, gain in gains.items()), reverse=True)


def _hp_worth(hp: int) -> float:
    return life_worth(hp) - OVERKILL * max(1 - hp, 0)


def _damage_worth(state: Tragic) -> float:
    return EN if state.options.lasting_wounds else 0.0
