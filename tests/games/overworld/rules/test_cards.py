"""Each card's own effect, and the deck against the rulebook's tables."""

import re
from collections import Counter
from pathlib import Path

import pytest

from kitchentable.games.overworld.rules.tables.reading import bundled
from tests.games.overworld.scenario import (
    FAR,
    FIRST,
    SECOND,
    fight,
    keys,
    position,
    shot,
    swing,
    worn,
)
from tests.games.test_rulebooks import rulebook

PRINTED = {"Equipment": 24, "Book": 37, "Action": 71, "Food": 42}
SWORDS = {
    "iron_sword": (6, 16),
    "golden_sword": (7, 10),
    "diamond_sword": (9, 24),
    "trident": (8, 12),
}
ARMOURS = {
    "leather_armour": (1, 8),
    "chain_armour": (2, 10),
    "iron_armour": (3, 14),
    "golden_armour": (4, 8),
    "diamond_armour": (5, 20),
}
FOODS = {
    "bread": 10,
    "steak": 8,
    "raw_beef": 7,
    "cooked_pork": 6,
    "raw_pork": 5,
    "cooked_mutton": 4,
    "raw_mutton": 3,
    "cooked_fish": 3,
    "raw_fish": 2,
    "rotten_flesh": 1,
}


def test_the_deck_is_the_174_cards_of_the_rulebooks_tables():
    listed = Counter()
    for heading, total in PRINTED.items():
        table = re.search(rf"^\| {heading} \| Copies.*?\n\n", rulebook("overworld"), re.M | re.S)[0]
        rows = {
            name: int(count) for name, count in re.findall(r"^\| (.+?) \| \*?(\d+)", table, re.M)
        }
        assert sum(rows.values()) == total
        listed.update(rows)

    assert Counter(card.name for card in bundled().deck) == listed
    assert listed.total() == 174


def test_no_card_monster_or_site_goes_unnamed_in_the_tests():
    source = "".join(
        file.read_text(encoding="utf-8") for file in Path(__file__).parents[1].rglob("test_*.py")
    )
    tables = bundled()

    assert [
        key for key in (*tables.cards, *tables.monsters, *tables.sites) if f'"{key}"' not in source
    ] == []


@pytest.mark.parametrize("sword", SWORDS)
def test_a_blade_deals_its_damage_and_wears(sword):
    table = swing(sword)

    assert (20 - table.foe.health, table.you.weapon.durability + 1) == SWORDS[sword]


@pytest.mark.parametrize(
    ("weapon", "action", "damage", "farthest"),
    [
        ("bow", ("shoot", "arrow"), 4, 49),
        ("crossbow", ("shoot", "arrow"), 4, 49),
        ("trident", ("throw",), 6, 48),
    ],
)
def test_a_ranged_weapon_deals_its_damage_within_its_range(weapon, action, damage, farthest):
    you = {"weapon": weapon, "charge": "ready", "hand": ["arrow"]}
    position(you, {"cell": farthest + 10}).refuses(*action, 1, because="away")

    table = position(you, {"cell": farthest}).do(*action, 1)

    assert (20 - table.foe.health, table.you.weapon.durability) == (damage, 11)
    assert len(table.you.hand) == (weapon == "trident")


@pytest.mark.parametrize("armour", ARMOURS)
def test_armour_takes_off_its_number_and_wears(armour):
    foe = swing("diamond_sword", {"armour": armour}).foe

    assert (foe.health - 11, foe.armour.durability + 1) == ARMOURS[armour]


@pytest.mark.parametrize("food", FOODS)
def test_food_heals(food):
    assert position({"health": 1, "hand": [food]}).do("eat", food).you.health == 1 + FOODS[food]


@pytest.mark.parametrize(
    ("apple", "extra", "taken", "dealt"),
    [("golden_apple", 4, 0, 6), ("enchanted_golden_apple", 16, 1, 12)],
)
def test_an_apple_heals_all_and_protects_until_the_next_turn_ends(apple, extra, taken, dealt):
    foe = {"weapon": "diamond_sword", "hand": ["attack"] * 2}
    you = {"health": 1, "weapon": "iron_sword", "hand": [apple, "attack"]}
    table = position(you, foe, deck=["bread"] * 4).do("eat", apple).do("end").do("attack", 0)
    assert table.you.life == 20 + extra - taken

    assert table.do("end").do("attack", 1).foe.health == 20 - dealt
    assert table.do("end").do("attack", 0).you.life == 20 + extra - taken - 9


