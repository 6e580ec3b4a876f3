"""What `hard` and the coach read in a position. ai/weights.json says what each is worth."""

from math import log

from kitchentable.ai.evaluator import Features, Parameters
from kitchentable.games.overworld import danger
from kitchentable.games.overworld.ai import evaluation, walking
from kitchentable.games.overworld.rules.fighters import NOWHERE, READY, STEPS, Player
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.map.grid import DEPTH, DISTANCE
from kitchentable.games.overworld.rules.state import Overworld

LOW_HEALTH = 8


def features(state: Overworld, seat: int, parameters: Parameters) -> Features:
    player = state.seats[seat]
    rivals = state.rivals(player)
    lead = _of_player(state, player, rivals, parameters)
    for rival in rivals:
        for name, value in _of_player(state, rival, state.rivals(rival), parameters).items():
            lead[name] -= value / len(rivals)
    return lead


def _of_player(
    state: Overworld, player: Player, rivals: list[Player], parameters: Parameters
) -> Features:
    """Before the showdown there is time to heal and to find more, so some things count twice."""
    late = min(state.round / border.SHOWDOWN, 1.0)
    showdown = state.round >= border.SHOWDOWN
    cards = player.hand + player.loot
    keys = [card.key for card in cards]
    food, life = danger.healing_in_hand(player), max(player.life, 1)
    blow = max(walking.damage(rival, player) for rival in rivals)
    hits_to_survive = log(2 + (life + food) / (blow + 0.5) + keys.count("defence"))
    spare = max([0.0, *(evaluation.upgrade_value(player, card) for card in cards if card.slot)])
    return _of_cell(state, player, rivals, blow, parameters) | {
        "life": life,
        "late life": life * late,
        "low life": max(LOW_HEALTH - life, 0),
        "food": food,
        "late food": food * late,
        "weapon": evaluation.item_value(player.weapon),
        "armour": evaluation.item_value(player.armour),
        "off-hand": evaluation.item_value(player.offhand),
        "unworn gear": spare,
        "hits to survive in the showdown": hits_to_survive * showdown,
        "attacks": keys.count("attack"),
        "defences": keys.count("defence"),
        "materials": sum([card.kind == "material" for card in cards]) * (not showdown),
        "tools": sum([card.kind in ("tool", "pearl", "book") for card in cards]),
        "poisoned or burning": player.has("poison") + player.has("burning"),
        "webbed or weak": player.has("webbed") + player.has("weakness"),
        "charged": player.charge == READY,
    }


def _of_cell(
    state: Overworld, player: Player, rivals: list[Player], blow: int, parameters: Parameters
) -> Features:
    cell = player.cell
    if cell == NOWHERE:
        return dict.fromkeys(
            ("best building", "outside", "soon outside", "depth", "within reach"), 0.0
        )
    goals, hunter = walking.building_values(state, player, parameters), state.player
    hunted = (
        hunter in rivals and hunter.cell != NOWHERE and DISTANCE[cell][hunter.cell] <= STEPS + 1
    )
    blows = border.free_attacks(state.round) + bool(hunter.count("attack"))
    return {
        "best building": max(walking.discounted(state, cell, goals, parameters), default=0.0),
        "outside": max(border.ring(state.round) - DEPTH[cell], 0),
        "soon outside": max(border.ring(state.round + 2) - DEPTH[cell], 0),
        "depth": DEPTH[cell],
        "within reach": hunted * min(blow * blows / max(player.life, 1), 1.0),
    }
