"""A fight on the lane (O22 to O24): the explorer's go, then the monsters'."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules import (
    equipment,
    horde,
    labels,
    menus,
    playing,
    refusals,
    upkeep,
)
from kitchentable.games.overworld.rules.fighters import MOST_FIGHT_ROUNDS, UNCHARGED, Fight
from kitchentable.games.overworld.rules.mentions import said
from kitchentable.games.overworld.rules.monsters import Breed
from kitchentable.games.overworld.rules.sites import Site

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld


def begin(state: Overworld, site: Site, monsters: tuple[Breed, ...]) -> None:
    state.fight = Fight(site, [], monsters, brought=state.player.charge)
    state.note("fight", seat=state.active, site=site)
    horde.reinforce(state, state.fight)
    state.pending.append(Bout(state.active))


def _current(state: Overworld) -> Fight:
    assert state.fight
    return state.fight


class Bout(Question["Overworld"]):
    tag = "fight"
    private = True

    def actions(self, state: Overworld) -> list[Action]:
        return menus.in_a_fight(state, _current(state))

    def answer(self, state: Overworld, action: Action) -> None:
        fight, player = _current(state), state.player
        match action:
            case ("flee",):
                _give_up(state, "fled")
            case ("step", int(row)):
                state.note("step", target=player, from_=fight.row, row=row)
                fight.walked += abs(row - fight.row)
                fight.row, fight.noisy = row, True
                state.pending.append(self)
            case ("guard",):
                state.spend(player, "defence")
                fight.guards += 1
                state.reveal("guard", seat=self.seat)
                state.pending.append(self)
            case ("wait",):
                state.note("wait", seat=self.seat)
                state.pending.append(MonstersGo())
            case _:
                state.pending.append(MonstersGo())
                playing.play(state, action)

    def prompt(self, state: Overworld) -> Message:
        return said("ask.fight", round=_current(state).round)

    def describe(self, state: Overworld, action: Action) -> Message:
        return labels.label(state, action)

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        return refusals.against(state, action)


class MonstersGo(Step["Overworld"]):
    tag = "monsters_go"

    def run(self, state: Overworld) -> None:
        fight = _current(state)
        if fight.monsters or fight.waiting:
            horde.act(state, fight)
            _end_round(state, fight)
        if state.player.fate:
            return
        if not (fight.monsters or fight.waiting):
            _win(state, fight)
        elif fight.round == MOST_FIGHT_ROUNDS:
            _give_up(state, "outlasted")
        else:
            fight.round, fight.walked, fight.noisy = fight.round + 1, 0, False
            horde.reinforce(state, fight)
            state.pending.append(Bout(state.active))


def _end_round(state: Overworld, fight: Fight) -> None:
    player = state.player
    if player.fate:
        return
    if fight.site.underwater:
        upkeep.hold_breath(state, player)
    upkeep.keep_charge(state, player)
    # O23: the explorer's own effects count turns, and all of a fight is within one turn.
    for monster in fight.monsters.copy():
        if monster.effects:
            upkeep.end_round_of(state, monster)
        if monster.effects and monster.health > 0:
            upkeep.end_turn_of(state, monster)


def _win(state: Overworld, fight: Fight) -> None:
    player = state.player
    _end(state, "won")
    player.triumphs += 1
    if fight.drops:
        player.loot += fight.drops
        state.note("drops", seat=player.id, cards=fight.drops)


def _give_up(state: Overworld, event: str) -> None:
    _end(state, event)
    state.pending.pop()  # The reward.


def _end(state: Overworld, event: str) -> None:
    fight = _current(state)
    state.note(event, seat=state.active, site=fight.site)
    state.fight = None
    if fight.brought == UNCHARGED:
        # Charging against monsters takes no card, so that shot cannot be carried out to a rival.
        equipment.lose_charge(state, state.player)
    else:
        state.player.charge = fight.brought
