"""Why an action is not among the legal ones.

An action with its target left off asks why there is no such action at all.
"""

from __future__ import annotations

import reprlib
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules import attacks, equipment, menus, movement
from kitchentable.games.overworld.rules.cards import SLOTS, Card
from kitchentable.games.overworld.rules.fighters import DRAWING, FURTHEST_ROW, HEALTH, READY
from kitchentable.games.overworld.rules.grid import CELLS
from kitchentable.games.overworld.rules.mentions import Mention, said

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

VERB_OF_KIND = {
    "food": "eat",
    "drink": "drink",
    "book": "enchant",
    "tool": "play",
    "pearl": "jump",
    "arrow": "shoot",
}
MAP_VERBS = ("end", "move", "jump", "discard", "craft", "explore", "trade")
FIGHT_VERBS = ("step", "guard", "wait", "flee")


def no(reason: str, /, **mentions: Mention) -> Message:
    return said(f"refuse.{reason}", **mentions)


def verb_of(card: Card) -> str:
    return "equip" if card.slot else VERB_OF_KIND.get(card.kind, "")


def against_start(state: Overworld, action: Action) -> Message | None:
    match action:
        case ("start", int(cell)) if cell not in CELLS:
            return no("no_cell")
        case ("start", int(cell)) if state.world.is_water(cell):
            return no("start_on_water")
        case ("start", int(cell)):
            return no("start_on_building" if cell in state.world.buildings else "start_too_near")
    return None


def against(state: Overworld, action: Action) -> Message | None:
    if action[0] in (MAP_VERBS if state.fight else FIGHT_VERBS):
        return no("in_a_fight" if state.fight else "not_in_a_fight")
    match action:
        case ("move" | "step", *goal):
            return _against_walking(state, goal)
        case ("attack", *target):
            return _against_melee(state, target)
        case ("charge",):
            return _against_charging(state)
        case ("throw", *target):
            return _against_shooting(state, "throw", target)
        case ("shoot",):
            return _against_shooting(state, "shoot", [])
        case ("guard",):
            return no("not_held", card=state.kit.cards["defence"])
        case ("explore",):
            return _against_exploring(state)
        case ("trade", *_) if not state.world.is_village(state.player.cell):
            return no("no_village")
        case ("trade", *_) if state.traded:
            return no("traded")
        case ("trade",) if not state.player.cards():
            return no("empty_hand")
        case ("discard", str(slot)) if slot in SLOTS:
            return no("bound" if state.player.item(slot) else "empty_slot")
        case ("craft", str(key)):
            return _against_crafting(state, key)
        case (str(verb), str(key), *rest) if verb in ("equip", "trade", *VERB_OF_KIND.values()):
            return _against_card(state, verb, key, rest)
    return None


def _against_walking(state: Overworld, goal: list[str | int]) -> Message | None:
    player, steps = state.player, movement.steps_left(state)
    if not steps and movement.steps_left(state, in_water=True):
        return no("only_water")
    if not steps:
        return no("webbed" if player.has("webbed") else "no_steps")
    match goal:
        case []:
            return no("hemmed_in")
        case [int(row)] if fight := state.fight:
            if row == fight.row:
                return no("already_there")
            if not 1 <= row <= FURTHEST_ROW:
                return no("no_row", row=FURTHEST_ROW)
            blocked = any(monster.row <= row for monster in fight.monsters)
            return no("monster_in_the_way") if blocked else no("too_far", count=steps)
        case [int(cell)]:
            return _against_cell(state, cell) or no("too_far", count=steps)
    return None


def _against_cell(state: Overworld, cell: int) -> Message | None:
    if cell not in CELLS:
        return no("no_cell")
    if cell == state.player.cell:
        return no("already_there")
    return (
        no("cell_taken", cell=cell) if cell in movement.taken_cells(state, state.player) else None
    )


def _against_target(state: Overworld, target: list[str | int], reach: int) -> Message | None:
    """With a reach of 0, any distance will do."""
    gaps = {foe.id: gap for foe, gap in state.foes(state.player)}
    match target:
        case [] if reach and min(gaps.values()) > reach:
            return no("nobody_in_range", count=reach)
        case [int(id)] if id not in gaps:
            return no("no_target")
        case [int(id)] if reach and gaps[id] > reach:
            return no("out_of_range", target=state.fighter(id), gap=gaps[id], range=reach)
    return None


