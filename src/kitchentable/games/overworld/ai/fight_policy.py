"""How a bot fights on the lane, and when it spends a Defence."""

from kitchentable.ai.evaluator import Parameters
from kitchentable.core.chance import KEY_BYTES, Chance
from kitchentable.core.steps import Action
from kitchentable.games.overworld import danger
from kitchentable.games.overworld.ai import evaluation
from kitchentable.games.overworld.rules.actions import menus
from kitchentable.games.overworld.rules.combat import attacks
from kitchentable.games.overworld.rules.combat.blows import (
    Blow,
    after_armour,
    forecast_damage,
    shield_odds,
    total,
)
from kitchentable.games.overworld.rules.fighters import (
    BURNING,
    HEALTH,
    POISON,
    READY,
    Fight,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.fights import intentions
from kitchentable.games.overworld.rules.players.movement import will_leap
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import Card

SHIELD_TRIALS = 5


def should_defend(player: Player, blow: Blow, parameters: Parameters) -> bool:
    damage = total(after_armour(blow, player))
    lasting = bool(blow.if_hit or (damage and blow.if_damaged))
    plenty = player.count("defence") > 2 and damage > 1
    return damage >= min(parameters["defend from"], player.life) or lasting or plenty


def best_action(state: Overworld, parameters: Parameters) -> Action:
    return menus.FLEE if _is_hopeless(state, parameters) else _fight_on(state, parameters)


def _is_hopeless(state: Overworld, parameters: Parameters) -> bool:
    """Monsters roll no dice, so the fight can be played out beforehand. Only a shield is luck."""
    trials = SHIELD_TRIALS if shield_odds(state.player) else 1
    return 2 * sum(_is_won(state, trial, parameters) for trial in range(trials)) < trials


def _is_won(state: Overworld, trial: int, parameters: Parameters) -> bool:
    twin = state.clone()
    twin.chance = Chance(bytes([trial]) * KEY_BYTES, 0)  # Not the game's own, which is secret.
    player, fight = twin.player, twin.fight
    while fight and twin.fight is fight:
        twin.play(_fight_on(twin, parameters))
    return player.triumphs > state.player.triumphs


def _fight_on(state: Overworld, parameters: Parameters) -> Action:
    """For one who flees only from a round that would kill them."""
    player, fight = state.player, state.current_fight
    menu = menus.in_a_fight(state, fight)
    change = _best_change(state, menu, parameters)
    shot = _best_shot(state, menu)
    in_reach = [m for m in fight.monsters if ("attack", m.id) in menu]
    steps = [action for action in menu if action[0] == "step" and int(action[1]) > fight.row]
    if steps and not (in_reach or change or _is_archer(player)):
        return steps[-1]
    plan = change or shot or _blow_or_charge(state, fight, menu, in_reach)
    blows = _incoming(state, fight, killed=_victim(state, plan))[fight.guards :]
    if sum(blows) + _unstoppable(player, fight) >= player.life:
        return _rescue(state, fight, menu)
    heavy = blows and blows[0] >= parameters["guard from"]
    return menus.GUARD if heavy and menus.GUARD in menu else plan


def _is_archer(player: Player) -> bool:
    return player.weapon is not None and not player.weapon.card.melee and player.has_arrow


def _best_change(state: Overworld, menu: list[Action], parameters: Parameters) -> Action | None:
    player, cards = state.player, state.player.cards()
    gains = {a: evaluation.upgrade_value(player, cards[str(a[1])]) for a in menu if a[0] == "equip"}
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] >= parameters["least upgrade in a fight"] else None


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
    dies = forecast_damage(blow, target) >= target.health and not will_leap(state, target)
    return target if dies else None


def _incoming(state: Overworld, fight: Fight, killed: Monster | None = None) -> list[int]:
    """What this round will bring, the hardest blow first."""
    player, blows = state.player, []
    for monster in fight.monsters:
        blow = intentions.next_blow(fight, monster, player)
        if blow and monster is not killed and not intentions.will_summon(fight, monster):
            blows += [forecast_damage(blow, player)] * monster.breed.attacks
    return sorted(blows, reverse=True)


def _unstoppable(player: Player, fight: Fight) -> int:
    """What no Defence stops: drowning now, and poison and burning once the fight is over."""
    if player.has("immunity"):
        return 0
    drowning = fight.site.underwater and player.submerged >= player.most_breath
    afterwards = POISON * player.has("poison") + BURNING * player.has("burning")
    return afterwards + (danger.drowning_damage(player) if drowning else 0)


def _rescue(state: Overworld, fight: Fight, menu: list[Action]) -> Action:
    """For one who would not live through the round."""
    player, cards = state.player, state.player.cards()
    blows = _incoming(state, fight)[fight.guards :]
    incoming = sum(blows) + _unstoppable(player, fight)

    def healing(meal: Action) -> int:
        card = cards[str(meal[1])]
        return min(card.heals, HEALTH - player.health) + max(card.extra - player.extra, 0)

    meal = max((action for action in menu if action[0] == "eat"), key=healing, default=None)
    if meal and (healing(meal) > incoming or _protects(cards[str(meal[1])])):
        return meal
    return menus.GUARD if any(blows) and menus.GUARD in menu else menus.FLEE


def _protects(food: Card) -> bool:
    """O23: for all the rest of the fight."""
    return any(timed.effect in ("immunity", "resistance") for timed in food.effects)
