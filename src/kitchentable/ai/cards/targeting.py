"""A rule of thumb for choosing a target, from a card's parsed text."""

from collections.abc import Callable

from kitchentable.ai.cards.rows.base import with_usual_x
from kitchentable.ai.cards.verbs import ROWS, Trait, traits_of
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.tree import Delayed
from kitchentable.effects.data.pieces import Piece

LEADER = 2.0  # In place of its worth, so that one is a target only for want of a better.


def appeal(seat: int, effect: Effect, piece: Piece, worth: Callable[[Piece], float]) -> float:
    """How much a seat would like an effect to befall a piece."""
    if isinstance(effect, Delayed):
        return appeal(seat, effect.effect, piece, worth)
    share = ROWS[type(effect)].share
    assert share, "a verb with targets has a piece_row"
    gain = share(with_usual_x(effect), piece) * (LEADER if piece.id == piece.seat else worth(piece))
    return gain if piece.seat == seat or Trait.ANY_SIDE in traits_of(effect) else -gain
