"""Empire: Ultra with a hospital, the optional rules (F68) and the cycle (F70, F71)."""

from dataclasses import replace
from typing import ClassVar

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.games.battles.armies.options import Options, terms_of
from kitchentable.games.battles.board.pieces import WOUNDED, Piece
from kitchentable.games.battles.components.terms import Terms
from kitchentable.games.battles.rules.casualties import destroy
from kitchentable.games.battles.rules.deployment import roll_off
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.question import BattlesQuestion
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.turn import BeginTurn, begin_round
from kitchentable.games.battles.rules.variant import (
    INITIATIVE,
    MAGIC,
    MANOEUVRE,
    MELEE,
    RESUSCITATION,
    SHOOTING,
)
from kitchentable.games.battles.rules.victory import check_captures_and_victory
from kitchentable.games.battles.variants.ultra import Ultra

FIRST: Action = ("first",)
SECOND: Action = ("second",)
RECOVERS = 5  # F71: the least roll that returns a warrior.


class Empire(Ultra):
    key = "empire"
    phases: ClassVar[tuple[str, ...]] = (RESUSCITATION, SHOOTING, MANOEUVRE, MELEE, MAGIC)  # F70
    has_hospital = True

    def terms(self, options: Options) -> Terms:
        """F68: these three are on unless they are turned off."""
        return replace(
            terms_of(options),
            command=options.command is not False,
            crawling=options.crawling is not False,
            terrain=options.terrain is not False,
        )

    # F70: each round is a cycle, which begins with a roll for initiative.

    def first_turn(self, state: Battles) -> Step[Battles]:
        return BeginCycle()

    def next_turn(self, state: Battles) -> Step[Battles]:
        return super().next_turn(state) if state.active == state.first else BeginCycle()

    def begins_round(self, state: Battles, seat: int) -> bool:
        """`BeginCycle` has done so."""
        return False

    def open_phase(self, state: Battles, phase: str) -> None:
        if phase == RESUSCITATION:
            resuscitate(state)
        else:
            super().open_phase(state, phase)


class BeginCycle(Step["Battles"]):
    tag = "begin cycle"

    def run(self, state: Battles) -> None:
        if begin_round(state):
            state.phase = INITIATIVE
            state.pending += [BeginCycleTurns(), Initiative(roll_off(state))]


class BeginCycleTurns(Step["Battles"]):
    tag = "begin cycle turns"

    def run(self, state: Battles) -> None:
        state.pending.append(BeginTurn(state.first))


class Initiative(BattlesQuestion):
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
        return sorted(state.with_status(seat, WOUNDED), key=lambda warrior: -warrior.sheet.cost)

    if not wounded():
        return
    dice = state.roll_dice()
    state.emit_roll("resuscitation", *dice, seat=seat)
    for warrior in wounded()[: sum(die >= RECOVERS for die in dice)]:
        send_home(state, warrior, "returned")
    for warrior in wounded()[::-1][: dice.count(1)]:
        destroy(state, warrior)
    check_captures_and_victory(state)
