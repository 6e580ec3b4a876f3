"""The forms that decide which other effects happen."""

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import Trait, effect_worth, effects_worth, estimate, row
from kitchentable.cards.language.effect import Effect
from kitchentable.effects.verbs.control import choose, for_each, if_, may, target_player, then


def _of_children(prices: Prices, effect: Effect) -> float:
    return effects_worth(prices, effect.children())


ROWS = [
    row(then.Then, worth=_of_children, traits=Trait.NONE),
    row(target_player.TargetPlayer, worth=_of_children, traits=Trait.NONE),
    row(if_.If, worth=_of_children, traits=Trait.NONE),
    row(may.May, worth=_of_children, traits=Trait.NONE),
    row(
        choose.Choose,
        worth=lambda prices, e: max(effect_worth(prices, mode) for mode in e.modes),
        traits=Trait.NONE,
    ),
    row(
        for_each.ForEach,
        worth=lambda prices, e: estimate(e.times) * effect_worth(prices, e.effect),
        traits=Trait.NONE,
    ),
]
