"""The verbs that bring cards into play, or move them between zones."""

from math import fsum
from operator import mul

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import CROWD, Trait, aimed, estimate, piece_row, row
from kitchentable.effects.verbs.zones import (
    counter,
    put,
    recover,
    return_,
    sacrifice,
    shuffle,
    summon,
    take,
    uncounterable,
)


def _token_worth(prices: Prices, effect: summon.Summon) -> float:
    return prices.body + fsum(map(mul, prices.stats, effect.stats)) + bool(effect.text)


def _summon_worth(prices: Prices, effect: summon.Summon) -> float:
    kinds = [estimate(one.amount) * _token_worth(prices, one) for one in effect.every_kind()]
    return fsum(kinds) * for_whom(effect.who)


def for_whom(who: str) -> int:
    """The sign of a gift to some player."""
    return {"you": 1, "target player": 1, "everyone": 0}.get(who, -1)


BODY = 6.0
"""What a card in play is usually worth."""
MILLED = 0.1


def _place_worth(prices: Prices, zone: str) -> float:
    """What a card is worth to its owner where it lies. In the graveyard it is worth nothing."""
    worths = {"play": BODY, "hand": prices.card, "graveyard": 0.0, "exile": -MILLED}
    return worths.get(zone, MILLED)


def _owners_gain(prices: Prices, effect: take.Take) -> float:
    """For each card that it moves. One that earlier words took is likeliest to be in a deck."""
    to = effect.destination
    return _place_worth(prices, to.zone) - _place_worth(prices, effect.zone) if to else 0.0


def _take_worth(prices: Prices, effect: take.Take) -> float:
    number = CROWD if effect.cards.pick == "all" else estimate(effect.amount)
    gain, to = _owners_gain(prices, effect) * number, effect.to
    player = effect.whose if effect.who == "you" else effect.who
    if not gain:
        return 0.3 if effect.who == "you" else -0.1 if effect.deed != "reveal" else 0.1
    if player in ("target player", "anyone") or (to and to.zone == "play" and to.own):
        return abs(gain)
    return gain * {"you": 1, "everyone": 0}.get(player, -1)


def _sacrifice_worth(prices: Prices, effect: sacrifice.Sacrifice) -> float:
    """A player gives up the least that they can."""
    number = CROWD if effect.target.pick in ("each", "all") else effect.target.count
    return 0.6 * BODY * number * {"you": -1, "everyone": 0}.get(effect.who, 1)


def _put_worth(prices: Prices, effect: put.Put) -> float:
    if effect.target.pick == "it" or effect.to.zone == "play":
        return max(_place_worth(prices, effect.to.zone), 0.3)
    return aimed(effect, _place_worth(prices, effect.to.zone) - BODY)


ROWS = [
    row(
        take.Take,
        worth=_take_worth,
        traits=lambda e: Trait.CHANGES_BLOCKS if e.to and e.to.zone == "play" else Trait.NONE,
        enough=lambda state, seat, e, repeated: repeated and not e.destination,
    ),
    piece_row(put.Put, worth=_put_worth, share=lambda e, piece: -0.9, traits=Trait.NONE),
    row(sacrifice.Sacrifice, worth=_sacrifice_worth, traits=Trait.NONE),
    row(counter.Counter, worth=lambda prices, e: 0.8 * BODY, traits=Trait.NONE),
    row(uncounterable.Uncounterable, worth=lambda prices, e: 0.0, traits=Trait.NONE),
    row(shuffle.Shuffle, worth=lambda prices, e: 0.0, traits=Trait.NONE),
    piece_row(
        return_.Return,
        worth=lambda prices, e: 3.0 if e.to == "play" else prices.card,
        share=lambda e, piece: -0.6,
        traits=Trait.NONE,
    ),
    row(
        recover.Recover,
        worth=lambda prices, e: (prices.card if e.to == "hand" else 6.0) * e.target.count,
        traits=lambda e: Trait.CHANGES_BLOCKS if e.to == "play" else Trait.NONE,
    ),
    row(
        summon.Summon,
        worth=_summon_worth,
        traits=Trait.CHANGES_BLOCKS,
    ),
]
