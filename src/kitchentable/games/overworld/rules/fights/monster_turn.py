"""How monsters enter the lane and what they do there (O22, O23)."""

from kitchentable.games.overworld.rules.combat import damage
from kitchentable.games.overworld.rules.combat.blows import RANGED
from kitchentable.games.overworld.rules.fighters import AT_A_TIME, ENTRY_ROW, Fight, Monster
from kitchentable.games.overworld.rules.fights import intentions
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind


def reinforce(state: Overworld, fight: Fight) -> None:
    room = AT_A_TIME - [monster.summoned for monster in fight.monsters].count(False)
    entering, fight.waiting = fight.waiting[:room], fight.waiting[room:]
    for kind in entering:
        _appear(state, fight, kind, summoned=False)


def _appear(state: Overworld, fight: Fight, kind: MonsterKind, summoned: bool) -> None:
    row = fight.row + 1 if "teleports" in kind.traits else ENTRY_ROW
    monster = Monster(fight.next_id, kind.health, (), kind, row, summoned)
    fight.next_id += 1
    fight.monsters.append(monster)
    state.log_event("appear", target=monster, monster=kind, row=row, health=kind.health)


def act(state: Overworld, fight: Fight) -> None:
    """The hardest hitter goes first, so that is the attack which a raised Defence cancels."""
    for monster in sorted(fight.monsters, key=lambda m: -intentions.attack_damage(fight, m)):
        if state.player.fate:
            break
        if intentions.is_idle(fight, monster):
            continue
        if intentions.will_summon(fight, monster):
            _summon(state, fight, monster)
        elif intentions.attack_damage(fight, monster):
            _attack(state, fight, monster)
            if monster.health > 0 and monster.row > ENTRY_ROW:  # Or no sword could ever reach it.
                _advance(state, monster, ENTRY_ROW)
        else:
            _advance(state, monster, fight.row + 1)


def _summon(state: Overworld, fight: Fight, summoner: Monster) -> None:
    state.log_event("summon", source=summoner)
    for key, count in summoner.breed.summons.items():
        kind = state.tables.monsters[key]
        for _ in range(min(count, kind.most or count)):
            _appear(state, fight, kind, summoned=True)


def _attack(state: Overworld, fight: Fight, monster: Monster) -> None:
    player = state.player
    for _ in range(monster.breed.attacks):
        blow = intentions.next_blow(fight, monster, player)
        if blow is None or player.fate or monster.health <= 0:
            break
        how = "ranged" if RANGED in blow.natures else "melee"
        state.log_event("attack", source=monster, target=player, how=how, card=monster.breed.key)
        if monster.has_trait("explodes"):
            monster.health = 0  # Before the blow lands, so that Thorns find nothing to kill.
        if damage.land(state, blow) and monster.has_trait("gusts") and fight.row > 1:
            state.log_event("thrown", target=player, from_=fight.row, row=1)
            fight.row = 1
        if monster.has_trait("explodes"):
            damage.slay(state, monster, drops=0)


def _advance(state: Overworld, monster: Monster, goal: int) -> None:
    speed = 0 if monster.has("webbed") else 1 if monster.has("slowness") else monster.breed.speed
    row = max(goal, monster.row - speed)
    if row != monster.row:
        state.log_event("step", target=monster, from_=monster.row, row=row)
        monster.row = row
