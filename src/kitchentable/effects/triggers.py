"""Noticing events: the abilities that they set off, and the ambushes that they allow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language import tree as t
from kitchentable.effects.data.context import NOWHERE, AmbushWindow, Context, DeadCard, TriggerEvent
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.selectors import fits

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

MOST_TRIGGERS = 500
# An ambush is in hand, so every card in play or being played is another card.
IN_HAND = -2


def fire(
    state: CardState,
    event: str,
    subject: Piece,
    other: int = NOWHERE,
    amount: int = 0,
    damage: str = "",
) -> None:
    """Something befalls a piece. The start or end of a turn befalls its player's leader.

    `other`, `amount` and `damage` are as in `TriggerEvent`.
    """
    if event in subject.card.own_triggers:
        for number, ability in subject.card.own_triggers[event]:
            _queue(state, subject, number, ability, subject, other, amount, damage)
    if event not in state.watchers:
        return
    for id in state.watchers[event]:
        piece = state.pieces[id]
        for number, ability in piece.card.other_triggers[event]:
            watched = ability.trigger.subject
            if (
                subject.id == piece.host
                if watched.pick == "attached"
                else fits(state, subject, watched, piece.seat, id)
            ):
                _queue(state, piece, number, ability, subject, other, amount, damage)
    if event in state.catalogue.ambushes:
        for seat, card, ambush in state.catalogue.ambushes[event]:
            # Most windows are for a seat that could not pay, and is not going to.
            affordable = ambush.cost <= state.funds(seat) or state.catalogue.adds_funds
            if affordable and fits(state, subject, ambush.trigger.subject, seat, IN_HAND):
                window = AmbushWindow(seat, card, ambush.cost)
                if window not in state.ambush_windows:
                    state.ambush_windows += (window,)


def _queue(
    state: CardState,
    piece: Piece,
    number: int,
    ability: t.Triggered,
    subject: Piece,
    other: int,
    amount: int,
    damage: str,
) -> None:
    if len(state.triggered) >= MOST_TRIGGERS:
        return  # These will draw the game, and more could take hours to list.
    if ability.times is not None:
        if piece.used.count(str(number)) >= ability.times:
            return
        piece.used += (str(number),)
    event, dead = ability.trigger.event, None
    if event == t.DIES and not subject.card.token:
        card = subject.card.printed
        beneath = state.sides[subject.owner].graveyard.count(card)
        dead = DeadCard(subject.id, subject.owner, card.name, beneath)
    it = () if event in (t.TURN_STARTS, t.TURN_ENDS) else (subject.id,)
    cause = TriggerEvent(event, subject.seat, subject.id, other, amount, damage)
    context = Context(piece.seat, piece.card.form, piece.id, ability.effects, (), it, dead, cause)
    state.triggered += (context,)
