"""The wounds that the dice decide (B17, B18, B22)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Value
from kitchentable.effects.data.keywords import ARMOUR, ATTACK_EXPERIENCE, DEFENCE_EXPERIENCE, POISON
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.deaths import hit, poison, wound
from kitchentable.games.berserk.rules.dice import MISS, TABLES, WORDS, strength_of
from kitchentable.games.berserk.rules.targets import MAGIC, STRIKE, missile_of
from kitchentable.games.berserk.rules.vocabulary import SHOOTING_EXPERIENCE

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk


def bonuses(attacker: Piece, fighter: Piece) -> tuple[int, int]:
    return int(ATTACK_EXPERIENCE in attacker.keywords), int(DEFENCE_EXPERIENCE in fighter.keywords)


def lone_bonus(attacker: Piece, kind: str) -> int:
    """For an attack that takes one die."""
    return int((ATTACK_EXPERIENCE if kind == STRIKE else SHOOTING_EXPERIENCE) in attacker.keywords)


def force(striker: Piece, strength: int) -> int:
    return 0 if strength == MISS else max(striker.stats[strength], 0)


def armour_left(piece: Piece) -> int:
    return max(piece.keywords.get(ARMOUR, 0) - piece.absorbed, 0)


def wounds(striker: Piece, strength: int, victim: Piece) -> int:
    """How much of a strike would get through Armour."""
    return max(force(striker, strength) - armour_left(victim), 0)


def between(attacker: Piece, fighter: Piece) -> dict[str, Value]:
    """The values of an event that names both."""
    doer: dict[str, Value] = {"seat": attacker.seat, "piece": attacker.id}
    return doer | {"card": attacker.card.name, "other": fighter.id, "other_card": fighter.card.name}


def land(state: Berserk, kind: str, attacker: Piece, target: Piece, die: int) -> None:
    """B17. An attack that cannot miss, and gets no answer."""
    bonus = lone_bonus(attacker, kind)
    strength = strength_of(die + bonus)
    if state.log is not None:
        values = between(attacker, target) | {"strength": WORDS[strength]}
        state.emit_reveal("die", surprise=True, **values, die=die, bonus=bonus, total=die + bonus)
        state.emit("lands", **values)
    missile = missile_of(attacker, kind)
    if missile is None:
        if hit(state, target, force(attacker, strength), attacker.id):
            _envenom(state, attacker, target)
    elif kind != MAGIC:
        hit(state, target, missile.strengths[strength], attacker.id)
    elif missile.strengths[strength]:
        wound(state, target, missile.strengths[strength], attacker.id)


def exchange(state: Berserk, attacker: Piece, fighter: Piece, row: int, weakened: bool) -> None:
    """B18. The blows land together."""
    deals, takes = TABLES[state.options.dice][row].result(weakened)
    if state.log is not None:
        values = between(attacker, fighter) | {"deals": WORDS[deals], "takes": WORDS[takes]}
        state.emit("blows", **values, row=row, weakened=int(weakened))
    wounded = hit(state, fighter, force(attacker, deals), attacker.id)
    wounded_back = hit(state, attacker, force(fighter, takes), fighter.id)
    if wounded:
        _envenom(state, attacker, fighter)
    if wounded_back:
        _envenom(state, fighter, attacker)


def _envenom(state: Berserk, striker: Piece, victim: Piece) -> None:
    if POISON in striker.keywords and victim.health > 0:
        poison(state, victim, striker.keywords[POISON])
