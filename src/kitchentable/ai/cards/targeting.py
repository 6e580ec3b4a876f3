"""Rules of thumb for default choices, from a card's parsed text."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kitchentable.cards.language import tree as t
from kitchentable.effects.pieces import Piece

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def appeal(
    state: CardState, seat: int, effect: t.Effect, piece: Piece, worth: Callable[[Piece], float]
) -> float:
    """How much a seat would like an effect to befall a piece."""
    gain = _gain(effect, piece) * (2.0 if piece.id < state.players else worth(piece))
    if piece.id < state.players and isinstance(effect, t.Wound) and effect.amount >= piece.health:
        gain = -1000.0
    return gain if piece.seat == seat else -gain


def _gain(effect: t.Effect, piece: Piece) -> float:
    """What the piece's owner gains, as a share of the piece's worth."""
    health = max(piece.health, 1)
    match effect:
        case t.Wound() | t.Poison():
            return -1.0 if effect.amount >= health else -0.4 * effect.amount / health
        case t.Heal():
            return 0.4 * min(effect.amount, piece.wounds) / max(piece.stats[-1], 1)
        case t.Cure():
            return 0.3 * bool(piece.poison)
        case t.Save():
            return 1.0
        case t.Destroy():
            return -1.0
        case t.Return():
            return -0.6
        case t.Close():
            return 0.0 if piece.closed else -0.2
        case t.Open():
            return 0.2 if piece.closed else 0.0
        case t.Change() if health + effect.stats[-1] <= 0:
            return -1.0
        case t.Change():
            idle = effect.passing and (piece.closed or piece.fresh)
            return (sum(effect.stats) + len(effect.keywords)) * (0.01 if idle else 0.1)
    return 0.0
