"""Whom "it", "its controller" and "that player" mean, though a card may have left play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.effect import counters
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.timing.trigger import OTHER_FIGHTER
from kitchentable.cards.language.tree import PLAYED
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def last_known(state: CardState, ids: tuple[int, ...]) -> list[Piece]:
    """Each piece as it is, or as it was when it left play in this turn. Only ask about them."""
    found = [state.pieces.get(id) or state.gone.get(id) for id in ids]
    return [piece for piece in found if piece is not None]


def meant_by(pronoun: Selector, context: Context) -> tuple[int, ...]:
    """The ids for "it", or for a part in a fight."""
    event = context.event
    if not pronoun.role or event is None:
        return context.it
    return (event.other if pronoun.role == OTHER_FIGHTER else event.subject,)


def befallen(
    state: CardState, event: str, seat: int | None = None, id: int | None = None
) -> list[Piece]:
    """The cards that an event has befallen in this turn, in order, or those of one seat or id."""
    found: list[Piece] = []
    for one in state.history:
        if one.kind == event and seat in (None, one.seat) and id in (None, one.subject):
            if one.spell is not None:
                found.append(Piece(one.subject, one.spell, one.seat))
            else:
                found += [p for p in last_known(state, (one.subject,)) if p not in found]
    return found


def seats_of(state: CardState, context: Context, player: Who) -> list[int]:
    """Those still in the game, in order of play."""
    if player == "you":
        return [context.seat]
    seats = state.seats_from(state.active)
    if player == "everyone":
        return seats
    if player == "opponent":
        return [seat for seat in seats if seat != context.seat]
    meant = _referred(state, context, player)
    return [seat for seat in seats if seat in meant]


def _referred(state: CardState, context: Context, player: Who) -> list[int]:
    event, cards = context.event, last_known(state, context.it)
    if player in ("its controller", "its owner"):
        if context.card.counters and counters(context.effects[:1]):
            answered = state.answered()
            return [answered.seat] if answered else []
        if event and not cards and context.it == (event.subject,):
            return [event.seat]  # A spell is no piece.
        return [piece.owner if player == "its owner" else piece.seat for piece in cards]
    if player == "defending player":
        fighters = last_known(state, (event.subject, event.other)) if event else []
        return [piece.seat for piece in fighters if piece.seat != state.active]
    if context.memory.players or player != "that player":
        return list(context.memory.players)
    leaders = [id for id in context.it if 0 <= id < state.players]
    if leaders or event is None:
        return leaders
    if context.it == (event.other,):
        return [piece.seat for piece in cards]
    befalls_a_leader = event.kind != PLAYED and 0 <= event.other < state.players
    return [event.other if befalls_a_leader else event.seat]
