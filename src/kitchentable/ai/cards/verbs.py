"""All that the bots know of each verb and amount: one row for each, in `ROWS` or `ESTIMATES`."""

from __future__ import annotations

from collections.abc import Callable
from enum import Flag, auto
from math import fsum
from operator import mul
from typing import Any, NamedTuple, TypeVar

from kitchentable.ai.cards.prices import Prices
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect, Effects, OnPieces, walk
from kitchentable.cards.language.selectors import ATTACHED, THIS
from kitchentable.effects.amounts.count import Count
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control import choose, for_each, if_, may, then
from kitchentable.effects.verbs.pieces import (
    change,
    close,
    cure,
    destroy,
    heal,
    open,
    poison,
    save,
    wound,
)
from kitchentable.effects.verbs.player_verb import PlayerVerb
from kitchentable.effects.verbs.players import cost_change, discard, draw, gain
from kitchentable.effects.verbs.zones import recover, return_, summon

E = TypeVar("E", bound=Effect)
P = TypeVar("P", bound=OnPieces)

CROWD = 3  # How many "each creature" usually reaches.
VICTORY = 500.0  # In leaders.
PLENTY = 30  # Added to a stat or in stock. More would win nothing more.
FULL_HAND = 7
SHORT_DECK = 10


class Trait(Flag):
    """What some game's judgement asks of an effect."""

    NONE = 0
    COMBAT_TRICK = auto()
    """It can turn a fight that has begun, so it is worth holding back for one."""
    CHANGES_BLOCKS = auto()
    """It changes who can block, so it is used before blockers are declared."""
    THIS_TURN = auto()
    """Its gain shows only in the attacks that can still be made in this turn."""
    ATTRITION = auto()
    """In a long battle it gains more than its price: healing, poison, a second action."""


class Row(NamedTuple):
    worth: Callable[[Prices, Any], float]
    """What it is usually worth to its player, in points, on no board in particular."""
    traits: Callable[[Any], Trait]
    enough: Callable[[CardState, int, Any, bool], bool]
    """Whether a seat that could go on and on should stop, given whether this is a repeat."""
    share: Callable[[Any, Piece], float] | None
    """For a verb with targets: what a piece's owner gains, as a share of the piece's worth."""


def _never(state: CardState, seat: int, effect: Effect, repeated: bool) -> bool:
    return False


def row(
    kind: type[E],
    *,
    worth: Callable[[Prices, E], float],
    traits: Trait | Callable[[E], Trait],
    enough: Callable[[CardState, int, E, bool], bool] = _never,
) -> tuple[type[Effect], Row]:
    return kind, Row(
        worth, (lambda _: traits) if isinstance(traits, Trait) else traits, enough, None
    )


def piece_row(
    kind: type[P],
    *,
    worth: Callable[[Prices, P], float],
    share: Callable[[P, Piece], float],
    traits: Trait | Callable[[P], Trait],
    enough: Callable[[CardState, int, P, bool], bool] = _never,
) -> tuple[type[Effect], Row]:
    """For a verb on cards in play. Here `worth` is for one piece."""

    def for_all(prices: Prices, effect: P) -> float:
        target = effect.target
        crowd = target.pick in ("each", "all") and target.kinds & prices.fighters
        return worth(prices, effect) * (CROWD if crowd else target.count)

    return kind, row(kind, worth=for_all, traits=traits, enough=enough)[1]._replace(share=share)


def estimate(amount: Amount) -> float:
    return ESTIMATES[type(amount)](amount)


def effect_worth(prices: Prices, effect: Effect) -> float:
    return ROWS[type(effect)].worth(prices, effect)


def effects_worth(prices: Prices, effects: Effects) -> float:
    return fsum(effect_worth(prices, effect) for effect in effects)


def traits_of(effect: Effect) -> Trait:
    """Its own, and not those of the effects inside it."""
    return ROWS[type(effect)].traits(effect)


def has_trait(effects: Effects, trait: Trait) -> bool:
    return any(trait in traits_of(effect) for effect in walk(effects))


# What the rows are made of.


def aimed(effect: OnPieces, benefit: float) -> float:
    """The worth of doing a piece so much good. It is negative if the text cannot be aimed well."""
    side = "friendly" if effect.target in (THIS, ATTACHED) else effect.target.side
    return abs(benefit) if not side else benefit if side == "friendly" else -benefit


def for_players(effect: PlayerVerb, each: float) -> float:
    """The worth of a verb that gains whoever does it so much for each of its amount."""
    return each * estimate(effect.amount) * {"you": 1, "opponent": -1, "everyone": 0}[effect.who]


def _of_children(prices: Prices, effect: Effect) -> float:
    return effects_worth(prices, effect.children())


def _harm_share(effect: wound.Wound | poison.Poison, piece: Piece) -> float:
    amount, health = estimate(effect.amount), max(piece.health, 1)
    return -1.0 if amount >= health else -0.4 * amount / health


