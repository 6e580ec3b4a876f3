"""How a bot fights on the lane, and when it spends a Defence. Players may ask for the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.chance import KEY_BYTES, Chance
from kitchentable.core.steps import Action
from kitchentable.games.overworld.ai import appraisal
from kitchentable.games.overworld.rules import attacks, danger, intentions, menus
from kitchentable.games.overworld.rules.blows import Blow, foreseen, shield_odds, softened, total
from kitchentable.games.overworld.rules.cards import Card
from kitchentable.games.overworld.rules.fighters import (
    BURNING,
    HEALTH,
    POISON,
    READY,
    Fight,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.movement import will_leap

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

SHIELD_TRIALS = 5


def defends(state: Overworld, player: Player, blow: Blow) -> bool:
    damage = total(softened(blow, player))
    lasting = bool(blow.if_hit or (damage and blow.if_damaged))
    plenty = player.count("defence") > 2 and damage > 1
    return damage >= min(state.temper["heavy"], player.life) or lasting or plenty


def best_action(state: Overworld, fight: Fight) -> Action:
    return menus.FLEE if is_hopeless(state) else _press_on(state, fight)


def is_hopeless(state: Overworld) -> bool:
    """Monsters roll no dice, so the fight can be played out beforehand. Only a shield is luck."""
    trials = SHIELD_TRIALS if shield_odds(state.player) else 1
    return 2 * sum(_is_won(state, trial) for trial in range(trials)) < trials


def _is_won(state: Overworld, trial: int) -> bool:
    twin = state.clone()
    twin.chance = Chance(bytes([trial]) * KEY_BYTES, 0)  # Not the game's own, which is secret.
    player, fight = twin.player, twin.fight
    while fight and twin.fight is fight:
        bout = twin.question
        twin.pending.pop()
        bout.answer(twin, _press_on(twin, fight))
        twin.advance()
    return player.triumphs > state.player.triumphs


def _press_on(state: Overworld, fight: Fight) -> Action:
    """For one who flees only from a round that would kill them."""
    player, menu = state.player, menus.in_a_fight(state, fight)
    change = _best_change(state, menu)
    shot = _best_shot(state, menu)
    in_reach = [m for m in fight.monsters if ("attack", m.id) in menu]
    steps = [action for action in menu if action[0] == "step" and int(action[1]) > fight.row]
    if steps and not (in_reach or change or _is_archer(player)):
        return steps[-1]
    plan = change or shot or _blow_or_charge(state, fight, menu, in_reach)
    blows = _incoming(state, fight, spared=_victim(state, plan))[fight.guards :]
    if sum(blows) + _lingering(player, fight) >= player.life:
        return _rescue(state, fight, menu)
    return (
        menus.GUARD
        if blows and blows[0] >= state.temper["crushing"] and menus.GUARD in menu
        else plan
    )


def _is_archer(player: Player) -> bool:
    return player.weapon is not None and not player.weapon.card.melee and player.has_arrow


def _best_change(state: Overworld, menu: list[Action]) -> Action | None:
    player, cards = state.player, state.player.cards()
    gains = {a: appraisal.gain(player, cards[str(a[1])]) for a in menu if a[0] == "equip"}
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] >= state.temper["worth a round"] else None


def _best_shot(state: Overworld, menu: list[Action]) -> Action | None:
    shots = [action for action in menu if action[0] in ("shoot", "throw")]
    return max(shots, key=lambda shot: _victim(state, shot) is not None, default=None)


def _blow_or_charge(
    state: Overworld, fight: Fight, menu: list[Action], in_reach: list[Monster]
) -> Action:
    player = state.player
    if attacks.CHARGE in menu and _is_archer(player) and player.charge != READY:
        return attacks.CHARGE
    if in_reach:
        return ("attack", danger.first_to_kill(player, in_reach, fight.site.frenzy).id)
    return menus.WAIT


def _victim(state: Overworld, action: Action) -> Monster | None:
    """The monster that an action would kill."""
    if action[0] not in attacks.VERBS:
        return None
    blow = attacks.blows_of(state, action)[0]
    target = state.fighter(blow.target)
    assert isinstance(target, Monster)
    dies = total(foreseen(blow, target)) >= target.health and not will_leap(state, target)
    return target if dies else None


def _incoming(state: Overworld, fight: Fight, spared: Monster | None = None) -> list[int]:
    """What this round will bring, the hardest blow first."""
    player, blows = state.player, []
    for monster in fight.monsters:
        blow = intentions.next_blow(fight, monster, player)
        if blow and monster is not spared and not intentions.will_summon(fight, monster):
            blows += [total(foreseen(blow, player))] * monster.breed.attacks
    return sorted(blows, reverse=True)


def _lingering(player: Player, fight: Fight) -> int:
    """What no Defence stops: drowning now, and what ails them once the fight is over."""
    if player.has("immunity"):
        return 0
    gasping = fight.site.underwater and player.submerged >= player.most_breath
    ailing = POISON * player.has("poison") + BURNING * player.has("burning")
    return ailing + (danger.drowning(player) if gasping else 0)


def _rescue(state: Overworld, fight: Fight, menu: list[Action]) -> Action:
    """For one who would not live through the round."""
    player, cards = state.player, state.player.cards()
    blows = _incoming(state, fight)[fight.guards :]
    incoming = sum(blows) + _lingering(player, fight)

    def mends(meal: Action) -> int:
        card = cards[str(meal[1])]
        return min(card.heals, HEALTH - player.health) + max(card.extra - player.extra, 0)

    meal = max((action for action in menu if action[0] == "eat"), key=mends, default=None)
    if meal and (mends(meal) > incoming or _shelters(cards[str(meal[1])])):
        return meal
    return menus.GUARD if any(blows) and menus.GUARD in menu else menus.FLEE


def _shelters(food: Card) -> bool:
    """O23: for all the rest of the fight."""
    return any(dose.effect in ("immunity", "resistance") for dose in food.effects)
