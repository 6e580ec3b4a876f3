"""Attacks, equipment and effects: O8-O17."""

import pytest

from tests.games.overworld.scenario import FAR, keys, position, shot, swing, worn


def test_o8_an_attack_takes_its_card_deals_one_and_reaches_the_next_cell():
    position().refuses("attack", 1, because="takes an Attack card")
    position({"hand": ["attack"]}, {"cell": 55}).refuses("attack", 1, because="2 away")
    position({"hand": ["attack"]}).refuses("attack", 0, because="no such opponent")

    table = swing()

    assert (table.foe.health, table.you.hand, keys(table.state.discards)) == (19, (), ["attack"])


def test_o9_a_defence_cancels_the_damage_and_the_side_effects():
    table = swing(worn("iron_sword", "fire_aspect", "knockback"), {"hand": ["defence"]})
    assert (table.asking, table.game.view(1)["threat"]["damage"]) == ("defend", 6)

    table.do("defend")

    assert (table.foe.health, table.foe.cell, table.foe.effects, table.foe.hand) == (20, 45, (), ())
    assert table.you.weapon.durability == 15


@pytest.mark.parametrize(("hand", "asked"), [(["bread"], True), (["defence"], True), ([], False)])
def test_o9_being_asked_shows_only_that_a_hand_is_not_empty(hand, asked):
    game = position({"hand": ["attack"]}, {"hand": hand}).game

    game.apply(("attack", 1))

    assert (game.to_move == 1) == asked


def test_o10_an_item_that_is_replaced_or_worn_out_is_discarded():
    table = position({"weapon": worn("bow", "power"), "offhand": "shield", "hand": ["iron_sword"]})

    table.do("equip", "iron_sword").do("discard", "offhand")

    assert (keys(table.state.discards), table.you.hand) == (["bow", "power", "shield"], ())
    table.refuses("discard", "armour", because="Nothing is equipped")
    last = swing(worn("iron_sword", durability=1))
    assert (last.foe.health, last.you.weapon) == (14, None)


def test_o11_a_hit_is_explained_term_by_term():
    table = swing(worn("diamond_sword", "sharpness"), {"armour": "iron_armour"})

    assert table.told("hit")[0]["sum"] == "9 Diamond Sword + 2 Sharpness − 3 Iron Armour = 8"
    assert table.foe.health == 12


@pytest.mark.parametrize(
    ("weapon", "yours", "foe", "left"),
    [
        ("golden_sword", {"strength": 1}, {"armour": "iron_armour"}, (9, 0)),
        ("golden_sword", {"weakness": 1}, {"armour": "chain_armour"}, (19, 0)),
        (None, {"weakness": 1}, {}, (19, 0)),
        (None, {}, {"armour": "diamond_armour"}, (20, 0)),
        ("diamond_sword", {}, {"armour": "iron_armour", "effects": {"resistance": 1}}, (19, 0)),
        ("diamond_sword", {}, {"armour": "iron_armour", "extra": 4}, (18, 0)),
        ("iron_sword", {}, {"extra": 16}, (20, 10)),
    ],
)
def test_o11_the_order_of_a_hit(weapon, yours, foe, left):
    table = swing(weapon, foe, effects=yours)

    assert (table.foe.health, table.foe.extra) == left


@pytest.mark.parametrize(("die", "after"), [(3, (20, 5, 14)), (4, (17, 6, 13))])
def test_o11_a_shield_comes_before_armour_and_wears_only_when_it_holds(die, after):
    foe = swing("iron_sword", {"offhand": "shield", "armour": "iron_armour"}, dice=[die]).foe

    assert (foe.health, foe.offhand.durability, foe.armour.durability) == after


def test_o12_a_shot_is_charged_with_a_card_and_released_in_the_next_turn():
    you = {"weapon": "bow", "hand": ["attack", "attack", "arrow"]}
    table = position(you, {"cell": 49}, deck=["bread"] * 2)
    table.refuses("shoot", "arrow", 1, because="Charge the weapon first")

    table.do("charge").refuses("shoot", "arrow", 1, because="ready in your next turn")
    table.rounds().do("shoot", "arrow", 1)

    assert (table.foe.health, keys(table.you.hand)) == (16, ["attack", "bread"])
    assert (table.state.attacks, table.you.weapon.durability) == (1, 11)


@pytest.mark.parametrize(
    ("weapon", "kept"), [("bow", "none"), ("trident", "none"), ("crossbow", "ready")]
)
def test_o12_only_a_crossbow_keeps_its_charge_and_no_weapon_through_a_change(weapon, kept):
    you = {"weapon": weapon, "charge": "ready", "hand": ["iron_sword"]}

    assert position(you).rounds().you.charge == kept
    assert position(you).do("equip", "iron_sword").you.charge == "none"


