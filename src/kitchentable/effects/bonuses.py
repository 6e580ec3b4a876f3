"""What holds while a card is in play. It is derived, and never written into a piece.

Each bonus looks at pieces as they are without any bonus, so the order of bonuses never matters.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from kitchentable.cards.card import Card
from kitchentable.cards.language.statics import REFRESH_ALWAYS, REFRESH_NEVER, StaticAbility
from kitchentable.effects.context import Context
from kitchentable.effects.pieces import Boost, Piece
from kitchentable.effects.selectors import card_fits, fits, holds, on_side

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

Grant: TypeAlias = tuple[int, int, StaticAbility, int, int]
"""A bonus that applies now: its source's id and seat, what it is, how many times over, and whose it
is if its text names no group."""


def refresh(state: CardState) -> None:
    """Work out which bonuses apply, and derive again the pieces for which that has changed."""
    pieces = state.pieces
    state.stale = False
    all_pieces = state.refresh_level == REFRESH_ALWAYS
    if all_pieces:
        for piece in pieces.values():
            piece.derive_own()
    grants = []
    for id in state.sources:
        source = pieces[id]
        for static in source.card.statics:
            times = _times(state, static, source) if static.refresh_level else 1
            if times:
                holder = source.host if static.group.pick == "attached" else id
                grants.append((id, source.seat, static, times, holder))
    old = state.grants
    if grants == old and not all_pieces:
        return
    state.grants = grants
    state.surcharges = [grant for grant in grants if grant[2].surcharge]
    state.unsettled = True
    if all_pieces:
        derive_all(state)
        return
    for grant in grants + old:
        if grant not in old or grant not in grants:
            id, seat, static, _, holder = grant
            if static.group.nouns:
                for piece in pieces.values():
                    if fits(state, piece, static.group, seat, id):
                        derive(state, piece)
            elif holder in pieces:
                derive(state, pieces[holder])


def catch_up(state: CardState) -> None:
    """Refresh if anything calls for it, for a rule that cannot wait for the next settling."""
    if state.stale or state.refresh_level == REFRESH_ALWAYS:
        refresh(state)


def derive_all(state: CardState) -> None:
    for piece in state.pieces.values():
        derive(state, piece)


def derive(state: CardState, piece: Piece) -> None:
    piece.derive_own()
    if piece.hidden:
        return
    received = []
    for id, seat, static, times, holder in state.grants:
        group = static.group
        if not static.surcharge and (
            fits(state, piece, group, seat, id) if group.nouns else piece.id == holder
        ):
            received.append((static, times))
    for static, times in received:
        stats = static.stats if times == 1 else tuple([by * times for by in static.stats])
        piece.derive_with(stats, static.keywords)


def set_sources(state: CardState, sources: tuple[int, ...]) -> None:
    """Note which face-up pieces have static abilities, and how often those must be refreshed."""
    if state.refresh_level == REFRESH_ALWAYS:
        state.grants = state.surcharges = []
        derive_all(state)
    state.sources = sources
    levels = [state.pieces[id].card.refresh_level for id in sources]
    state.refresh_level = max(levels, default=REFRESH_NEVER)
    state.stale = state.unsettled = True


def boost(state: CardState, piece: Piece, change: Boost, temporary: bool) -> None:
    if temporary:
        piece.temporary = change.plus(piece.temporary)
    else:
        piece.permanent = change.plus(piece.permanent)
    piece.derive_with(change.stats, change.keywords)
    if change.stats[-1] < 0 or piece.id < state.players:
        state.unsettled = True


def expire(state: CardState) -> bool:
    """End what lasts until end of turn, and say whether there was any."""
    expired = False
    for piece in state.pieces.values():
        if piece.temporary:
            piece.temporary = None
            derive(state, piece)
            expired = state.unsettled = True
    return expired


def price(state: CardState, seat: int, card: Card) -> int:
    cost = card.cost
    for _, owner, static, times, _ in state.surcharges:
        if on_side(seat, static.group.side, owner) and card_fits(card, static.group):
            cost += static.surcharge * times
    return cost if cost > 0 else 0


def _times(state: CardState, static: StaticAbility, source: Piece) -> int:
    for condition in static.conditions:
        if not holds(state, condition, source.seat, source.id):
            return 0
    if static.times is None:
        return 1
    return static.times.evaluate(state, Context(source.seat, source.card, source.id, ()))
