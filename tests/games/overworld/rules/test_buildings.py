"""Buildings, the places in a mine, crafting and the rarer finds: O18-O21."""

from collections import Counter
from math import sqrt

import pytest

from kitchentable.core.chance import Chance
from kitchentable.games.overworld.rules.turns.exploring import EnterPlace
from tests.games.overworld.scenario import FAR, Table, explored, keys, position

TRIES = 600
MINE = [{"site": "mine", "monsters": []}]
# What a site may give, and how many of those it does.
HOARDS = {
    "outpost": (3, {"crossbow": 1, "iron": 4, "string": 2, "flint_and_steel": 1}),
    "mansion": (6, {"totem": 1, "golden_apple": 1, "iron_sword": 1, "string": 3}),
    "treasure": (5, {"diamond": 2, "iron": 3, "gold": 2, "cooked_fish": 3}),
    "igloo": (3, {"potion_of_weakness": 1, "golden_apple": 1, "potion_of_speed": 1}),
    "portal": (3, {"gold": 5, "golden_armour": 1, "golden_sword": 1}),
    "mineshaft": (
        4,
        {"iron": 3, "gold": 2, "enchanted_golden_apple": 1, "golden_apple": 1, "bread": 2},
    ),
    "dungeon": (3, {"iron": 3, "gold": 2, "tnt": 1, "string": 3}),
    "stronghold": (4, {"diamond": 3, "iron": 4, "ender_pearl": 4}),
    "trial_vault": (
        5,
        {
            "arrow": 3,
            "poison_arrow": 3,
            "iron": 2,
            "wind_charge": 2,
            "ominous_bottle": 1,
            "diamond": 1,
            "golden_apple": 1,
            "trident": 1,
        },
    ),
}
GUARDS = {
    "outpost": ["raider"] * 3,
    "mansion": ["raider"] * 8 + ["evoker"],
    "raid": ["raider"] * 8 + ["evoker"],
    "monument": ["guardian"] * 4 + ["elder_guardian"],
    "dungeon": ["zombie", "zombie", "skeleton", "skeleton", "spider"],
    "ancient_city": ["warden"],
    "trial_chest": ["breeze"] * 2,
    "trial_vault": ["skeleton"] * 3 + ["slime"] * 3 + ["breeze"] * 3,
}
RECIPES = {
    **{f"{m}{en}_sword": [m] * 2 for m, en in [("iron", ""), ("gold", "en"), ("diamond", "")]},
    **{
        f"{m}{en}_armour": [m] * 4
        for m, en in [("iron", ""), ("gold", "en"), ("diamond", ""), ("leather", "")]
    },
    "bow": ["string"] * 3,
    "crossbow": ["iron", "string", "string"],
    "shield": ["iron", "leather"],
    "fishing_rod": ["string"] * 2,
    "flint_and_steel": ["iron"],
    "golden_apple": ["gold"] * 6,
}


def about(chance, tries=TRIES):
    """A count that is within four standard deviations of that chance."""
    return pytest.approx(chance * tries, abs=4 * sqrt(tries * chance * (1 - chance)) + 0.01)


def reruns(table, *action):
    """The same action, each time with other luck."""
    for seed in range(TRIES):
        again = Table(table.game.clone())
        again.state.chance = Chance.from_seed(seed)
        yield again.do(*action)


def visits(site, **you):
    table = position(you, FAR, buildings=[{"site": site, "monsters": []}])
    return list(reruns(table, "explore"))


def hauls(site, **you):
    return [Counter(card.base for card in table.you.loot) for table in visits(site, **you)]


def before(place, **you):
    """At the door of a place in a mine."""
    table = position(you, FAR)
    table.state.pending.append(EnterPlace(0, table.state.tables.sites[place]))
    return table


def test_o18_a_building_is_explored_once_and_one_a_turn():
    igloos = [{"site": "igloo", "cell": cell} for cell in (44, 34)]
    table = position(None, FAR, buildings=igloos).do("explore")

    table.refuses("explore", because="has been explored")
    table.do("move", 34).refuses("explore", because="only once a turn")
    table.do("move", 24).refuses("explore", because="no building")


