"""What a magic card or an artifact would be worth if it were used now, in warriors."""

from math import fsum

from kitchentable.core.steps import Action
from kitchentable.games.battles.ai.evaluation import firepower, heuristic_of
from kitchentable.games.battles.board.pieces import Piece, gap
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.components import magic_cards
from kitchentable.games.battles.components.magic_cards import Spell
from kitchentable.games.battles.rules import melee, spells
from kitchentable.games.battles.rules.guns import ready_guns
from kitchentable.games.battles.rules.magic import artifact_of, artifact_uses
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.variant import MANOEUVRE, SHOOTING

WORTH_CASTING = 0.15  # Anything less is kept, and the turn's magic goes on research.
CHARGE = 200  # Warriors nearer than this to an enemy may be fighting within the round.
# What each card that works on guns does to their fire, as a share of it.
GUNNERY = {
    magic_cards.SCATTER: 0.5,
    magic_cards.RANGE: 0.6,
    magic_cards.VOLLEYS: 1.0,
    magic_cards.BARRELS: 0.7,
    magic_cards.SHELL_WEIGHT: 0.3,
    magic_cards.MISFIRE: 1.0,
    magic_cards.RUST: 1.0,
    magic_cards.GHOST_CREW: 0.2,
}


def spell_value(state: Battles, spell: Spell) -> float:
    card, seat = spell.card, spell.seat
    gains = [target_value(state, spell, piece) for piece in spells.subjects(state, spell)]
    if card.effect in GUNNERY:
        return GUNNERY[card.effect] * _fire_of(state, spell)
    match card.effect:
        case magic_cards.FOOTING | magic_cards.WARD:
            return 0.3 * firepower_against(state, seat)
        case magic_cards.STRENGTH:
            return 0.15 * abs(card.amount) * _charging(state, seat)
        case magic_cards.TRUCE:
            return 0.2 * (_charging(state, state.next_seat(seat)) - _charging(state, seat))
        case magic_cards.STEPS:
            return 0.1 * abs(card.amount)
        case magic_cards.WINGS | magic_cards.GRIP:
            return 0.1 * _at_walls(state, seat)
        case magic_cards.HUSH:
            return 0.2 * len(state.sides[state.next_seat(seat)].supply)
        case magic_cards.DISPEL:
            lasting = [other for other in state.spells if other.card.effect in magic_cards.LASTING]
            return 0.3 * len(lasting)
        case magic_cards.STUDY:
            return 0.2 * card.amount
    return max(gains, default=0.0) if card.effect in spells.AIMED else fsum(gains)


def target_value(state: Battles, spell: Spell, piece: Piece) -> float:
    """What the caster gains when a spell touches this piece."""
    match spell.card.effect:
        case magic_cards.SMITE | magic_cards.QUAKE:
            loss = heuristic_of(state).worth(state, piece) * (7 - spell.card.amount) / 6
            return -loss if piece.seat == spell.seat else loss
        case magic_cards.JAM:
            return 0.0 if piece.jammed else firepower(state, piece)
        case magic_cards.RECALL:
            return piece.at.across(state.zone(piece.seat).nearest(piece.at)) / 2000
        case magic_cards.MEND:
            return 0.4
    return heuristic_of(state).worth(state, piece)


def firepower_against(state: Battles, seat: int) -> float:
    return fsum(firepower(state, gun) for gun in state.enemies(seat, GUN, MACHINE))


def _fire_of(state: Battles, spell: Spell) -> float:
    """The fire of the guns that a spell touches."""
    card, total = spell.card, 0.0
    for seat in filter(spell.touches, range(state.players)):
        for gun in ready_guns(state, seat):
            typed = not card.guns or (gun.sheet.weapon and gun.sheet.weapon.type in card.guns)
            if typed and (card.effect != magic_cards.RUST or gun.sheet.kind == MACHINE):
                total += firepower(state, gun)
    return total


def _charging(state: Battles, seat: int) -> int:
    enemies = state.enemies(seat, WARRIOR, MACHINE)
    fighters = state.fielded(seat, WARRIOR, MACHINE)
    return sum(any(gap(own, enemy) < CHARGE for enemy in enemies) for own in fighters)


def _at_walls(state: Battles, seat: int) -> int:
    """The warriors who have come up against something built outside their own camp."""
    field, home = state.setup.battlefield, state.zone(seat).grown(CHARGE)
    away = [w for w in state.fielded(seat, WARRIOR) if not home.holds(w.at.x, w.at.y)]
    return sum(field.obstacle(w.at, CHARGE // 4, w.sheet.height) is not None for w in away)


def artifact_to_use(state: Battles, seat: int) -> Action | None:
    uses = artifact_uses(state, seat)
    return next((use for use in uses if _is_worth_using(state, state.pieces[int(use[1])])), None)


def _is_worth_using(state: Battles, keeper: Piece) -> bool:
    spell = artifact_of(state, keeper)
    match spell.card.effect:
        case magic_cards.STEPS:
            return keeper.die > 0 and not keeper.spent
        case magic_cards.STRENGTH:
            fighters = [own for own, _ in melee.contacts(state, keeper.seat)]
            return state.phase == MANOEUVRE and any(f.sheet.unit == spell.unit for f in fighters)
    for_own_guns = spell.card.effect == magic_cards.SCATTER and spell.touches(keeper.seat)
    if (state.phase == SHOOTING) != for_own_guns:
        return False
    return state.round > 1 and spell_value(state, spell) >= WORTH_CASTING
