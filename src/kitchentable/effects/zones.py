"""Moving cards between deck, hand, play and graveyard."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import ARRIVES, DISCARDED, DISCARDS, DRAWN, DRAWS
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.abilities import register, update_abilities
from kitchentable.effects.bonuses import derive, refresh
from kitchentable.effects.data import knowledge, uses
from kitchentable.effects.data.context import AWAY
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import NO_LIMIT, number_of
from kitchentable.effects.deaths import bury
from kitchentable.effects.triggers import fire

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

DREW = "drew"
"""A leader's mark for each card that its player has drawn in this turn."""


def draw(state: CardState, seat: int, amount: int) -> bool:
    """Draw as many as the deck allows, and say whether that was all of them."""
    side = state.sides[seat]
    if state.catalogue.looks_back and state.turn:
        leader = state.pieces[seat]
        left = number_of(leader, "most to draw", NO_LIMIT) - leader.used.count(DREW)
        amount = min(amount, max(left, 0))
        leader.used += (DREW,) * min(amount, len(side.deck))
    while amount and side.deck:
        amount -= 1
        if side.seen:
            card, knew = knowledge.take_from_deck(side, len(side.deck) - 1)
            knowledge.put_in_hand(side, seat, card, knew)
        else:
            card = side.deck.pop()
            side.hand.append(card)
        if state.log is not None:
            state.emit_private(seat, "draw", card=card.name, surprise=True)
        if DRAWN in card.own_triggers or DRAWS in state.watchers:
            note_draw(state, seat, card)
    return not amount


def note_draw(state: CardState, seat: int, card: Card) -> None:
    """A card that does something as it is drawn is shown, unless it is in an opening hand."""
    fire(state, DRAWS, state.pieces[seat])
    if DRAWN in card.own_triggers and state.turn:
        knowledge.see_hand(state.sides[seat], seat, knowledge.everyone(state.players), [card])
        state.emit_reveal("show", surprise=True, seat=seat, card=card.name)
        fire(state, DRAWN, Piece(AWAY, card, seat))


def note_discard(state: CardState, seat: int, card: Card) -> None:
    fire(state, DISCARDS, state.pieces[seat])
    fire(state, DISCARDED, Piece(AWAY, card, seat))


def discard(state: CardState, seat: int, card: Card, surprise: bool = False) -> None:
    side = state.sides[seat]
    knowledge.take_from_hand(side, card)
    side.graveyard.append(card)
    state.emit_reveal("discard", surprise=surprise, seat=seat, card=card.name)
    note_discard(state, seat, card)


class DiscardCards(Step["CardState"]):
    """For an effect, a cost or a hand limit. A seat with cards to spare is asked, even if alike."""

    tag = "discard cards"
    midway = True

    def __init__(self, seat: int, amount: int, random: bool = False) -> None:
        self.seat = seat
        self.amount = amount
        self.random = random

    def run(self, state: CardState) -> None:
        hand = state.sides[self.seat].hand
        if len(hand) > self.amount and not self.random:
            state.pending.append(ChooseDiscard(self.seat, self.amount))
            return
        for card in state.chance.shuffled(hand)[: self.amount]:
            discard(state, self.seat, card, surprise=True)


class ChooseDiscard(Question["CardState"]):
    tag = "discard"
    midway = True
    private = True

    def __init__(self, seat: int, amount: int) -> None:
        self.seat = seat
        self.amount = amount

    def actions(self, state: CardState) -> list[Action]:
        return [("discard", card.name) for card in dict.fromkeys(state.sides[self.seat].hand)]

    def answer(self, state: CardState, action: Action) -> None:
        discard(state, self.seat, state.catalogue.cards[str(action[1])])
        if self.amount > 1:
            state.pending.append(ChooseDiscard(self.seat, self.amount - 1))

    def again(self) -> Step[CardState]:
        return DiscardCards(self.seat, self.amount)

    def prompt(self, state: CardState) -> Message:
        return message("ask.discard", count=self.amount)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.discard", card=action[1])


def send_back(state: CardState, seat: int, card: Card, zone: str) -> None:
    """Put a card into its owner's hand, or at a random place in their deck."""
    side = state.sides[seat]
    if zone == "hand":
        knowledge.put_in_hand(side, seat, card, knowledge.everyone(state.players))
    else:
        knowledge.forget_deck(side)
        side.deck.insert(state.chance.below(len(side.deck) + 1), card)


def new_piece(state: CardState, card: Card, seat: int) -> Piece:
    piece = Piece(state.next_id, card, seat)
    piece.fresh = card.mortal
    state.next_id += 1
    return piece


def arrive(state: CardState, pieces: list[Piece], x: int = 0) -> None:
    """Put pieces into play face up, or turn them up, all at once. `x` was paid for them."""
    for piece in pieces:
        if displaced := state.displaced_by(piece):
            bury(state, displaced)
        piece.hidden = False
        state.pieces[piece.id] = piece
        if state.catalogue.counts_games:
            uses.unearth(piece, state.pieces[piece.owner], state.sides[piece.owner].graveyard)
        if piece.card.statics or piece.card.other_triggers:
            register(state, piece)
        if state.grants:
            derive(state, piece)
            state.unsettled |= piece.stats[-1] <= 0
    if state.stale or state.refresh_level:
        refresh(state)
    if state.modified:
        update_abilities(state)
        for piece in pieces:
            for modifier, context in piece.modifiers:
                paid = context.with_memory(replace(context.memory, x=x))
                modifier.on_arrival(state, paid, piece)
    for piece in pieces:
        fire(state, ARRIVES, piece)