def test_o18_loot_is_face_up_and_goes_back_to_the_supply():
    table = explored("igloo")
    assert "golden_apple" in table.game.view(1)["players"][0]["loot"]

    table.do("eat", "golden_apple")

    assert (len(table.state.deck), table.state.discards) == (174, [])


@pytest.mark.parametrize("site", HOARDS)
def test_o18_a_site_gives_so_many_of_its_list_without_replacement(site):
    count, pool = HOARDS[site]

    found = hauls(site, loot=["map"] * (site == "treasure"))

    assert all(haul.total() == count and haul <= Counter(pool) for haul in found)
    for card, copies in pool.items():
        expected = count * copies / sum(pool.values())
        assert sum(haul[card] for haul in found) / TRIES == pytest.approx(expected, abs=0.14)


@pytest.mark.parametrize("site", GUARDS)
def test_o18_a_site_has_its_guards(site):
    fight = explored(site).game.view(0)["fight"]

    assert [monster["monster"] for monster in fight["monsters"]] + fight["waiting"] == GUARDS[site]


def test_o18_a_village_feeds_and_one_time_in_three_equips():
    found = [table.you.loot for table in visits("village")]

    assert all([card.kind for card in loot].count("food") == 3 for loot in found)
    assert {card.key for loot in found for card in loot if card.kind != "food"} == {
        "iron",
        "diamond",
        "iron_armour",
        "iron_sword",
    }
    assert not any("rotten_flesh" in keys(loot) for loot in found)
    assert {len(loot) for loot in found} == {3, 6}
    assert sum(len(loot) == 6 for loot in found) == about(1 / 3)


def test_o18_anyone_in_a_village_trades_once_a_round():
    you = {"hand": ["rotten_flesh"] * 2}
    position(you).refuses("trade", "rotten_flesh", because="only in a village")
    table = position(you, buildings=[{"site": "village", "explored": True}], deck=["bread"])

    table.do("trade", "rotten_flesh").refuses("trade", "rotten_flesh", because="once a round")

    assert keys(table.you.hand) == ["bread", "rotten_flesh"]
    assert table.rounds().offers("trade", "rotten_flesh")


def test_o18_the_monument_is_fought_on_held_breath_for_six_to_twelve_gold():
    table = explored("monument", {"breath": 0, "armour": "diamond_armour"}).do("wait")

    assert table.you.health == 18
    assert {haul["gold"] for haul in hauls("monument")} == set(range(6, 13))


def test_o18_a_shipwreck_gives_the_map_that_treasure_needs():
    pool = Counter(iron=5, gold=4, tnt=1, string=3, leather=4, map=1)

    assert all(
        haul["map"] == 1 and haul.total() == 6 and haul <= pool for haul in hauls("shipwreck")
    )
    position(buildings=[{"site": "treasure"}]).refuses("explore", because="need a Map")


def test_o18_the_desert_temples_trap_springs_one_time_in_three_and_leaves_nothing():
    found = Counter(
        (t.you.health, len(t.you.loot)) for t in visits("desert_temple", armour="iron_armour")
    )

    assert found.keys() == {(10, 0), (20, 5)} and found[10, 0] == about(1 / 3)
    assert {card for haul in hauls("desert_temple") for card in haul} == {
        "diamond",
        "iron",
        "gold",
        "rotten_flesh",
        "tnt",
    }


def test_o18_the_jungle_temples_trap_springs_one_time_in_two_and_takes_the_arrows():
    found = Counter(
        (t.you.health, len(t.you.loot), t.you.count("arrow")) for t in visits("jungle_temple")
    )

    assert found.keys() == {(18, 3, 0), (20, 5, 2)} and found[18, 3, 0] == about(1 / 2)


def test_o18_what_a_portal_gives_is_enchanted_and_the_odds_shown_are_true():
    tables = visits("portal")

    gear = [card for table in tables for card in table.you.loot if card.slot]
    assert all(len(card.books) == 1 and card.kind in card.books[0].on for card in gear)
    for find in tables[0].game.view(0)["sites"]["portal"]["rewards"][0]["cards"]:
        lucky = sum(any(c.base == find["card"] for c in table.you.loot) for table in tables)
        assert lucky == about(find["chance"])


