"""A bot's turn on the map: a list of habits, of which the first that applies is followed.

Each looks only at what the player can see.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.overworld.ai import appraisal, roaming
from kitchentable.games.overworld.rules import attacks, border, menus, movement
from kitchentable.games.overworld.rules.blows import foreseen, total
from kitchentable.games.overworld.rules.cards import ARMOUR, Card
from kitchentable.games.overworld.rules.fighters import HEALTH, STEPS, UNCHARGED, Player
from kitchentable.games.overworld.rules.grid import DISTANCE

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

Habit = Callable[["Overworld", list[Action]], Action | None]

WASTE = 1  # The healing that may go unused.
FLIMSY = 2  # Armour that a rival is better bound to.
MOST_MANOEUVRES = 5


def best_action(state: Overworld) -> Action:
    habits = (_equip, _craft, _enchant, _eat, _trick, _strike, _explore, _trade, roaming.best_move)
    return _first(state, (*habits, _drink, _charge))


def second_thoughts(state: Overworld, usual: Action) -> list[Action]:
    """What a search should try in place of a walk or a halt, when a rival is near in the showdown.

    Earlier, what a move gains comes too late for any search to see.
    """
    rivals = [DISTANCE[rival.cell] for rival in state.rivals(state.player)]
    near = any(far[state.player.cell] <= 2 * STEPS + 1 for far in rivals)
    if not (near and attacks.is_showdown(state) and usual[0] in ("move", "end")):
        return []
    menu = menus.on_the_map(state)
    gains = roaming.gains_of_moves(state, menu)
    # Walks that end equally far from the rivals, and on the same side of the border, are alike.
    unlike: dict[object, Action] = {}
    for move in sorted(gains, key=lambda move: -gains[move]):
        cell = int(move[-1])
        outside = border.is_outside(cell, state.round)
        unlike.setdefault((move[0], outside, min(far[cell] for far in rivals)), move)
    deeds = [action for action in menu if action[0] in ("end", "play", *attacks.VERBS)]
    return deeds + list(unlike.values())[:MOST_MANOEUVRES]


def hasty_action(state: Overworld) -> Action:
    """A beginner swings at whoever is near and ends the turn, with the rest undone."""
    return _first(state, (_strike,))


def _first(state: Overworld, habits: tuple[Habit, ...]) -> Action:
    menu = menus.on_the_map(state)
    return next((action for habit in habits if (action := habit(state, menu))), menus.END)


def _with_cards(state: Overworld, menu: list[Action], verb: str) -> Iterator[tuple[Action, Card]]:
    return ((action, state.kit.supply[str(action[1])]) for action in menu if action[0] == verb)


def _most(choices: Iterator[tuple[Action, float]], least: float) -> Action | None:
    action, value = max(choices, key=lambda choice: choice[1], default=(None, least))
    return action if value > least else None


def _equip(state: Overworld, menu: list[Action]) -> Action | None:
    cards = _with_cards(state, menu, "equip")
    return _most(
        ((action, appraisal.gain(state.player, card)) for action, card in cards),
        state.temper["upgrade"],
    )


def _craft(state: Overworld, menu: list[Action]) -> Action | None:
    """Equipment when it is wanted. Anything else once it is too late to find more materials."""
    player, late = state.player, attacks.is_showdown(state)

    def value(card: Card) -> float:
        if card.slot:
            return appraisal.gain(player, card)
        return (
            state.temper["upgrade"] + appraisal.worth(card)
            if late and not player.count(card.key)
            else 0.0
        )

    return _most(
        ((a, value(card)) for a, card in _with_cards(state, menu, "craft")), state.temper["upgrade"]
    )


def _enchant(state: Overworld, menu: list[Action]) -> Action | None:
    for action, book in _with_cards(state, menu, "enchant"):
        owner = state.seats[int(action[3])]
        if not book.curse:
            return action
        flimsy = action[2] == ARMOUR and owner.armour and owner.armour.card.reduction <= FLIMSY
        if book.power == "binding" and flimsy and owner is not state.player:
            return action
    return None


def _peril(state: Overworld) -> int:
    """The most that it might lose before its next turn."""
    player = state.player
    near = [rival for rival, gap in state.foes(player) if gap <= 2 * STEPS + 1]
    blows = sum(roaming.damage(rival, player) for rival in near if isinstance(rival, Player))
    slow = 3 * (player.has("poison") + player.has("burning"))
    outside = border.DAMAGE * border.is_outside(player.cell, state.round)
    return (
        blows * (1 + border.free_attacks(state.round))
        + slow
        + outside
        + border.exhaustion(state.round)
    )


def _eat(state: Overworld, menu: list[Action]) -> Action | None:
    """What is not wasted, and anything to live through the round. Apples are kept for that."""
    player = state.player
    meals = list(_with_cards(state, menu, "eat"))
    thrifty = [
        (a, c) for a, c in meals if not c.extra and c.heals <= HEALTH - player.health + WASTE
    ]
    if not thrifty and meals and player.life <= _peril(state):
        return min(meals, key=lambda meal: appraisal.worth(meal[1]))[0]
    return _most(((action, card.heals) for action, card in thrifty), 0)


def _trick(state: Overworld, menu: list[Action]) -> Action | None:
    for action, tool in _with_cards(state, menu, "play"):
        rival = state.seats[int(action[2])]
        if not any(rival.has(dose.effect) for dose in tool.effects) and _is_apt(state, tool, rival):
            return action
    return None


def _is_apt(state: Overworld, tool: Card, rival: Player) -> bool:
    player, effects = state.player, [dose.effect for dose in tool.effects]
    if tool.push:
        ends = movement.ends_of_push(state, rival, tool.push)
        banished = any(border.is_outside(end, state.round) for end in ends)
        return (
            rival.cell not in ends
            and not _strike(state, menus.on_the_map(state))
            and (banished or player.life <= _peril(state))
        )
    if "webbed" in effects:
        apart = DISTANCE[player.cell][rival.cell] > 1 and not movement.steps_left(state)
        return apart or border.is_outside(rival.cell, state.round + 1)
    if "weakness" in effects:
        return attacks.is_showdown(state) and roaming.damage(rival, player) > FLIMSY
    return not (tool.blast and rival.has("immunity"))


def _strike(state: Overworld, menu: list[Action]) -> Action | None:
    def value(action: Action) -> float:
        found = 0.0
        for blow in attacks.blows_of(state, action):
            rival = state.seats[blow.target]
            harm = total(foreseen(blow, rival))
            found += harm + len(blow.if_hit) + HEALTH * (harm >= rival.life) + 1 / (rival.life + 1)
        costly = action[0] == "attack" and attacks.attack_needs_card(state)
        return found - state.temper["jab"] * (costly and not attacks.is_showdown(state))

    return _most(((action, value(action)) for action in menu if action[0] in attacks.VERBS), 0)


def _explore(state: Overworld, menu: list[Action]) -> Action | None:
    if menus.EXPLORE not in menu:
        return None
    building = state.world.buildings[state.player.cell]
    return (
        menus.EXPLORE if appraisal.prospect(state, building.site, building.monsters) > 0 else None
    )


def _trade(state: Overworld, menu: list[Action]) -> Action | None:
    cards = _with_cards(state, menu, "trade")
    return _most(
        ((action, -appraisal.worth(card)) for action, card in cards), -state.temper["junk"]
    )


def _drink(state: Overworld, menu: list[Action]) -> Action | None:
    """A raid is asked for only by one who could win it."""
    raid = state.kit.sites["raid"]
    for action, drink in _with_cards(state, menu, "drink"):
        ominous = any(dose.effect == "bad_omen" for dose in drink.effects)
        if not ominous or appraisal.prospect(state, raid, raid.monsters) > 0:
            return action
    return None


def _charge(state: Overworld, menu: list[Action]) -> Action | None:
    player = state.player
    if attacks.CHARGE not in menu or not player.weapon or player.charge != UNCHARGED:
        return None
    weapon = player.weapon.card
    armed = weapon.kind == "trident" or player.has_arrow
    gaps = [gap for _, gap in state.foes(player)]
    out_of_arms_reach = not weapon.melee or min(gaps) > STEPS + 1
    in_time = weapon.kind == "crossbow" or min(gaps) <= weapon.range + STEPS
    return attacks.CHARGE if armed and out_of_arms_reach and in_time else None
