"""Set-up: who goes first, and the opening hands (H10, H11)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question
from kitchentable.effects.zones import draw
from kitchentable.games.heroes.rules.turn import BeginTurn

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes

HAND = 4
KEEP: Action = ("keep",)


class ChooseFirst(Question["Heroes"]):
    tag = "first"

    def actions(self, state: Heroes) -> list[Action]:
        return [("first", self.seat), ("first", 1 - self.seat)]

    def answer(self, state: Heroes, action: Action) -> None:
        first = state.active = int(action[1])
        state.emit("first", seat=first)
        draw(state, first, HAND)
        draw(state, 1 - first, HAND)
        state.pending += [BeginTurn(first), Mulligan(1 - first), Mulligan(first)]

    def prompt(self, state: Heroes) -> Message:
        return message("ask.first")

    def describe(self, state: Heroes, action: Action) -> Message:
        return message("do.go_first" if action[1] == self.seat else "do.go_second")


class Mulligan(Question["Heroes"]):
    """Cards go under the deck one by one, and their replacements are drawn together."""

    tag = "mulligan"
    private = True

    def __init__(self, seat: int, returned: int = 0) -> None:
        self.seat = seat
        self.returned = returned

    def actions(self, state: Heroes) -> list[Action]:
        hand = dict.fromkeys(state.sides[self.seat].hand)
        return [KEEP, *[("replace", card.name) for card in hand]]

    def answer(self, state: Heroes, action: Action) -> None:
        if action == KEEP:
            state.emit("mulligan" if self.returned else "keep", seat=self.seat, count=self.returned)
            draw(state, self.seat, self.returned)
            return
        player, card = state.sides[self.seat], state.catalogue.cards[str(action[1])]
        player.hand.remove(card)
        player.deck.insert(0, card)
        state.pending.append(Mulligan(self.seat, self.returned + 1))

    def prompt(self, state: Heroes) -> Message:
        return message("ask.mulligan")

    def describe(self, state: Heroes, action: Action) -> Message:
        return message("do.keep") if action == KEEP else message("do.replace", card=action[1])