def hurts(book):
    """What a sword, an arrow, TNT and a round of fire do to leather armour with that book."""
    foe = {"armour": worn("leather_armour", book)}
    blast = position({"hand": ["tnt"]}, foe).do("play", "tnt", 1, dice=[1])
    fire = position(None, {**foe, "effects": {"burning": 1}}).rounds()
    return [20 - t.foe.health for t in (swing("iron_sword", foe), shot("bow", foe), blast, fire)]


@pytest.mark.parametrize(
    ("book", "damages"),
    [
        ("unbreaking", [5, 3, 10, 2]),
        ("protection", [3, 1, 10, 2]),
        ("projectile_protection", [5, 1, 10, 2]),
        ("blast_protection", [5, 3, 8, 2]),
        ("fire_protection", [5, 3, 10, 0]),
    ],
)
def test_each_protection_works_against_its_own_harm(book, damages):
    assert hurts(book) == damages


def test_thorns_give_back_half_less_armour_and_never_answer_thorns():
    table = swing(
        "diamond_sword",
        {"armour": worn("iron_armour", "thorns")},
        armour=worn("leather_armour", "thorns"),
    )

    assert (table.you.health, table.foe.health) == (17, 14)


def test_thorns_spare_an_attacker_who_dealt_no_damage():
    has_thorns = worn("diamond_armour", "thorns", "protection")

    assert swing("iron_sword", {"armour": has_thorns}).you.health == 20
    assert fight("zombie", row=3, armour=has_thorns).do("wait").monster().health == 10


def test_thorns_answer_the_blow_that_breaks_their_armour_or_takes_only_extra_health():
    foe = {"armour": worn("iron_armour", "thorns", durability=1), "extra": 4}

    assert swing("iron_sword", foe).you.health == 17


STRIDER = {"armour": worn("iron_armour", "depth_strider")}


@pytest.mark.parametrize("biome", ["ocean", "river"])
@pytest.mark.parametrize(("effects", "steps"), [({}, 2), ({"slowness": 3}, 1), ({"speed": 3}, 3)])
def test_depth_striders_extra_step_must_end_in_water(biome, effects, steps):
    dry, wet, beyond = 44 + 10 * (steps + 1), 44 - (steps + 1), 44 + steps + 2
    table = position(STRIDER | {"effects": effects}, FAR, biomes={biome: [44, wet, beyond]})

    assert [table.offers("move", cell) for cell in (dry, wet, beyond)] == [False, True, False]
    assert [table.game.view(0)[key] for key in ("steps_left", "water_steps")] == [steps, 1]


def test_depth_strider_helps_a_walk_that_began_on_land_and_only_once():
    table = position(STRIDER, FAR, biomes={"river": [40, 41]}).do("move", 42)
    table.refuses("move", 32, because="must end on ocean or river")

    table.do("move", 41).refuses("move", 40, because="no steps left")


@pytest.mark.parametrize(("water", "steps"), [(43, 2), (44, 3)])
def test_depth_strider_helps_on_the_lane_of_a_building_that_stands_in_water(water, steps):
    table = position(
        STRIDER | {"cell": 43}, FAR, biomes={"river": [water]}, buildings=[{"site": "mine"}]
    )

    assert table.do("move", 44).do("explore").game.view(0)["steps_left"] == steps


def test_the_curse_of_binding_holds_until_the_armour_breaks():
    foe = {
        "armour": worn("leather_armour", "curse_of_binding", durability=1),
        "hand": ["iron_armour"],
    }
    bound = position(foe)
    bound.refuses("equip", "iron_armour", because="until it breaks")
    bound.refuses("discard", "armour", because="until it breaks")

    assert swing(None, foe).do("end").offers("equip", "iron_armour")


def test_the_curse_of_vanishing_keeps_an_item_from_the_victor():
    foe = {"health": 1, "weapon": worn("bow", "curse_of_vanishing"), "armour": "iron_armour"}

    table = swing("iron_sword", foe, FAR)

    assert keys(table.you.hand) == ["iron_armour"] and "bow" in keys(table.state.discards)


@pytest.mark.parametrize(
    ("book", "damages"),
    [("sharpness", [8, 8, 8]), ("smite", [8, 6, 6]), ("bane_of_arthropods", [6, 8, 6])],
)
def test_a_swords_bonus_counts_against_its_own_type_of_monster(book, damages):
    tables = [
        fight(m, row=3, weapon=worn("iron_sword", book)) for m in ("zombie", "spider", "slime")
    ]

    assert [table.do("attack", FIRST).told("hit")[0]["damage"] for table in tables] == damages


@pytest.mark.parametrize(
    ("armour", "works"), [({}, True), ({"armour": worn("diamond_armour", "protection")}, False)]
)
def test_books_that_push_or_burn_need_damage(armour, works):
    struck = swing(worn("iron_sword", "knockback", "fire_aspect"), armour).foe
    pierced = shot(worn("bow", "punch", "flame"), armour).foe

    assert (struck.cell, pierced.cell) == ((47, 49) if works else (45, 47))
    assert struck.has("burning") == pierced.has("burning") == works


