"""Chances to play a card out of turn.

Whether a seat is asked depends on public facts alone, so being asked gives nothing away.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.playing import play, ways_to_play
from kitchentable.effects.secrets import may_hold
from kitchentable.effects.triggers import MOST_TRIGGERS
from kitchentable.effects.work import Opening

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

PASS: Action = ("pass",)


def offer_answers(state: CardState) -> None:
    openings, state.openings = state.openings, ()
    if len(openings) == 1:
        state.pending.append(Offer(openings[0].seat, openings))
        return
    # The stack runs backwards, so the active player's offer goes on first and comes last.
    for seat in reversed(state.seats_from((state.active + 1) % state.players)):
        if own := tuple([opening for opening in openings if opening.seat == seat]):
            state.pending.append(Offer(seat, own))


class Offer(Step["CardState"]):
    tag = "offer"

    def __init__(self, seat: int, openings: tuple[Opening, ...]) -> None:
        self.seat = seat
        self.openings = openings

    def run(self, state: CardState) -> None:
        seat, funds = self.seat, state.funds(self.seat)
        for opening in self.openings:
            if (
                opening.cost <= funds
                and may_hold(state, seat, opening.card)
                and ways_to_play(state, "ambush", seat, opening.card)
            ):
                state.pending.append(Answer(seat, self.openings))
                return


class Answer(Question["CardState"]):
    tag = "ambush"
    private = True
    hides_timing = True

    def __init__(self, seat: int, openings: tuple[Opening, ...]) -> None:
        self.seat = seat
        self.openings = openings

    def actions(self, state: CardState) -> list[Action]:
        hand, funds = state.sides[self.seat].hand, state.funds(self.seat)
        actions = [PASS]
        for card in dict.fromkeys(o.card for o in self.openings if o.cost <= funds):
            if card in hand:
                actions += ways_to_play(state, "ambush", self.seat, card)
        return actions

    def answer(self, state: CardState, action: Action) -> None:
        if action == PASS:
            return
        # An ambush counts as a trigger, or one that returns to hand could answer itself for ever.
        state.fired += 1
        if state.fired >= MOST_TRIGGERS:
            state.finish((), ENDLESS)
            return
        card = state.catalogue.cards[str(action[1])]
        state.pay(self.seat, self.cost_of(card.name))
        state.pending.append(Offer(self.seat, self.openings))
        state.emit("ambush", seat=self.seat)
        play(state, self.seat, card, tuple(map(int, action[2:])))

    def cost_of(self, name: str) -> int:
        return min(opening.cost for opening in self.openings if opening.card.name == name)

    def prompt(self, state: CardState) -> Message:
        return message("ask.ambush")

    def describe(self, state: CardState, action: Action) -> Message:
        if action == PASS:
            return message("do.pass")
        name = str(action[1])
        if len(action) == 2:
            return message("do.ambush", card=name, cost=self.cost_of(name))
        target = state.pieces[int(action[2])].card.name
        return message("do.ambush_at", card=name, cost=self.cost_of(name), target=target)
