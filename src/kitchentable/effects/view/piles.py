"""The parts of a view that say what a seat knows of hands and decks."""

from __future__ import annotations

from typing_extensions import TypedDict

from kitchentable.effects.data.context import Place
from kitchentable.effects.data.knowledge import SPECTATORS, known_hand, known_places
from kitchentable.effects.piles.moving import card_at, index_of
from kitchentable.effects.piles.picking import ChooseCards
from kitchentable.effects.resolution import AboutEffect
from kitchentable.effects.state import CardState


class DeckCard(TypedDict):
    depth: int
    """How many cards lie on it."""
    card: str


class KnownPiles(TypedDict):
    exile: list[str]
    known_hand: list[str]
    """The cards that the viewer knows to be in this hand. In their own, those that all know of."""
    known_deck: list[DeckCard]


class HandledCard(TypedDict):
    card: str
    seat: int
    zone: str
    picked: bool


def known_piles(state: CardState, seat: int, viewer: int | None) -> KnownPiles:
    side, seer = state.sides[seat], SPECTATORS if viewer is None else viewer
    return {
        "exile": [one.card.name for one in side.exile],
        "known_hand": known_hand(side, SPECTATORS if seer == seat else seer),
        "known_deck": [
            {"depth": len(side.deck) - 1 - place, "card": side.deck[place].name}
            for place in reversed(known_places(side, seer))
        ],
    }


def handled(state: CardState, viewer: int | None) -> list[HandledCard]:
    """The cards out of play that the open question is about, as far as a viewer knows them."""
    question = None if state.result else state.question
    if not isinstance(question, AboutEffect):
        return []
    context, picked = question.context, []
    places = [place for place in context.memory.cards if place.rest or place.id in context.it]
    searching = False
    if isinstance(question, ChooseCards):
        picked, places = list(question.progress.picked), question.pool(state)
        searching = question.seat == viewer and question.effect.source in ("deck", "hand")
        if searching:
            places.sort(key=lambda place: card_at(state, place).name)
    return [
        {
            "card": card_at(state, place).name,
            "seat": place.seat,
            "zone": place.zone,
            "picked": chosen,
        }
        for chosen, some in ((True, picked), (False, places))
        for place in some
        if index_of(state, place) is not None and (searching or _knows(state, viewer, place))
    ]


def _knows(state: CardState, viewer: int | None, place: Place) -> bool:
    if place.name or place.zone == "hand":
        return bool(place.name) or place.seat == viewer
    return viewer is not None and place.index in known_places(state.sides[place.seat], viewer)
