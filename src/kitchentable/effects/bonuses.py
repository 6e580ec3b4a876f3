"""What holds while a card is in play. It is derived, and never written into a piece.

Each bonus looks at pieces as they are without any bonus, so the order of bonuses never matters.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias

from kitchentable.cards.card import Card
from kitchentable.cards.language.amount import X, filled
from kitchentable.cards.language.parts import REFRESH_ALWAYS, REFRESH_NEVER, Modifier
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.effects.data.context import AWAY, NOWHERE, Context, Memory
from kitchentable.effects.data.pieces import Applied, Boost, Lasting, Piece
from kitchentable.effects.selectors import card_fits, fits, on_side, receives

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

MOST_LASTING = 200
"""On one card. A leader's include its player's delayed effects."""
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
    for card, static in state.catalogue.buried_statics:
        for seat, side in enumerate(state.sides):
            if copies := side.graveyard.count(card):
                times = _times(state, static, Piece(AWAY, card, seat))
                grants += [(AWAY, seat, static, times, AWAY)] * copies * bool(times)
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
    modified = bool(piece.modifiers)
    for id, seat, static, times, holder in state.grants:
        group = static.group
        is_in = receives if group.filters else fits
        if not static.surcharge and (
            is_in(state, piece, group, seat, id) if group.nouns else piece.id == holder
        ):
            received.append((id, seat, static, times))
            modified = modified or bool(static.modifiers)
    own = None
    if modified:
        received = [grant for grant in received if not _spares(grant[2], piece)]
        _derive_beneath(state, piece, received)
        own = piece.keywords
    for id, seat, static, times in received:
        stats = static.stats if times == 1 else tuple([by * times for by in static.stats])
        keywords = static.keywords
        if keywords and static.counts_keywords:
            keywords = tuple([replace(word, value=times) for word in keywords])
        piece.derive_with(stats, keywords)
        if static.modifiers and id in state.pieces:
            context = Context(seat, state.pieces[id].card.form, id, ())
            if times != 1:
                context = context.with_memory(Memory(amount=times))
            for one in static.modifiers:
                scaled = one if times == 1 else one.multiplied(state, context, times)
                scaled = scaled.resolved(state, context) if one.follows_the_board else scaled
                piece.modifiers += ((scaled, context),)
    gained = state.catalogue.defined and _has_gained_a_text(state, piece)
    if piece.modifiers or piece.lasting or gained:
        state.modified = state.unsettled = True
        for modifier, _ in piece.modifiers:
            if modifier.lost and own is not None:
                piece.lose([name for name in modifier.lost if name not in own])
            modifier.alter(piece)


def _spares(static: StaticAbility, piece: Piece) -> bool:
    """C8. Otherwise two such cards would each end the other, and so begin again."""
    if not static.group.nouns or not any(one.blanks for one in static.modifiers):
        return False
    return any(one.blanks for own in piece.card.form.statics for one in own.modifiers)


def _derive_beneath(
    state: CardState, piece: Piece, received: list[tuple[int, int, StaticAbility, int]]
) -> None:
    """C7. What static abilities set or take away comes before all that they add."""
    overriding: list[Modifier] = []
    for id, seat, static, _ in received:
        own = tuple([one for one in static.modifiers if one.overrides])
        if static.x and id in state.pieces:
            context = Context(seat, state.pieces[id].card.form, id, (), it=(piece.id,))
            own = filled(own, X, static.x.evaluate(state, context))
        overriding += own if id in state.pieces else ()
    if overriding:
        piece.derive_own(tuple(overriding))


def _has_gained_a_text(state: CardState, piece: Piece) -> bool:
    keywords = piece.keywords
    return keywords is not piece.card.keywords and not state.catalogue.defined.isdisjoint(keywords)


def least_refresh_level(state: CardState) -> int:
    """Nothing notes when a card that works from a graveyard comes or goes."""
    return REFRESH_ALWAYS if state.catalogue.buried_statics else REFRESH_NEVER


def set_sources(state: CardState, sources: tuple[int, ...]) -> None:
    """Note which face-up pieces have static abilities, and how often those must be refreshed."""
    if state.refresh_level == REFRESH_ALWAYS:
        state.grants = state.surcharges = []
        derive_all(state)
    state.sources = sources
    levels = [state.pieces[id].card.refresh_level for id in sources]
    state.refresh_level = max([least_refresh_level(state), *levels])
    state.stale = state.unsettled = True


def boost(state: CardState, piece: Piece, change: Boost, temporary: bool) -> None:
    if piece.lasting and any(one.overrides for old in piece.lasting for one in old.modifiers):
        _boost_last(state, piece, change, temporary)
        return
    if temporary:
        piece.temporary = change.plus(piece.temporary)
    else:
        piece.permanent = change.plus(piece.permanent)
    piece.derive_with(change.stats, change.keywords)
    if piece.modifiers or (change.keywords and _has_gained_a_text(state, piece)):
        derive(state, piece)
    if change.stats[-1] < 0 or piece.id < state.players:
        state.unsettled = True


def _boost_last(state: CardState, piece: Piece, change: Boost, temporary: bool) -> None:
    """C5. It goes after the changes that override, where a piece's other boosts go before them."""
    *earlier, last = piece.lasting
    context = next(
        old.context for old in piece.lasting if any(one.overrides for one in old.modifiers)
    )
    plain = not (last.modifiers or last.until) and last.context.effects == context.effects
    if not plain or last.temporary != temporary:
        earlier.append(last)
    else:
        change = change.plus(last.boost)
    set_lasting(state, piece, (*earlier, Lasting(context, state.turn, change, (), temporary)))


