"""The verbs that reach into a graveyard or a deck, in a game on a grid."""

from kitchentable.ai.cards.rows.base import Trait, row
from kitchentable.effects.verbs.graves import (
    add_token,
    incarnate,
    learn,
    overpay,
    prophecy,
    summon_from_deck,
)

ROWS = [
    # What is not spent by then is lost.
    row(overpay.Overpay, worth=lambda prices, e: 0.0, traits=Trait.NONE),
    row(incarnate.Incarnate, worth=lambda prices, e: 4.0, traits=Trait.ATTRITION),
    row(add_token.AddToken, worth=lambda prices, e: 0.5, traits=Trait.NONE),
    row(summon_from_deck.SummonFromDeck, worth=lambda prices, e: 4.0, traits=Trait.ATTRITION),
    row(learn.Learn, worth=lambda prices, e: 1.0, traits=Trait.NONE),
    row(prophecy.Prophecy, worth=lambda prices, e: 0.0, traits=Trait.NONE),
]
