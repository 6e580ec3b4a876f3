"""What cards are worth to a bot, in points, from their numbers and parsed text.

So the bots can play a set that they have never met. Each game sets the prices.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum, log, tanh
from operator import mul

from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.effects.pieces import Piece

USES = 1.4  # How often an ability that can be repeated will pay.
LIFE = 0.22
LAST_LIFE = 6.4
SCALE = 15.0  # A lead of this many points is about a 73% chance.


@dataclass(frozen=True, eq=False)
class Prices:
    fighters: frozenset[str]
    """The types that a side has many of."""
    body: float
    """For a fighter's being there at all."""
    stats: tuple[float, ...]
    card: float
    """For one in hand."""
    keywords: Mapping[str, float]
    resources: Mapping[str, float]
    entrances: tuple[str, ...] = (t.ARRIVES,)
    """The events that are over once a card is in play."""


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
    abilities = card.reflexes.get(t.ARRIVES, ())
    return fsum(effects_worth(prices, ability.effects) for _, ability in abilities)


def granted_worth(prices: Prices, piece: Piece) -> float:
    """The keywords that a piece has been given, and will keep past this turn."""
    passing = [word.name for word in piece.passing.keywords] if piece.passing else []
    return fsum(
        prices.keywords.get(keyword, 0.0) * (value - piece.card.keywords.get(keyword, 0))
        for keyword, value in piece.keywords.items()
        if keyword not in passing
    )


@lru_cache(maxsize=8192)
def text_worth(prices: Prices, card: Card) -> float:
    """A card in play apart from its numbers. What it does on arrival is spent already."""
    points = prices.body + 0.7 * len(card.standing)
    for keyword, value in card.keywords.items():
        points += prices.keywords.get(keyword, 0.0) * value
    for ability in card.text.abilities:
        gain = effects_worth(prices, ability.effects)
        if isinstance(ability, t.Activated):
            costs = ability.costs
            spent = fsum(prices.resources[resource] * amount for resource, amount in costs.spend)
            points += USES * max(gain - spent - prices.card * costs.discard - 0.3 * costs.pay, 0.5)
        elif ability.trigger.subject != t.THIS:
            points += USES * gain
        elif ability.trigger.event not in prices.entrances:
            points += 0.7 * gain
    return max(points, 0.0)


def effects_worth(prices: Prices, effects: t.Effects) -> float:
    """What some effects are usually worth to their player, on no board in particular."""
    return fsum(_effect_worth(prices, effect) for effect in effects)


def _effect_worth(prices: Prices, effect: t.Effect) -> float:
    match effect:
        case t.OnPieces():
            return _deed_worth(prices, effect) * _reach(prices, effect.target)
        case t.Summon():
            return effect.amount * (prices.body + fsum(map(mul, prices.stats, effect.stats)))
        case t.Recover():
            return (prices.card if effect.to == "hand" else 6.0) * effect.cards.count
        case t.OnPlayers():
            each = -prices.card if isinstance(effect, t.Discard) else prices.card
            if isinstance(effect, t.Gain):
                each = prices.resources[effect.resource]
            return each * effect.amount * {"you": 1, "opponent": -1, "everyone": 0}[effect.who]
        case t.Choose():
            return max(_effect_worth(prices, mode) for mode in effect.modes)
        case t.ForEach():
            return 2 * _effect_worth(prices, effect.effect)
    return effects_worth(prices, t.children(effect))


def _deed_worth(prices: Prices, effect: t.OnPieces) -> float:
    """For one piece. It is negative where the text leaves no way to aim it well."""
    match effect:
        case t.Wound() | t.Poison():
            good = -1.0 * effect.amount
        case t.Destroy():
            good = -6.0
        case t.Save() | t.Return(to="play"):
            return 3.0
        case t.Return():
            return prices.card
        case t.Close():
            good = -1.0
        case t.Heal():
            good = 0.5 * effect.amount
        case t.Change():
            good = (0.5 if effect.passing else 0.9) * (sum(effect.stats) + len(effect.keywords))
        case _:
            good = 0.7
    side = "friendly" if effect.target in (t.THIS, t.ATTACHED) else effect.target.side
    return abs(good) if not side else good if side == "friendly" else -good


def _reach(prices: Prices, selector: t.Selector) -> int:
    crowd = selector.pick in ("each", "all") and selector.kinds & prices.fighters
    return 3 if crowd else selector.count
