"""What Empire's cycle begins with: initiative and resuscitation (F70, F71)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.asks import Ask
from kitchentable.games.battles.casualties import destroy, with_status
from kitchentable.games.battles.pieces import WOUNDED, Piece
from kitchentable.games.battles.placing import send_home
from kitchentable.games.battles.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles

FIRST: Action = ("first",)
SECOND: Action = ("second",)
RECOVERS = 5  # F71: the least roll that returns a warrior.


@dataclass(slots=True)
class Initiative(Ask):
    tag = "initiative"

    seat: int

    def actions(self, state: Battles) -> list[Action]:
        return [FIRST, SECOND]

    def answer(self, state: Battles, action: Action) -> None:
        state.first = self.seat if action == FIRST else state.next_seat(self.seat)
        state.tell("initiative", seat=state.first)

    def oversight(self, state: Battles) -> Action:
        return SECOND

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
    state.tell_roll("resuscitation", *dice, seat=seat)
    for warrior in wounded()[: sum(die >= RECOVERS for die in dice)]:
        send_home(state, warrior, "returned")
    for warrior in wounded()[::-1][: dice.count(1)]:
        destroy(state, warrior)
    take_stock(state)
