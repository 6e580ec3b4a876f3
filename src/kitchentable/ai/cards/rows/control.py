"""The forms that decide which other effects happen."""

from dataclasses import replace
from math import fsum

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import (
    CROWD,
    Trait,
    effect_worth,
    effects_worth,
    estimate,
    piece_row,
    row,
)
from kitchentable.ai.cards.rows.base import ROWS as ROWS_OF_ALL
from kitchentable.cards.language.effect import Effect, OnPieces, walk
from kitchentable.cards.language.pronouns import with_it_named
from kitchentable.cards.language.selectors import IT
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.control import (
    attempt,
    choose,
    each_card,
    each_player,
    for_each,
    if_,
    keyword_action,
    may,
    offer,
    pick,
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


def worth_of(prices: Prices, effect: Effect | None) -> float:
    return effect_worth(prices, effect) if effect else 0.0


def _of_choice(prices: Prices, effect: choose.Choose) -> float:
    worths = [effect_worth(prices, mode) for mode in effect.modes]
    if effect.random:
        return effect.most * fsum(worths) / len(worths)
    return fsum(sorted(worths, reverse=effect.chooser == "you")[: effect.most])


def _of_offer(prices: Prices, effect: offer.Offer) -> float:
    deed, refused = effect_worth(prices, effect.effect), worth_of(prices, effect.otherwise)
    if effect.player == "you":
        return max(deed, refused)
    return min(worth_of(prices, effect.then) - deed, refused)


def _of_pick(prices: Prices, effect: pick.Pick) -> float:
    return effects_worth(prices, with_it_named(effect.children(), replace(effect.target, count=1)))


def _share_of_pick(effect: pick.Pick, piece: Piece) -> float:
    """That of the first thing done to it."""
    for later in walk(effect.children()):
        share = ROWS_OF_ALL[type(later)].share
        if share and isinstance(later, OnPieces) and later.target == IT:
            return share(later, piece)
    return -0.1


ROWS = [
    row(keyword_action.KeywordAction, worth=_of_children, traits=Trait.NONE),
    piece_row(keyword_verb.KeywordVerb, worth=_verb_worth, share=_share, traits=Trait.NONE),
    row(then.Then, worth=_of_children, traits=Trait.NONE),
    row(target_player.TargetPlayer, worth=_of_children, traits=Trait.NONE),
    row(
        if_.If,
        worth=lambda prices, e: _of_children(prices, e) / len(e.children()),
        traits=Trait.NONE,
    ),
    row(offer.Offer, worth=_of_offer, traits=Trait.NONE),
    row(
        attempt.Attempt,
        worth=lambda prices, e: effect_worth(prices, e.effect) + worth_of(prices, e.then),
        traits=Trait.NONE,
    ),
    piece_row(pick.Pick, worth=_of_pick, share=_share_of_pick, traits=Trait.NONE),
    row(
        each_player.EachPlayer,
        worth=lambda prices, e: _of_children(prices, e) * (e.players == "opponent"),
        traits=Trait.NONE,
    ),
    row(
        each_card.EachCard,
        worth=lambda prices, e: CROWD * _of_children(prices, e),
        traits=Trait.NONE,
    ),
    row(may.May, worth=_of_children, traits=Trait.NONE),
    row(
        choose.Choose,
        worth=_of_choice,
        traits=Trait.NONE,
    ),
    row(
        for_each.ForEach,
        worth=lambda prices, e: estimate(e.times) * effect_worth(prices, e.effect),
        traits=Trait.NONE,
    ),
]
