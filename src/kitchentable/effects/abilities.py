"""Which abilities each piece has, now that effects have changed it, and the indexes of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Keywords, altered
from kitchentable.cards.language.tree import Keyword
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
    """Give each piece the card that its modifiers and keywords call for."""
    for _ in range(MOST_ROUNDS):
        face_up = [piece for piece in state.pieces.values() if not piece.hidden]
        cards = [
            (piece, _card_of(piece, state.catalogue.vocabulary_of(piece.card))) for piece in face_up
        ]
        changed = [(piece, card) for piece, card in cards if card is not piece.card]
        if not changed:
            return
        for piece, card in changed:
            unregister(state, piece)
            piece.card, piece.kind = card, card.kind
            register(state, piece)
            derive(state, piece)
        state.stale = state.unsettled = True
        catch_up(state)


def _card_of(piece: Piece, words: Vocabulary) -> Card:
    card = piece.card
    form = printed = card.printed
    if card is printed and piece.keywords is card.keywords and not piece.modifiers:
        return card
    granted = []
    for modifier, _ in piece.modifiers:
        form = modifier.form(form)
        if text := modifier.granted():
            granted.append(text)
    # A new form's own keywords show only once the piece has taken it.
    keywords = _defined(form.keywords if form is not card.form else piece.keywords, words)
    if form is printed and not granted and keywords == _defined(printed.keywords, words):
        return printed
    return altered(words, printed, form, keywords, tuple(granted))


def _defined(keywords: Keywords, words: Vocabulary) -> tuple[Keyword, ...]:
    defined = words.defined
    return tuple([Keyword(name, value) for name, value in keywords.items() if name in defined])