def _wound_share(effect: wound.Wound, piece: Piece) -> float:
    wins = piece.id == piece.seat and estimate(effect.amount) >= piece.health
    return -VICTORY if wins else _harm_share(effect, piece)


def _change_size(effect: change.Change) -> int:
    return sum(effect.stats) + len(effect.keywords)


def _change_share(effect: change.Change, piece: Piece) -> float:
    if max(piece.health, 1) + effect.stats[-1] <= 0:
        return -1.0
    idle = effect.temporary and (piece.closed or piece.fresh)
    return _change_size(effect) * (0.01 if idle else 0.1)


def _change_traits(effect: change.Change) -> Trait:
    blocks = Trait.CHANGES_BLOCKS if effect.keywords else Trait.NONE
    return Trait.COMBAT_TRICK | blocks | (Trait.THIS_TURN if effect.temporary else Trait.NONE)


def _enough_changes(state: CardState, seat: int, effect: change.Change, repeated: bool) -> bool:
    return not effect.temporary and any(
        more > 0 and added >= PLENTY
        for piece in state.pieces.values()
        if piece.permanent and piece.seat == seat
        for more, added in zip(effect.stats, piece.permanent.stats, strict=True)
    )


def _enough_cards(state: CardState, seat: int, effect: draw.Draw, repeated: bool) -> bool:
    """A card in hand always looks good, but whoever draws a whole deck loses."""
    side = state.sides[seat]
    glutted = len(side.hand) >= FULL_HAND or len(side.deck) <= SHORT_DECK
    return repeated and effect.who == "you" and glutted


def _token_worth(prices: Prices, effect: summon.Summon) -> float:
    return prices.body + fsum(map(mul, prices.stats, effect.stats))


ESTIMATES: dict[type[Amount], Callable[[Any], float]] = {
    Number: lambda number: number.value,
    Count: lambda count: 2,
}
"""What each kind of amount usually comes to."""

ROWS = dict(
    [
        piece_row(
            wound.Wound,
            worth=lambda prices, e: aimed(e, -1.0 * estimate(e.amount)),
            share=_wound_share,
            traits=Trait.NONE,
        ),
        piece_row(
            heal.Heal,
            worth=lambda prices, e: aimed(e, 0.5 * estimate(e.amount)),
            share=lambda e, piece: (
                0.4 * min(estimate(e.amount), piece.wounds) / max(piece.stats[-1], 1)
            ),
            traits=Trait.ATTRITION,
        ),
        piece_row(
            poison.Poison,
            worth=lambda prices, e: aimed(e, -1.0 * estimate(e.amount)),
            share=_harm_share,
            traits=Trait.ATTRITION,
        ),
        piece_row(
            cure.Cure,
            worth=lambda prices, e: aimed(e, 0.7),
            share=lambda e, piece: 0.3 * bool(piece.poison),
            traits=Trait.NONE,
        ),
        piece_row(
            destroy.Destroy,
            worth=lambda prices, e: aimed(e, -6.0),
            share=lambda e, piece: -1.0,
            traits=Trait.NONE,
        ),
        piece_row(
            close.Close,
            worth=lambda prices, e: aimed(e, -1.0),
            share=lambda e, piece: 0.0 if piece.closed else -0.2,
            traits=Trait.CHANGES_BLOCKS | Trait.THIS_TURN,
        ),
        piece_row(
            open.Open,
            worth=lambda prices, e: aimed(e, 0.7),
            share=lambda e, piece: 0.2 if piece.closed else 0.0,
            traits=Trait.CHANGES_BLOCKS | Trait.THIS_TURN | Trait.ATTRITION,
        ),
        piece_row(
            save.Save,
            worth=lambda prices, e: 3.0,
            share=lambda e, piece: 1.0,
            traits=Trait.COMBAT_TRICK,
        ),
        piece_row(
            change.Change,
            worth=lambda prices, e: aimed(e, (0.5 if e.temporary else 0.9) * _change_size(e)),
            share=_change_share,
            traits=_change_traits,
            enough=_enough_changes,
        ),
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
        row(
            draw.Draw,
            worth=lambda prices, e: for_players(e, prices.card),
            traits=Trait.NONE,
            enough=_enough_cards,
        ),
        row(
            discard.Discard, worth=lambda prices, e: for_players(e, -prices.card), traits=Trait.NONE
        ),
        row(
            gain.Gain,
            worth=lambda prices, e: for_players(e, prices.resources[e.resource]),
            traits=Trait.NONE,
            enough=lambda state, seat, e, repeated: state.stock(seat, e.resource) >= PLENTY,
        ),
        # Static abilities are priced by their number, in appraisal.py.
        row(cost_change.CostChange, worth=lambda prices, e: 0.0, traits=Trait.NONE),
        row(then.Then, worth=_of_children, traits=Trait.NONE),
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
)
