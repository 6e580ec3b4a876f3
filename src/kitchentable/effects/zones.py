"""Moving cards between deck, hand, play and graveyard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.tree import ARRIVES
from kitchentable.effects.bonuses import derive, refresh, set_sources
from kitchentable.effects.deaths import bury
from kitchentable.effects.pieces import Piece
from kitchentable.effects.triggers import fire

if TYPE_CHECKING:
    from kitchentable.effects.table import Table


def draw(table: Table, seat: int, amount: int) -> bool:
    """Draw as many as the deck allows, and say whether that was all of them."""
    side = table.sides[seat]
    while amount and side.deck:
        amount -= 1
        card = side.deck.pop()
        side.hand.append(card)
        if table.log is not None:
            table.confide(seat, "draw", card.name, surprise=True)
    return not amount


def discard(table: Table, seat: int, card: Card, surprise: bool = False) -> None:
    side = table.sides[seat]
    side.hand.remove(card)
    side.graveyard.append(card)
    table.show("discard", surprise=surprise, seat=seat, card=card.name)


def send_back(table: Table, seat: int, card: Card, zone: str) -> None:
    """Put a card into its owner's hand, or at a random place in their deck."""
    side = table.sides[seat]
    if zone == "hand":
        side.hand.append(card)
    else:
        side.deck.insert(table.chance.below(len(side.deck) + 1), card)


def new_piece(table: Table, card: Card, seat: int) -> Piece:
    piece = Piece(table.next_id, card, seat)
    piece.fresh = card.mortal
    table.next_id += 1
    return piece


def arrive(table: Table, pieces: list[Piece]) -> None:
    """Put pieces into play face up, or turn them up, all at once."""
    for piece in pieces:
        if displaced := table.displaced_by(piece):
            bury(table, displaced)
        piece.hidden = False
        table.pieces[piece.id] = piece
        if piece.card.standing or piece.card.watches:
            enrol(table, piece)
        if table.grants:
            derive(table, piece)
            table.unsettled |= piece.stats[-1] <= 0
    if table.stale or table.vigilance:
        refresh(table)
    for piece in pieces:
        fire(table, ARRIVES, piece)


def enrol(table: Table, piece: Piece) -> None:
    """Index a face-up piece's standing and triggered abilities. `remove` undoes it.

    Ids are kept in order, so that a loaded game has the same indexes as one played through.
    """
    if piece.card.standing:
        set_sources(table, tuple(sorted((*table.sources, piece.id))))
    for event in piece.card.watches:
        ids = tuple(sorted((*table.watchers.get(event, ()), piece.id)))
        table.watchers = {**table.watchers, event: ids}
