"""Choosing where to start (O2), and the turn (O3).

The step that passes play on lies at the bottom of the stack, beneath all of the active player's.
"""

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules.actions import labels, legality, menus, playing, refusals
from kitchentable.games.overworld.rules.combat import upkeep
from kitchentable.games.overworld.rules.combat.blows import Term
from kitchentable.games.overworld.rules.combat.damage import harm
from kitchentable.games.overworld.rules.fighters import Player
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.players import equipment, movement
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import Card
from kitchentable.games.overworld.rules.turns import exploring

DRAWS = {"printed": 1, "brisk": 3}


class Start(Question[Overworld]):
    tag = "start"
    private = True

    def actions(self, state: Overworld) -> list[Action]:
        return [("start", cell) for cell in legality.starting_cells(state)]

    def answer(self, state: Overworld, action: Action) -> None:
        state.player.cell = int(action[1])
        state.log_event("start", seat=self.seat, cell=action[1])

    def prompt(self, state: Overworld) -> Message:
        return message("ask.start")

    def describe(self, state: Overworld, action: Action) -> Message:
        return message_about("do.start", cell=action[1])

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        return refusals.against_start(state, action)


class Turn(Question[Overworld]):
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
                state.log_reveal("trade", seat=player.id, card=state.spend(player, key))
                state.draw(player)
            case _:
                playing.play(state, action)
        exploring.start_raid_if_due(state)

    def prompt(self, state: Overworld) -> Message:
        return message("ask.turn")

    def describe(self, state: Overworld, action: Action) -> Message:
        return labels.label(state, action)

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        return refusals.against(state, action)


def _jump(state: Overworld, player: Player, pearl: Card, cell: int) -> None:
    """O21."""
    state.log_reveal("jump", seat=player.id, from_=player.cell, cell=cell)
    movement.enter(state, player, cell)
    harm(state, player, Term(pearl.key, pearl.hurts))


def _end_turn(state: Overworld, player: Player) -> None:
    if state.world.biomes[player.cell] == "ocean":
        upkeep.hold_breath(state, player)
    else:
        player.submerged = 0
    upkeep.apply_border(state, player)
    if not player.fate:
        upkeep.end_turn_of(state, player)
        upkeep.keep_charge(state, player)
        state.draw(player, DRAWS[state.pace])


class NextTurn(Step[Overworld]):
    tag = "next_turn"

    def run(self, state: Overworld) -> None:
        for seat in state.order[state.order.index(state.active) + 1 :]:
            if not state.seats[seat].out:
                begin_turn(state, seat)
                return
        for player in state.seats:
            upkeep.end_round_of(state, player)
        state.pending.append(NextRound())


class NextRound(Step[Overworld]):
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
    exploring.start_raid_if_due(state)
