"""What cards are worth to a bot, in points, from their numbers and parsed text.

So the bots can play a set that they have never met. Each game sets the prices.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import fsum, log, tanh
from operator import mul

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rule_changes import weight_of_statics
from kitchentable.ai.cards.verbs import effects_worth
from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.selectors import THIS
from kitchentable.effects.data.pieces import Piece

USES = 1.4  # How often an ability that can be repeated will pay.
STATIC = 0.7
GROWING = 3.0  # More for a card in hand that costs X, so that it is kept for a large one.
LIFE = 0.22
LAST_LIFE = 6.4
SCALE = 15.0  # A lead of this many points is about a 73% chance.


def chance_of(lead: float) -> float:
    """It never quite reaches a win, so a bot far ahead still sees which move is better."""
    return 0.5 + 0.49 * tanh(lead / (2 * SCALE)) + 0.009 * lead / (abs(lead) + 10 * SCALE)


def life_worth(life: int) -> float:
    """The last few points of a leader's life are worth the most."""
    return LIFE * life + LAST_LIFE * log(life + 2 if life > 0 else 2)


def best_spending(cards: Iterable[Sequence[tuple[int, float]]], funds: int) -> float:
    """The most that funds can gain, given the cost and gain of each way to use each card."""
    best = [0.0] * (funds + 1)  # By what is spent.
    for uses in cards:
        before = best.copy()
        for cost, gain in uses:
            for spent in range(cost, funds + 1):
                best[spent] = max(best[spent], before[spent - cost] + gain)
    return best[funds]


def printed_worth(prices: Prices, card: Card) -> float:
    return text_worth(prices, card) + fsum(map(mul, prices.stats, card.stats))


def arrival_worth(prices: Prices, card: Card) -> float:
    abilities = card.own_triggers.get(t.ARRIVES, ())
    points = fsum(effects_worth(prices, ability.effects) for _, ability in abilities)
    return points + effects_worth(prices, card.additional_costs)


def granted_worth(prices: Prices, piece: Piece) -> float:
    """The keywords that a piece has been given, and will keep past this turn."""
    temporary = [word.name for word in piece.temporary.keywords] if piece.temporary else []
    return fsum(
        prices.keywords.get(keyword, 0.0) * (value - piece.card.keywords.get(keyword, 0))
        for keyword, value in piece.keywords.items()
        if keyword not in temporary
    )


@lru_cache(maxsize=8192)
def text_worth(prices: Prices, card: Card) -> float:
    """A card in play apart from its numbers. What it does on arrival is spent already."""
    points = prices.body + STATIC * weight_of_statics(card)
    for keyword, value in card.keywords.items():
        points += prices.keywords.get(keyword, 0.0) * value
    for ability in card.rules.abilities:
        gain = effects_worth(prices, ability.effects)
        if isinstance(ability, t.Activated):
            costs = ability.costs
            spent = fsum(prices.resources[resource] * amount for resource, amount in costs.spend)
            spent -= effects_worth(prices, costs.effects)
            uses = USES if ability.per_game is None else min(USES, 0.7 * ability.per_game)
            points += uses * max(gain - spent - prices.card * costs.discard - 0.3 * costs.pay, 0.5)
        elif ability.per_game == 1 or ability.trigger.period == "game":
            points += 0.0 if ability.trigger.event in prices.entrances else 0.7 * gain
        elif ability.trigger.subject != THIS:
            points += USES * gain
        elif ability.trigger.event not in prices.entrances:
            points += 0.7 * gain
    return max(points, 0.0)
