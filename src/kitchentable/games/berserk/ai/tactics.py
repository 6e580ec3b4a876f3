"""What an attack is expected to gain, over every fall of the dice, in the evaluation's points."""

from __future__ import annotations

from collections.abc import Callable
from math import fsum
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from kitchentable.ai.cards.blows import is_plain, wounds_from
from kitchentable.ai.deadlines import is_late
from kitchentable.ai.game_ai import GameAI
from kitchentable.cards.language.grammar.damage import STRENGTHS
from kitchentable.cards.language.timing.attacks import SIMPLE_STRIKES
from kitchentable.core.steps import Action
from kitchentable.effects.attacks.in_hand import UNANSWERED, Blow, fighter_of
from kitchentable.effects.attacks.landing import wounds_expected
from kitchentable.effects.attacks.reckoning import armour_stopping, is_made, reckoned
from kitchentable.effects.data.attack_keywords import ATTACK_ARMOUR
from kitchentable.effects.data.keywords import ARMOUR, POISON
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.modifiers.attacks.tactic import MEETS_AS_OPEN
from kitchentable.games.berserk.ai.ability_priors import ABILITY_PRIORS
from kitchentable.games.berserk.ai.evaluation import lead, worth
from kitchentable.games.berserk.rules import abilities, blows, field
from kitchentable.games.berserk.rules.dice import (
    MISS,
    Row,
    odds_of_rows,
    odds_of_strengths,
    strength_of,
)
from kitchentable.games.berserk.rules.rolling import Attack
from kitchentable.games.berserk.rules.targets import MAGIC, STRIKE, is_protected, missile_of
from kitchentable.games.berserk.rules.vocabulary import CREATURE

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

ARMOUR_USED = 0.4  # The share of a wound that using up a point of Armour is worth, for later blows.
GUARD = 0.04  # The share of its worth that a creature loses by closing in the enemy's turn.
TURN = 0.13  # Likewise in its own turn, when it could still have attacked.
MOST_ANSWERS = 50
DEFAULTS = GameAI(priors=ABILITY_PRIORS)
MOST_CACHED = 10_000

_gains: dict[object, float] = {}


class Fight(NamedTuple):
    kind: str
    attacker: int
    fighter: int


def harm(victim: Piece, force: int, past_armour: bool = False, poison: int = 0) -> float:
    """What the victim loses by one blow."""
    if force <= 0:
        return 0.0
    whole = worth(victim)
    armour = 0 if past_armour else max(victim.keywords.get(ARMOUR, 0) - victim.absorbed, 0)
    wounds = max(force - armour, 0)
    loss = whole - worth(victim, wounds, poison) if wounds else 0.0
    if armour and wounds < victim.health:
        loss += ARMOUR_USED * min(force, armour) * whole / (2 * victim.stats[-1])
    return loss


def blow_harm(state: Berserk, blow: Blow) -> float:
    """B35. What its victim loses, if nothing more is done about it."""
    victim, striker = state.pieces.get(blow.victim), fighter_of(state, blow.striker)
    if victim is None or blow.blocked:
        return 0.0
    poison = striker.keywords.get(POISON, 0) * (blow.kind in SIMPLE_STRIKES)
    loss = harm(victim, wounds_expected(state, blow), past_armour=True, poison=poison)
    if ATTACK_ARMOUR in victim.keywords:
        stopped = armour_stopping(state, reckoned(state, blow, spend=False))
        loss += ARMOUR_USED * stopped * worth(victim) / (2 * max(victim.stats[-1], 1))
    return loss


def _is_plain(state: Berserk, attacker: Piece, target: Piece) -> bool:
    """Nothing but what `_cache_key` holds has a say in their blows."""
    adjusted = state.catalogue.extended and (attacker.modifiers or target.modifiers)
    return not adjusted and is_plain(state, attacker, target)


def strike_harm(
    state: Berserk, striker: Piece, victim: Piece, answering: bool = False
) -> list[float]:
    """By the strength of the blow, MISS included."""
    if state.catalogue.extended:
        dealt = [
            blows.answer_of(state, striker, victim, strength)
            if answering
            else blows.blow_of(state, STRIKE, striker, victim, strength)
            for strength in range(MISS)
        ]
        return [blow_harm(state, blow) for blow in dealt] + [0]
    poison = striker.keywords.get(POISON, 0)
    forces = striker.stats[:MISS]
    if is_plain(state, striker, victim):
        return [harm(victim, force, poison=poison) for force in forces] + [0]
    blows_dealt = zip(forces, STRENGTHS, strict=True)
    wounds = [wounds_from(state, striker, victim, *blow) for blow in blows_dealt]
    return [harm(victim, one, past_armour=True, poison=poison) for one in wounds] + [0]


def _cache_key(piece: Piece) -> object:
    """All that a blow, dealt or taken, depends on."""
    keywords = None if piece.keywords is piece.card.keywords else tuple(piece.keywords.items())
    hurts = piece.wounds, piece.poison, piece.absorbed, piece.counters
    return piece.card, piece.stats, keywords, piece.permanent, piece.hidden, hurts


def _cached(key: object, compute: Callable[[], float]) -> float:
    """Most pairs of creatures are as they were at the last decision."""
    gain = _gains.get(key)
    if gain is None:
        if len(_gains) > MOST_CACHED:
            _gains.clear()
        gain = _gains[key] = compute()
    return gain


