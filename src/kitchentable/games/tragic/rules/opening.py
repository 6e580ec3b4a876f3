"""Set-up: the first player, and the opening hands (T4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question
from kitchentable.effects.zones import draw
from kitchentable.games.tragic.rules.turn import BEGIN_TURN, HAND

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

MOST_MULLIGANS = 6
KEEP: Action = ("keep",)
MULLIGAN: Action = ("mulligan",)


def deal(state: Tragic) -> None:
    state.active = state.chance.below(state.players)
    seats = state.seats_from(state.active)
    for seat in seats:
        draw(state, seat, HAND)
    state.pending += [BEGIN_TURN, *map(Mulligan, reversed(seats))]


class Mulligan(Question["Tragic"]):
    tag = "mulligan"
    private = True

    def __init__(self, seat: int, taken: int = 0) -> None:
        self.seat = seat
        self.taken = taken

    def actions(self, state: Tragic) -> list[Action]:
        return [KEEP, MULLIGAN] if self.taken < MOST_MULLIGANS else [KEEP]

    def answer(self, state: Tragic, action: Action) -> None:
        if action == KEEP:
            state.emit(
                "keep_fewer" if self.taken else "keep", seat=self.seat, cards=HAND - self.taken
            )
            if self.taken:
                state.pending.append(Bottom(self.seat, self.taken))
            return
        side = state.sides[self.seat]
        cards = state.chance.shuffled(side.deck + side.hand)
        side.hand, side.deck = cards[:HAND], cards[HAND:]
        state.emit_reveal("mulligan", surprise=True, seat=self.seat)
        state.pending.append(Mulligan(self.seat, self.taken + 1))

    def prompt(self, state: Tragic) -> Message:
        return message("ask.mulligan_again" if self.taken else "ask.mulligan", count=self.taken)

    def describe(self, state: Tragic, action: Action) -> Message:
        return message(f"do.{action[0]}")

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        return message("why.mulligans") if action == MULLIGAN else None


class Bottom(Question["Tragic"]):
    tag = "bottom"
    private = True

    def __init__(self, seat: int, amount: int) -> None:
        self.seat = seat
        self.amount = amount

    def actions(self, state: Tragic) -> list[Action]:
        return [("bottom", card.name) for card in dict.fromkeys(state.sides[self.seat].hand)]

    def answer(self, state: Tragic, action: Action) -> None:
        side, card = state.sides[self.seat], state.catalogue.cards[str(action[1])]
        side.hand.remove(card)
        side.deck.insert(0, card)
        if self.amount > 1:
            state.pending.append(Bottom(self.seat, self.amount - 1))

    def prompt(self, state: Tragic) -> Message:
        return message("ask.bottom", count=self.amount)

    def describe(self, state: Tragic, action: Action) -> Message:
        return message("do.bottom", card=action[1])