@pytest.mark.parametrize(
    ("biome", "wet"), [("plains", []), ("river", ["drowned"]), ("swamp", ["drowned"])]
)
def test_o18_a_mine_has_four_common_monsters(biome, wet):
    mines = [
        position(buildings=[{"site": "mine"}], biomes={biome: [44]}, seed=s) for s in range(20)
    ]

    guards = [keys(table.state.world.buildings[44].monsters) for table in mines]

    assert {len(monsters) for monsters in guards} == {4}
    assert set().union(*guards) == {
        "zombie",
        "skeleton",
        "spider",
        "creeper",
        "enderman",
        "slime",
        *wet,
    }


def test_o18_a_mines_two_minerals_are_chosen():
    table = position(buildings=MINE).do("explore")
    assert sorted(table.game.actions()) == [("take", "diamond"), ("take", "gold"), ("take", "iron")]

    assert keys(table.do("take", "gold").do("take", "gold").you.loot) == ["gold", "gold"]


def test_o19_each_place_is_rolled_for_by_itself():
    mine = position(buildings=MINE).do("explore").do("take", "iron")

    finds = [
        [place["site"] for place in table.told("found")] for table in reruns(mine, "take", "iron")
    ]

    counts = Counter(place for found in finds for place in found)
    rare = dict.fromkeys(("stronghold", "ancient_city", "trial_chest", "trial_vault"), about(1 / 6))
    assert counts == {"mineshaft": about(1 / 3), "dungeon": about(1 / 3), **rare}
    assert all(("trial_chest" in found) == ("trial_vault" in found) for found in finds)
    assert sum({"mineshaft", "dungeon"} <= set(found) for found in finds) == about(1 / 9)


def test_o19_a_place_may_be_entered_or_passed_by():
    assert before("mineshaft").do("leave").you.loot == ()
    assert len(before("mineshaft").do("enter").you.loot) == 4
    assert len(before("trial_chest").do("enter").win_fight().you.hand) == 2


def test_o19_the_ancient_city_takes_two_projectiles_or_the_warden():
    table = before("ancient_city", hand=["arrow", "wind_charge", "bread"])
    table.refuses("pay", "arrow", "bread", because="takes 2 of your arrows")

    table.do("pay", "arrow", "wind_charge")

    assert (table.asking, len(table.you.hand)) == ("turn", 4)
    assert before("ancient_city").do("enter").monster().name == "Warden"


def test_o19_the_vaults_monsters_deal_double():
    assert before("trial_vault").do("enter").do("wait").you.health == 20 - 2 * 8


@pytest.mark.parametrize("card", RECIPES)
def test_o20_each_recipe(card):
    position({"loot": RECIPES[card][1:]}).refuses("craft", card, because="you still need")

    table = position({"loot": RECIPES[card]}).do("craft", card)

    assert keys(table.you.loot) == [card]


def test_o20_nothing_else_is_crafted():
    table = position({"loot": ["iron"] * 9})

    assert set(keys(table.state.tables.craftable)) == set(RECIPES)
    table.refuses("craft", "chain_armour", because="cannot be crafted")
    table.refuses("craft", "cake", because="no card 'cake'")


def test_o21_a_pearl_and_the_two_potions():
    loot = ["ender_pearl", "potion_of_speed", "potion_of_weakness"]
    table = position({"loot": loot}, biomes={"mountains": [44]})
    table.refuses("jump", "ender_pearl", 49, because="at most 4")
    table.refuses("jump", "ender_pearl", 45, because="Another player")

    table.do("jump", "ender_pearl", 48).do("drink", "potion_of_speed")
    table.do("play", "potion_of_weakness", 1)

    assert (table.you.cell, table.you.health, table.game.view(0)["steps_left"]) == (48, 18, 3)
    assert table.foe.has("weakness")


def test_a_shield_holds_one_time_in_two_and_tnt_goes_off_one_time_in_six():
    table = position({"hand": ["attack", "tnt"]}, {"offhand": "shield"})

    assert sum(again.foe.health == 20 for again in reruns(table, "attack", 1)) == about(1 / 2)
    assert sum(again.foe.health == 10 for again in reruns(table, "play", "tnt", 1)) == about(1 / 6)
