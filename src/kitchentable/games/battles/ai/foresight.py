"""What a magic card would be worth if it were cast now, in warriors. Bots cast by this."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING

from kitchentable.games.battles.ai.evaluation import firepower, worth
from kitchentable.games.battles.rules import spellbook, spells
from kitchentable.games.battles.rules.aiming import ready_guns
from kitchentable.games.battles.rules.pieces import Piece, gap
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.spellbook import Spell

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

WORTH_CASTING = 0.15  # Anything less is kept, and the turn's magic goes on research.
CHARGE = 200  # Warriors nearer than this to an enemy may be fighting within the round.
# What each card that works on guns does to their fire, as a share of it.
GUNNERY = {
    spellbook.SCATTER: 0.5,
    spellbook.RANGE: 0.6,
    spellbook.VOLLEYS: 1.0,
    spellbook.BARRELS: 0.7,
    spellbook.SHELL_WEIGHT: 0.3,
    spellbook.MISFIRE: 1.0,
    spellbook.RUST: 1.0,
    spellbook.GHOST_CREW: 0.2,
}


def spell_worth(state: Battles, spell: Spell) -> float:
    card, seat = spell.card, spell.seat
    gains = [subject_worth(state, spell, piece) for piece in spells.subjects(state, spell)]
    if card.effect in GUNNERY:
        return GUNNERY[card.effect] * _fire_of(state, spell)
    match card.effect:
        case spellbook.FOOTING | spellbook.WARD:
            return 0.3 * firepower_against(state, seat)
        case spellbook.STRENGTH:
            return 0.15 * abs(card.amount) * _charging(state, seat)
        case spellbook.TRUCE:
            return 0.2 * (_charging(state, state.next_seat(seat)) - _charging(state, seat))
        case spellbook.STEPS:
            return 0.1 * abs(card.amount)
        case spellbook.WINGS | spellbook.GRIP:
            return 0.1 * _at_walls(state, seat)
        case spellbook.HUSH:
            return 0.2 * len(state.sides[state.next_seat(seat)].supply)
        case spellbook.DISPEL:
            lasting = [other for other in state.spells if other.card.effect in spellbook.LASTING]
            return 0.3 * len(lasting)
        case spellbook.STUDY:
            return 0.2 * card.amount
    return max(gains, default=0.0) if card.effect in spells.AIMED else fsum(gains)


def subject_worth(state: Battles, spell: Spell, piece: Piece) -> float:
    """What the caster gains when a spell touches this piece."""
    match spell.card.effect:
        case spellbook.SMITE | spellbook.QUAKE:
            loss = worth(state, piece) * (7 - spell.card.amount) / 6
            return -loss if piece.seat == spell.seat else loss
        case spellbook.JAM:
            return 0.0 if piece.jammed else firepower(state, piece)
        case spellbook.RECALL:
            return piece.at.across(state.zone(piece.seat).nearest(piece.at)) / 2000
        case spellbook.MEND:
            return 0.4
    return worth(state, piece)


def firepower_against(state: Battles, seat: int) -> float:
    return fsum(firepower(state, gun) for gun in state.enemies(seat, GUN, MACHINE))


def _fire_of(state: Battles, spell: Spell) -> float:
    """The fire of the guns that a spell touches."""
    card, total = spell.card, 0.0
    for seat in filter(spell.touches, range(state.players)):
        for gun in ready_guns(state, seat):
            typed = not card.guns or (gun.sheet.weapon and gun.sheet.weapon.type in card.guns)
            if typed and (card.effect != spellbook.RUST or gun.sheet.kind == MACHINE):
                total += firepower(state, gun)
    return total


def _charging(state: Battles, seat: int) -> int:
    enemies = state.enemies(seat, WARRIOR, MACHINE)
    fighters = state.fielded(seat, WARRIOR, MACHINE)
    return sum(any(gap(own, enemy) < CHARGE for enemy in enemies) for own in fighters)


def _at_walls(state: Battles, seat: int) -> int:
    """The warriors who have come up against something built outside their own camp."""
    field, home = state.kit.battlefield, state.zone(seat).grown(CHARGE)
    away = [w for w in state.fielded(seat, WARRIOR) if not home.holds(w.at.x, w.at.y)]
    return sum(field.obstacle(w.at, CHARGE // 4, w.sheet.height) is not None for w in away)