def _against_melee(state: Overworld, target: list[str | int]) -> Message | None:
    if not attacks.has_attack_left(state):
        return no("attacked")
    if attacks.attack_needs_card(state) and not state.player.count("attack"):
        return no("needs_attack_card")
    return _against_target(state, target, 1)


def _against_charging(state: Overworld) -> Message:
    player = state.player
    if not (player.weapon and player.weapon.card.ranged):
        return no("no_ranged_weapon")
    return no("needs_attack_card" if attacks.can_be_charged(player) else "charged")


def _against_shooting(state: Overworld, verb: str, target: list[str | int]) -> Message | None:
    player = state.player
    if not (player.weapon and player.weapon.card.ranged):
        return no("no_ranged_weapon")
    weapon = player.weapon.card
    if (weapon.kind == "trident") != (verb == "throw"):
        return no("is_thrown" if verb == "shoot" else "is_shot", card=weapon)
    if player.charge != READY:
        return no("still_drawing" if player.charge == DRAWING else "uncharged")
    if not attacks.can_release(state):
        return no("attacked")
    if verb == "shoot" and not player.has_arrow:
        return no("no_arrow")
    if refusal := _against_target(state, target, 0 if state.fight else weapon.range):
        return refusal
    aimed_at = [foe for foe, _ in state.foes(player) if target in ([], [foe.id])]
    if aimed_at and all(foe.bears("elusive") for foe in aimed_at):
        return no("elusive", target=aimed_at[0])
    return None


def _against_exploring(state: Overworld) -> Message:
    building = state.world.buildings.get(state.player.cell)
    if building is None:
        return no("no_building")
    if building.cell in state.explored:
        return no("explored", site=building.site)
    return no("searched") if state.searched else no("needs", card=building.site.needs)


def _against_crafting(state: Overworld, key: str) -> Message:
    card = state.kit.supply.get(key)
    if card is None:
        return no("no_card", id=reprlib.repr(key))
    lacking = equipment.missing(card, equipment.stock(state.player))
    cards = tuple(state.kit.supply[key] for key, count in lacking.items() for _ in range(count))
    return no("lacks", cards=cards) if card.recipe else no("no_recipe", card=card)


def _against_card(state: Overworld, verb: str, key: str, rest: list[str | int]) -> Message | None:
    player, card = state.player, state.kit.supply.get(key)
    if card is None:
        return no("no_card", id=reprlib.repr(key))
    if not player.count(key):
        return no("not_held", card=card)
    if verb not in (verb_of(card), "trade"):
        return no("wrong_use", card=card)
    match verb:
        case "eat" if player.health == HEALTH and not rest:
            return no("full_health")
        case "equip" if equipment.is_bound(player, card.slot):
            return no("bound")
        case "enchant":
            return _against_enchanting(state, card, rest)
        case "shoot":
            return _against_shooting(state, verb, rest)
        case "play":
            return _against_target(state, rest, card.range) or _against_tool(state, card, rest)
        case "jump" if player.has("webbed"):
            return no("webbed")
        case "jump" if len(rest) == 1 and isinstance(rest[0], int):
            return _against_cell(state, rest[0]) or no("jump_too_far", range=card.range)
    return None


def _against_tool(state: Overworld, tool: Card, target: list[str | int]) -> Message | None:
    for foe, gap in state.foes(state.player):
        in_range = not tool.range or gap <= tool.range
        if in_range and target in ([], [foe.id]) and not menus.works_on(state, tool, foe):
            reason = "nothing_to_take" if tool.steals else "no_effect"
            return no(reason, card=tool, target=foe)
    return None


def _against_enchanting(state: Overworld, book: Card, rest: list[str | int]) -> Message | None:
    match rest:
        case []:
            return no("nothing_to_enchant", card=book)
        case [str(slot), int(seat)] if slot in SLOTS and 0 <= seat < state.players:
            item = state.seats[seat].item(slot)
            if seat != state.active and not book.curse:
                return no("not_a_curse")
            if seat != state.active and state.fight:
                return no("in_a_fight")
            if item is None:
                return no("empty_slot")
            fits = item.card.kind in book.on
            return no("enchanted" if fits else "wrong_item", card=book, item=item.card.name)
    return None
