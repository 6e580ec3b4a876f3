"""How a position stands, in points. A point is about one strike on a creature.

Cards are judged by their numbers and parsed text, so the bots can play a set they have never met.
"""

from __future__ import annotations

from functools import lru_cache
from math import fsum, inf
from typing import TYPE_CHECKING

from kitchentable.ai.cards.appraisal import (
    GROWING,
    arrival_worth,
    best_spending,
    chance_of,
    granted_worth,
    life_worth,
    printed_worth,
    text_worth,
)
from kitchentable.ai.cards.blows import is_plain, wounds_from
from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.counters import stored_worth
from kitchentable.ai.cards.rows.time import delayed_worth
from kitchentable.ai.cards.rule_changes import (
    is_barred,
    player_worth,
    share_kept,
    with_changed_rules,
)
from kitchentable.ai.evaluator import Parameters
from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.keywords import ARMOUR, DASH, MAGIC_PROOF, STEALTH
from kitchentable.effects.data.pieces import Piece
from kitchentable.games.heroes.rules import fighters
from kitchentable.games.heroes.rules import vocabulary as words
from kitchentable.games.heroes.rules.vocabulary import ATTACKED, CREATURE, DEFENDED, DIRECTED

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes, Player

# A creature: for being there at all, and for each point of strike and of life left.
BODY = 1.2
STRIKE = 1.0
HEALTH = 1.0
KEYWORD_WORTH = {
    ARMOUR: 1.2,
    MAGIC_PROOF: 0.6,
    words.ATTACK_EXPERIENCE: 1.0,
    words.DEFENCE_EXPERIENCE: 0.5,
    words.DIRECTED: 1.0,
    words.FIRST_STRIKE: 1.2,
    words.POISON: 1.0,
    words.REGENERATION: 0.7,
    words.SHOT: 1.6,
    words.VAMPIRISM: 0.8,
}
HIDDEN = 0.9  # The share of its worth that a creature has until it is revealed.
FACE_DOWN = 7.0  # An enemy's hidden creature, whatever it is imagined to be.
EQUIPMENT = 1.5  # What playing equipment or an event gains, for each coin of its cost.
UNSPENT = 0.1  # For each wound that a weapon has yet to deal.

# What a player holds.
CARD = 1.4
CARD_COST = 0.2  # A dear card is kept for a better target.
FULL_HAND = 6  # Cards past these will wait long to be played.
SPARE_CARD = 0.4
COIN = 5.0  # The first. Each is worth less than the one before, as fewer cards wait for it.
LAST_COIN = 10
PRAYER = 0.8
PRAYERS_NEEDED = 8
MISSED_DRAW = 8.0
SHORT_DECK = 4

HERO_POISON = 3.0

# What is likely to happen before this seat's next turn.
PLAN = 0.85  # The share of its gain that a creature has while it can still be played this turn.
BOOST = 0.6  # Likewise for the attack that a boost allows.
AMBUSH = 1.5  # For keeping coins open for one.
THREAT = 0.5  # The share of the enemy's next blows to the hero that counts as dealt.
LETHAL = 25.0  # If those would win.
EXPOSED = 0.17  # The share of a closed creature's possible loss that counts as lost.
GUARD = 0.06  # The share of its worth that a creature adds by being able to defend.
URGENT_DECK = 9
URGENCY = 0.15  # For each point of the enemy's life, and each card by which a deck is shorter.

# `medium`'s. `hard` has its own, in weights.json.
PARAMETERS = {
    "own life": 1.0,
    "foe life": 1.0,
    "foe cards": 1.0,
    "threat": THREAT,
    "doom": LETHAL,
    "exposed": EXPOSED,
    "guard": GUARD,
}

PRICES = Prices(
    fighters=words.CREATURES,
    body=BODY,
    stats=(STRIKE, HEALTH),
    card=CARD,
    keywords=KEYWORD_WORTH,
    resources={words.COIN: COIN / 2, words.PRAYER: PRAYER},
    entrances=(t.ARRIVES, words.REVEALED),
)


def evaluate(state: Heroes, seat: int, parameters: Parameters) -> float:
    return chance_of(lead(state, seat, parameters)) if state.turn else 0.5


