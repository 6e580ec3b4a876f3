"""Why an action is illegal, in words. A legal one has no refusal, and nor has a malformed one.

An action with its target left off asks why there is no such action at all.
"""

from kitchentable.core.messages import Message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.actions import legality
from kitchentable.games.overworld.rules.combat import attacks
from kitchentable.games.overworld.rules.fighters import FURTHEST_ROW, Fight
from kitchentable.games.overworld.rules.map.grid import CELLS
from kitchentable.games.overworld.rules.map.world import Building
from kitchentable.games.overworld.rules.messages import Argument, message_about
from kitchentable.games.overworld.rules.players import equipment, movement
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import SLOTS, Card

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


def refuse(reason: str, /, **arguments: Argument) -> Message | None:
    """None for no reason."""
    return message_about(f"refuse.{reason}", **arguments) if reason else None


def verb_of(card: Card) -> str:
    return "equip" if card.slot else VERB_OF_KIND.get(card.kind, "")


def against_start(state: Overworld, action: Action) -> Message | None:
    match action:
        case ("start", int(cell)) if cell not in legality.starting_cells(state):
            if cell not in CELLS:
                return refuse("no_cell")
            if state.world.is_water(cell):
                return refuse("start_on_water")
            on_building = cell in state.world.buildings
            return refuse("start_on_building" if on_building else "start_too_near")
    return None


def against(state: Overworld, action: Action) -> Message | None:
    """In a turn or a fight."""
    if action[0] in (MAP_VERBS if state.fight else FIGHT_VERBS):
        return refuse("in_a_fight" if state.fight else "not_in_a_fight")
    player = state.player
    building = state.world.buildings.get(player.cell)
    match list(action):  # Compiled, a starred name needs a list.
        case ("move" | "step", *goal):
            return _against_walking(state, goal)
        case ("attack", *target):
            refusal = refuse(legality.why_not_attack(state, player.cards()))
            return refusal or _against_target(state, target, attacks.MELEE_REACH)
        case ("charge",) if weapon := player.ranged_weapon:
            return refuse(legality.why_not_charge(state, weapon, player.cards()))
        case ("charge",):
            return refuse("no_ranged_weapon")
        case ("throw", *target):
            return _against_shooting(state, "throw", target)
        case ("shoot",):
            return _against_shooting(state, "shoot", [])
        case ("guard",) if not player.count("defence"):
            return refuse("not_held", card=state.tables.cards["defence"])
        case ("explore",):
            return _against_exploring(state, building)
        case ("trade", *_) if reason := legality.why_not_trade(state, building):
            return refuse(reason)
        case ("trade",) if not player.cards():
            return refuse("empty_hand")
        case ("discard", str(slot)):
            return refuse(legality.why_not_discard(player, slot) if slot in SLOTS else "no_slot")
        case ("craft", str(key)):
            return _against_crafting(state, key)
        case (str(verb), str(key), *rest) if verb in ("equip", "trade", *VERB_OF_KIND.values()):
            return _against_card(state, verb, key, rest)
    return None


def _against_walking(state: Overworld, goal: list[str | int]) -> Message | None:
    fight, steps = state.fight, movement.steps_left(state)
    in_reach = movement.rows_in_reach(state, fight) if fight else list(movement.reach(state))
    if len(goal) == 1 and goal[0] in in_reach:
        return None
    if not steps and movement.steps_left(state, in_water=True):
        return refuse("only_water")
    if not steps:
        return refuse("webbed" if state.player.has("webbed") else "no_steps")
    match goal:
        case []:
            return refuse("hemmed_in")
        case [int(place)]:
            refusal = _against_row(fight, place) if fight else _against_cell(state, place)
            return refusal or refuse("too_far", count=steps)
    return None


def _against_row(fight: Fight, row: int) -> Message | None:
    if row == fight.row:
        return refuse("already_there")
    if not 1 <= row <= FURTHEST_ROW:
        return refuse("no_row", row=FURTHEST_ROW)
    blocked = any(monster.row <= row for monster in fight.monsters)
    return refuse("monster_in_the_way") if blocked else None


def _against_cell(state: Overworld, cell: int) -> Message | None:
    if cell not in CELLS:
        return refuse("no_cell")
    if cell == state.player.cell:
        return refuse("already_there")
    taken = cell in movement.taken_cells(state, state.player)
    return refuse("cell_taken", cell=cell) if taken else None


