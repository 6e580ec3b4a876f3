"""What a row holds, and what rows are made of."""

from collections.abc import Callable
from enum import Flag, auto
from functools import lru_cache
from math import fsum
from typing import Any, NamedTuple, TypeVar

from kitchentable.ai.cards.prices import Prices
from kitchentable.cards.language.amount import Amount, X, filled
from kitchentable.cards.language.effect import Effect, Effects, OnPieces, walk
from kitchentable.cards.language.selectors import ATTACHED, THIS
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.player_verb import PlayerVerb

E = TypeVar("E", bound=Effect)
P = TypeVar("P", bound=OnPieces)

CROWD = 3  # How many "each creature" usually reaches.
USUAL_X = 3
PLENTY = 30  # Added to a stat or in stock. More would win nothing more.


class Trait(Flag):
    """What some game's judgement asks of an effect."""

    NONE = 0
    COMBAT_TRICK = auto()
    """It can turn a fight that has begun, so it is worth holding back for one."""
    CHANGES_BLOCKS = auto()
    """It changes who can block, so it is used before blockers are declared."""
    THIS_TURN = auto()
    """Its gain shows only in the attacks that can still be made in this turn."""
    ANY_SIDE = auto()
    """Its player gains its share of a target's worth, whosever that is."""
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


ROWS: dict[type[Effect], Row] = {}
ESTIMATES: dict[type[Amount], Callable[[Any], float]] = {}
"""What each kind of amount usually comes to. verbs.py fills both from the modules beside this."""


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
    return ROWS[type(effect)].worth(prices, with_usual_x(effect))


@lru_cache(maxsize=8192)
def with_usual_x(effect: Effect) -> Any:
    return filled(effect, X, USUAL_X)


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
    if effect.who == "target player":
        return abs(each) * estimate(effect.amount)
    return each * estimate(effect.amount) * {"you": 1, "everyone": 0}.get(effect.who, -1)
