"""The verbs that bring cards into play, or move them between zones."""

from math import fsum
from operator import mul

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import Trait, estimate, piece_row, row
from kitchentable.effects.verbs.zones import recover, return_, summon


def _token_worth(prices: Prices, effect: summon.Summon) -> float:
    return prices.body + fsum(map(mul, prices.stats, effect.stats))


ROWS = [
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
        worth=lambda prices, e: estimate(e.amount) * _token_worth(prices, e),
        traits=Trait.CHANGES_BLOCKS,
    ),
]
