"""Cards that can be played as answers, though they are not instants."""

from __future__ import annotations

from kitchentable.cards.card import Card
from kitchentable.cards.language.selectors import THIS
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.rule_changes import gives_flash
from kitchentable.effects.selectors import card_fits, on_side
from kitchentable.effects.state import CardState


def has_flash(state: CardState, seat: int, card: Card) -> bool:
    """By its own text, or by that of a card in play."""
    context = Context(seat, card, NOWHERE, ())
    for static in card.statics:
        own = static.group == THIS and gives_flash(static, card)
        if own and all(condition.holds(state, context) for condition in static.conditions):
            return True
    for id, owner, static, _, _ in state.grants:
        group = static.group
        reaches = on_side(seat, group.side, owner) and card_fits(state, card, group, owner, id)
        if group.nouns and reaches and gives_flash(static, state.pieces[id].card):
            return True
    return False
