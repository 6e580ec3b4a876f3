"""How a position stands, in points. A point is about a crystal's worth of creature."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.ai.cards.appraisal import chance_of
from kitchentable.ai.cards.rows.counters import stored_worth
from kitchentable.ai.cards.rows.time import delayed_worth
from kitchentable.ai.cards.rule_changes import with_changed_rules
from kitchentable.effects.data.keywords import ARMOUR, REGENERATION
from kitchentable.effects.data.pieces import Piece
from kitchentable.games.berserk.ai.ratings import PRICES, rating, rating_with
from kitchentable.games.berserk.rules.phases import BATTLE

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

# A creature strikes as hard with one life as with ten. So part of its worth goes only with its
# death, and each wound counts for more than the one before: a bot finishes what it has begun.
ALIVE = 0.25
FOCUS = 0.8
POISON_TURNS = 2.5
FACE_DOWN = 5.0  # An enemy's hidden creature, whatever it is imagined to be.
SHARPNESS = 2.5  # A lead of 6 crystals is about a 73% chance.
VICTORY = 100.0


def evaluate(state: Berserk, seat: int) -> float:
    return chance_of(SHARPNESS * lead(state, seat)) if state.phase == BATTLE else 0.5


def lead(state: Berserk, seat: int) -> float:
    if state.result:
        return VICTORY * ((seat in state.result.winners) - (1 - seat in state.result.winners))
    points = 0.0
    for piece in state.creatures():
        if piece.seat == seat:
            points += worth(piece)
        else:
            points -= FACE_DOWN if piece.hidden else worth(piece)
    for leader in state.pieces[0], state.pieces[1]:
        if leader.lasting:
            waiting = delayed_worth(PRICES, state, leader, worth)
            points += waiting if leader.seat == seat else -waiting
    return points


def worth(piece: Piece, wounds: int = 0, poison: int = 0) -> float:
    """With so many more wounds, and at least so much poison. Temporary bonuses are left out."""
    if not piece.card.mortal:
        return rating(piece.card)
    life, keywords = piece.stats[-1], piece.keywords
    wounds += piece.wounds
    if wounds >= life:
        return 0.0
    health: float = life - wounds
    mending = keywords.get(REGENERATION, 0)
    if poison := max(poison, piece.poison):
        bite = max(poison - keywords.get(ARMOUR, 0), 0)
        if bite >= health:
            return 0.1 * ALIVE * full_worth(piece)
        health = max(health - POISON_TURNS * bite, health / (1 + POISON_TURNS))
    if mending:
        health += 0.6 * min(mending, life - health)
    share: float = (health / life) ** FOCUS
    whole = with_changed_rules(piece, full_worth(piece)) if piece.modifiers else full_worth(piece)
    return whole * (ALIVE + (1 - ALIVE) * share)


def full_worth(piece: Piece) -> float:
    if piece.permanent is None and not piece.counters:
        return rating(piece.card)
    bare = Piece(piece.id, piece.card, piece.seat)
    bare.permanent, bare.counters = piece.permanent, piece.counters
    bare.derive_own()
    return rating_with(piece.card, bare.stats, bare.keywords) + stored_worth(piece)
