"""Which cards a description fits. Face-down cards fit none."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from kitchentable.cards.card import Card
from kitchentable.cards.language.selectors import (
    Allegiance,
    Quantity,
    Selector,
    Stock,
)
from kitchentable.cards.language.vocabulary import NEUTRAL
from kitchentable.effects.data.context import NOWHERE, Context, Memory
from kitchentable.effects.data.keywords import MAGIC_PROOF
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, source_of
from kitchentable.effects.referents import befallen, meant_by, seats_of

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

BENEATH_BONUSES: Final = Memory()
"""It marks the context in which a bonus picks its cards."""


def matching(
    state: CardState,
    selector: Selector,
    seat: int,
    source: int,
    magic: bool = False,
    context: Context | None = None,
) -> list[Piece]:
    """The pieces that fit, for a card of `seat` whose own id is `source`.

    With `magic` they are a spell's targets. This is `fits` over the table, unrolled for speed.
    """
    kinds, side = selector.kinds, selector.side
    found = []
    if side == "friendly":
        for piece in state.pieces.values():
            if piece.seat == seat and piece.kind in kinds and not piece.hidden:
                found.append(piece)
    else:
        for piece in state.pieces.values():
            if piece.kind not in kinds or piece.hidden:
                continue
            if piece.seat == seat:
                if not side:
                    found.append(piece)
            elif not (magic and MAGIC_PROOF in piece.keywords):
                found.append(piece)
    if selector.has_filters or selector.other or state.modified:
        return _narrowed(state, found, selector, seat, source, context)
    return found


def _narrowed(
    state: CardState,
    pieces: list[Piece],
    selector: Selector,
    seat: int,
    source: int,
    context: Context | None,
) -> list[Piece]:
    """Of some that are of the right type and side."""
    own = state.pieces.get(_own(state, selector, source)) if selector.other else None
    found = []
    for piece in pieces:
        if piece is own or (selector.has_filters and not _has_traits(piece, selector)):
            continue
        if not selector.adjacent or state.adjacent(piece.id, source):
            found.append(piece)
    kinds = selector.kinds
    if selector.other and context is not None and context.it and context.card.kind not in kinds:
        # A spell or an event is no creature, so its "other creature" is reckoned from "it".
        found = [piece for piece in found if piece.id not in context.it]
    if state.modified and selector.pick == "target":
        aimer = Piece(source, context.card, seat) if context else state.pieces.get(seat)
        means = "spell" if source == NOWHERE else "ability"
        found = targetable(state, found, state.pieces.get(source, aimer), means)
        if 0 <= source < state.players:
            found = targetable(state, found, state.pieces.get(source), "hero power")
    if selector.player or selector.filters:
        context = context or _context_of(state, seat, source)
        return [piece for piece in found if _passes(state, piece, selector, context)]
    return found


def _own(state: CardState, selector: Selector, source: int) -> int:
    """The piece that "other" leaves out. On an upgrade, "other units" leaves out its host."""
    piece = state.pieces.get(source)
    if piece is None or piece.kind in selector.kinds or piece.host not in state.pieces:
        return source
    return piece.host


def targetable(
    state: CardState, pieces: list[Piece], aimer: Piece | None, means: str
) -> list[Piece]:
    rule = f"can't be targeted by {means}"
    return [p for p in pieces if not (p.modifiers and source_of(state, p, rule, aimer))]


def any_matches(state: CardState, selector: Selector, seat: int, source: int) -> bool:
    """Whether `matching` would find anything, in a game with nothing face down."""
    if state.modified:
        return bool(matching(state, selector, seat, source))
    kinds = selector.kinds
    for piece in state.pieces.values():
        if piece.kind in kinds and fits(state, piece, selector, seat, source):
            return True
    return False


def fits(
    state: CardState,
    piece: Piece,
    selector: Selector,
    seat: int,
    source: int,
    context: Context | None = None,
) -> bool:
    """Whether the subject of an event fits. Of a face-down one, only type and side are known."""
    side = selector.side
    if side and (piece.seat == seat) is not (side == "friendly"):
        return False
    if selector.nouns and piece.kind not in selector.kinds:
        return False
    if selector.other and piece.id == (
        _own(state, selector, source) if state.catalogue.attaches else source
    ):
        return False
    if not selector.has_filters:
        return True
    if selector.adjacent and not state.adjacent(piece.id, source):
        return False
    if selector.player or selector.filters:
        context = context or _context_of(state, seat, source)
        if piece.hidden or not _passes(state, piece, selector, context):
            return False
    if piece.hidden:
        return any(piece.kind in one.kinds and not one.has_filters for one in selector.members)
    return _has_traits(piece, selector)


def card_fits(
    state: CardState,
    card: Card,
    selector: Selector,
    seat: int,
    source: int,
    context: Context | None = None,
) -> bool:
    """Whether a card that is not in play fits, whoever's it is."""
    if card.kind not in selector.kinds:
        return False
    if not selector.has_filters:
        return True
    piece = Piece(NOWHERE, card, seat)
    if not (selector.filters or selector.members):
        return _has_traits(piece, selector)
    return is_described(state, piece, selector, context or _context_of(state, seat, source))


