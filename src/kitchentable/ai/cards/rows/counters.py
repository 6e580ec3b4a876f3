"""The verbs that put counters on cards, and take them off."""

from functools import lru_cache
from math import fsum

from kitchentable.ai.cards.rows.base import PLENTY, Trait, aimed, estimate, piece_row
from kitchentable.cards.card import Card
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.tree import Counter
from kitchentable.effects.amounts.counters import CounterCount
from kitchentable.effects.data import uses
from kitchentable.effects.data.counters import number_of, of_kind
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.with_counters import WithCounters
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters import double, move, put, remove

NAMED = 0.5
"""What a counter is usually worth that changes no stat: some text will spend or count it."""
MOST_USEFUL = 6
SAVED_UP = 0.7
"""For one that an ability of its own card is waiting for."""
ASKING = (remove.RemoveCounters, CounterCount, WithCounters)


def counter_worth(counter: Counter) -> float:
    if counter.is_a_mark:
        return -NAMED
    return 0.9 * sum(counter.stats) if counter.stats else NAMED


def stored_worth(piece: Piece) -> float:
    """Its counters that change no stat. The others show in its numbers."""
    stacks = [stack for stack in piece.counters if not stack.counter.stats]
    marks = sum([stack.number for stack in stacks if stack.counter.is_a_mark])
    number = sum([stack.number for stack in stacks]) - marks
    if number and piece.card.vocabulary.has_grid and (price := _price(piece)) is not None:
        return SAVED_UP * min(number, price) - NAMED * marks
    return NAMED * (min(number, MOST_USEFUL) - marks)


def _price(piece: Piece) -> int | None:
    """The most that one use can take, if its card does nothing with counters but pay with them."""
    if not _only_pays(piece.card):
        return None
    return max(
        [
            cost.amount.fixed or 0
            for power in piece.card.powers
            for cost in power.ability.costs.effects
            if isinstance(cost, remove.RemoveCounters)
            and uses.in_game(piece, power.number) != power.ability.per_game
        ],
        default=0,
    )


@lru_cache(maxsize=1024)
def _only_pays(card: Card) -> bool:
    costs = [cost for power in card.powers for cost in power.ability.costs.effects]
    paid = [cost for cost in costs if isinstance(cost, remove.RemoveCounters)]
    asking = [part for part in descendants(card.rules) if isinstance(part, ASKING)]
    return bool(paid) and len(asking) == len(paid)


def _held(counter: Counter, piece: Piece, most: float = PLENTY) -> float:
    """The share of a piece's worth that lies in up to so many of its counters."""
    stacks = of_kind(piece.counters, counter)
    return 0.1 * fsum([counter_worth(one.counter) * min(one.number, most) for one in stacks])


def _put_share(effect: put.PutCounters, piece: Piece) -> float:
    number, stats = estimate(effect.amount), effect.counter.stats
    if stats and max(piece.health, 1) + number * stats[-1] <= 0:
        return -1.0
    return 0.1 * number * counter_worth(effect.counter)


def _taken(effect: remove.RemoveCounters | move.MoveCounters) -> float:
    return 2 if effect.every else estimate(effect.amount)


def _move_share(effect: move.MoveCounters, piece: Piece) -> float:
    if effect.onto_target:
        return 0.1 * _taken(effect) * counter_worth(effect.counter)
    return -_held(effect.counter, piece)


def _plenty(state: CardState, seat: int, effect: put.PutCounters, repeated: bool) -> bool:
    pieces = [piece for piece in state.pieces.values() if piece.seat == seat]
    return any(number_of(piece.counters, effect.counter) >= PLENTY for piece in pieces)


def _traits(effect: put.PutCounters) -> Trait:
    return Trait.COMBAT_TRICK if effect.counter.stats else Trait.NONE


ROWS = [
    piece_row(
        put.PutCounters,
        worth=lambda prices, e: aimed(e, estimate(e.amount) * counter_worth(e.counter)),
        share=_put_share,
        traits=_traits,
        enough=_plenty,
    ),
    piece_row(
        remove.RemoveCounters,
        worth=lambda prices, e: aimed(e, -_taken(e) * counter_worth(e.counter)),
        share=lambda e, piece: -_held(e.counter, piece, PLENTY if e.every else _taken(e)),
        traits=Trait.NONE,
    ),
    piece_row(
        move.MoveCounters,
        worth=lambda prices, e: aimed(
            e, (1 if e.onto_target else -1) * _taken(e) * counter_worth(e.counter)
        ),
        share=_move_share,
        traits=Trait.NONE,
    ),
    piece_row(
        double.DoubleCounters,
        worth=lambda prices, e: aimed(e, 2 * counter_worth(e.counter)),
        share=lambda e, piece: _held(e.counter, piece),
        traits=Trait.NONE,
    ),
]
