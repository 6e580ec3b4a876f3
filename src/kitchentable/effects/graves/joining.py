"""Where a card from a pile may join a squad."""

from __future__ import annotations

from typing import Any

from kitchentable.cards.card import Card
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import COMPANION, FLYING, PARASITE, UNIQUE
from kitchentable.effects.grid.cells import Places, empty_cells
from kitchentable.effects.grid.field import OFF_GRID
from kitchentable.effects.recruiting.bounty import Bounty
from kitchentable.effects.recruiting.squad_limit import SquadLimit
from kitchentable.effects.recruiting.term import terms_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.grid.summon import has_room


def cells_for(state: CardState, context: Context, card: Card, places: Places) -> list[int]:
    """A flyer or terrain needs none, and so has the one that is off the grid."""
    seat = context.seat
    own = [piece.card.printed for piece in state.pieces.values() if piece.seat == seat != piece.id]
    if COMPANION in card.keywords or PARASITE in card.keywords or not has_room(state, seat):
        return []
    if (UNIQUE in card.keywords and card in own) or not _is_allowed(
        state.sides[seat], [*own, card]
    ):
        return []
    if not card.mortal:
        return [OFF_GRID] * all(one.mortal for one in own)
    return [OFF_GRID] if FLYING in card.keywords else empty_cells(state, context, places, seat)


def _is_allowed(side: Any, squad: list[Card]) -> bool:
    """By the limits of its own cards, and those that it took on for more crystals."""
    limits = [
        one
        for card in squad
        for one in terms_of(card)
        if isinstance(one, SquadLimit) and (card is squad[-1] or not one.lapses)
    ]
    taken = [one for card in side.binding for one in terms_of(card) if isinstance(one, Bounty)]
    return all(one.allows(squad) for one in limits) and all(one.is_open_to(squad) for one in taken)
