"""The wounds that the dice decide (B17, B18, B22)."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitchentable.cards.card import Keywords
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.tree import MISSES
from kitchentable.core.messages import Value
from kitchentable.effects.attacks.in_hand import IGNORED, IGNORING, Blow
from kitchentable.effects.attacks.landing import wounds_expected
from kitchentable.effects.attacks.reckoning import die_bonus, is_made, keywords_seen
from kitchentable.effects.combat.fighting import moments_of
from kitchentable.effects.damage.dealing import deal, expected
from kitchentable.effects.damage.life import poison
from kitchentable.effects.data.attack_keywords import ATTACK_ARMOUR
from kitchentable.effects.data.keywords import (
    ARMOUR,
    ATTACK_EXPERIENCE,
    DEFENCE_EXPERIENCE,
    POISON,
    SHOT,
)
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, number_of
from kitchentable.effects.modifiers.attacks.tactic import IGNORES_ABILITIES
from kitchentable.effects.triggers import notice
from kitchentable.games.berserk.rules.dice import (
    MISS,
    ROLLS,
    TABLES,
    WORDS,
    Blows,
    faces,
    strength_of,
)
from kitchentable.games.berserk.rules.targets import KINDS, STRIKE, VERB_OF, VERBS, missile_of
from kitchentable.games.berserk.rules.vocabulary import DISCHARGE, SHOOTING_EXPERIENCE, THROW

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

DAMAGE = {SHOT: damage.SHOT, THROW: damage.THROW, DISCHARGE: damage.DISCHARGE}
"""The kind that each missile deals."""
EXPERIENCE: dict[str, tuple[str, str]] = {
    STRIKE: (ATTACK_EXPERIENCE, "strike rolls"),
    **dict.fromkeys(VERBS.values(), (SHOOTING_EXPERIENCE, "shooting rolls")),
}


def bonuses(
    state: Berserk,
    attacker: Piece,
    fighter: Piece,
    kind: str = STRIKE,
    traits: tuple[str, ...] = (),
) -> tuple[int, int]:
    """For the attacker's die, and for one that meets it."""
    bonus = _experience(attacker, kind)
    if not state.catalogue.extended:
        return bonus, _defence(fighter, fighter.keywords)
    bonus += die_bonus(state, attacker, KINDS[kind], fighter, traits)
    if IGNORING in traits or has_rule(attacker, IGNORES_ABILITIES):
        return bonus, 0
    defence = _defence(fighter, keywords_seen(attacker, fighter))
    return bonus, defence + die_bonus(state, fighter, attacks.RETURN, attacker)


def _defence(fighter: Piece, keywords: Keywords) -> int:
    bonus = keywords.get(DEFENCE_EXPERIENCE, 0)
    return number_of(fighter, "defence rolls", bonus) if fighter.modifiers else bonus


def _experience(attacker: Piece, kind: str) -> int:
    keyword, rolls = EXPERIENCE.get(kind, ("", "other rolls"))
    bonus = attacker.keywords.get(keyword, 0)
    return number_of(attacker, rolls, bonus) if attacker.modifiers else bonus


def force(striker: Piece, strength: int) -> int:
    return 0 if strength == MISS else max(striker.stats[strength], 0)


def armour_left(piece: Piece) -> int:
    return max(
        max(piece.keywords.get(ARMOUR, 0), piece.keywords.get(ATTACK_ARMOUR, 0)) - piece.absorbed, 0
    )


def wounds(
    state: Berserk, striker: Piece, strength: int, victim: Piece, answering: bool = False
) -> int:
    """How much of a strike would get through Armour, and whatever else changes it."""
    if strength == MISS:
        return 0
    if state.catalogue.extended:
        blow = (
            answer_of(state, striker, victim, strength)
            if answering
            else blow_of(state, STRIKE, striker, victim, strength)
        )
        return wounds_expected(state, blow)
    return expected(state, victim, force(striker, strength), damage.STRENGTHS[strength], striker)