def test_o12_a_bow_needs_an_arrow_and_is_a_poor_club():
    position({"weapon": "bow", "charge": "ready"}).refuses("shoot", "arrow", 1, because="not hold")

    assert swing(worn("bow", "power")).foe.health == 19


def test_o13_a_totem_turns_one_death_into_regeneration_but_not_one_by_the_border():
    table = swing("iron_sword", {"health": 2, "offhand": "totem"})
    assert (table.foe.health, table.foe.offhand) == (1, None)

    assert table.rounds(4).foe.health == 10
    outside = position({"cell": 0, "health": 4, "offhand": "totem"}, round=20).do("end")
    assert outside.game.result == ((1,), "border")


def test_o14_a_book_goes_once_on_ones_own_item_and_a_curse_on_anyones():
    hand = ["sharpness", "sharpness", "protection", "curse_of_binding"]
    table = position({"weapon": "iron_sword", "hand": hand}, {"armour": "leather_armour"})

    table.do("enchant", "sharpness", "weapon", 0).do("enchant", "curse_of_binding", "armour", 1)

    table.refuses("enchant", "sharpness", "weapon", 0, because="already has Sharpness")
    table.refuses("enchant", "protection", "weapon", 0, because="does not go on Iron Sword")
    table.refuses("enchant", "protection", "armour", 0, because="Nothing is equipped")
    table.refuses("enchant", "protection", "armour", 1, because="Only a curse")
    assert keys(table.foe.armour.books) == ["curse_of_binding"]


@pytest.mark.parametrize(
    ("start", "third", "end"), [(56, 0, 59), (74, 0, 94), (45, 47, 46), (49, 0, 49)]
)
def test_o15_a_push_follows_the_longer_axis_as_far_as_the_edge_or_a_player(start, third, end):
    table = position({"hand": ["wind_charge"]}, {"cell": start}, {"cell": third})

    assert table.do("play", "wind_charge", 1).foe.cell == end


def test_o15_on_a_diagonal_the_pusher_chooses():
    table = position({"hand": ["wind_charge"]}, {"cell": 55}).do("play", "wind_charge", 1)

    assert table.game.actions() == [("push", 58), ("push", 85)]
    assert table.do("push", 85).foe.cell == 85


def test_o15_tnt_is_no_attack():
    foe = {"hand": ["defence"], "offhand": "shield", "armour": "diamond_armour"}

    table = position({"hand": ["tnt"]}, foe).do("play", "tnt", 1, dice=[1])

    assert (table.foe.health, table.foe.armour.durability, table.game.to_move) == (10, 20, 0)


@pytest.mark.parametrize(
    ("effect", "healths"),
    [("poison", [7, 4, 1, 1]), ("burning", [8, 6, 4, 4]), ("regeneration", [13, 16, 19, 19])],
)
def test_o16_what_acts_as_each_of_three_rounds_ends(effect, healths):
    table = position({"health": 10, "effects": {effect: 3}, "armour": "diamond_armour"})

    assert [table.rounds().you.health for _ in healths] == healths


@pytest.mark.parametrize(("effect", "steps"), [("slowness", 1), ("speed", 3)])
def test_o16_slowness_and_speed_last_three_turns(effect, steps):
    table = position({"effects": {effect: 3}})

    later = [table.rounds().game.view(0)["steps_left"] for _ in range(3)]

    assert later == [steps, steps, 2]


def test_o16_water_puts_out_fire_and_a_repeated_effect_starts_afresh():
    wet = position({"effects": {"burning": 3}}, biomes={"river": [34]}).do("move", 24)
    again = shot("bow", {"effects": {"poison": 1}}, arrow="poison_arrow")

    assert wet.you.effects == ()
    assert [(effect.name, effect.left) for effect in again.foe.effects] == [("poison", 3)]


def test_o17_a_bad_omen_brings_a_raid_to_a_village_with_the_mansions_reward():
    village = {"site": "village", "cell": 34}
    table = position({"loot": ["ominous_bottle"]}, FAR, buildings=[village])
    table.do("drink", "ominous_bottle")
    assert table.you.effects[0].left == 12

    table.do("move", 24)

    fight = table.game.view(0)["fight"]
    assert [m["monster"] for m in fight["monsters"]] + fight["waiting"] == ["raider"] * 8 + [
        "evoker"
    ]
    assert (table.you.cell, table.you.effects) == (34, ())
    assert keys(table.win_fight().you.loot) == [
        "golden_apple",
        "iron_sword",
        *["string"] * 3,
        "totem",
    ]
    assert table.offers("explore")
