"""Acts on a player's deck, hand and resources, and the roll of a die."""

from __future__ import annotations

from collections.abc import Callable

from kitchentable.cards.language.english import capital
from kitchentable.cards.language.russian_words import NOMINATIVE, noun
from kitchentable.core.messages import Message, Value, message
from kitchentable.effects.by_hand.choosing import Act, in_words
from kitchentable.effects.by_hand.piles import (
    DEED,
    context_of,
    from_a_pile,
    has_hands,
    has_ordered_decks,
    zones_with_cards,
)
from kitchentable.effects.data.context import Place
from kitchentable.effects.data.knowledge import shuffle
from kitchentable.effects.piles.moving import Moving
from kitchentable.effects.zones import draw

MOST = 10
SIDES = 6


def on_a_player(act: Act) -> None:
    seats: dict[Value, Message] = {
        seat: message("by_hand.player", seat=seat)
        for seat in act.state.seats_from(act.seat)
        if _verbs(act, seat)
    }
    seat = int(act.choose("player", seats))
    verbs = _verbs(act, seat)
    verbs[act.word("verb", verbs)](act, seat)


def roll(act: Act) -> None:
    act.begin()
    number = act.state.chance.below(SIDES) + 1
    act.state.emit_reveal("roll_by_hand", surprise=True, seat=act.seat, number=number)


def _verbs(act: Act, seat: int) -> dict[str, Callable[[Act, int], None]]:
    state = act.state
    has_a_deck = has_ordered_decks(state) and bool(state.sides[seat].deck)
    resources = state.pieces[seat].card.vocabulary.resources
    verbs = [
        ("draw", _draw, has_a_deck and has_hands(state)),
        ("take", from_a_pile, bool(zones_with_cards(state, seat))),
        ("look", _look, has_a_deck),
        ("shuffle", _shuffle, has_a_deck),
        ("gain", _gain, bool(resources)),
        ("pay", _pay, bool(resources) and state.funds(seat) > 0),
        ("spend", _spend, any(state.stock(seat, one) for one in resources[1:])),
    ]
    return {name: do for name, do, applies in verbs if applies}


def _draw(act: Act, seat: int) -> None:
    amount = act.number(min(len(act.state.sides[seat].deck), MOST))
    act.begin()
    draw(act.state, seat, amount)


def _look(act: Act, seat: int) -> None:
    size = len(act.state.sides[seat].deck)
    amount = act.number(min(size, MOST))
    act.begin()
    moving = Moving(act.state, context_of(act), act.seat)
    places = [Place(0, seat, "deck", size - 1 - depth, "") for depth in range(amount)]
    moving.show([moving.follow(place, DEED) for place in places], act.seat)


def _shuffle(act: Act, seat: int) -> None:
    act.begin()
    shuffle(act.state.sides[seat], act.state.chance)
    act.state.emit("shuffle", seat=seat)


def _gain(act: Act, seat: int) -> None:
    resource = _resource(act, list(act.state.pieces[seat].card.vocabulary.resources))
    amount = act.number(MOST)
    act.begin()
    act.state.gain(seat, resource, amount)


def _pay(act: Act, seat: int) -> None:
    amount = act.number(min(act.state.funds(seat), MOST))
    act.begin()
    act.state.emit("pay", seat=seat, number=amount)
    act.state.pay(seat, amount)


def _spend(act: Act, seat: int) -> None:
    """A resource other than that with which cards are paid."""
    state = act.state
    others = state.pieces[seat].card.vocabulary.resources[1:]
    resource = _resource(act, [one for one in others if state.stock(seat, one)])
    amount = act.number(min(state.stock(seat, resource), MOST))
    act.begin()
    state.gain(seat, resource, -amount)


def _resource(act: Act, resources: list[str]) -> str:
    game = act.state.pieces[act.seat].card.vocabulary
    labels: dict[Value, Message] = {
        one: in_words(capital(game.plural(one)), noun(game.term(one)).form(NOMINATIVE, True))
        for one in resources
    }
    return str(act.choose("resource", labels))
