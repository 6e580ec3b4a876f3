"""What a seat cannot see, and dealing it afresh."""

from __future__ import annotations

from collections import Counter
from operator import attrgetter
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.effects.data.keywords import STEALTH
from kitchentable.effects.data.knowledge import SPECTATORS, keep_only, known_hand, known_places
from kitchentable.effects.data.pieces import Piece

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

SEEN = "seen"
"""The mark of a hidden piece that was face up before."""
by_name = attrgetter("name")


def face_down(state: CardState, seat: int) -> list[Piece]:
    """Those that the others have not seen."""
    hidden = [piece for piece in state.pieces.values() if piece.hidden and piece.seat == seat]
    return [piece for piece in hidden if SEEN not in piece.marks]


def deck_list(state: CardState, seat: int) -> list[Card]:
    """Every card that a seat brought, leader aside. Cards never change owner."""
    side = state.sides[seat]
    in_play = [
        piece.card.printed
        for piece in state.pieces.values()
        if piece.owner == seat and piece.id != seat and not piece.card.token
    ]
    return sorted(
        side.deck + side.hand + side.graveyard + in_play + state.elsewhere(seat), key=by_name
    )


def shown_list(state: CardState, seat: int, own: bool) -> dict[str, int] | None:
    """A seat's list, for a view that may have it."""
    catalogue = state.catalogue
    if own or catalogue.listed[seat] or (state.result and catalogue.open_lists):
        return dict(Counter(card.name for card in deck_list(state, seat)))
    return None


def may_hold(state: CardState, seat: int, card: Card) -> bool:
    """Whether, for all that the others can tell, a seat has a card in hand."""
    side = state.sides[seat]
    return bool(side.hand) and (
        not state.catalogue.listed[seat]
        or card in side.deck
        or card in side.hand
        or any(piece.card is card for piece in face_down(state, seat))
    )


def redeal(state: CardState, viewer: int | None) -> None:
    """What the viewer has seen stays where it is."""
    seer = SPECTATORS if viewer is None else viewer
    for seat, side in enumerate(state.sides):
        if not side.seen:
            _redeal_side(state, seat, seat == viewer, [])
            continue
        keep_only(side, seat, seer, state.players)
        places = known_places(side, seer)
        known = [side.deck.pop(place) for place in reversed(places)]
        held = [state.catalogue.cards[name] for name in known_hand(side, seer)]
        _redeal_side(state, seat, seat == viewer, held)
        for place in places:
            side.deck.insert(place, known.pop())


def _redeal_side(state: CardState, seat: int, own: bool, held: list[Card]) -> None:
    """`held` are known to be in its hand. Sorting first forgets where each card really was."""
    side = state.sides[seat]
    if own:
        side.deck = state.chance.shuffled(sorted(side.deck, key=by_name))
        return
    for card in held:
        side.hand.remove(card)
    hidden = face_down(state, seat)
    if state.catalogue.guessed[seat]:
        unseen = _guess(state, seat, len(side.deck) + len(side.hand))
        unseen += _guess(state, seat, len(hidden), STEALTH)
    else:
        unseen = sorted(side.deck + side.hand + [piece.card for piece in hidden], key=by_name)
    for piece in hidden:
        piece.card = state.chance.choice([card for card in unseen if STEALTH in card.keywords])
        piece.derive_own()
        unseen.remove(piece.card)
    unseen, size = state.chance.shuffled(unseen), len(side.hand)
    side.hand, side.deck = held + unseen[:size], unseen[size:]


def _guess(state: CardState, seat: int, count: int, keyword: str = "") -> list[Card]:
    """Cards that a seat with a secret deck list might hold."""
    cards = [c for c in state.catalogue.possible_cards[seat] if c.kind != c.vocabulary.leader]
    likely = [card for card in cards if not keyword or keyword in card.keywords]
    return state.chance.shuffled(likely * (count // max(len(likely), 1) + 1))[:count]
