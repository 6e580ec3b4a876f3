"""The verbs that put counters on cards, and take them off."""

from math import fsum

from kitchentable.ai.cards.rows.base import PLENTY, Trait, aimed, estimate, piece_row
from kitchentable.cards.language.tree import Counter
from kitchentable.effects.data.counters import number_of, of_kind
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters import double, move, put, remove

NAMED = 0.5
"""What a counter is usually worth that changes no stat: some text will spend or count it."""
MOST_USEFUL = 6


def counter_worth(counter: Counter) -> float:
    return 0.9 * sum(counter.stats) if counter.stats else NAMED


def stored_worth(piece: Piece) -> float:
    """Its counters that change no stat. The others show in its numbers."""
    number = sum([stack.number for stack in piece.counters if not stack.counter.stats])
    return NAMED * min(number, MOST_USEFUL)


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
