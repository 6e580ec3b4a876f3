"""A fight on the lane (O22 to O24): the explorer's turn, then the monsters'."""

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules.actions import labels, menus, playing, refusals
from kitchentable.games.overworld.rules.combat import upkeep
from kitchentable.games.overworld.rules.fighters import MOST_FIGHT_ROUNDS, UNCHARGED, Fight
from kitchentable.games.overworld.rules.fights import monster_turn
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.players import equipment
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site


def begin(state: Overworld, site: Site, monsters: tuple[MonsterKind, ...]) -> None:
    state.fight = Fight(site, [], monsters, brought=state.player.charge)
    state.log_event("fight", seat=state.active, site=site)
    monster_turn.reinforce(state, state.fight)
    state.pending.append(FightRound(state.active))


class FightRound(Question[Overworld]):
    tag = "fight"
    private = True

    def actions(self, state: Overworld) -> list[Action]:
        return menus.in_a_fight(state, state.current_fight)

    def answer(self, state: Overworld, action: Action) -> None:
        fight, player = state.current_fight, state.player
        match action:
            case ("flee",):
                _give_up(state, "fled")
            case ("step", int(row)):
                state.log_event("step", target=player, from_=fight.row, row=row)
                fight.walked += abs(row - fight.row)
                fight.row, fight.noisy = row, True
                state.pending.append(self)
            case ("guard",):
                state.spend(player, "defence")
                fight.guards += 1
                state.log_reveal("guard", seat=self.seat)
                state.pending.append(self)
            case ("wait",):
                state.log_event("wait", seat=self.seat)
                state.pending.append(MonstersTurn())
            case _:
                state.pending.append(MonstersTurn())
                playing.play(state, action)

    def prompt(self, state: Overworld) -> Message:
        return message_about("ask.fight", round=state.current_fight.round)

    def describe(self, state: Overworld, action: Action) -> Message:
        return labels.label(state, action)

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        return refusals.against(state, action)


class MonstersTurn(Step[Overworld]):
    tag = "monsters_go"

    def run(self, state: Overworld) -> None:
        fight = state.current_fight
        if fight.monsters or fight.waiting:
            monster_turn.act(state, fight)
            _end_round(state, fight)
        if state.player.fate:
            return
        if not (fight.monsters or fight.waiting):
            _win(state, fight)
        elif fight.round == MOST_FIGHT_ROUNDS:
            _give_up(state, "outlasted")
        else:
            fight.round, fight.walked, fight.noisy = fight.round + 1, 0, False
            monster_turn.reinforce(state, fight)
            state.pending.append(FightRound(state.active))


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
        state.log_event("drops", seat=player.id, cards=fight.drops)


def _give_up(state: Overworld, event: str) -> None:
    _end(state, event)
    state.pending.pop()  # The reward.


def _end(state: Overworld, event: str) -> None:
    fight = state.current_fight
    state.log_event(event, seat=state.active, site=fight.site)
    state.fight = None
    if fight.brought == UNCHARGED:
        # Charging against monsters takes no card, so that shot cannot be carried out to a rival.
        equipment.lose_charge(state, state.player)
    else:
        state.player.charge = fight.brought
