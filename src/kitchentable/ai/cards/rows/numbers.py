"""The forms that settle a number for another effect, and paying."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows import base
from kitchentable.ai.cards.rows.base import USUAL_X, Trait, effect_worth, estimate, for_players, row
from kitchentable.cards.language.amount import CHOSEN, X, filled
from kitchentable.cards.language.effect import Effect
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.numbers import any_x, divided, odds, repeat, roll, up_to, where
from kitchentable.effects.verbs.players import additional_cost, coins, discount, pay

FUNDS = 0.3  # For each coin or AP that is paid, and comes back in the next turn.


def _settled(effect: where.Where) -> Effect:
    return filled(effect.effect, X, max(round(estimate(effect.value)), 1))


def _up_to_worth(prices: Prices, effect: up_to.UpTo) -> float:
    usual = filled(effect.effect, CHOSEN, min(effect.limit, USUAL_X))
    return max(effect_worth(prices, usual), 0.0)


def _divided_worth(prices: Prices, effect: divided.Divided) -> float:
    """All of it is dealt once, however many share it."""
    return effect_worth(
        prices, replace(effect.verb, target=replace(effect.verb.target, pick="target"))
    )


def _discount_worth(prices: Prices, effect: discount.Discount) -> float:
    return FUNDS * effect.by * {"friendly": -1, "enemy": 1}.get(effect.cards.side, 0)


def _coins_worth(prices: Prices, effect: coins.Coins) -> float:
    each = prices.resources[effect.resource] if effect.how in ("closed", "lose") else FUNDS
    return for_players(effect, -each if effect.how in ("close", "lose") else each)


def _share(effect: Effect, piece: Piece) -> float:
    share = base.ROWS[type(effect)].share
    return share(effect, piece) if share else 0.0


def _aimed(
    pair: tuple[type[Effect], base.Row], inner: Callable[[Any], Effect]
) -> tuple[type[Effect], base.Row]:
    """For a form that asks for the targets of the effect inside it."""
    return pair[0], pair[1]._replace(share=lambda effect, piece: _share(inner(effect), piece))


ROWS = [
    _aimed(
        row(
            where.Where,
            worth=lambda prices, e: effect_worth(prices, _settled(e)),
            traits=Trait.NONE,
        ),
        _settled,
    ),
    _aimed(row(up_to.UpTo, worth=_up_to_worth, traits=Trait.NONE), lambda e: e.effect),
    row(any_x.AnyX, worth=lambda prices, e: effect_worth(prices, e.effect), traits=Trait.NONE),
    row(
        repeat.Repeat,
        worth=lambda prices, e: e.times * effect_worth(prices, e.effect),
        traits=Trait.NONE,
    ),
    row(
        odds.Odds,
        worth=lambda prices, e: e.percent / 100 * effect_worth(prices, e.effect),
        traits=Trait.NONE,
    ),
    _aimed(row(divided.Divided, worth=_divided_worth, traits=Trait.NONE), lambda e: e.effect),
    row(
        additional_cost.AdditionalCost,
        worth=lambda prices, e: effect_worth(prices, e.effect),
        traits=Trait.NONE,
    ),
    row(discount.Discount, worth=_discount_worth, traits=Trait.NONE),
    row(coins.Coins, worth=_coins_worth, traits=Trait.NONE),
    row(roll.Roll, worth=lambda prices, e: 0.0, traits=Trait.NONE),
    row(pay.Pay, worth=lambda prices, e: for_players(e, -FUNDS), traits=Trait.NONE),
]
