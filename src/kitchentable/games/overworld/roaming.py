"""Where a bot starts, and where it walks: to loot, after the weak, and inside the border."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.overworld import appraisal, attacks, border
from kitchentable.games.overworld.blows import foreseen, total, weapon_blow
from kitchentable.games.overworld.fighters import NOWHERE, READY, STEPS, Player
from kitchentable.games.overworld.grid import DEPTH, DISTANCE

if TYPE_CHECKING:
    from kitchentable.games.overworld.state import Overworld

FADING = 0.8  # What is left of a prize for each step that it is away.
BEATEN_TO_IT = 0.4
HUNT = 2.0  # For each point of damage that it could do.
FINISH = 25.0
FEAR = 0.35
OUTSIDE = 15.0
INWARD = 0.05
RESTLESS = 0.01  # A move must gain this much.


def best_start(state: Overworld, cells: list[int]) -> int:
    prizes = _prizes(state)

    def promise(cell: int) -> float:
        return sum(prize * FADING ** (2 * DISTANCE[cell][goal]) for goal, prize in prizes.items())

    return max(cells, key=promise)


def best_move(state: Overworld, menu: list[Action]) -> Action | None:
    """A walk, or an Ender Pearl where that gains much more."""
    player = state.player
    moves = [action for action in menu if action[0] in ("move", "jump")]
    if not moves:
        return None
    prizes = _prizes(state)
    rivals = [
        (rival, _appetite(state, rival), damage(rival, player)) for rival in state.rivals(player)
    ]

    def merit(cell: int) -> float:
        routes = state.world.routes(cell)
        lures = [
            p * FADING ** (routes[goal].cost if goal != cell else 0) for goal, p in prizes.items()
        ]
        risk = _peril(state, cell)
        for rival, appetite, hurt in rivals:
            gap = DISTANCE[cell][rival.cell]
            lures.append(
                appetite
                * FADING ** max(gap - _reach(player), 0)
                * (1 + (gap <= _reach(player) and _can_strike(state)))
            )
            risk += FEAR * hurt * (gap <= STEPS + 1 and appetite <= 0)
        return max(0.0, *lures) - risk

    def value(move: Action) -> float:
        price = state.kit.supply[str(move[1])].hurts if move[0] == "jump" else 0
        return merit(int(move[-1])) - (3 * price if price < player.life else 1000)

    best = max(moves, key=value)
    return best if value(best) > merit(player.cell) + RESTLESS else None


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
    return HUNT * max(ours, 0.5) * min(blows, 3) / 2 + FINISH * (ours * blows >= rival.life)


def _prizes(state: Overworld) -> dict[int, float]:
    """The buildings that are worth the walk."""
    player, prizes = state.player, {}
    others = [rival.cell for rival in state.rivals(player) if rival.cell != NOWHERE]
    for cell, building in state.world.buildings.items():
        if cell in state.explored or (cell == player.cell and state.searched):
            continue
        far = DISTANCE[player.cell][cell] if player.cell != NOWHERE else 0
        prize = appraisal.prospect(state, building.site, building.monsters)
        if prize > 0 and not border.is_outside(cell, state.round + 1 + far // STEPS):
            contested = any(DISTANCE[other][cell] < far for other in others)
            prizes[cell] = prize * (BEATEN_TO_IT if contested else 1)
    return prizes


def _peril(state: Overworld, cell: int) -> float:
    """Of ending the turn there."""
    player, depth = state.player, DEPTH[cell]
    late = (
        max(border.ring(state.round) - depth, 0) + max(border.ring(state.round + 1) - depth, 0) / 8
    )
    gasping = state.world.biomes[cell] == "ocean" and player.submerged + 2 >= player.most_breath
    raided = player.has("bad_omen") and state.world.is_village(cell)
    return OUTSIDE * (late + gasping / 2 + raided) - INWARD * depth
