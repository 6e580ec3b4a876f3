"""The wounds that the dice decide (B17, B18, B22)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.tree import MISSES
from kitchentable.core.messages import Value
from kitchentable.effects.combat.fighting import moments_of
from kitchentable.effects.damage.dealing import deal, expected
from kitchentable.effects.damage.life import poison
from kitchentable.effects.data.keywords import (
    ARMOUR,
    ATTACK_EXPERIENCE,
    DEFENCE_EXPERIENCE,
    POISON,
    SHOT,
)
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import number_of
from kitchentable.effects.triggers import notice
from kitchentable.games.berserk.rules.dice import MISS, ROLLS, TABLES, WORDS, faces, strength_of
from kitchentable.games.berserk.rules.targets import STRIKE, VERBS, missile_of
from kitchentable.games.berserk.rules.vocabulary import DISCHARGE, SHOOTING_EXPERIENCE, THROW

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

DAMAGE = {SHOT: damage.SHOT, THROW: damage.THROW, DISCHARGE: damage.DISCHARGE}
"""The kind that each missile deals."""


def bonuses(attacker: Piece, fighter: Piece) -> tuple[int, int]:
    defence = int(DEFENCE_EXPERIENCE in fighter.keywords)
    if fighter.modifiers:
        defence = number_of(fighter, "defence rolls", defence)
    return lone_bonus(attacker, STRIKE), defence


def lone_bonus(attacker: Piece, kind: str) -> int:
    """For an attack that takes one die."""
    bonus = int((ATTACK_EXPERIENCE if kind == STRIKE else SHOOTING_EXPERIENCE) in attacker.keywords)
    if attacker.modifiers:
        return number_of(attacker, "strike rolls" if kind == STRIKE else "shooting rolls", bonus)
    return bonus


def force(striker: Piece, strength: int) -> int:
    return 0 if strength == MISS else max(striker.stats[strength], 0)


def armour_left(piece: Piece) -> int:
    return max(piece.keywords.get(ARMOUR, 0) - piece.absorbed, 0)


def wounds(state: Berserk, striker: Piece, strength: int, victim: Piece) -> int:
    """How much of a strike would get through Armour, and whatever else changes it."""
    if strength == MISS:
        return 0
    return expected(state, victim, force(striker, strength), damage.STRENGTHS[strength], striker)


def between(attacker: Piece, fighter: Piece) -> dict[str, Value]:
    """The values of an event that names both."""
    doer: dict[str, Value] = {"seat": attacker.seat, "piece": attacker.id}
    return doer | {"card": attacker.card.name, "other": fighter.id, "other_card": fighter.card.name}


def _strength(state: Berserk, kind: str, attacker: Piece, target: Piece, die: int) -> int:
    bonus = lone_bonus(attacker, kind)
    strength = strength_of(die + bonus)
    if state.log is not None:
        values = between(attacker, target) | {"strength": WORDS[strength]}
        state.emit_reveal("die", surprise=True, **values, die=die, bonus=bonus, total=die + bonus)
        state.emit("lands", **values)
    return strength


def launch(state: Berserk, name: str, strengths: tuple[int, ...], by: Piece, at: Piece) -> None:
    """B27. An attack that an effect makes: a missile, or else a strike through a row."""
    kind: str = VERBS.get(name) or STRIKE
    state.note(kind, by, 0, at)
    strength = _strength(state, kind, by, at, faces(state.chance.below(ROLLS))[0])
    if name in DAMAGE:
        deal(state, at, strengths[strength], DAMAGE[name], by)
    elif deal(state, at, strengths[strength], damage.STRENGTHS[strength], by):
        _envenom(state, by, at)


def land(state: Berserk, kind: str, attacker: Piece, target: Piece, die: int) -> None:
    """B17. An attack that cannot miss, and gets no answer."""
    strength = _strength(state, kind, attacker, target, die)
    missile = missile_of(attacker, kind)
    if missile is None and attacker.modifiers:
        _blows_by_moment(state, attacker, strength, target, MISS)
    elif missile is None:
        if _strike(state, attacker, strength, target):
            _envenom(state, attacker, target)
    else:
        deal(state, target, missile.strengths[strength], DAMAGE[missile.name], attacker)


def exchange(state: Berserk, attacker: Piece, fighter: Piece, row: int, weakened: bool) -> None:
    """B18. The blows land together."""
    deals, takes = TABLES[state.options.dice][row].result(weakened)
    if state.log is not None:
        values = between(attacker, fighter) | {"deals": WORDS[deals], "takes": WORDS[takes]}
        state.emit("blows", **values, row=row, weakened=int(weakened))
    if deals == MISS:
        notice(state, MISSES, attacker, fighter.id)
    if attacker.modifiers or fighter.modifiers:
        _blows_by_moment(state, attacker, deals, fighter, takes)
        return
    wounded = _strike(state, attacker, deals, fighter)
    wounded_back = _strike(state, fighter, takes, attacker)
    if wounded:
        _envenom(state, attacker, fighter)
    if wounded_back:
        _envenom(state, fighter, attacker)


def _blows_by_moment(
    state: Berserk, attacker: Piece, deals: int, fighter: Piece, takes: int
) -> None:
    """B26. The same dice serve for each blow, and one that has been killed strikes no more."""
    own, other = moments_of(attacker, True), moments_of(fighter, False)
    for moment in sorted({*own, *other}):
        if attacker.health <= 0 or fighter.health <= 0:
            return
        wounded = moment in own and _strike(state, attacker, deals, fighter)
        wounded_back = moment in other and _strike(state, fighter, takes, attacker)
        if wounded:
            _envenom(state, attacker, fighter)
        if wounded_back:
            _envenom(state, fighter, attacker)


def _strike(state: Berserk, striker: Piece, strength: int, victim: Piece) -> int:
    if strength == MISS:
        return 0
    return deal(state, victim, force(striker, strength), damage.STRENGTHS[strength], striker)


def _envenom(state: Berserk, striker: Piece, victim: Piece) -> None:
    if POISON in striker.keywords and victim.health > 0:
        poison(state, victim, striker.keywords[POISON])