def lead(state: Heroes, seat: int, parameters: Parameters) -> float:
    player = state.sides[seat]
    lead = _resources(player) - _resources(state.sides[1 - seat])
    own: list[Piece] = []
    foes: list[Piece] = []
    for piece in state.pieces.values():
        if piece.seat == seat:
            lead += worth(piece) * (parameters["own life"] if piece.id == seat else 1.0)
        else:
            stake = parameters["foe life" if piece.id == piece.seat else "foe cards"]
            lead -= (FACE_DOWN if piece.hidden else worth(piece)) * stake
        if piece.kind == CREATURE:
            (own if piece.seat == seat else foes).append(piece)
    for leader in state.pieces[0], state.pieces[1]:
        if leader.lasting:
            waiting = delayed_worth(PRICES, state, leader, worth)
            lead += waiting if leader.seat == seat else -waiting
    # A mulligan is judged on the first turn, and must not be swayed by one imagined draw.
    if state.turn > 1:
        lead += CARD_COST * sum([card.cost for card in player.hand])
        if state.catalogue.has_x:
            lead += GROWING * sum([card.costs_x for card in player.hand])
        if seat == state.active and player.open_coins:
            lead += _best_use_of_coins(_priced_hand(state, seat), player.open_coins)
    if seat == state.active:
        lead += _boosted_attacks(state, own, foes)
    return lead - (_danger(state, seat, own, foes, parameters) + _urgency(state, seat))


def worth(piece: Piece) -> float:
    """What a card in play is worth, without what it will lose at the end of the turn."""
    card, stored = piece.card, stored_worth(piece) if piece.counters else 0.0
    if not card.mortal:
        unspent = UNSPENT * piece.stats[0] * piece.stats[1] if piece.modifiers else 0.0
        return CARD + CARD_COST * card.cost + EQUIPMENT * (card.cost + 0.5) + unspent + stored
    strike, life = piece.stats
    if piece.temporary:
        strike -= piece.temporary.stats[0]
        life -= piece.temporary.stats[1]
    health = life - piece.wounds
    if piece.kind != CREATURE:
        points = life_worth(health) - HERO_POISON * piece.poison + stored
        return points + player_worth(piece) if piece.modifiers or piece.marks else points
    points = text_worth(PRICES, card) + stored
    if strike > 0:
        points += STRIKE * strike
    if health > 0:
        points += HEALTH * health
    if piece.keywords is not card.keywords:
        points += granted_worth(PRICES, piece)
    if piece.modifiers:
        points = with_changed_rules(piece, points)
    if piece.poison and piece.poison > piece.keywords.get(words.REGENERATION, 0):
        points *= 0.1 if piece.poison >= health else 1 - 0.9 * piece.poison / health
    return HIDDEN * points if piece.hidden else points


def _resources(player: Player) -> float:
    """Public facts only, so that they are the same in every imagined world."""
    held = len(player.hand)
    points = COIN * player.coins * (1 - player.coins / (2 * LAST_COIN))
    points += CARD * held - MISSED_DRAW * player.missed_draws
    if held > FULL_HAND:
        points -= (1 - SPARE_CARD) * CARD * (held - FULL_HAND)
    if player.prayers:
        points += PRAYER * min(player.prayers, PRAYERS_NEEDED) + 0.01 * player.prayers
    if len(player.deck) < SHORT_DECK:
        points -= 2 * CARD * (SHORT_DECK - len(player.deck))
    return points


def _priced_hand(state: Heroes, seat: int) -> tuple[tuple[Card, int], ...]:
    """The cards in hand, each with its price now."""
    hand = state.sides[seat].hand
    if state.surcharges or state.catalogue.prices_vary:
        return tuple([(card, price(state, seat, card)) for card in hand])
    return tuple([(card, card.cost) for card in hand])


@lru_cache(maxsize=4096)
def _best_use_of_coins(priced: tuple[tuple[Card, int], ...], coins: int) -> float:
    """The best use that a hand has for open coins: playing creatures, or lying in ambush.

    This makes a bot play two cards of 3 rather than one of 5, and spend on an ability only what
    it can spare.
    """
    uses = [
        [(cost, PLAN * _least_gain(card)), *((a.cost, AMBUSH) for a in card.rules.ambushes)]
        for card, cost in priced
    ]
    return best_spending(uses, coins)


