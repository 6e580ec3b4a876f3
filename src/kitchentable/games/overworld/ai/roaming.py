"""Where a bot starts, and where it walks: to loot, after the weak, and inside the border."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.overworld.ai import appraisal
from kitchentable.games.overworld.rules import attacks, border
from kitchentable.games.overworld.rules.blows import foreseen, total, weapon_blow
from kitchentable.games.overworld.rules.fighters import NOWHERE, READY, STEPS, Player
from kitchentable.games.overworld.rules.grid import DEPTH, DISTANCE

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

RESTLESS = 0.01  # A move must gain this much.


def best_start(state: Overworld, cells: list[int]) -> int:
    prizes, fading = prizes_for(state, state.player), fading_of(state)

    def promise(cell: int) -> float:
        return fsum(prize * fading ** (2 * DISTANCE[cell][goal]) for goal, prize in prizes.items())

    return max(cells, key=promise)


def best_move(state: Overworld, menu: list[Action]) -> Action | None:
    """A walk, or an Ender Pearl where that gains much more."""
    gains = gains_of_moves(state, menu)
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > RESTLESS else None


def gains_of_moves(state: Overworld, menu: list[Action]) -> dict[Action, float]:
    player = state.player
    moves = [action for action in menu if action[0] in ("move", "jump")]
    if not moves:
        return {}
    reach, armed, fading = _reach(player), _can_strike(state), fading_of(state)
    prizes = prizes_for(state, state.player)
    rivals = [
        (rival, _appetite(state, rival), damage(rival, player)) for rival in state.rivals(player)
    ]

    def merit(cell: int) -> float:
        routes = state.world.routes(cell)
        lures = [
            p * fading ** (routes[goal].cost if goal != cell else 0) for goal, p in prizes.items()
        ]
        risk = _peril(state, cell)
        for rival, appetite, hurt in rivals:
            gap = DISTANCE[cell][rival.cell]
            lures.append(appetite * fading ** max(gap - reach, 0) * (1 + (gap <= reach and armed)))
            risk += state.temper["fear"] * hurt * (gap <= STEPS + 1 and appetite <= 0)
        return max(0.0, *lures) - risk

    def value(move: Action) -> float:
        price = state.kit.supply[str(move[1])].hurts if move[0] == "jump" else 0
        return merit(int(move[-1])) - (3 * price if price < player.life else 1000)

    staying = merit(player.cell)
    return {move: value(move) - staying for move in moves}


def fading_of(state: Overworld) -> float:
    return 1 / (1 + state.temper["impatience"])


def damage(attacker: Player, target: Player, ranged: bool = False) -> int:
    return total(foreseen(weapon_blow(attacker, target, ranged), target))


def _reach(player: Player) -> int:
    weapon = player.weapon
    shoots = (
        weapon and player.charge == READY and (player.has_arrow or weapon.card.kind == "trident")
    )
    return weapon.card.range if weapon and shoots else 1


def _can_strike(state: Overworld) -> bool:
    player = state.player
    paid = not attacks.attack_needs_card(state) or player.count("attack") or _reach(player) > 1
    return bool(paid) and attacks.has_attack_left(state)


def _appetite(state: Overworld, rival: Player) -> float:
    """How much it wants to be within reach of a rival."""
    player = state.player
    ours, theirs = damage(player, rival, _reach(player) > 1), damage(rival, player)
    showdown = attacks.is_showdown(state)
    blows = 3 if showdown else player.count("attack") + (_reach(player) > 1)
    if not blows or (not showdown and ours <= max(theirs // 2, 1)):
        return 0.0
    return state.temper["hunt"] * max(ours, 0.5) * min(blows, 3) / 2 + state.temper["finish"] * (
        ours * blows >= rival.life
    )


def prizes_for(state: Overworld, player: Player) -> dict[int, float]:
    """The buildings that are worth the walk."""
    prizes = {}
    others = [rival.cell for rival in state.rivals(player) if rival.cell != NOWHERE]
    for cell, building in state.world.buildings.items():
        if cell in state.explored or (cell == player.cell == state.player.cell and state.searched):
            continue
        far = DISTANCE[player.cell][cell] if player.cell != NOWHERE else 0
        prize = appraisal.prospect(state, building.site, building.monsters, player)
        if prize > 0 and not border.is_outside(cell, state.round + 1 + far // STEPS):
            contested = any(DISTANCE[other][cell] < far for other in others)
            prizes[cell] = prize * (state.temper["beaten to it"] if contested else 1)
    return prizes


def _peril(state: Overworld, cell: int) -> float:
    """Of ending the turn there."""
    player, depth = state.player, DEPTH[cell]
    late = (
        max(border.ring(state.round) - depth, 0) + max(border.ring(state.round + 1) - depth, 0) / 8
    )
    gasping = state.world.biomes[cell] == "ocean" and player.submerged + 2 >= player.most_breath
    raided = player.has("bad_omen") and state.world.is_village(cell)
    return state.temper["outside"] * (late + gasping / 2 + raided) - state.temper["inward"] * depth
