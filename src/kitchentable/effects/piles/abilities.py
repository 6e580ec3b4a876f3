"""Using an ability of a card in your graveyard or your hand."""

from __future__ import annotations

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.effect import walk
from kitchentable.cards.language.english import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import AWAY
from kitchentable.effects.data.knowledge import everyone, see_hand
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.playing import obstacle, use
from kitchentable.effects.state import CardState

ACTIVATE = "activate"


def ways_to_activate(state: CardState, seat: int) -> list[Action]:
    side, actions = state.sides[seat], []
    for zone, pile in (("hand", side.hand), ("graveyard", side.graveyard)):
        for card in dict.fromkeys(pile):
            for power in card.powers_away:
                if power.zone == zone and _is_ready(state, seat, card, power, pile.count(card)):
                    action: Action = (ACTIVATE, card.name, power.number)
                    actions.append(action)
    return actions


def _is_ready(state: CardState, seat: int, card: Card, power: Power, copies: int) -> bool:
    """A card in a pile is just one of its name, so the copies share their uses."""
    if state.pieces[seat].used.count(_mark(card, power)) >= copies * power.ability.times:
        return False
    return not obstacle(state, Piece(AWAY, card, seat), power)


def activate(state: CardState, seat: int, action: Action) -> None:
    card, power = _meant(state, action)
    if power.zone == "hand":
        see_hand(state.sides[seat], seat, everyone(state.players), [card])
        state.emit_reveal("show", seat=seat, card=card.name)
    # One that moves its own card makes a new card of it.
    if not any(one.acts_from and one.way != "reveal" for one in walk(power.ability.steps)):
        state.pieces[seat].used += (_mark(card, power),)
    use(state, Piece(AWAY, card, seat), power, ())


def describe_activation(state: CardState, action: Action) -> Message:
    card, power = _meant(state, action)
    return message("do.use", card=card.name, text=Wording(card.vocabulary).ability(power.ability))


def _meant(state: CardState, action: Action) -> tuple[Card, Power]:
    card = state.catalogue.cards[str(action[1])]
    return card, next(power for power in card.powers_away if power.number == action[2])


def _mark(card: Card, power: Power) -> str:
    return f"{card.name}|{power.mark}"
