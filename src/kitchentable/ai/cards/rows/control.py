"""The forms that decide which other effects happen."""

from dataclasses import replace
from math import fsum

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import ROWS as ROWS_OF_ALL
from kitchentable.ai.cards.rows.base import (
    Trait,
    effect_worth,
    effects_worth,
    estimate,
    piece_row,
    row,
)
from kitchentable.cards.language.effect import Effect
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.control import (
    choose,
    for_each,
    if_,
    keyword_action,
    may,
    target_player,
    then,
)
from kitchentable.effects.verbs.pieces import keyword_verb


def _of_children(prices: Prices, effect: Effect) -> float:
    return effects_worth(prices, effect.children())


def _share(effect: keyword_verb.KeywordVerb, piece: Piece) -> float:
    shares = ((ROWS_OF_ALL[type(one)].share, one) for one in effect.on_it())
    return fsum(share(one, piece) for share, one in shares if share)


def _verb_worth(prices: Prices, effect: keyword_verb.KeywordVerb) -> float:
    one = replace(effect.target, pick="target", count=1) if effect.target.nouns else effect.target
    return effects_worth(prices, tuple(replace(part, target=one) for part in effect.on_it()))


ROWS = [
    row(keyword_action.KeywordAction, worth=_of_children, traits=Trait.NONE),
    piece_row(keyword_verb.KeywordVerb, worth=_verb_worth, share=_share, traits=Trait.NONE),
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
