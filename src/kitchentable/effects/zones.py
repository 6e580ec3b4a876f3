"""Moving cards between deck, hand, play and graveyard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import ARRIVES
from kitchentable.effects.bonuses import derive, refresh, set_sources
from kitchentable.effects.deaths import bury
from kitchentable.effects.pieces import Piece
from kitchentable.effects.triggers import fire

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def draw(state: CardState, seat: int, amount: int) -> bool:
    """Draw as many as the deck allows, and say whether that was all of them."""
    side = state.sides[seat]
    while amount and side.deck:
        amount -= 1
        card = side.deck.pop()
        side.hand.append(card)
        if state.log is not None:
            state.emit_private(seat, "draw", card.name, surprise=True)
    return not amount


def discard(state: CardState, seat: int, card: Card, surprise: bool = False) -> None:
    side = state.sides[seat]
    side.hand.remove(card)
    side.graveyard.append(card)
    state.emit_reveal("discard", surprise=surprise, seat=seat, card=card.name)


def send_back(state: CardState, seat: int, card: Card, zone: str) -> None:
    """Put a card into its owner's hand, or at a random place in their deck."""
    side = state.sides[seat]
    if zone == "hand":
        side.hand.append(card)
    else:
        side.deck.insert(state.chance.below(len(side.deck) + 1), card)


def new_piece(state: CardState, card: Card, seat: int) -> Piece:
    piece = Piece(state.next_id, card, seat)
    piece.fresh = card.mortal
    state.next_id += 1
    return piece


def arrive(state: CardState, pieces: list[Piece]) -> None:
    """Put pieces into play face up, or turn them up, all at once."""
    for piece in pieces:
        if displaced := state.displaced_by(piece):
            bury(state, displaced)
        piece.hidden = False
        state.pieces[piece.id] = piece
        if piece.card.standing or piece.card.watches:
            enrol(state, piece)
        if state.grants:
            derive(state, piece)
            state.unsettled |= piece.stats[-1] <= 0
    if state.stale or state.vigilance:
        refresh(state)
    for piece in pieces:
        fire(state, ARRIVES, piece)


def enrol(state: CardState, piece: Piece) -> None:
    """Index a face-up piece's standing and triggered abilities. `remove` undoes it.

    Ids are kept in order, so that a loaded game has the same indexes as one played through.
    """
    if piece.card.standing:
        set_sources(state, tuple(sorted((*state.sources, piece.id))))
    for event in piece.card.watches:
        ids = tuple(sorted((*state.watchers.get(event, ()), piece.id)))
        state.watchers = {**state.watchers, event: ids}