def _against_target(state: Overworld, target: list[str | int], reach: int) -> Message | None:
    gaps = {foe.id: gap for foe, gap in state.foes(state.player)}
    match target:
        case [] if not any(attacks.is_in_range(gap, reach) for gap in gaps.values()):
            return refuse("nobody_in_range", count=reach)
        case [int(id)] if id not in gaps:
            return refuse("no_target")
        case [int(id)] if not attacks.is_in_range(gaps[id], reach):
            return refuse("out_of_range", target=state.fighter(id), gap=gaps[id], range=reach)
    return None


def _against_shooting(state: Overworld, verb: str, target: list[str | int]) -> Message | None:
    player = state.player
    weapon = player.ranged_weapon
    if not weapon:
        return refuse("no_ranged_weapon")
    if legality.is_thrown(weapon) != (verb == "throw"):
        return refuse("is_thrown" if verb == "shoot" else "is_shot", card=weapon)
    if reason := legality.why_not_release(state):
        return refuse(reason)
    if verb == "shoot" and not player.has_arrow:
        return refuse("no_arrow")
    if refusal := _against_target(state, target, attacks.reach_of_shot(state, weapon)):
        return refusal
    aimed_at = [foe for foe, _ in state.foes(player) if target in ([], [foe.id])]
    can_be_hit = attacks.targets_in_range(state, player)
    if aimed_at and not any(foe in can_be_hit for foe in aimed_at):
        return refuse("elusive", target=aimed_at[0])
    return None


def _against_exploring(state: Overworld, building: Building | None) -> Message | None:
    if building is None:
        return refuse("no_building")
    reason = legality.why_not_explore(state, building, state.player.cards())
    if reason == "explored":
        return refuse(reason, site=building.site)
    return refuse(reason, card=building.site.needs) if reason == "needs" else refuse(reason)


def _against_crafting(state: Overworld, key: str) -> Message | None:
    supply = state.tables.supply
    card = supply.get(key)
    if card is None:
        return refuse("no_card", id=excerpt(str(key)))
    if not card.recipe:
        return refuse("no_recipe", card=card)
    missing = equipment.missing(card, equipment.card_counts(state.player))
    cards = tuple(supply[key] for key, count in missing.items() for _ in range(count))
    return refuse("lacks", cards=cards) if cards else None


def _against_card(state: Overworld, verb: str, key: str, rest: list[str | int]) -> Message | None:
    player, card = state.player, state.tables.supply.get(key)
    if card is None:
        return refuse("no_card", id=excerpt(str(key)))
    if not player.count(key):
        return refuse("not_held", card=card)
    if verb not in (verb_of(card), "trade"):
        return refuse("wrong_use", card=card)
    match verb:
        case "eat" if not rest:
            return refuse(legality.why_not_eat(player, card))
        case "equip":
            return refuse(legality.why_not_equip(player, card))
        case "enchant":
            return _against_enchanting(state, card, rest)
        case "shoot":
            return _against_shooting(state, verb, rest)
        case "play":
            return _against_target(state, rest, card.range) or _against_tool(state, card, rest)
        case "jump":
            return _against_jumping(state, card, rest)
    return None


def _against_jumping(state: Overworld, pearl: Card, goal: list[str | int]) -> Message | None:
    if state.player.has("webbed"):
        return refuse("webbed")
    match goal:
        case [int(cell)] if cell not in movement.cells_to_jump_to(state, pearl.range):
            return _against_cell(state, cell) or refuse("jump_too_far", range=pearl.range)
    return None


def _against_tool(state: Overworld, tool: Card, target: list[str | int]) -> Message | None:
    for foe, gap in state.foes(state.player):
        aimed_at = target in ([], [foe.id]) and attacks.is_in_range(gap, tool.range)
        if aimed_at and (reason := legality.why_not_use_on(state, tool, foe)):
            return refuse(reason, card=tool, target=foe)
    return None


def _against_enchanting(state: Overworld, book: Card, rest: list[str | int]) -> Message | None:
    match rest:
        case []:
            return refuse("nothing_to_enchant", card=book)
        case [str(slot), int(_)] if slot not in SLOTS:
            return refuse("no_slot")
        case [str(slot), int(seat)] if 0 <= seat < state.players:
            owner = state.seats[seat]
            if owner not in legality.players_to_enchant(state, state.player, book):
                return refuse("in_a_fight" if book.curse else "not_a_curse")
            item = owner.item(slot)
            if item is None:
                return refuse("empty_slot")
            if not item.takes(book):
                reason = "enchanted" if item.card.kind in book.on else "wrong_item"
                return refuse(reason, card=book, item=item.card.name)
    return None