def end_changes(state: CardState, piece: Piece) -> None:
    """C6. End all but its form and who controls it. That never kills it."""
    health, none = piece.health, Boost((0,) * len(piece.stats))
    kept = []
    for old in piece.lasting:
        enduring = tuple([one for one in old.modifiers if one.endures])
        if enduring or old.form:
            kept.append(replace(old, boost=none, modifiers=enduring))
    piece.permanent = piece.temporary = None
    piece.counters = ()
    set_lasting(state, piece, tuple(kept))
    piece.wounds = max(min(piece.wounds, piece.stats[-1] - health), 0)
    state.stale = True


def set_lasting(state: CardState, piece: Piece, lasting: tuple[Lasting, ...]) -> bool:
    """Says whether there was room."""
    if len(lasting) > max(MOST_LASTING, len(piece.lasting)):
        state.note("too_many_changes", piece)
        return False
    newest = lasting[-1] if lasting else None
    if newest and newest.until and not newest.later:
        lasting = (*lasting[:-1], newest.until.begun(newest))
    piece.lasting = lasting
    derive(state, piece)
    state.stale = state.unsettled = True  # A bonus may count the cards of a class.
    return True


def modifiers_on(state: CardState, piece: Piece) -> tuple[Applied, ...]:
    """Its own, and then the ongoing ones of any group that it is in."""
    found = piece.modifiers
    for seat in range(state.players):
        for lasting in state.pieces[seat].lasting if seat in state.pieces else ():
            if lasting.of_group:
                context = lasting.context
                change: Any = context.effects[0]
                group = context.card.reach(change)
                if fits(state, piece, group, context.seat, context.source, context):
                    found += tuple([(one, context) for one in change.modifiers])
    return found


def end_lasting(state: CardState, turn_ends: bool) -> bool:
    """End each change whose duration is over, and say whether there was any."""
    ended = False
    for piece in state.pieces.values():
        if not piece.lasting:
            continue
        if over := [one for one in piece.lasting if _is_over(state, one, piece, turn_ends)]:
            end_these(state, piece, over)
            ended = True
    return ended


def end_these(state: CardState, piece: Piece, over: list[Lasting]) -> None:
    """Take some changes from a piece, and begin any that were to follow them."""
    left = [one for one in piece.lasting if one not in over]
    following = [one.until.following(one) for one in over if one.until]
    left += [replace(one, turn=state.turn) for one in following if one]
    set_lasting(state, piece, tuple(left))


def _is_over(state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
    if lasting.until is None:
        return turn_ends and lasting.temporary
    return lasting.until.is_over(state, lasting, piece, turn_ends)


def expire(state: CardState) -> bool:
    """End what lasts until end of turn, and say whether there was any."""
    expired = state.modified and end_lasting(state, turn_ends=True)
    for piece in state.pieces.values():
        if piece.temporary:
            piece.temporary = None
            derive(state, piece)
            expired = state.unsettled = True
    return expired


def price(state: CardState, seat: int, card: Card) -> int:
    cost = card.cost
    for id, owner, static, times, _ in state.surcharges:
        group = static.group
        if card.kind not in group.kinds or not on_side(seat, group.side, owner):
            continue
        if not group.has_filters or card_fits(state, card, group, owner, id):
            cost += static.surcharge * times
    if card.discounts:
        with out_of_hand(state, seat, card):
            own = Piece(NOWHERE, card, seat)
            cost += sum([one.surcharge * _times(state, one, own) for one in card.discounts])
    if state.modified and seat in state.pieces:
        for lasting in state.pieces[seat].lasting:
            if lasting.later is None:
                cost += lasting.context.effects[0].surcharge_on(state, lasting.context, card)
    return cost if cost > 0 else 0


@contextmanager
def out_of_hand(state: CardState, seat: int, card: Card) -> Iterator[None]:
    """A card that is being played is not among those in hand, whether or not it is really held."""
    side = state.sides[seat]
    hand = side.hand
    place = hand.index(card) if card in hand else 0
    side.hand = hand[:place] + hand[place + 1 :]
    try:
        yield
    finally:
        side.hand = hand


def _times(state: CardState, static: StaticAbility, source: Piece) -> int:
    context = Context(source.seat, source.card, source.id, ())
    for condition in static.conditions:
        if not condition.holds(state, context):
            return 0
    if static.times is None:
        return 1
    return static.times.evaluate(state, context)