@lru_cache(maxsize=8192)
def _least_gain(card: Card) -> float:
    """The least that playing a card should gain. A bot that hoped for more would never play it."""
    if card.kind != CREATURE:
        return 0.0
    points = printed_worth(PRICES, card) * share_kept(card)
    if STEALTH in card.keywords:
        points *= HIDDEN
    points += min(arrival_worth(PRICES, card), 0.0)
    return points - CARD - CARD_COST * card.cost - GROWING * card.costs_x


def _boosted_attacks(state: Heroes, own: list[Piece], foes: list[Piece]) -> float:
    """A boost until end of turn is worth only the better attack that it allows."""
    points = 0.0
    for piece in own:
        if piece.temporary and _ready(piece):
            plain = piece.clone()
            plain.temporary = None
            plain.derive_own()
            points += max(_best_attack(state, piece, foes) - _best_attack(state, plain, foes), 0)
    return BOOST * points


def _best_attack(state: Heroes, attacker: Piece, foes: list[Piece]) -> float:
    """The gain against the best defence, less the risk of standing closed afterwards."""
    if not _ready(attacker):
        return 0.0
    targets = [state.pieces[1 - attacker.seat], *(foe for foe in foes if not foe.hidden)]
    gain = -min(_undefended_gain(state, attacker, target) for target in targets)
    if DIRECTED not in attacker.keywords:
        for guard in filter(can_defend, foes):
            gain = min(gain, -_fight_gain(state, attacker, guard, answers=True))
    risk = (EXPOSED + GUARD) * worth(attacker) + THREAT if foes else 0.0
    return max(min(gain, LETHAL) - risk, 0.0)


def _danger(
    state: Heroes, seat: int, own: list[Piece], foes: list[Piece], parameters: Parameters
) -> float:
    """What the enemy's next attacks may cost, before this seat's cards open again."""
    attackers = foes if seat == state.active else [piece for piece in foes if _ready(piece)]
    if state.modified:
        attackers = [piece for piece in attackers if not is_barred(piece, "attack")]
    if not attackers:
        return 0.0
    guards = [piece for piece in own if can_defend(piece)]
    hero = state.pieces[seat]
    life, through = hero.health - hero.poison, unstoppable(attackers, len(guards), hero)
    points = parameters["doom"] if through >= life else 0.0
    if through:
        points += parameters["threat"] * (life_worth(life) - life_worth(life - through))
    if len(guards) < len(own):
        hardest = max([piece.stats[0] for piece in attackers])
        exposed = sorted([_loss(piece, hardest) for piece in own if piece.closed])
        points += parameters["exposed"] * fsum(exposed[-len(attackers) :]) / (1 + len(guards))
    return points - parameters["guard"] * fsum(sorted(map(worth, guards))[-len(attackers) :])


def _urgency(state: Heroes, seat: int) -> float:
    """A seat that will run out of cards first (H15) cannot wait: only wounding the hero helps."""
    own, foe = state.sides[seat], state.sides[1 - seat]
    cards = len(own.deck) - own.missed_draws
    foe_cards = len(foe.deck) - foe.missed_draws
    draws_next = seat != state.active
    if cards >= URGENT_DECK or cards >= foe_cards + draws_next:
        return 0.0
    return URGENCY * (URGENT_DECK - cards) * state.pieces[1 - seat].health


def unstoppable(attackers: list[Piece], guards: int, hero: Piece) -> int:
    """The wounds that reach a hero when each guard stops one of the hardest blows."""
    through, stoppable = min(hero.absorbed - hero.keywords.get(ARMOUR, 0), 0), []
    for piece in attackers:
        if DIRECTED in piece.keywords:
            through += max(piece.stats[0], 0)
        else:
            stoppable.append(max(piece.stats[0], 0))
    return max(through + sum(sorted(stoppable, reverse=True)[guards:]), 0)


