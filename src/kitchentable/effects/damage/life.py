"""Healing, poison, and life that is gained or lost without damage."""

from __future__ import annotations

from kitchentable.cards.language.parts import REFRESH_ON_COUNTERS
from kitchentable.cards.language.tree import GAINS_LIFE, HEALED, LOSES_LIFE
from kitchentable.effects.bonuses import boost
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Boost, Piece
from kitchentable.effects.data.rule_changes import has_rule, number_of
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import fire


def add_wounds(state: CardState, piece: Piece, amount: int) -> None:
    """A negative amount takes them off."""
    piece.wounds += amount
    if piece.wounds >= piece.stats[-1]:
        state.unsettled = True
    if piece.card.refresh_level == REFRESH_ON_COUNTERS:
        state.stale = state.unsettled = True


def heal(state: CardState, piece: Piece, amount: int) -> int:
    """Returns what was left over."""
    amount = _healing(piece, amount)
    healed = _heal(state, piece, amount)
    if healed:
        fire(state, GAINS_LIFE, piece, NOWHERE, healed)
    return amount - healed


def _healing(piece: Piece, amount: int) -> int:
    """R9."""
    if not piece.modifiers or not amount:
        return amount
    return 0 if has_rule(piece, "can't be healed") else number_of(piece, "healing", amount)


def _heal(state: CardState, piece: Piece, amount: int) -> int:
    healed = min(amount, piece.wounds)
    if healed:
        add_wounds(state, piece, -healed)
        state.note("heal", piece, healed)
        fire(state, HEALED, piece, NOWHERE, healed)
    return healed


def gain_life(state: CardState, piece: Piece, amount: int) -> None:
    """What is left over from healing raises its life for good."""
    amount = _healing(piece, amount)
    if surplus := amount - _heal(state, piece, amount):
        stats = (0,) * (len(piece.stats) - 1) + (surplus,)
        boost(state, piece, Boost(stats), temporary=False)
        state.note("gain_life", piece, surplus)
    if amount:
        fire(state, GAINS_LIFE, piece, NOWHERE, amount)


def lose_life(state: CardState, piece: Piece, amount: int) -> None:
    add_wounds(state, piece, amount)
    state.note("lose_life", piece, amount)
    fire(state, LOSES_LIFE, piece, NOWHERE, amount)


def poison(state: CardState, piece: Piece, amount: int) -> None:
    if amount > piece.poison and not has_rule(piece, "can't be poisoned"):
        piece.poison = amount
        state.note("poison", piece, amount)
