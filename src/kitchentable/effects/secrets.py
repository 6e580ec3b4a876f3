"""What a seat cannot see, and dealing it afresh."""

from __future__ import annotations

from collections import Counter
from operator import attrgetter
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.effects.keywords import STEALTH
from kitchentable.effects.pieces import Piece

if TYPE_CHECKING:
    from kitchentable.effects.table import Table

by_name = attrgetter("name")


def face_down(table: Table, seat: int) -> list[Piece]:
    return [piece for piece in table.pieces.values() if piece.hidden and piece.seat == seat]


def deck_list(table: Table, seat: int) -> list[Card]:
    """Every card that a seat brought, leader aside. Cards never change owner."""
    side = table.sides[seat]
    in_play = [
        piece.card
        for piece in table.pieces.values()
        if piece.seat == seat and piece.id != seat and not piece.card.token
    ]
    return sorted(
        side.deck + side.hand + side.graveyard + in_play + table.elsewhere(seat), key=by_name
    )


def shown_list(table: Table, seat: int, own: bool) -> dict[str, int] | None:
    """A seat's list, for a view that may have it."""
    catalogue = table.catalogue
    if own or catalogue.listed[seat] or (table.result and catalogue.open_lists):
        return dict(Counter(card.name for card in deck_list(table, seat)))
    return None


def may_hold(table: Table, seat: int, card: Card) -> bool:
    """Whether, for all that the others can tell, a seat has a card in hand."""
    side = table.sides[seat]
    return bool(side.hand) and (
        not table.catalogue.listed[seat]
        or card in side.deck
        or card in side.hand
        or any(piece.card is card for piece in face_down(table, seat))
    )


def redeal(table: Table, viewer: int | None) -> None:
    # Sorting first forgets where each card really was.
    for seat, side in enumerate(table.sides):
        if seat == viewer:
            side.deck = table.chance.shuffled(sorted(side.deck, key=by_name))
            continue
        hidden = face_down(table, seat)
        if table.catalogue.guessed[seat]:
            unseen = _guess(table, seat, len(side.deck) + len(side.hand))
            unseen += _guess(table, seat, len(hidden), STEALTH)
        else:
            unseen = sorted(side.deck + side.hand + [piece.card for piece in hidden], key=by_name)
        for piece in hidden:
            piece.card = table.chance.choice([card for card in unseen if STEALTH in card.keywords])
            piece.derive_own()
            unseen.remove(piece.card)
        unseen, held = table.chance.shuffled(unseen), len(side.hand)
        side.hand, side.deck = unseen[:held], unseen[held:]


def _guess(table: Table, seat: int, count: int, keyword: str = "") -> list[Card]:
    """Cards that a seat with a secret deck list might hold."""
    suspects = [c for c in table.catalogue.suspects[seat] if c.kind != c.vocabulary.leader]
    likely = [card for card in suspects if not keyword or keyword in card.keywords]
    return table.chance.shuffled(likely * (count // max(len(likely), 1) + 1))[:count]
