"""Choosing where to start (O2), and the turn (O3).

The step that passes play on lies at the bottom of the stack, beneath all of the active player's.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules import (
    border,
    equipment,
    exploring,
    labels,
    menus,
    movement,
    playing,
    refusals,
    upkeep,
)
from kitchentable.games.overworld.rules.blows import Term
from kitchentable.games.overworld.rules.cards import Card
from kitchentable.games.overworld.rules.damage import harm
from kitchentable.games.overworld.rules.fighters import NOWHERE, Player
from kitchentable.games.overworld.rules.grid import CELLS, DISTANCE
from kitchentable.games.overworld.rules.mentions import said

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

DRAWS = {"printed": 1, "brisk": 3}
OPENING_HAND = 5
APART = 4


class Start(Question["Overworld"]):
    tag = "start"
    private = True

    def actions(self, state: Overworld) -> list[Action]:
        world = state.world
        free = [cell for cell in CELLS if not world.is_water(cell) and cell not in world.buildings]
        others = [DISTANCE[player.cell] for player in state.seats if player.cell != NOWHERE]
        for apart in range(APART, 0, -1):
            cells = free
            for distances in others:
                cells = [cell for cell in cells if distances[cell] >= apart]
            if cells:
                break
        return [("start", cell) for cell in cells]

    def answer(self, state: Overworld, action: Action) -> None:
        state.player.cell = int(action[1])
        state.note("start", seat=self.seat, cell=action[1])

    def prompt(self, state: Overworld) -> Message:
        return message("ask.start")

    def describe(self, state: Overworld, action: Action) -> Message:
        return said("do.start", cell=action[1])

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        return refusals.against_start(state, action)


class Turn(Question["Overworld"]):
    tag = "turn"
    private = True

    def actions(self, state: Overworld) -> list[Action]:
        return menus.on_the_map(state)

    def answer(self, state: Overworld, action: Action) -> None:
        player = state.player
        if action == menus.END:
            _end_turn(state, player)
            return
        state.pending.append(self)
        match action:
            case ("move", int(cell)):
                movement.walk(state, player, cell)
            case ("jump", str(key), int(cell)):
                _jump(state, player, state.spend(player, key), cell)
            case ("discard", str(slot)):
                equipment.take_off(state, player, slot)
            case ("craft", str(key)):
                equipment.craft(state, player, key)
            case ("explore",):
                exploring.explore(state)
            case ("trade", str(key)):
                state.traded = True
                state.reveal("trade", seat=player.id, card=state.spend(player, key))
                state.draw(player)
            case _:
                playing.play(state, action)
        exploring.heed_omen(state)

    def prompt(self, state: Overworld) -> Message:
        return message("ask.turn")

    def describe(self, state: Overworld, action: Action) -> Message:
        return labels.label(state, action)

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        return refusals.against(state, action)


def _jump(state: Overworld, player: Player, pearl: Card, cell: int) -> None:
    """O21."""
    state.reveal("jump", seat=player.id, from_=player.cell, cell=cell)
    movement.enter(state, player, cell)
    harm(state, player, Term(pearl.key, pearl.hurts))


def _end_turn(state: Overworld, player: Player) -> None:
    if state.world.biomes[player.cell] == "ocean":
        upkeep.hold_breath(state, player)
    else:
        player.submerged = 0
    upkeep.close_in(state, player)
    if not player.fate:
        upkeep.end_turn_of(state, player)
        upkeep.keep_charge(state, player)
        state.draw(player, DRAWS[state.pace])


class NextTurn(Step["Overworld"]):
    tag = "next_turn"

    def run(self, state: Overworld) -> None:
        for seat in state.order[state.order.index(state.active) + 1 :]:
            if not state.seats[seat].out:
                begin_turn(state, seat)
                return
        for player in state.seats:
            upkeep.end_round_of(state, player)
        state.pending.append(NextRound())


class NextRound(Step["Overworld"]):
    tag = "next_round"

    def run(self, state: Overworld) -> None:
        state.round += 1
        if border.closes_in(state.round - 1) == 1:
            state.emit("border", ring=border.ring(state.round))
        if state.round == border.SHOWDOWN:
            state.emit("showdown")
        begin_turn(state, next(seat for seat in state.order if not state.seats[seat].out))


def begin_turn(state: Overworld, seat: int) -> None:
    state.active = seat
    if state.round == 0:
        state.pending += [NextTurn(), Start(seat)]
        return
    state.walked = state.attacks = 0
    state.searched = state.traded = False
    state.emit("turn", seat=seat, round=state.round)
    state.pending += [NextTurn(), Turn(seat)]
    exploring.heed_omen(state)
