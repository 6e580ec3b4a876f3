"""What the table says is what the rules allow, draft included."""

import kitchentable as kt
from tests.games.battles.scenario import Table, at, battery, empire, moving, position, written

FALCON = [at("falcon.1", 300, 500)]


def said(table, draft=()):
    prompt = table.measure("look", draft=draft)["view"]["asking"]["prompt"]
    return table.state.phrasebook.say(prompt)


def reaches(table):
    return [piece["reach"] for piece in table.game.view(0)["pieces"]]


def test_a_pool_counts_down_to_nothing():
    table = moving(FALCON, roll=4, rules="classic")

    assert said(table, [("move", "falcon.1", 450, 500, 0)]) == "You have 1 step left to give."
    assert said(table, [("move", "falcon.1", 500, 500, 0)]) == "All your steps are shared out."


def test_f32_the_tape_counts_only_the_steps_that_a_leg_takes_from_the_pool():
    table = moving(FALCON, roll=4, rules="classic")
    table.do("move", "falcon.1", 310, 500, 0)

    legs = [table.measure("try", "move", "falcon.1", x, 500, 0) for x in (350, 351, 400)]

    assert [leg["route"]["steps"] for leg in legs] == [0, 1, 1]


def test_f73_no_die_is_asked_for_when_no_troop_is_left_to_take_it():
    table = empire(FALCON, lookouts=False, foe=[at("skeletons.1", 900, 500)])

    assert said(table, [("give", "falcon.1", 4)]) == "Move the troops that have dice."


def test_f12_no_card_is_asked_for_from_an_empty_supply():
    assert said(position(FALCON, supply=[])) == "Your supply is empty. You may do research."
    assert said(position(FALCON, supply=["tailwind"])).startswith("Cast a card")


def test_f67_a_go_asks_only_for_what_is_left_to_set_out(tmp_path):
    decks = [
        written(tmp_path, "3 Hawk", "Wasp", name="squads.txt"),
        written(tmp_path, "Skeletons", "3 Wasp", name="guns.txt"),
    ]
    table = Table(kt.new_game("battles", seed=1, rules="empire", decks=decks, budget=1000))
    asked = [[], []]
    while table.asking == "deploy":
        asked[table.game.to_move].append(said(table))
        table.game.apply(table.game.default_action())

    both = "Set out one gun and one squad, character or machine."
    assert [list(dict.fromkeys(each))[:2] for each in asked] == [
        [both, "Set out one squad, character or machine."],
        [both, "Set out one gun."],
    ]


def test_f15_a_gun_has_as_far_to_go_as_it_can_be_hauled():
    table = moving([*battery(), at("thunderer", 600, 500)], roll=4)
    table.do("move", "falcon.1", 265, 480, 0)

    assert reaches(table)[:3] == [100, 100, 0]


def test_a_machine_that_a_spell_holds_has_no_way_to_go():
    assert reaches(moving([at("strider", 300, 500)], foe_spells=["rust"]))[0] == 0


def test_f77_a_mage_has_no_way_to_go_until_he_rolls_and_his_roll_counts_the_spell():
    table = empire([at("zarvek", 300, 500)], supply=["tailwind"])
    table.do("give", "zarvek", 4)
    table.do("done")
    assert (table.asking, reaches(table)[0]) == ("magic", 0)

    table.do("cast", "tailwind", dice=[3])

    assert (table.told("mage_steps")[0]["count"], reaches(table)[0]) == (5, 150)


def test_f74_a_forced_march_ends_with_its_turn_even_for_one_who_stood_still():
    table = empire([*FALCON, at("ilmar", 300, 700)])
    table.do("march", "falcon.1", 4)

    table.skip_to(1, "manoeuvre")

    assert not table["falcon.1"].marched


def test_several_dice_are_told_as_a_list():
    words = moving(FALCON).state.phrasebook.say
    values = {"player": "Ann", "dice": "6 5 2"}

    assert words({"key": "event.orders", "values": values}) == (
        "Ann rolled 6, 5 and 2 for manoeuvre."
    )
