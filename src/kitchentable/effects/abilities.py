"""Which abilities each piece has, now that effects have changed it, and the indexes of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Keywords, altered
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.tree import Keyword, Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.bonuses import catch_up, derive, set_sources
from kitchentable.effects.data.pieces import Piece

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

MOST_ROUNDS = 8
"""An ability that is given may give another. Past this depth, none is."""


def register(state: CardState, piece: Piece) -> None:
    """Index a face-up piece's static and triggered abilities.

    Ids are kept in order, so that a loaded game has the same indexes as one played through.
    """
    if piece.card.statics:
        set_sources(state, tuple(sorted((*state.sources, piece.id))))
    for event in piece.card.other_triggers:
        ids = tuple(sorted((*state.watchers.get(event, ()), piece.id)))
        state.watchers = {**state.watchers, event: ids}


def unregister(state: CardState, piece: Piece) -> None:
    if piece.card.statics:
        set_sources(state, tuple([id for id in state.sources if id != piece.id]))
    elif state.refresh_level:
        state.stale = True
    for event in piece.card.other_triggers:
        ids = tuple([id for id in state.watchers[event] if id != piece.id])
        state.watchers = {**state.watchers, event: ids}
        if not ids and event not in state.catalogue.watched:
            del state.watchers[event]


def update_abilities(state: CardState) -> None:
    """Give each piece the controller and the card that its modifiers and keywords call for."""
    for _ in range(MOST_ROUNDS):
        moved = _update_control(state)
        face_up = [piece for piece in state.pieces.values() if not piece.hidden]
        cards = [
            (piece, _card_of(piece, state.catalogue.vocabulary_of(piece.card))) for piece in face_up
        ]
        changed = [(piece, card) for piece, card in cards if card is not piece.card]
        if not changed and not moved:
            return
        for piece, card in changed:
            unregister(state, piece)
            piece.card, piece.kind = card, card.kind
            register(state, piece)
            derive(state, piece)
        state.stale = state.unsettled = True
        catch_up(state)


def _update_control(state: CardState) -> bool:
    """C1. Says whether any piece has changed sides."""
    taken, moved = {}, []
    for piece in state.pieces.values():
        if not piece.modifiers and piece.id not in state.taken:
            continue
        first = state.taken.get(piece.id, piece.seat)
        claims = [one.controller(context) for one, context in piece.modifiers]
        seats = [seat for seat in claims if seat is not None and seat in state.pieces]
        if seats:
            taken[piece.id] = first
        seat = seats[-1] if seats else first if first in state.pieces else piece.owner
        if seat != piece.seat:
            piece.seat, piece.fresh = seat, piece.card.mortal
            moved.append(piece)
    state.taken = taken
    for piece in moved:
        state.note("control", piece)
        derive(state, piece)
    if moved:
        state.stale = True
        state.changed_sides(moved)
    return bool(moved)


def _card_of(piece: Piece, words: Vocabulary) -> Card:
    card = piece.card
    form = printed = card.printed
    if (
        card is printed
        and piece.keywords is card.keywords
        and not (piece.modifiers or piece.lasting)
    ):
        return card
    granted: list[Text] = []
    blank = False
    for copied, modifiers in _changes(piece):
        new = copied or form
        for one in modifiers:
            new = one.form(new, words)
        if copied or new is not form:
            form, blank = new, False
        if any(one.blanks for one in modifiers):
            blank = True
            granted = granted if all(one.keeps_gains for one in modifiers if one.blanks) else []
        granted += [text for text in [one.granted() for one in modifiers] if text]
    # A new form's own keywords show only once the piece has taken it.
    keywords = _defined(form.keywords if form is not card.form else piece.keywords, words)
    if form is printed and not (granted or blank) and keywords == _defined(printed.keywords, words):
        return printed
    return altered(words, printed, form, keywords, tuple(granted), blank)


def _changes(piece: Piece) -> list[tuple[Card | None, tuple[Modifier, ...]]]:
    """What each makes it a copy of, and its modifiers. The static abilities are one, the last."""
    changes = [(lasting.form, lasting.modifiers) for lasting in piece.lasting]
    own = sum([len(lasting.modifiers) for lasting in piece.lasting])
    return [*changes, (None, tuple([one for one, _ in piece.modifiers[own:]]))]


def _defined(keywords: Keywords, words: Vocabulary) -> tuple[Keyword, ...]:
    defined = words.defined
    return tuple([Keyword(name, value) for name, value in keywords.items() if name in defined])
