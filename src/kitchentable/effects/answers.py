"""Chances to play a card out of turn.

Whether a seat is asked depends on public facts alone, so being asked gives nothing away.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data.context import AmbushWindow
from kitchentable.effects.pauses import offer_pauses
from kitchentable.effects.playing import play, ways_to_play
from kitchentable.effects.secrets import may_hold
from kitchentable.effects.triggers import MOST_TRIGGERS

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

PASS: Action = ("pass",)


def offer_answers(state: CardState) -> None:
    if state.catalogue.has_unread and offer_pauses(state):
        return
    windows, state.ambush_windows = state.ambush_windows, ()
    if len(windows) == 1:
        state.pending.append(Offer(windows[0].seat, windows))
        return
    # The stack runs backwards, so the active player's offer goes on first and comes last.
    for seat in reversed(state.seats_from((state.active + 1) % state.players)):
        if own := tuple([window for window in windows if window.seat == seat]):
            state.pending.append(Offer(seat, own))


class Offer(Step["CardState"]):
    tag = "offer"

    def __init__(self, seat: int, ambush_windows: tuple[AmbushWindow, ...]) -> None:
        self.seat = seat
        self.ambush_windows = ambush_windows

    def run(self, state: CardState) -> None:
        seat, funds = self.seat, state.funds(self.seat)
        for window in self.ambush_windows:
            if (
                window.cost <= funds
                and may_hold(state, seat, window.card)
                and ways_to_play(state, "ambush", seat, window.card)
            ):
                state.pending.append(Answer(seat, self.ambush_windows))
                return


class Answer(Question["CardState"]):
    tag = "ambush"
    private = True
    hides_timing = True

    def __init__(self, seat: int, ambush_windows: tuple[AmbushWindow, ...]) -> None:
        self.seat = seat
        self.ambush_windows = ambush_windows

    def actions(self, state: CardState) -> list[Action]:
        hand, funds = state.sides[self.seat].hand, state.funds(self.seat)
        actions = [PASS]
        for card in dict.fromkeys(w.card for w in self.ambush_windows if w.cost <= funds):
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
        state.pending.append(Offer(self.seat, self.ambush_windows))
        state.emit("ambush", seat=self.seat)
        play(state, self.seat, card, tuple(map(int, action[2:])))

    def cost_of(self, name: str) -> int:
        return min(window.cost for window in self.ambush_windows if window.card.name == name)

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
