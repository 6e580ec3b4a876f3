"""Whom a card may attack and how often, as other cards and its own earlier acts have it (B37)."""

from __future__ import annotations

from typing import Final, NamedTuple

from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.uses import CLOSING
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.modifiers.attacks import tactic
from kitchentable.effects.modifiers.attacks.tactic import Tactic, tactics_of
from kitchentable.effects.state import CardState

ACTED: Final = "acted "
"""What begins the mark in `Piece.used` for each action since the card was last opened."""
SERIES: Final = (tactic.REPEATS, tactic.REPEATS_IN_A_ROW, tactic.REPEATS_APART, tactic.SWEEPS)
NO_ATTACK: Final = "other"


class Act(NamedTuple):
    kind: str
    target: int
    place: int
    """Among the actions of its turn."""


def acts_of(piece: Piece) -> list[Act]:
    marks = [mark.split() for mark in piece.used if mark.startswith(ACTED)]
    return [Act(kind, int(target), int(place)) for _, kind, target, place in marks]


def note_act(state: CardState, piece: Piece, kind: str, target: int) -> None:
    piece.used += (f"{ACTED}{kind} {target} {field_of(state).actions_taken}",)


def forget_acts(piece: Piece) -> None:
    piece.used = tuple([one for one in piece.used if not one.startswith((ACTED, CLOSING))])


def _series(state: CardState, piece: Piece, kind: str) -> list[Tactic]:
    """Those that let it make one more attack of some kind now."""
    acts = acts_of(piece)
    follows = not acts or acts[-1].place == field_of(state).actions_taken
    return [
        one
        for rule in SERIES
        for one, _ in tactics_of(piece, rule, kind)
        if all(tactics_of(piece, rule, act.kind) for act in acts)
        and (follows or rule == tactic.REPEATS)
        and (rule == tactic.SWEEPS or len(acts) < one.times)
    ]


def may_act(state: CardState, piece: Piece, kind: str, target: Piece | None = None) -> bool:
    """Whether an open card has an action left, for an attack of some kind or NO_ATTACK."""
    acts = acts_of(piece) if piece.used else []
    if not acts:
        return True
    return any(
        target is None or _is_next(state, one, piece, target, acts)
        for one in _series(state, piece, kind)
    )


def _is_next(
    state: CardState, series: Tactic, piece: Piece, target: Piece, acts: list[Act]
) -> bool:
    is_new = all(act.target != target.id for act in acts)
    if series.rule == tactic.SWEEPS:
        is_a_foe = target.seat != piece.seat and target.kind == piece.kind
        return is_new and is_a_foe and state.adjacent(piece.id, target.id)
    return is_new or series.rule != tactic.REPEATS_APART


def stays_open(state: CardState, piece: Piece) -> bool:
    """After the act that was noted last."""
    acts = acts_of(piece)
    if not acts or not piece.modifiers:
        return False
    return bool(tactics_of(piece, tactic.STAYS_OPEN, acts[-1].kind)) or any(
        one.rule != tactic.SWEEPS
        or any(_is_next(state, one, piece, foe, acts) for foe in state.pieces.values())
        for one in _series(state, piece, acts[-1].kind)
    )


def is_sweeping(piece: Piece) -> bool:
    """It closes once it breaks off."""
    acts = [] if piece.closed or not piece.modifiers else acts_of(piece)
    return bool(acts and tactics_of(piece, tactic.SWEEPS, acts[-1].kind))


def lures(state: CardState, attacker: Piece, kind: str) -> list[Piece]:
    """The cards that are its only targets for a kind of attack, if there are any."""
    if tactics_of(attacker, tactic.IGNORES_LURES, kind):
        return []
    if tactics_of(attacker, tactic.IGNORES_ABILITIES):
        return []
    return [
        piece
        for piece in state.pieces.values()
        if piece.modifiers
        and piece is not attacker
        and any(
            one.covers(state, context, attacker)
            for one, context in tactics_of(piece, tactic.LURES, kind)
        )
    ]


def ban_on(state: CardState, attacker: Piece, kind: str, target: Piece) -> Context | None:
    """Whose text keeps it from declaring an attack against some card."""
    for one, context in tactics_of(attacker, tactic.AIMS_ONLY, kind):
        if not one.covers(state, context, target):
            return context
    only = lures(state, attacker, kind)
    if only and target not in only:
        return tactics_of(only[0], tactic.LURES, kind)[0][1]
    return None


def is_a_duty(state: CardState, attacker: Piece, kind: str, target: Piece) -> bool:
    duties = tactics_of(attacker, tactic.MUST_AIM, kind)
    return any(one.covers(state, context, target) for one, context in duties)
