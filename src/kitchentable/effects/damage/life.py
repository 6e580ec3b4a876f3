"""Healing, poison, and life that is gained or lost without damage."""

from __future__ import annotations

from kitchentable.cards.language.parts import REFRESH_ON_COUNTERS
from kitchentable.cards.language.tree import ABOUT_TO_HEAL, GAINS_LIFE, HEALED, LOSES_LIFE, POISONED
from kitchentable.core.steps import Step
from kitchentable.effects.bonuses import boost
from kitchentable.effects.data.attack_keywords import POISON_SHIELD
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Boost, Piece
from kitchentable.effects.data.rule_changes import NO_LIMIT, has_rule, number_of
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import fire, notice


def add_wounds(state: CardState, piece: Piece, amount: int) -> None:
    """A negative amount takes them off."""
    piece.wounds += amount
    if piece.wounds >= piece.stats[-1]:
        state.unsettled = True
    if piece.card.refresh_level == REFRESH_ON_COUNTERS:
        state.stale = state.unsettled = True


def heal(state: CardState, piece: Piece, amount: int) -> int:
    """Returns what was left over."""
    if ABOUT_TO_HEAL in state.catalogue.heard and _must_wait(state, piece, amount, gains=False):
        return 0
    return _heal_now(state, piece, amount)


def _must_wait(state: CardState, piece: Piece, amount: int, gains: bool) -> bool:
    """It does if it has set off an ability, which may block or change it."""
    waiting = len(state.triggered)
    if amount > 0:
        notice(state, ABOUT_TO_HEAL, piece, NOWHERE, amount)
    if len(state.triggered) > waiting:
        state.pending.append(Healing(piece.id, amount, gains))
    return len(state.triggered) > waiting


class Healing(Step[CardState]):
    tag = "healing"

    def __init__(self, piece: int, amount: int, gains: bool) -> None:
        self.piece = piece
        self.amount = amount
        self.gains = gains
        """What is left over raises its life."""

    def run(self, state: CardState) -> None:
        if self.piece in state.pieces:
            (_gain_now if self.gains else _heal_now)(state, state.pieces[self.piece], self.amount)


def _heal_now(state: CardState, piece: Piece, amount: int) -> int:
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
    if not (ABOUT_TO_HEAL in state.catalogue.heard and _must_wait(state, piece, amount, True)):
        _gain_now(state, piece, amount)


def _gain_now(state: CardState, piece: Piece, amount: int) -> None:
    amount = _healing(piece, amount)
    add_extra_life(state, piece, amount - _heal(state, piece, amount))
    if amount:
        fire(state, GAINS_LIFE, piece, NOWHERE, amount)


def extra_life(piece: Piece) -> int:
    """All that it has gained for good."""
    return max(piece.permanent.stats[-1], 0) if piece.permanent else 0


def room_for_life(piece: Piece) -> int:
    if has_rule(piece, "can't be given extra lives"):
        return 0
    return number_of(piece, "most life", NO_LIMIT) - piece.card.stats[-1] - extra_life(piece)


def add_extra_life(state: CardState, piece: Piece, amount: int) -> None:
    if (amount := min(amount, room_for_life(piece))) > 0:
        change_life(state, piece, amount)
        state.note("gain_life", piece, amount)


def change_life(state: CardState, piece: Piece, by: int) -> None:
    boost(state, piece, Boost((0,) * (len(piece.stats) - 1) + (by,)), temporary=False)
    if piece.card.refresh_level == REFRESH_ON_COUNTERS:
        state.stale = state.unsettled = True


def lose_life(state: CardState, piece: Piece, amount: int) -> None:
    add_wounds(state, piece, amount)
    state.note("lose_life", piece, amount)
    fire(state, LOSES_LIFE, piece, NOWHERE, amount)


def poison(state: CardState, piece: Piece, amount: int) -> None:
    if (
        amount > piece.poison
        and POISON_SHIELD not in piece.keywords
        and not has_rule(piece, "can't be poisoned")
    ):
        piece.poison = amount
        state.note("poison", piece, amount)
        notice(state, POISONED, piece)
