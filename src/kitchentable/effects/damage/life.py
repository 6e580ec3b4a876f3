"""Healing, poison, and life that is gained or lost without damage."""

from __future__ import annotations

from kitchentable.cards.language.parts import REFRESH_ON_COUNTERS
from kitchentable.cards.language.tree import GAINS_LIFE, HEALED
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import fire


def heal(state: CardState, piece: Piece, amount: int) -> int:
    """Returns what was left over."""
    healed = min(amount, piece.wounds)
    if healed:
        piece.wounds -= healed
        if piece.card.refresh_level == REFRESH_ON_COUNTERS:
            state.stale = state.unsettled = True
        state.note("heal", piece, healed)
        fire(state, HEALED, piece, NOWHERE, healed)
        fire(state, GAINS_LIFE, piece, NOWHERE, healed)
    return amount - healed


def poison(state: CardState, piece: Piece, amount: int) -> None:
    if amount > piece.poison:
        piece.poison = amount
        state.note("poison", piece, amount)