def test_looting_doubles_a_drop():
    table = fight("spider", row=3, weapon=worn("iron_sword", "looting")).do("attack", FIRST)

    assert table.told("drops")[0]["cards"] == "string string"


def test_sweeping_edge_hits_those_next_to_the_target():
    sword = worn("iron_sword", "sweeping_edge")

    table = swing(sword, None, {"cell": 35}, {"cell": 56})
    lane = fight("slime", "slime", row=3, weapon=sword).do("attack", FIRST)

    assert [player.health for player in table.state.seats] == [20, 14, 14, 20]
    assert (lane.monster().health, lane.monster(SECOND).health, lane.you.weapon.durability) == (
        34,
        34,
        15,
    )


def test_power_piercing_and_infinity():
    assert shot(worn("bow", "power")).foe.health == 14
    assert shot(worn("bow", "piercing"), {"armour": "golden_armour"}).foe.health == 18
    assert keys(shot(worn("bow", "infinity")).you.hand) == ["arrow"]


def test_multishot_hits_three_in_range_with_one_arrow():
    crossbow = worn("crossbow", "multishot")

    tables = [shot(crossbow, None, {"cell": 4}, {"cell": cell}) for cell in (40, 99)]

    healths = [[player.health for player in table.state.seats] for table in tables]
    assert healths == [[20, 16, 16, 16], [20, 16, 16, 20]]


def test_unbreaking_adds_durability_and_mending_restores_it():
    table = position({"weapon": worn("iron_sword", durability=5), "hand": ["unbreaking"]})
    assert table.do("enchant", "unbreaking", "weapon", 0).you.weapon.durability == 7

    sword = worn("iron_sword", "mending", durability=5)
    assert swing(sword, {"health": 1}, FAR).you.weapon.durability == 6
    assert fight("spider", row=3, weapon=sword).do("attack", FIRST).you.weapon.durability == 6


@pytest.mark.parametrize(
    ("arrow", "effects"),
    [
        ("arrow", []),
        ("poison_arrow", ["poison"]),
        ("slowness_arrow", ["slowness"]),
        ("weakness_arrow", ["weakness"]),
    ],
)
def test_an_arrow_gives_its_effect(arrow, effects):
    assert [effect.name for effect in shot(arrow=arrow).foe.effects] == effects


@pytest.mark.parametrize(
    ("tool", "reach"),
    [
        ("wind_charge", 5),
        ("flint_and_steel", 1),
        ("tnt", 4),
        ("cobweb", 3),
        ("potion_of_weakness", 3),
    ],
)
def test_a_tool_has_its_range(tool, reach):
    you = {"cell": 40, "loot": [tool]}

    assert position(you, {"cell": 40 + reach}).offers("play", tool, 1)
    position(you, {"cell": 41 + reach}).refuses("play", tool, 1, because=f"reaches {reach}")


def test_flint_and_steel_lights_nobody_in_water():
    you = {"hand": ["flint_and_steel"]}

    assert position(you).do("play", "flint_and_steel", 1).rounds().foe.health == 18
    position(you, biomes={"river": [45]}).refuses(
        "play", "flint_and_steel", 1, because="do nothing"
    )


@pytest.mark.parametrize(
    ("dice", "healths"),
    [([2, 1], [20, 20, 20, 10]), ([2, 6, 1], [20, 20, 10, 20]), ([2, 3, 4], [20] * 4)],
)
def test_tnt_passes_to_the_closest_who_has_not_rolled(dice, healths):
    table = position({"hand": ["tnt"]}, None, {"cell": 42}, {"cell": 46})

    table.do("play", "tnt", 1, dice=dice)

    assert [player.health for player in table.state.seats] == healths


def test_a_fishing_rod_takes_a_card_that_only_the_two_see():
    you = {"hand": ["fishing_rod"]}
    position(you).refuses("play", "fishing_rod", 1, because="no card to take")

    table = position(you, {**FAR, "hand": ["bread"]}, {"cell": 0}).do("play", "fishing_rod", 1)

    assert (keys(table.you.hand), table.foe.hand) == (["bread"], ())
    assert "bread" not in str([event.values for event in table.events if event.seen_by(2)])


def test_a_cobweb_holds_for_one_turn():
    table = position({"hand": ["cobweb"]}).do("play", "cobweb", 1).do("end")

    table.refuses("move", 46, because="cobweb")
    assert table.do("end").do("end").offers("move", 46)
