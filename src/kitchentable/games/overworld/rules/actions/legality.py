"""The conditions on each action. menus.py lists what meets them, and refusals.py says what fails.

A `why_not` function gives the reason, as the end of a phrase's key, or "" if there is none. Where
a player can go is in players/movement.py.
"""

from collections.abc import Sequence

from kitchentable.games.overworld.rules.combat import attacks
from kitchentable.games.overworld.rules.fighters import (
    DRAWING,
    HEALTH,
    NOWHERE,
    READY,
    UNCHARGED,
    Fighter,
    Player,
)
from kitchentable.games.overworld.rules.map.grid import CELLS, DISTANCE
from kitchentable.games.overworld.rules.map.world import Building
from kitchentable.games.overworld.rules.players.effects import is_unaffected
from kitchentable.games.overworld.rules.players.equipment import is_bound
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import Card

STARTING_DISTANCE = 4


def starting_cells(state: Overworld) -> list[int]:
    """O2."""
    world = state.world
    free = [cell for cell in CELLS if not world.is_water(cell) and cell not in world.buildings]
    others = [DISTANCE[player.cell] for player in state.seats if player.cell != NOWHERE]
    for apart in range(STARTING_DISTANCE, 0, -1):
        cells = free
        for distances in others:
            cells = [cell for cell in cells if distances[cell] >= apart]
        if cells:
            return cells
    return []


def why_not_attack(state: Overworld, cards: dict[str, Card]) -> str:
    """O3, O8."""
    if not attacks.has_attack_left(state):
        return "attacked"
    return "needs_attack_card" if "attack" not in cards and attacks.attack_needs_card(state) else ""


def why_not_charge(state: Overworld, weapon: Card, cards: dict[str, Card]) -> str:
    """O12. A bow whose shot is ready may be drawn afresh, since that shot is about to be lost."""
    charge = state.player.charge
    if charge != UNCHARGED and (charge != READY or weapon.kind == "crossbow"):
        return "charged"
    return "needs_attack_card" if "attack" not in cards and attacks.charge_needs_card(state) else ""


def why_not_release(state: Overworld) -> str:
    """O12: a shot is always a turn's first attack."""
    charge = state.player.charge
    if charge != READY:
        return "still_drawing" if charge == DRAWING else "uncharged"
    return "attacked" if state.attacks and not state.fight else ""


def is_thrown(weapon: Card) -> bool:
    return weapon.kind == "trident"


def why_not_eat(player: Player, food: Card) -> str:
    return "" if player.health < HEALTH or food.extra or food.effects else "full_health"


def why_not_equip(player: Player, card: Card) -> str:
    return "bound" if is_bound(player, card.slot) else ""


def why_not_discard(player: Player, slot: str) -> str:
    """O10."""
    if not player.item(slot):
        return "empty_slot"
    return "bound" if is_bound(player, slot) else ""


def players_to_enchant(state: Overworld, player: Player, book: Card) -> Sequence[Player]:
    """O14: those on whose items a book may go."""
    return state.seats if book.curse and not state.fight else (player,)


def why_not_use_on(state: Overworld, tool: Card, target: Fighter) -> str:
    """For a target that is in range."""
    if tool.steals:
        has_cards = isinstance(target, Player) and (target.hand or target.loot)
        return "" if has_cards else "nothing_to_take"
    if tool.push or tool.blast:
        return ""
    useless = all(is_unaffected(state, target, timed.effect) for timed in tool.effects)
    return "no_effect" if useless else ""


def why_not_explore(state: Overworld, building: Building, cards: dict[str, Card]) -> str:
    """O18."""
    if building.cell in state.explored:
        return "explored"
    if state.searched:
        return "searched"
    needs = building.site.needs
    return "needs" if needs and needs.key not in cards else ""


def why_not_trade(state: Overworld, building: Building | None) -> str:
    """O18."""
    if not (building and building.site.village):
        return "no_village"
    return "traded" if state.traded else ""
