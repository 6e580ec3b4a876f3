"""How a position stands, in points. A point is about one strike or one life on a creature."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from math import log, tanh
from typing import TYPE_CHECKING

from kitchentable.cards import tree as t
from kitchentable.cards.card import Card
from kitchentable.effects.keywords import ARMOUR, MAGIC_PROOF
from kitchentable.effects.pieces import Piece
from kitchentable.games.heroes import vocabulary as words
from kitchentable.games.heroes.vocabulary import ATTACKED, CREATURE, DASH, DEFENDED, DIRECTED

if TYPE_CHECKING:
    from kitchentable.games.heroes.state import Heroes


@dataclass
class Weights:
    body: float = 1.0
    strike: float = 1.0
    health: float = 0.7
    ability: float = 1.5
    gear: float = 1.5
    card: float = 1.6
    card_cost: float = 0.1
    coin: float = 1.5
    prayer: float = 0.6
    life: float = 0.3
    last_life: float = 7.0
    threat: float = 0.5
    doom: float = 25.0
    exposed: float = 0.2
    guard: float = 0.1


W = Weights()
# A lead of this many points is about a 73% chance.
SCALE = 15.0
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


def evaluate(state: Heroes, seat: int) -> float:
    if state.turn == 0:
        return 0.5
    lead = _resources(state, seat) - _resources(state, 1 - seat)
    own: list[Piece] = []
    foes: list[Piece] = []
    for piece in state.pieces.values():
        lead += worth(piece) if piece.seat == seat else -worth(piece)
        if piece.kind == CREATURE:
            (own if piece.seat == seat else foes).append(piece)
    lead += _prospects(state, seat, own) - _danger(state, seat, own, foes)
    # This curve never quite reaches a win, so a bot far ahead still sees which move is better.
    return 0.5 + 0.49 * tanh(lead / (2 * SCALE)) + 0.009 * lead / (abs(lead) + 10 * SCALE)


def worth(piece: Piece) -> float:
    card = piece.card
    if not card.mortal:
        return W.gear * (card.cost + 1.5)
    strike, life = piece.stats
    if piece.passing:
        strike -= piece.passing.stats[0]
        life -= piece.passing.stats[1]
    health = life - piece.wounds
    if card.kind != CREATURE:
        return life_worth(health - 3 * piece.poison)
    health = max(health, 0)
    points = W.body + W.strike * max(strike, 0) + W.health * health + W.ability * _abilities(card)
    for keyword, value in piece.keywords.items():
        if keyword in card.keywords or not piece.passing:
            points += KEYWORD_WORTH.get(keyword, 0.0) * value
    if piece.poison > piece.keywords.get(words.REGENERATION, 0):
        points *= 0.1 if piece.poison >= health else 1 - 0.9 * piece.poison / health
    return 0.9 * points if piece.hidden else points


def life_worth(life: float) -> float:
    """The last few points of a hero's life are worth the most."""
    return W.life * life + W.last_life * log(max(life, 0) + 2)


@lru_cache(maxsize=8192)
def _abilities(card: Card) -> float:
    """How many abilities will go on paying. Those of its arrival are spent."""
    count = 0.5 * len(card.standing)
    for ability in card.text.abilities:
        if isinstance(ability, t.Activated) or ability.trigger.subject != t.THIS:
            count += 1
        elif ability.trigger.event not in (t.ARRIVES, words.REVEALED):
            count += 0.6
    return count


def _resources(state: Heroes, seat: int) -> float:
    player = state.sides[seat]
    points = W.coin * player.coins + W.prayer * min(player.prayers, 8) + 0.01 * player.prayers
    for place, card in enumerate(player.hand):
        points += (W.card + W.card_cost * card.cost) * (1 if place < 6 else 0.4)
    return points - 8 * player.missed_draws - 1.5 * max(4 - len(player.deck), 0)


def _prospects(state: Heroes, seat: int, own: list[Piece]) -> float:
    """Small hopes that steer choices: a boost about to be used, coins kept for an ambush."""
    points = 0.0
    if seat == state.active:
        for piece in own:
            if piece.passing and _ready(piece):
                points += 0.4 * (piece.passing.stats[0] + len(piece.passing.keywords))
    player = state.sides[seat]
    for card in player.hand:
        if card.text.ambushes and card.text.ambushes[0].cost <= player.open_coins:
            return points + 0.8
    return points


def _danger(state: Heroes, seat: int, own: list[Piece], foes: list[Piece]) -> float:
    """What the enemy's next attacks may cost, before this seat's cards open again."""
    attackers = foes if seat == state.active else [piece for piece in foes if _ready(piece)]
    if not attackers:
        return 0.0
    guards = [piece for piece in own if _can_defend(piece)]
    hero = state.pieces[seat]
    life, through = hero.health - hero.poison, _unstoppable(attackers, len(guards), hero)
    points = W.threat * (life_worth(life) - life_worth(life - through))
    if through >= life:
        points += W.doom
    hardest = max(piece.stats[0] for piece in attackers)
    exposed = [worth(piece) for piece in own if piece.closed and piece.health <= hardest]
    points += W.exposed * sum(sorted(exposed)[-len(attackers) :]) / (1 + len(guards))
    return points - W.guard * sum(worth(piece) for piece in guards[: len(attackers)])


def _unstoppable(attackers: list[Piece], guards: int, hero: Piece) -> int:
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
    if sum([piece.stats[0] for piece in ready]) < hero.health:
        return None
    guards = sum(piece.seat != seat and _can_defend(piece) for piece in state.pieces.values())
    if _unstoppable(ready, guards, hero) < hero.health:
        return None
    return max(ready, key=lambda piece: piece.stats[0])


def best_defender(attacker: Piece, target: Piece, candidates: list[Piece]) -> Piece | None:
    """By a quick reckoning of each fight, which leaves out triggers."""
    if target.kind == CREATURE:
        best_gain = _fight_gain(attacker, target, answers=not target.closed)
    elif _blow(attacker, target) >= target.health:
        best_gain = -1000.0
    else:
        best_gain = life_worth(target.health - _blow(attacker, target)) - life_worth(target.health)
    best = None
    for defender in candidates:
        if (gain := _fight_gain(attacker, defender, answers=True)) > best_gain:
            best, best_gain = defender, gain
    return best


def _fight_gain(attacker: Piece, foe: Piece, answers: bool) -> float:
    """What the attacked side gains."""
    taken, dealt = _blow(attacker, foe), _blow(foe, attacker) if answers else 0
    edge = (words.FIRST_STRIKE in attacker.keywords) - (words.FIRST_STRIKE in foe.keywords)
    if edge > 0 and taken >= foe.health:
        dealt = 0
    elif edge < 0 and dealt >= attacker.health:
        taken = 0
    return _loss(attacker, dealt) - _loss(foe, taken)


def _blow(striker: Piece, victim: Piece) -> int:
    armour = max(victim.keywords.get(ARMOUR, 0) - victim.absorbed, 0)
    return max(striker.stats[0] - armour, 0)


def _loss(piece: Piece, wounds: int) -> float:
    return worth(piece) if wounds >= piece.health else W.health * wounds


def _ready(piece: Piece) -> bool:
    return (
        not piece.closed
        and piece.kind == CREATURE
        and not piece.hidden
        and (not piece.fresh or DASH in piece.keywords)
        and ATTACKED not in piece.used
    )


def _can_defend(piece: Piece) -> bool:
    return (
        not piece.closed
        and piece.kind == CREATURE
        and not piece.hidden
        and DEFENDED not in piece.used
    )