def _context_of(state: CardState, seat: int, source: int) -> Context:
    """For a description that no effect is resolving: that of a trigger, or of a static ability."""
    piece = state.pieces.get(source) or next(iter(state.pieces.values()))
    return Context(seat, piece.card.form, source, ())


def _passes(state: CardState, piece: Piece, selector: Selector, context: Context) -> bool:
    if selector.player and piece.seat not in seats_of(state, context, selector.player):
        return False
    return _is_admitted(state, piece, selector, context)


def _is_admitted(state: CardState, piece: Piece, selector: Selector, context: Context) -> bool:
    for member in selector.members or (selector,):
        if member is not selector and not (
            piece.kind in member.kinds and _has_traits(piece, member)
        ):
            continue
        if all(one.admits_among(state, context, piece, selector) for one in member.filters):
            return True
    return False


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
    if selector.element and selector.element not in (elements_of(piece) or (NEUTRAL,)):
        return False
    for state in selector.states:
        if not in_state(piece, state):
            return False
    for stat, bound in selector.bounds:
        if not bound.admits(stat_of(piece, stat)):
            return False
    return not selector.keywords or piece.keywords.keys() >= set(selector.keywords)


def elements_of(piece: Piece) -> tuple[str, ...]:
    return () if has_rule(piece, "has no element") else piece.card.elements


def stat_of(piece: Piece, stat: str) -> int:
    """Or its cost. None counts as less than 0."""
    card = piece.card
    return max(card.cost if stat == "cost" else piece.stats[card.vocabulary.stats.index(stat)], 0)


def stat_seen(piece: Piece, stat: str, context: Context) -> int:
    """For comparing cards. A bonus looks at them all as they are without any bonus."""
    if context.memory is BENEATH_BONUSES:
        piece = piece.clone()
        piece.derive_own()
    return stat_of(piece, stat)


def receives(state: CardState, piece: Piece, group: Selector, seat: int, source: int) -> bool:
    """Whether a piece is in the group that a bonus is for."""
    if not group.filters:
        return fits(state, piece, group, seat, source)
    context = _context_of(state, seat, source).with_memory(BENEATH_BONUSES)
    return fits(state, piece, group, seat, source, context)


def is_described(state: CardState, piece: Piece, selector: Selector, context: Context) -> bool:
    """Whether it fits, whatever its type and side."""
    return _has_traits(piece, selector) and _is_admitted(state, piece, selector, context)


def select(state: CardState, selector: Selector, context: Context) -> list[Piece]:
    """The pieces meant by a selector that needs no choice and no luck."""
    source = context.source
    if selector.nouns:
        if state.modified and selector.pick == "target":
            selector = replace(selector, pick="each")  # To choose a sacrifice is not to target it.
        return matching(state, selector, context.seat, source, False, context)
    if selector.pick == "attached":
        return in_play(state, (state.pieces[source].host,)) if source in state.pieces else []
    return in_play(state, (source,) if selector.pick == "this" else meant_by(selector, context))


def in_play(state: CardState, ids: tuple[int, ...]) -> list[Piece]:
    found = []
    for id in ids:
        piece = state.pieces.get(id)
        if piece is not None and not piece.hidden:
            found.append(piece)
    return found


def count(state: CardState, quantity: Quantity, context: Context) -> int:
    seat, source = context.seat, context.source
    if isinstance(quantity, Stock):
        if quantity.side == "friendly":
            return state.stock(seat, quantity.resource)
        owners = [owner for owner in range(state.players) if on_side(owner, quantity.side, seat)]
        return sum([state.stock(owner, quantity.resource) for owner in owners])
    group = quantity.group
    for one in group.filters:
        if one.counted_from:
            return len(recalled(state, one.counted_from, group, context))
    if quantity.zone == "play":
        return len(matching(state, group, seat, source, False, context))
    sides = [state.sides[owner] for owner in owners_of(state, group, context)]
    if quantity.zone == "hand":
        return sum([len(side.hand) for side in sides])
    if quantity.zone == "deck":
        return sum([len(side.deck) for side in sides])
    buried = [card for side in sides for card in side.graveyard]
    own = card_out_of_play(state, context)
    if own and group.other and state.sides[seat] in sides and own in state.sides[seat].graveyard:
        buried.remove(own)
    return sum([card_fits(state, card, group, seat, source, context) for card in buried])


def recalled(state: CardState, event: str, group: Selector, context: Context) -> list[Piece]:
    """The cards that fit, of those that an event has befallen in this turn."""
    seat, source = context.seat, context.source
    pieces = befallen(state, event)
    if source == NOWHERE:
        # Spells have no ids, so "other" leaves out one copy of this one.
        own = [one for one in pieces if one.card is context.card and one.seat == seat]
        pieces = [one for one in pieces if not (group.other and one in own[-1:])]
        group = replace(group, other=False)
    return [one for one in pieces if fits(state, one, group, seat, source, context)]


def owners_of(state: CardState, group: Selector, context: Context) -> list[int]:
    """The seats whose piles a description is about."""
    if group.player:
        return seats_of(state, context, group.player)
    return [owner for owner in range(state.players) if on_side(owner, group.side, context.seat)]


def card_out_of_play(state: CardState, context: Context) -> Card | None:
    """The effect's own card, unless it is in play. "Other" leaves it out of a graveyard."""
    return None if context.source in state.pieces else context.card
