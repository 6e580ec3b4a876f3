"""What `hard` and the coach read in a position. ai/weights.json says what each is worth."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from kitchentable.ai.evaluator import Features
from kitchentable.games.overworld.ai import appraisal, roaming
from kitchentable.games.overworld.rules import border, danger
from kitchentable.games.overworld.rules.fighters import NOWHERE, READY, STEPS, Player
from kitchentable.games.overworld.rules.grid import DEPTH, DISTANCE

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

LOW_HEALTH = 8


def features(state: Overworld, seat: int) -> Features:
    player = state.seats[seat]
    rivals = state.rivals(player)
    lead = _side(state, player, rivals)
    for rival in rivals:
        for name, value in _side(state, rival, state.rivals(rival)).items():
            lead[name] -= value / len(rivals)
    return lead


def _side(state: Overworld, player: Player, rivals: list[Player]) -> Features:
    """Before the showdown there is time to heal and to find more, so some things count twice."""
    late = min(state.round / border.SHOWDOWN, 1.0)
    showdown = state.round >= border.SHOWDOWN
    cards = player.hand + player.loot
    keys = [card.key for card in cards]
    larder, life = danger.larder(player), max(player.life, 1)
    blow = max(roaming.damage(rival, player) for rival in rivals)
    blows_to_fall = log(2 + (life + larder) / (blow + 0.5) + keys.count("defence"))
    spare = max([0.0, *(appraisal.gain(player, card) for card in cards if card.slot)])
    return _footing(state, player, rivals, blow) | {
        "life": life,
        "late life": life * late,
        "low life": max(LOW_HEALTH - life, 0),
        "food": larder,
        "late food": larder * late,
        "weapon": appraisal.use(player.weapon),
        "armour": appraisal.use(player.armour),
        "off-hand": appraisal.use(player.offhand),
        "unworn gear": spare,
        "blows to fall in the showdown": blows_to_fall * showdown,
        "attacks": keys.count("attack"),
        "defences": keys.count("defence"),
        "materials": sum([card.kind == "material" for card in cards]) * (not showdown),
        "tools": sum([card.kind in ("tool", "pearl", "book") for card in cards]),
        "ailing": player.has("poison") + player.has("burning"),
        "hampered": player.has("webbed") + player.has("weakness"),
        "charged": player.charge == READY,
    }


def _footing(state: Overworld, player: Player, rivals: list[Player], blow: int) -> Features:
    cell = player.cell
    if cell == NOWHERE:
        return dict.fromkeys(("prize", "outside", "soon outside", "depth", "within reach"), 0.0)
    routes, hunter = state.world.routes(cell), state.player
    lures = [
        prize * roaming.fading_of(state) ** (routes[goal].cost if goal != cell else 0)
        for goal, prize in roaming.prizes_for(state, player).items()
    ]
    hunted = (
        hunter in rivals and hunter.cell != NOWHERE and DISTANCE[cell][hunter.cell] <= STEPS + 1
    )
    blows = border.free_attacks(state.round) + bool(hunter.count("attack"))
    return {
        "prize": max(lures, default=0.0),
        "outside": max(border.ring(state.round) - DEPTH[cell], 0),
        "soon outside": max(border.ring(state.round + 2) - DEPTH[cell], 0),
        "depth": DEPTH[cell],
        "within reach": hunted * min(blow * blows / max(player.life, 1), 1.0),
    }
