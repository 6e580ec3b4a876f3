"""Noticing events: the abilities that they set off, and the ambushes that they allow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language import tree as t
from kitchentable.effects.pieces import Piece
from kitchentable.effects.selectors import fits
from kitchentable.effects.work import Fallen, Opening, Work

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

MOST_TRIGGERS = 500
# An ambush is in hand, so every card in play or being played is another card.
IN_HAND = -2


def fire(state: CardState, event: str, subject: Piece) -> None:
    """Something befalls a piece. The start or end of a turn befalls its player's leader."""
    if event in subject.card.reflexes:
        for number, ability in subject.card.reflexes[event]:
            _queue(state, subject, number, ability, subject)
    if event not in state.watchers:
        return
    for id in state.watchers[event]:
        piece = state.pieces[id]
        for number, ability in piece.card.watches[event]:
            watched = ability.trigger.subject
            if (
                subject.id == piece.host
                if watched.pick == "attached"
                else fits(state, subject, watched, piece.seat, id)
            ):
                _queue(state, piece, number, ability, subject)
    if event in state.catalogue.ambushes:
        for seat, card, ambush in state.catalogue.ambushes[event]:
            # Most openings are for a seat that could not pay, and is not going to.
            affordable = ambush.cost <= state.funds(seat) or state.catalogue.mints
            if affordable and fits(state, subject, ambush.trigger.subject, seat, IN_HAND):
                opening = Opening(seat, card, ambush.cost)
                if opening not in state.openings:
                    state.openings += (opening,)


def _queue(
    state: CardState, piece: Piece, number: int, ability: t.Triggered, subject: Piece
) -> None:
    if len(state.triggered) >= MOST_TRIGGERS:
        return  # These will draw the game, and more could take hours to list.
    if ability.times is not None:
        if piece.used.count(str(number)) >= ability.times:
            return
        piece.used += (str(number),)
    event, fallen = ability.trigger.event, None
    if event == t.DIES and not subject.card.token:
        beneath = state.sides[subject.seat].graveyard.count(subject.card)
        fallen = Fallen(subject.id, subject.seat, subject.card.name, beneath)
    it = () if event in (t.TURN_STARTS, t.TURN_ENDS) else (subject.id,)
    work = Work(piece.seat, piece.card, piece.id, ability.effects, (), it, fallen)
    state.triggered += (work,)
