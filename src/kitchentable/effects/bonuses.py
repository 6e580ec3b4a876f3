"""What holds while a card is in play. It is derived, and never written into a piece.

Each bonus looks at pieces as they are without any bonus, so the order of bonuses never matters.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.standing import ALWAYS, ENTANGLED, Standing
from kitchentable.effects.pieces import Boost, Piece
from kitchentable.effects.selectors import card_fits, count, fits, holds, on_side

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

Grant: TypeAlias = tuple[int, int, Standing, int, int]
"""A bonus that applies now: its source's id and seat, what it is, how many times over, and whose it
is if its text names no group."""


def refresh(state: CardState) -> None:
    """Work out which bonuses apply, and derive again the pieces for which that has changed."""
    pieces = state.pieces
    state.stale = False
    entangled = state.vigilance == ENTANGLED
    if entangled:
        for piece in pieces.values():
            piece.derive_own()
    grants = []
    for id in state.sources:
        source = pieces[id]
        for standing in source.card.standing:
            times = _times(state, standing, source) if standing.vigilance else 1
            if times:
                holder = source.host if standing.group.pick == "attached" else id
                grants.append((id, source.seat, standing, times, holder))
    old = state.grants
    if grants == old and not entangled:
        return
    state.grants = grants
    state.surcharges = [grant for grant in grants if grant[2].surcharge]
    state.unsettled = True
    if entangled:
        derive_all(state)
        return
    for grant in grants + old:
        if grant not in old or grant not in grants:
            id, seat, standing, _, holder = grant
            if standing.group.nouns:
                for piece in pieces.values():
                    if fits(state, piece, standing.group, seat, id):
                        derive(state, piece)
            elif holder in pieces:
                derive(state, pieces[holder])


def catch_up(state: CardState) -> None:
    """Refresh if anything calls for it, for a rule that cannot wait for the next settling."""
    if state.stale or state.vigilance == ENTANGLED:
        refresh(state)


def derive_all(state: CardState) -> None:
    for piece in state.pieces.values():
        derive(state, piece)


def derive(state: CardState, piece: Piece) -> None:
    piece.derive_own()
    if piece.hidden:
        return
    received = []
    for id, seat, standing, times, holder in state.grants:
        group = standing.group
        if not standing.surcharge and (
            fits(state, piece, group, seat, id) if group.nouns else piece.id == holder
        ):
            received.append((standing, times))
    for standing, times in received:
        stats = standing.stats if times == 1 else tuple([by * times for by in standing.stats])
        piece.derive_with(stats, standing.keywords)


def set_sources(state: CardState, sources: tuple[int, ...]) -> None:
    """Note which face-up pieces have standing effects, and how closely they must be watched."""
    if state.vigilance == ENTANGLED:
        state.grants = state.surcharges = []
        derive_all(state)
    state.sources = sources
    state.vigilance = max([state.pieces[id].card.vigilance for id in sources], default=ALWAYS)
    state.stale = state.unsettled = True


def boost(state: CardState, piece: Piece, change: Boost, passing: bool) -> None:
    if passing:
        piece.passing = change.plus(piece.passing)
    else:
        piece.lasting = change.plus(piece.lasting)
    piece.derive_with(change.stats, change.keywords)
    if change.stats[-1] < 0 or piece.id < state.players:
        state.unsettled = True


def expire(state: CardState) -> bool:
    """End what lasts until end of turn, and say whether there was any."""
    expired = False
    for piece in state.pieces.values():
        if piece.passing:
            piece.passing = None
            derive(state, piece)
            expired = state.unsettled = True
    return expired


def price(state: CardState, seat: int, card: Card) -> int:
    cost = card.cost
    for _, owner, standing, times, _ in state.surcharges:
        if on_side(seat, standing.group.side, owner) and card_fits(card, standing.group):
            cost += standing.surcharge * times
    return cost if cost > 0 else 0


def _times(state: CardState, standing: Standing, source: Piece) -> int:
    for condition in standing.conditions:
        if not holds(state, condition, source.seat, source.id):
            return 0
    quantity: t.Quantity | None = standing.quantity
    return 1 if quantity is None else count(state, quantity, source.seat, source.id)
