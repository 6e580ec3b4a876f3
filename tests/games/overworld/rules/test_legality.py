"""The menu and the refusals agree on every well-formed action, legal or not."""

import re
from itertools import product
from random import Random

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import EFFECTS, SLOTS
from kitchentable.games.overworld.rules.tables.reading import bundled
from kitchentable.games.overworld.rules.turns.exploring import EnterPlace
from tests.effort import THOROUGH, rounds
from tests.games.overworld.scenario import position, worn

CELLS = range(-1, 101)
# They say why nothing of some kind can be done, or why a card has no action of its own.
NOT_OF_ONE_ACTION = {
    *("hemmed_in", "nobody_in_range", "nothing_to_enchant", "empty_hand", "no_arrow"),
    *("a_defence", "a_material", "an_ingredient"),
}
RARE_CARDS = ["ender_pearl", "wind_charge", "cobweb", "fishing_rod", "arrow", "curse_of_binding"]


def well_formed(state):
    """Each verb of the question in hand, with each value that may be legal, and some others."""
    held = list(state.player.cards())
    cards = [*held, "trident", "no such card"]
    tag = state.question.tag
    if tag == "start":
        return list(product(["start"], CELLS))
    if tag == "push":  # It has no refusals: a wrong cell is answered with the question.
        return state.question.actions(state)
    if tag == "defend":
        return [("defend",), ("pass",)]
    if tag == "choose":
        return list(product(["take"], state.tables.supply))
    if tag == "place":
        return [("enter",), ("leave",), *product(["pay"], cards, cards)]
    monsters = range(10, state.fight.next_id + 1) if state.fight else [10]
    targets, slots = [*range(-1, state.players + 1), *monsters], [*SLOTS, "no such slot"]
    return [
        *product(["end", "explore", "charge", "guard", "wait", "flee"]),
        *product(["move"], CELLS),
        *product(["step"], range(7)),
        *product(["attack", "throw"], targets),
        *product(["eat", "drink", "equip", "trade", "craft"], cards),
        *product(["craft"], [card.key for card in state.tables.craftable]),
        *product(["discard"], slots),
        *product(["shoot", "play"], cards, targets),
        *product(["enchant"], cards, slots, range(state.players)),
        *product(["jump"], cards, [33]),
        *product(["jump"], {"ender_pearl"}.intersection(held), CELLS),
    ]


def crowded_game(dice):
    """Players who are near one another, on buildings, and have much to play."""
    tables = bundled()

    def player(cell):
        weapon = dice.choice(["bow", "crossbow", "trident", "iron_sword"])
        book = dice.choice(["depth_strider", "curse_of_binding", "unbreaking"])
        loot = dice.sample(list(tables.supply), 4) + dice.choices(RARE_CARDS, k=5)
        return {
            "cell": cell,
            "loot": loot if dice.random() < 0.8 else [],
            "weapon": weapon,
            "armour": worn("iron_armour", book),
            "charge": "none" if weapon == "iron_sword" else dice.choice(["none", "ready"]),
            "effects": {effect: 2 for effect in EFFECTS if dice.random() < 0.1},
        }

    cells = [33, 34, 35, 43, 44, 45, 53, 54, 55]
    sites = ["village", "mine", "igloo", "outpost", "treasure"]
    monsters = [dice.choices(["vex", "spider", "breeze"], k=dice.randrange(3)) for _ in cells]
    buildings = [
        {"cell": cell, "site": site, **({"monsters": met} if site in ("mine", "outpost") else {})}
        for cell, site, met in zip(cells, dice.choices(sites, k=9), monsters, strict=True)
    ]
    return position(
        *map(player, dice.sample(cells, 3)),
        seed=dice.randrange(1000),
        buildings=buildings,
        biomes={"river": dice.sample(range(20, 70), 12)},
        round=dice.choice([1, 20, 29]),
    ).game


def reasons_along(game, dice, steps):
    """Play at random, checking each decision. Gives the keys of the refusals that were met."""
    state, met = state_of(game), set()
    for _ in range(steps):
        if game.over:
            break
        menu, question, actions = game.actions(), state.question, well_formed(state)
        refusals = {action: question.refusal(state, action) for action in actions}
        assert {action for action in actions if refusals[action] is None} == set(menu)
        met |= {refusal["key"] for refusal in refusals.values() if refusal}
        # By verb first, or walks would crowd out the rest.
        verbs = sorted({action[0] for action in menu})
        verb = "explore" if "explore" in verbs and dice.random() < 0.5 else dice.choice(verbs)
        game.apply(dice.choice([action for action in menu if action[0] == verb]))
    return met


def test_a_listed_action_has_no_refusal_and_any_other_has_its_own():
    dice, met = Random(0), set()
    for seed in rounds(2):
        met |= reasons_along(
            kt.new_game("overworld", seed, players=3 + seed % 2), dice, 1000 if THOROUGH else 80
        )
    for _ in rounds(48):
        met |= reasons_along(crowded_game(dice), dice, 20)
    for place in ("ancient_city", "dungeon"):
        table = position({"loot": ["arrow", "arrow", "wind_charge"]})
        table.state.pending.append(EnterPlace(0, table.state.tables.sites[place]))
        met |= reasons_along(table.game, dice, 10)

    phrases = {re.sub("_(one|other)$", "", key) for key in Overworld.phrasebook.phrases}
    reasons = {key for key in phrases if key.startswith("refuse.")}
    assert reasons - met == {f"refuse.{reason}" for reason in NOT_OF_ONE_ACTION}
