"""A player's attacks (O8, O12), on rivals and on monsters alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules import border, equipment
from kitchentable.games.overworld.rules.blows import Blow, weapon_blow
from kitchentable.games.overworld.rules.cards import WEAPON
from kitchentable.games.overworld.rules.fighters import (
    DRAWING,
    READY,
    UNCHARGED,
    Fighter,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.grid import DISTANCE

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

CHARGE: Action = ("charge",)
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


def can_be_charged(player: Player) -> bool:
    """A bow whose shot is ready may be drawn afresh, since that shot is about to be lost."""
    weapon = player.weapon
    if not (weapon and weapon.card.ranged):
        return False
    return player.charge == UNCHARGED or (player.charge == READY and weapon.card.kind != "crossbow")


def can_release(state: Overworld) -> bool:
    """A shot is always a turn's first attack."""
    return state.player.charge == READY and (state.fight is not None or state.attacks == 0)


def in_shot(state: Overworld, player: Player) -> list[Fighter]:
    """Whom the weapon reaches, the nearest first."""
    assert player.weapon
    reach = player.weapon.card.range
    foes = sorted(state.foes(player), key=lambda foe: foe[1])
    return [foe for foe, gap in foes if (state.fight or gap <= reach) and not foe.bears("elusive")]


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
        targets += [foe for foe in in_shot(state, player) if foe is not target][: count - 1]
    elif weapon and not ranged and weapon.power("sweeping"):
        others = (foe for foe, _ in state.foes(player) if foe is not target)
        targets += [foe for foe in others if gap(target, foe) <= 1]
    arrow = state.kit.supply[str(action[1])] if action[0] == "shoot" else None
    return [weapon_blow(player, foe, ranged, arrow) for foe in targets]


def launch(state: Overworld, action: Action) -> list[Blow]:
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
    state.reveal(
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
    state.reveal("charge", seat=player.id)
