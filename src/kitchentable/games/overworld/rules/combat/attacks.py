"""A player's attacks (O8, O12), on rivals and on monsters alike."""

from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.combat.blows import Blow, weapon_blow
from kitchentable.games.overworld.rules.fighters import (
    DRAWING,
    Fighter,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.map.grid import DISTANCE
from kitchentable.games.overworld.rules.players import equipment
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import WEAPON, Card

CHARGE: Action = ("charge",)
MELEE_REACH = 1
VERBS = ("attack", "shoot", "throw")


def is_showdown(state: Overworld) -> bool:
    return state.round >= border.SHOWDOWN


def has_attack_left(state: Overworld) -> bool:
    """O3, O6, O23."""
    return state.fight is not None or state.attacks <= border.free_attacks(state.round)


def attack_needs_card(state: Overworld) -> bool:
    return state.fight is None and state.attacks >= border.free_attacks(state.round)


def charge_needs_card(state: Overworld) -> bool:
    return state.fight is None and not is_showdown(state)


def is_in_range(gap: int, reach: int) -> bool:
    """A reach of 0 is any distance."""
    return gap <= reach or not reach


def reach_of_shot(state: Overworld, weapon: Card) -> int:
    """O22: in a fight, the whole lane."""
    return 0 if state.fight else weapon.range


def targets_in_range(state: Overworld, player: Player) -> list[Fighter]:
    """Whom the weapon reaches, the nearest first."""
    assert player.weapon
    reach = reach_of_shot(state, player.weapon.card)
    foes = sorted(state.foes(player), key=lambda foe: foe[1])
    return [foe for foe, gap in foes if is_in_range(gap, reach) and not foe.has_trait("elusive")]


def gap(one: Fighter, other: Fighter) -> int:
    if isinstance(one, Monster) and isinstance(other, Monster):
        return abs(one.row - other.row)
    assert isinstance(one, Player)
    assert isinstance(other, Player)
    return DISTANCE[one.cell][other.cell]


def blows_of(state: Overworld, action: Action) -> list[Blow]:
    """What a legal attack sends at its target, and then at any others."""
    player, target = state.player, state.fighter(int(action[-1]))
    assert target
    weapon, ranged, targets = player.weapon, action[0] != "attack", [target]
    if weapon and ranged and (count := weapon.power("multishot")):
        targets += [foe for foe in targets_in_range(state, player) if foe is not target][
            : count - 1
        ]
    elif weapon and not ranged and weapon.power("sweeping"):
        others = (foe for foe, _ in state.foes(player) if foe is not target)
        targets += [foe for foe in others if gap(target, foe) <= 1]
    arrow = state.tables.supply[str(action[1])] if action[0] == "shoot" else None
    return [weapon_blow(player, foe, ranged, arrow) for foe in targets]


def pay_for_attack(state: Overworld, action: Action) -> list[Blow]:
    """Pay for an attack, and give its blows."""
    player, blows = state.player, blows_of(state, action)
    weapon, ranged = player.weapon, action[0] != "attack"
    if ranged:
        equipment.uncharge(state, player)
    elif attack_needs_card(state):
        state.spend(player, "attack")
    if action[0] == "shoot" and weapon and not weapon.power("infinity"):
        state.spend(player, str(action[1]))
    if state.fight:
        state.fight.noisy = True
    else:
        state.attacks += 1
    state.log_reveal(
        "attack",
        source=player,
        target=state.fighter(blows[0].target),
        how="ranged" if ranged else "melee",
        card=blows[0].terms[0].key,
    )
    if weapon:
        equipment.wear(state, player, WEAPON)
    return blows


def charge(state: Overworld, player: Player) -> None:
    if charge_needs_card(state):
        state.spend(player, "attack")
    player.charge = DRAWING
    state.log_reveal("charge", seat=player.id)