def strike_gain(state: Berserk, attacker: Piece, fighter: Piece, closed: bool) -> float:
    """B17-B19."""
    if state.modified and not _is_plain(state, attacker, fighter):  # Others may have a say.
        return _strike_gain(state, attacker, fighter, closed)
    key = _cache_key(attacker), _cache_key(fighter), closed, state.options.dice
    return _cached(key, lambda: _strike_gain(state, attacker, fighter, closed))


def _strike_gain(state: Berserk, attacker: Piece, fighter: Piece, closed: bool) -> float:
    dealt = strike_harm(state, attacker, fighter)
    if state.catalogue.extended:
        is_unanswered = is_made(state, UNANSWERED, attacker, fighter) or fighter.kind != CREATURE
        closed = is_unanswered or (closed and not has_rule(fighter, MEETS_AS_OPEN))
    if closed:
        return fsum(map(mul, odds_of_strengths(blows.bonuses(state, attacker, fighter)[0]), dealt))
    taken = strike_harm(state, fighter, attacker, answering=True)
    gain = 0.0
    for row, odds in odds_of_rows(state.options.dice, *blows.bonuses(state, attacker, fighter)):
        gain += odds * row_gain(row, dealt, taken)
    return gain


def strike_met_by(state: Berserk, attacker: Piece, target: Piece, fighter: Piece) -> float:
    """The attacker's gain if the target fights, or if a defender does and then closes (B16)."""
    gain = strike_gain(state, attacker, fighter, fighter.closed)
    return gain if fighter is target else gain + GUARD * worth(fighter)


def missile_gain(state: Berserk, attacker: Piece, kind: str, target: Piece) -> float:
    if state.modified and not _is_plain(state, attacker, target):
        return _missile_gain(state, attacker, kind, target)
    key = _cache_key(attacker), _cache_key(target), kind
    return _cached(key, lambda: _missile_gain(state, attacker, kind, target))


def _missile_gain(state: Berserk, attacker: Piece, kind: str, target: Piece) -> float:
    missile = missile_of(attacker, kind)
    if missile is None or is_protected(target, kind):
        return 0.0
    if state.catalogue.extended:
        return one_die_gain(state, Attack(kind, attacker.id, target.id))
    if is_plain(state, attacker, target):
        harms = [harm(target, force, past_armour=kind == MAGIC) for force in missile.strengths]
    else:
        sort = blows.DAMAGE[missile.name]
        wounds = [wounds_from(state, attacker, target, force, sort) for force in missile.strengths]
        harms = [harm(target, one, past_armour=True) for one in wounds]
    return fsum(map(mul, odds_of_strengths(blows.bonuses(state, attacker, target, kind)[0]), harms))


def one_die_gain(state: Berserk, attack: Attack, total: int | None = None) -> float:
    """B17. With `total`, the die has been thrown."""
    attacker, target = fighter_of(state, attack.attacker), state.pieces[attack.fighter]
    kind, traits = attack.kind, attack.traits
    harms = [
        blow_harm(state, blows.blow_of(state, kind, attacker, target, one, attack.forces, traits))
        for one in range(MISS)
    ]
    if total is not None:
        return harms[strength_of(total)]
    bonus = blows.bonuses(state, attacker, target, kind, traits)[0]
    return fsum(map(mul, odds_of_strengths(bonus), harms))


def row_gain(row: Row, dealt: list[float], taken: list[float]) -> float:
    """B19. Each side weakens its blow where that serves it."""
    result = dealt[row.blows.deals] - taken[row.blows.takes]
    if not row.weakened:
        return result
    weakened = dealt[row.weakened.deals] - taken[row.weakened.takes]
    return max(result, weakened) if row.attackers_choice else min(result, weakened)


def after_use(state: Berserk, action: Action) -> Berserk:
    """A copy in which an ability has done its work, with the default answer to all that it asks."""
    twin = state.clone()
    depth = len(twin.pending)
    abilities.use_ability(twin, action)
    return settled(twin, depth)


def after_move(state: Berserk, piece: Piece, cell: int) -> Berserk:
    """Likewise for a move."""
    twin = state.clone()
    field.move(twin, twin.pieces[piece.id], cell)
    return settled(twin, len(state.pending))


def settled(twin: Berserk, depth: int) -> Berserk:
    twin.advance()
    for _ in range(MOST_ANSWERS):
        if twin.result or len(twin.pending) <= depth or is_late():
            break
        twin.play(DEFAULTS.default(twin))
    return twin


def sudden_gain(state: Berserk, action: Action, fight: Fight) -> float:
    """B23. What the ability does, and what it changes in the attack that is under way."""
    user = state.pieces[int(action[1])]
    after = _position_worth(after_use(state, action), user.seat, fight)
    gain = after - _position_worth(state, user.seat, fight)
    return gain - (TURN if user.seat == state.active else GUARD) * worth(user)


def _position_worth(state: Berserk, seat: int, fight: Fight) -> float:
    attacker, fighter = state.pieces.get(fight.attacker), state.pieces.get(fight.fighter)
    if attacker is None or fighter is None:
        return lead(state, seat)
    if fight.kind == STRIKE:
        gain = strike_gain(state, attacker, fighter, fighter.closed)
    else:
        gain = missile_gain(state, attacker, fight.kind, fighter)
    return lead(state, seat) + (gain if attacker.seat == seat else -gain)