def killing_blow(state: Heroes) -> Piece | None:
    """The creature to attack with next, if attacking with all would win whoever defends."""
    seat = state.active
    hero = state.pieces[1 - seat]
    ready = [piece for piece in state.pieces.values() if piece.seat == seat and _ready(piece)]
    if state.modified:
        # Who may attack whom is slow to find, and mostly not even all of them would do.
        own = [piece for piece in state.pieces.values() if piece.seat == seat and piece.card.mortal]
        everyone = [fighters.as_attacker(state, piece) for piece in own]
        if unstoppable(everyone, _guards(state, hero), hero) < hero.health:
            return None
        ready = _able_to_attack(state, own, hero)
        if hero.modifiers and sum([_blow(state, piece, hero) for piece in ready]) < hero.health:
            return None
    if sum([piece.stats[0] for piece in ready]) < hero.health:
        return None
    if unstoppable(ready, _guards(state, hero), hero) < hero.health:
        return None
    return max(ready, key=lambda piece: piece.stats[0], default=None)


def _guards(state: Heroes, hero: Piece) -> int:
    return sum(piece.seat == hero.seat and can_defend(piece) for piece in state.pieces.values())


def _able_to_attack(state: Heroes, own: list[Piece], hero: Piece) -> list[Piece]:
    able = [fighters.as_attacker(state, p) for p in own if not fighters.against_attack(state, p)]
    return [piece for piece in able if hero in fighters.attack_targets(state, piece)]


def best_defender(
    state: Heroes, attacker: Piece, target: Piece, candidates: list[Piece], must: bool = False
) -> Piece | None:
    """By a quick reckoning of each fight, which leaves out triggers."""
    best_gain = -inf if must else _undefended_gain(state, attacker, target)
    best = None
    for defender in candidates:
        if (gain := _fight_gain(state, attacker, defender, answers=True)) > best_gain:
            best, best_gain = defender, gain
    return best


def best_target(state: Heroes, attacker: Piece, targets: list[Piece]) -> Piece:
    return min(targets, key=lambda target: _undefended_gain(state, attacker, target))


def _undefended_gain(state: Heroes, attacker: Piece, target: Piece) -> float:
    """What the attacked side gains if it names no defender."""
    if target.kind == CREATURE:
        return _fight_gain(state, attacker, target, answers=not target.closed)
    left = target.health - _blow(state, attacker, target)
    return life_worth(left) - life_worth(target.health) if left > 0 else -inf


def _fight_gain(state: Heroes, attacker: Piece, foe: Piece, answers: bool) -> float:
    """What the attacked side gains."""
    taken, dealt = _blow(state, attacker, foe), _blow(state, foe, attacker) if answers else 0
    edge = (words.FIRST_STRIKE in attacker.keywords) - (words.FIRST_STRIKE in foe.keywords)
    if edge > 0 and taken >= foe.health:
        dealt = 0
    elif edge < 0 and dealt >= attacker.health:
        taken = 0
    return _strike_loss(foe, attacker, dealt) - _strike_loss(attacker, foe, taken)


def _strike_loss(striker: Piece, victim: Piece, wounds: int) -> float:
    if 0 < wounds < victim.health and words.POISON in striker.keywords and not victim.poison:
        poisoned = victim.clone()
        poisoned.wounds += wounds
        poisoned.poison = striker.keywords[words.POISON]
        return worth(victim) - worth(poisoned)
    return _loss(victim, wounds)


def _blow(state: Heroes, striker: Piece, victim: Piece) -> int:
    if not is_plain(state, striker, victim):
        return wounds_from(state, striker, victim, striker.stats[0])
    armour = max(victim.keywords.get(ARMOUR, 0) - victim.absorbed, 0)
    return max(striker.stats[0] - armour, 0)


def _loss(piece: Piece, wounds: int) -> float:
    return worth(piece) if wounds >= piece.health else HEALTH * wounds


def _ready(piece: Piece) -> bool:
    return (
        not piece.closed
        and piece.kind == CREATURE
        and not piece.hidden
        and (not piece.fresh or DASH in piece.keywords)
        and ATTACKED not in piece.used
    )


def can_defend(piece: Piece) -> bool:
    return (
        not piece.closed
        and piece.kind == CREATURE
        and not piece.hidden
        and DEFENDED not in piece.used
        and not (piece.modifiers and is_barred(piece, "block"))
    )
