"""Which cards a description fits. Face-down cards fit none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language.selectors import (
    Allegiance,
    Condition,
    Has,
    Quantity,
    Selector,
    Stock,
)
from kitchentable.cards.language.vocabulary import NEUTRAL
from kitchentable.effects.context import NOWHERE
from kitchentable.effects.keywords import MAGIC_PROOF
from kitchentable.effects.pieces import Piece

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def matching(
    state: CardState, selector: Selector, seat: int, source: int, magic: bool = False
) -> list[Piece]:
    """The pieces that fit, for a card of `seat` whose own id is `source`.

    With `magic` they are a spell's targets. This is `fits` over the table, unrolled for speed.
    """
    kinds, side = selector.kinds, selector.side
    narrowed = magic or selector.has_filters or selector.other
    friendly = side == "friendly"
    found = []
    for piece in state.pieces.values():
        if side and (piece.seat == seat) is not friendly:
            continue
        if piece.kind not in kinds or piece.hidden:
            continue
        if narrowed and (
            (magic and MAGIC_PROOF in piece.keywords and piece.seat != seat)
            or (selector.other and piece.id == source)
            or (selector.has_filters and not _has_traits(piece, selector))
            or (selector.adjacent and not state.adjacent(piece.id, source))
        ):
            continue
        found.append(piece)
    return found


def any_matches(state: CardState, selector: Selector, seat: int, source: int) -> bool:
    """Whether `matching` would find anything, in a game with nothing face down."""
    kinds = selector.kinds
    for piece in state.pieces.values():
        if piece.kind in kinds and fits(state, piece, selector, seat, source):
            return True
    return False


def fits(state: CardState, piece: Piece, selector: Selector, seat: int, source: int) -> bool:
    """Whether the subject of an event fits. Of a face-down one, only type and side are known."""
    side = selector.side
    if side and (piece.seat == seat) is not (side == "friendly"):
        return False
    if selector.nouns and piece.kind not in selector.kinds:
        return False
    if selector.other and piece.id == source:
        return False
    if not selector.has_filters:
        return True
    if selector.adjacent and not state.adjacent(piece.id, source):
        return False
    if piece.hidden:
        return any(piece.kind in one.kinds and not one.has_filters for one in selector.members)
    return _has_traits(piece, selector)


def card_fits(card: Card, selector: Selector) -> bool:
    """Whether a card that is not in play fits."""
    if card.kind not in selector.kinds:
        return False
    return not selector.has_filters or _has_traits(Piece(NOWHERE, card, 0), selector)


def on_side(owner: int, side: Allegiance, seat: int) -> bool:
    return not side or (owner == seat) is (side == "friendly")


def in_state(piece: Piece, state: str) -> bool:
    if state == "wounded":
        return piece.wounds > 0
    if state == "poisoned":
        return piece.poison > 0
    if state in ("open", "closed"):
        return piece.closed is (state == "closed")
    return state in piece.marks


def _has_traits(piece: Piece, selector: Selector) -> bool:
    if selector.members:
        return any(piece.kind in one.kinds and _has_traits(piece, one) for one in selector.members)
    card = piece.card
    if selector.element and selector.element not in (card.elements or (NEUTRAL,)):
        return False
    for state in selector.states:
        if not in_state(piece, state):
            return False
    for stat, bound in selector.bounds:
        value = card.cost if stat == "cost" else piece.stats[card.vocabulary.stats.index(stat)]
        if not bound.admits(max(value, 0)):
            return False
    return not selector.keywords or piece.keywords.keys() >= set(selector.keywords)


def select(
    state: CardState, selector: Selector, seat: int, source: int, it: tuple[int, ...] = ()
) -> list[Piece]:
    """The pieces meant by a selector that needs no choice and no luck."""
    if selector.nouns:
        return matching(state, selector, seat, source)
    if selector.pick == "attached":
        return in_play(state, (state.pieces[source].host,)) if source in state.pieces else []
    return in_play(state, (source,) if selector.pick == "this" else it)


def in_play(state: CardState, ids: tuple[int, ...]) -> list[Piece]:
    found = []
    for id in ids:
        piece = state.pieces.get(id)
        if piece is not None and not piece.hidden:
            found.append(piece)
    return found


def count(
    state: CardState, quantity: Quantity, seat: int, source: int, gone: Card | None = None
) -> int:
    """`gone` is the counting card if it is out of play, for `other` to leave out of a graveyard."""
    if isinstance(quantity, Stock):
        if quantity.side == "friendly":
            return state.stock(seat, quantity.resource)
        owners = _seats(state, quantity.side, seat)
        return sum(state.stock(owner, quantity.resource) for owner in owners)
    group = quantity.group
    if quantity.zone == "play":
        return len(matching(state, group, seat, source))
    sides = [state.sides[owner] for owner in _seats(state, group.side, seat)]
    if quantity.zone == "hand":
        return sum(len(side.hand) for side in sides)
    buried = sum(card_fits(card, group) for side in sides for card in side.graveyard)
    if gone and group.other and group.side != "enemy" and gone in state.sides[seat].graveyard:
        buried -= card_fits(gone, group)
    return buried


def holds(
    state: CardState,
    condition: Condition,
    seat: int,
    source: int,
    it: tuple[int, ...] = (),
    gone: Card | None = None,
) -> bool:
    if isinstance(condition, Has):
        return condition.bound.admits(count(state, condition.quantity, seat, source, gone))
    subjects = select(state, condition.subject, seat, source, it)
    if len(subjects) == 1:
        return in_state(subjects[0], condition.state)
    return any(in_state(piece, condition.state) for piece in subjects)


def _seats(state: CardState, side: Allegiance, seat: int) -> list[int]:
    return [owner for owner in range(state.players) if on_side(owner, side, seat)]