def between(attacker: Piece, fighter: Piece) -> dict[str, Value]:
    """The values of an event that names both."""
    doer: dict[str, Value] = {"seat": attacker.seat, "piece": attacker.id}
    return doer | {"card": attacker.card.name, "other": fighter.id, "other_card": fighter.card.name}


def blow_of(
    state: Berserk,
    kind: str,
    striker: Piece,
    victim: Piece,
    strength: int,
    forces: tuple[int, ...] = (),
    traits: tuple[str, ...] = (),
) -> Blow:
    """With no `forces`, it has those of its striker's own attack of that kind."""
    missile = missile_of(striker, kind)
    forces = forces or (missile.strengths if missile else ())
    if has_rule(striker, IGNORES_ABILITIES):
        traits += (IGNORING,)
    if kind == STRIKE and is_made(state, attacks.DIRECTED, striker, victim):
        traits += (attacks.DIRECTED,)
    return Blow(striker.id, victim.id, KINDS[kind], strength, forces, traits)


def answer_of(state: Berserk, fighter: Piece, attacker: Piece, strength: int) -> Blow:
    traits = (IGNORED,) * has_rule(attacker, IGNORES_ABILITIES)
    blow = blow_of(state, STRIKE, fighter, attacker, strength, (), traits)
    return replace(blow, kind=attacks.RETURN)


def both_of(
    state: Berserk, attacker: Piece, deals: int, fighter: Piece, takes: int, traits: tuple[str, ...]
) -> tuple[Blow, ...]:
    dealt = [blow_of(state, STRIKE, attacker, fighter, deals, (), traits)] * (deals != MISS)
    return (*dealt, *[answer_of(state, fighter, attacker, takes)] * (takes != MISS))


def strength_by(state: Berserk, attacker: Piece, target: Piece, die: int, bonus: int) -> int:
    """B17."""
    strength = strength_of(die + bonus)
    if state.log is not None:
        values = between(attacker, target) | {"strength": WORDS[strength]}
        state.emit_reveal("die", surprise=True, **values, die=die, bonus=bonus, total=die + bonus)
        state.emit("lands", **values)
    return strength


def launch(state: Berserk, kind: str, forces: tuple[int, ...], by: Piece, at: Piece) -> None:
    """B27. An attack that an effect makes, in a game without the Extended Rules."""
    verb = STRIKE if kind == attacks.LONG else VERB_OF[kind]
    state.note(verb, by, 0, at)
    die = faces(state.chance.below(ROLLS))[0]
    strength = strength_by(state, by, at, die, _experience(by, verb))
    if verb != STRIKE:
        deal(state, at, forces[strength], kind, by)
    elif deal(state, at, forces[strength], damage.STRENGTHS[strength], by):
        _envenom(state, by, at)


def land(state: Berserk, kind: str, attacker: Piece, target: Piece, die: int) -> None:
    """B17. An attack that cannot miss, and gets no answer."""
    strength = strength_by(state, attacker, target, die, _experience(attacker, kind))
    missile = missile_of(attacker, kind)
    if missile is None and attacker.modifiers:
        _blows_by_moment(state, attacker, strength, target, MISS)
    elif missile is None:
        if _strike(state, attacker, strength, target):
            _envenom(state, attacker, target)
    else:
        deal(state, target, missile.strengths[strength], DAMAGE[missile.name], attacker)


def by_the_table(
    state: Berserk, attacker: Piece, fighter: Piece, row: int, weakened: bool
) -> Blows:
    deals, takes = TABLES[state.options.dice][row].result(weakened)
    if state.log is not None:
        values = between(attacker, fighter) | {"deals": WORDS[deals], "takes": WORDS[takes]}
        state.emit("blows", **values, row=row, weakened=int(weakened))
    if deals == MISS:
        notice(state, MISSES, attacker, fighter.id)
    return Blows(deals, takes)


def exchange(state: Berserk, attacker: Piece, deals: int, fighter: Piece, takes: int) -> None:
    """B18. The blows land together."""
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
