"""Where a bot starts, and where it walks: to loot, after the weak, and inside the border."""

from collections.abc import Mapping
from math import fsum

from kitchentable.ai.evaluator import Parameters
from kitchentable.core.steps import Action
from kitchentable.games.overworld.ai import evaluation
from kitchentable.games.overworld.rules.combat import attacks
from kitchentable.games.overworld.rules.combat.blows import forecast_damage, weapon_blow
from kitchentable.games.overworld.rules.fighters import NOWHERE, READY, STEPS, Player
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.map.grid import CELLS, DEPTH, DISTANCE
from kitchentable.games.overworld.rules.map.world import CLIMB, Steps
from kitchentable.games.overworld.rules.state import Overworld

LEAST_GAIN = 0.01  # Of a move that is worth making.
ANY_DISTANCE = Steps(CLIMB * len(CELLS), CLIMB * len(CELLS))


def best_start(state: Overworld, cells: list[int], parameters: Parameters) -> int:
    goals, discount = building_values(state, state.player, parameters), _discount(parameters)

    def cell_value(cell: int) -> float:
        return fsum(value * discount ** (2 * DISTANCE[cell][goal]) for goal, value in goals.items())

    return max(cells, key=cell_value)


def best_move(state: Overworld, menu: list[Action], parameters: Parameters) -> Action | None:
    """A walk, or an Ender Pearl where that gains much more."""
    gains = gains_of_moves(state, menu, parameters)
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > LEAST_GAIN else None


def gains_of_moves(
    state: Overworld, menu: list[Action], parameters: Parameters
) -> dict[Action, float]:
    player = state.player
    moves = [action for action in menu if action[0] in ("move", "jump")]
    if not moves:
        return {}
    reach, armed, discount = _reach(player), _can_attack(state), _discount(parameters)
    goals = building_values(state, player, parameters)
    rivals = [
        (rival, _chase_value(state, rival, parameters), damage(rival, player))
        for rival in state.rivals(player)
    ]

    def cell_value(cell: int) -> float:
        values = discounted(state, cell, goals, parameters)
        risk = _cell_risk(state, cell, parameters)
        for rival, chase, hurt in rivals:
            gap = DISTANCE[cell][rival.cell]
            values.append(chase * discount ** max(gap - reach, 0) * (1 + (gap <= reach and armed)))
            risk += parameters["damage risked"] * hurt * (gap <= STEPS + 1 and chase <= 0)
        return max(0.0, *values) - risk

    def move_value(move: Action) -> float:
        price = state.tables.supply[str(move[1])].hurts if move[0] == "jump" else 0
        return cell_value(int(move[-1])) - (3 * price if price < player.life else 1000)

    staying = cell_value(player.cell)
    return {move: move_value(move) - staying for move in moves}


def building_values(state: Overworld, player: Player, parameters: Parameters) -> dict[int, float]:
    """By cell, those that are worth the walk."""
    values = {}
    others = [rival.cell for rival in state.rivals(player) if rival.cell != NOWHERE]
    for cell, building in state.world.buildings.items():
        if cell in state.explored or (cell == player.cell == state.player.cell and state.searched):
            continue
        far = DISTANCE[player.cell][cell] if player.cell != NOWHERE else 0
        value = evaluation.site_value(state, player, building.site, building.monsters, parameters)
        if value > 0 and not border.is_outside(cell, state.round + 1 + far // STEPS):
            contested = any(DISTANCE[other][cell] < far for other in others)
            values[cell] = value * (parameters["contested building"] if contested else 1)
    return values


def discounted(
    state: Overworld, cell: int, goals: Mapping[int, float], parameters: Parameters
) -> list[float]:
    """What is left of each goal's value, for the walk to it from a cell."""
    routes, discount = state.world.routes(cell, ANY_DISTANCE), _discount(parameters)
    return [
        value * discount ** (routes[goal].cost if goal != cell else 0)
        for goal, value in goals.items()
    ]


def damage(attacker: Player, target: Player, ranged: bool = False) -> int:
    return forecast_damage(weapon_blow(attacker, target, ranged), target)


def _discount(parameters: Parameters) -> float:
    return 1 / (1 + parameters["distance discount"])


def _reach(player: Player) -> int:
    weapon = player.weapon
    shoots = (
        weapon and player.charge == READY and (player.has_arrow or weapon.card.kind == "trident")
    )
    return weapon.card.range if weapon and shoots else 1


def _can_attack(state: Overworld) -> bool:
    player = state.player
    paid = not attacks.attack_needs_card(state) or player.count("attack") or _reach(player) > 1
    return bool(paid) and attacks.has_attack_left(state)


def _chase_value(state: Overworld, rival: Player, parameters: Parameters) -> float:
    """How much it wants to be within reach of a rival."""
    player = state.player
    ours, theirs = damage(player, rival, _reach(player) > 1), damage(rival, player)
    showdown = attacks.is_showdown(state)
    blows = 3 if showdown else player.count("attack") + (_reach(player) > 1)
    if not blows or (not showdown and ours <= max(theirs // 2, 1)):
        return 0.0
    wounding = parameters["damage dealt"] * max(ours, 0.5) * min(blows, 3) / 2
    return wounding + parameters["kill bonus"] * (ours * blows >= rival.life)


def _cell_risk(state: Overworld, cell: int, parameters: Parameters) -> float:
    """Of ending the turn there."""
    player, depth = state.player, DEPTH[cell]
    outside = max(border.ring(state.round) - depth, 0)
    soon_outside = max(border.ring(state.round + 1) - depth, 0)
    drowning = state.world.biomes[cell] == "ocean" and player.submerged + 2 >= player.most_breath
    raided = player.has("bad_omen") and state.world.is_village(cell)
    hazards = outside + soon_outside / 8 + drowning / 2 + raided
    return parameters["outside penalty"] * hazards - parameters["centre bonus"] * depth
