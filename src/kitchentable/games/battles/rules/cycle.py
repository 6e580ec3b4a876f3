"""What Empire's cycle begins with: initiative and resuscitation (F70, F71)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.rules.asks import Ask
from kitchentable.games.battles.rules.casualties import destroy, with_status
from kitchentable.games.battles.rules.pieces import WOUNDED, Piece
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

FIRST: Action = ("first",)
SECOND: Action = ("second",)
RECOVERS = 5  # F71: the least roll that returns a warrior.


class Initiative(Ask):
    tag = "initiative"

    def actions(self, state: Battles) -> list[Action]:
        return [FIRST, SECOND]

    def answer(self, state: Battles, action: Action) -> None:
        state.first = self.seat if action == FIRST else state.next_seat(self.seat)
        state.emit("initiative", seat=state.first)

    def describe(self, state: Battles, action: Action) -> Message:
        return message(f"do.{action[0]}")


def resuscitate(state: Battles) -> None:
    """F71. The returns come first. The dearest warrior returns, and the cheapest dies."""
    seat = state.active

    def wounded() -> list[Piece]:
        return sorted(with_status(state, seat, WOUNDED), key=lambda warrior: -warrior.sheet.cost)

    if not wounded():
        return
    dice = state.roll_dice()
    state.emit_roll("resuscitation", *dice, seat=seat)
    for warrior in wounded()[: sum(die >= RECOVERS for die in dice)]:
        send_home(state, warrior, "returned")
    for warrior in wounded()[::-1][: dice.count(1)]:
        destroy(state, warrior)
    take_stock(state)
