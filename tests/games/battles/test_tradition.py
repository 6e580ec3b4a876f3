"""F10-F24."""

import pytest

import kitchentable as kt
from kitchentable.core.preview import suggest
from tests.games.battles.scenario import Table, at, battery, moving, position, shooting, wall


def test_f10_an_army_deploys_within_ten_centimetres_of_its_edge():
    table = Table(kt.new_game("battles", seed=1))
    while table.game.to_move != 0:
        table.game.apply(table.game.default_action())

    table.refuses("place", "falcon.1", 800, 90, 0, because="outside your starting position")
    table.refuses("place", "skeletons.1", 800, 50, 0, because="not yours")
    table.do("place", "falcon.1", 800, 89, 0)
    table.refuses("place", "falcon.2", 810, 80, 0, because="overlap")
    table.do("place", "falcon.1", 300, 50, 0)
    table.refuses("done", because="still to be placed")
    *places, done = suggest(table.game)
    for action in places:
        table.do(*action)

    assert done == ("done",) == table.game.default_action()
    assert table["falcon.1"].at == (300, 50, 0)


def test_f10_each_player_starts_with_one_random_card_that_only_they_see():
    games = [kt.new_game("battles", seed=seed) for seed in range(8)]

    for game in games:
        own, other = game.view(0)["sides"]
        assert (len(own["supply"]), other["supply"], other["supply_size"]) == (1, None, 1)
    assert len({game.view(0)["sides"][0]["supply"][0]["key"] for game in games}) > 4


def test_f11_the_phases_come_in_order_and_each_may_be_skipped():
    table = position([*battery(), at("falcon.2", 700, 300)], [at("skeletons.1", 723, 300)])
    asked = []

    while table.game.to_move == 0:
        asked.append(table.game.view(0)["phase"])
        table.do("done")

    assert asked == ["magic", "manoeuvre", "melee", "shooting"]
    assert table.statuses("falcon.2", "skeletons.1") == ["field", "field"]


def test_f11_no_phase_comes_early_or_comes_back():
    table = moving(battery(), [at("skeletons.1", 700, 300)], supply=["mire"])

    table.refuses("cast", "mire", because="not one of the choices")
    table.refuses("fire", "bulldog", "skeletons.1", because="not one of the choices")


def test_f12_a_card_holds_through_two_turns_and_then_goes_under_the_deck():
    table = position(supply=["mire", "tailwind"])

    table.do("cast", "mire", dice=[5])
    assert (table.asking, table.state.steps) == ("manoeuvre", 5)
    table.skip_to(1, "manoeuvre", dice=[5])
    assert table.state.steps == 3
    assert [spell["card"]["key"] for spell in table.game.view(1)["spells"]] == ["mire"]
    table.skip_to(0, "magic")

    assert table.state.spells == ()
    assert table.state.deck[-1].key == "mire"
    table.refuses("cast", "mire", because="not in your supply")


@pytest.mark.parametrize(
    ("die", "supply", "asking"),
    [(2, 1, "manoeuvre"), (3, 2, "manoeuvre"), (4, 2, "manoeuvre"), (5, 2, "magic")],
)
def test_f13_research_finds_nothing_or_a_card(die, supply, asking):
    table = position(supply=["mire"], deck=["tailwind"])

    table.do("research", dice=[die])

    assert [card.key for card in table.state.sides[0].supply] == ["mire", "tailwind"][:supply]
    assert table.asking == asking


def test_f13_only_the_card_just_found_may_be_cast():
    table = position(supply=["mire"], deck=["tailwind"])
    table.do("research", dice=[6])

    assert table.game.actions() == [("cast", "tailwind"), ("done",)]
    table.refuses("cast", "mire", because="only the card that it found")
    table.do("cast", "tailwind", dice=[3])
    assert table.state.steps == 5


def test_f14_each_warrior_and_machine_moves_up_to_the_roll():
    table = position([at("falcon.1", 500, 300), at("falcon.2", 500, 400), at("strider", 500, 500)])
    table.do("done", dice=[4])

    table.refuses("move", "falcon.1", 621, 300, 0, because="too far")
    table.do("move", "falcon.1", 620, 300, 0)
    table.do("move", "falcon.2", 510, 400, 0)
    table.do("move", "strider", 620, 500, 0)

    assert [table[key].at.x for key in ("falcon.1", "falcon.2", "strider")] == [620, 510, 620]


def test_f15_a_warrior_hauls_a_gun_at_full_speed():
    table = moving(battery())

    table.refuses("move", "bulldog", 320, 500, 0, because="only when a warrior hauls it")
    table.do("tow", "falcon.1", "bulldog", 480, 500, 0)

    assert (table["bulldog"].at, table["falcon.1"].at) == ((480, 500, 0), (445, 500, 0))
    table.refuses("move", "falcon.1", 440, 500, 0, because="no steps left")


def test_f15_not_from_afar_nor_near_an_enemy_nor_by_a_machine():
    others = [at("falcon.2", 300, 560), at("strider", 300, 450)]
    table = moving([*battery(), *others])
    contested = moving(battery(), [at("skeletons.1", 359, 500)])

    table.refuses("tow", "falcon.2", "bulldog", 350, 500, 0, because="within a step")
    table.refuses("tow", "strider", "bulldog", 350, 500, 0, because="Only a warrior")
    contested.refuses("tow", "falcon.1", "bulldog", 300, 400, 0, because="enemy warrior")


def test_f15_a_relay_takes_a_gun_no_farther():
    table = moving([*battery(), at("falcon.2", 480, 540)])

    table.do("tow", "falcon.1", "bulldog", 480, 500, 0)

    table.refuses("tow", "falcon.2", "bulldog", 490, 500, 0, because="no steps left")


def test_f16_a_wall_three_steps_high_costs_three_up_and_three_down():
    you = [at("falcon.1", 489, 500), at("falcon.2", 515, 600, 90)]
    table = moving(you, solids=[wall(500, 530, 90)], roll=8)

    assert table.cost("move", "falcon.1", 515, 500, 90) == 90 + 26
    assert table.cost("move", "falcon.2", 541, 600, 0) == 26 + 90
    assert table.cost("move", "falcon.1", 541, 500, 0) == 90 + 52 + 90


def test_f16_a_climb_that_does_not_fit_is_not_begun():
    table = moving([at("falcon.1", 489, 500)], solids=[wall(500, 530, 90)], roll=3)

    table.refuses("move", "falcon.1", 515, 500, 90, because="too far")
    table.refuses("move", "falcon.1", 489, 500, 45, because="nothing to stand on")
    table.refuses("move", "falcon.1", 515, 500, 0, because="wall is in the way")


def test_f16_the_way_round_is_taken_when_it_is_cheaper():
    table = moving([at("falcon.1", 480, 500)], solids=[wall(500, 530, 90, 470, 530)])

    route = table.measure("try", "move", "falcon.1", 550, 500, 0)["route"]

    assert {z for _, _, z in route["points"]} == {0}
    assert 135 <= route["cost"] <= 141


def test_f16_a_walk_along_the_walls_turns_their_corner_without_coming_down():
    walls = [wall(400, 530, 90, 400, 430), wall(500, 530, 90, 430, 600)]
    table = moving([at("falcon.1", 430, 415, 90)], solids=walls)

    route = table.measure("try", "move", "falcon.1", 515, 500, 90)["route"]

    assert {z for _, _, z in route["points"]} == {90}


def on_a_tower(height):
    return moving([at("falcon.1", 515, 500, height)], solids=[wall(450, 530, height)], roll=1)


def test_f17_a_jump_from_his_own_height_is_safe_and_costs_no_climb():
    table = on_a_tower(50)

    table.refuses("move", "falcon.1", 545, 500, 0, because="too far")
    table.do("jump", "falcon.1", 545, 500, 0)

    assert (table["falcon.1"].at, table.told("fall")) == ((545, 500, 0), [])


@pytest.mark.parametrize(
    ("height", "dice", "status"),
    [
        (120, [3, 6], "field"),
        (120, [3, 1], "destroyed"),
        (51, [1], "destroyed"),
        (150, [2] * 3, "field"),
    ],
)
def test_f17_a_higher_jump_is_a_die_for_each_whole_height_and_any_one_kills(height, dice, status):
    table = on_a_tower(height)

    table.do("jump", "falcon.1", 545, 500, 0, dice=dice)

    assert table.told("fall")[0]["dice"] == " ".join(map(str, dice))
    assert table["falcon.1"].status == status


TOWER = wall(500, 650, 60, 400, 600, kind="tower")
STAIRS = wall(420, 500, 60, 470, 530, kind="stairs", rises="east")


def test_f18_guns_and_machines_neither_climb_nor_jump():
    you = [at("strider", 470, 450), at("tortoise", 600, 500, 60), *battery(x=470, y=550)]
    table = moving(you, solids=[TOWER])

    table.refuses("move", "strider", 530, 450, 60, because="cannot climb")
    table.refuses("tow", "falcon.1", "bulldog", 530, 550, 60, because="cannot climb")
    table.refuses("jump", "tortoise", 690, 500, 0, because="may not jump")
    table.refuses("move", "tortoise", 690, 500, 0, because="cannot climb")


def test_f18_they_take_the_stairs_whose_length_counts():
    machine = moving([at("strider", 399, 500)], solids=[TOWER, STAIRS])
    gun = moving(battery(x=401), solids=[TOWER, STAIRS])

    assert machine.cost("move", "strider", 531, 500, 60) == 128 + 20
    machine.refuses("move", "strider", 460, 500, 0, because="stop on the stairs")
    gun.do("tow", "falcon.1", "bulldog", 550, 500, 60)
    assert (gun["bulldog"].at.z, gun["falcon.1"].at.z) == (60, 60)


def melee(you, foe):
    return position(you, foe, phase="melee")


@pytest.mark.parametrize(
    ("dice", "loser"),
    [([3, 3], "tomb_guardians.2"), ([1, 3], "hawk.1"), ([2, 3, 1, 6], "hawk.1")],
)
def test_f19_die_plus_bonus_decides_a_fight_and_a_tie_is_rolled_again(dice, loser):
    table = melee([at("hawk.1", 500, 500)], [at("tomb_guardians.2", 523, 500)])

    table.do("fight", "hawk.1", dice=dice)

    assert [values["piece"] for values in table.told("destroyed")] == [table[loser].id]


def test_f19_a_machine_fights_and_a_gun_does_not():
    you = [at("strider", 500, 500), *battery()]
    table = melee(you, [at("skeletons.1", 532, 500), at("skeletons.2", 330, 500)])

    assert table.game.actions() == [("fight", 0), ("done",)]
    table.do("fight", "strider", dice=[1, 3])
    assert table["strider"].status == "destroyed"


def test_f20_two_against_one_add_their_strengths():
    table = melee(
        [at("falcon.1", 500, 500)], [at("skeletons.4", 523, 500), at("skeletons.5", 477, 500)]
    )

    table.do("fight", "falcon.1", dice=[4, 3, 4])

    assert [values["total"] for values in table.told("strength")] == [4 + 4, 3 + 1 + 4 + 1]
    assert table["falcon.1"].status == "destroyed"


def test_f20_a_chain_is_one_fight_and_its_losers_all_fall():
    you = [at("falcon.1", 500, 500), at("falcon.2", 546, 500), at("falcon.3", 500, 523)]
    table = melee(you, [at("skeletons.1", 523, 500), at("skeletons.2", 569, 500)])

    table.do("fight", "falcon.2", dice=[1, 1, 6, 6])

    assert table.statuses("falcon.1", "falcon.2", "falcon.3") == ["destroyed", "destroyed", "field"]


def test_f20_the_active_player_orders_the_fights_and_must_finish_them():
    you = [at("falcon.1", 500, 500), at("falcon.2", 500, 700)]
    table = melee(you, [at("skeletons.1", 523, 500), at("skeletons.2", 523, 700)])

    table.do("fight", "falcon.2", dice=[6, 1])

    assert table.statuses("skeletons.1", "skeletons.2") == ["field", "destroyed"]
    table.refuses("done", because="every fight must be fought")


def test_the_odds_of_a_fight_are_exact():
    table = melee([at("falcon.1", 500, 500)], [at("skeletons.1", 523, 500)])

    assert table.game.view(0)["fights"][0]["odds"] == pytest.approx(21 / 31)


def test_f21_each_gun_and_machine_has_one_volley_a_turn():
    table = shooting([*battery(), at("strider", 300, 700)], [at("tortoise", 800, 600)])

    table.do("fire", "bulldog", "tortoise")
    table.refuses("fire", "bulldog", "tortoise", because="already fired")
    table.do("fire", "strider", "tortoise")

    assert (table.game.to_move, table["tortoise"].hits) == (1, 2)
    table.skip_to(0, "shooting")
    assert table.offers("fire", "bulldog", "tortoise")


@pytest.mark.parametrize(
    ("crew_x", "enemy_x", "refusal"),
    [(241, 360, None), (240, 360, "needs one of your warriors"), (241, 359, "enemy warrior")],
)
def test_f21_a_gun_needs_a_warrior_within_a_step_and_no_enemy(crew_x, enemy_x, refusal):
    you = [at("bulldog", 300, 500), at("falcon.1", crew_x, 500), at("strider", 300, 700)]
    table = shooting(you, [at("skeletons.1", enemy_x, 500)])

    assert table.offers("fire", "bulldog", "skeletons.1") == (refusal is None)
    if refusal:
        table.refuses("fire", "bulldog", "skeletons.1", because=refusal)


def test_f22_an_unguarded_gun_is_captured_and_fires_for_its_captor():
    table = moving([at("falcon.1", 500, 500)], [at("bulldog", 700, 500)])

    table.do("move", "falcon.1", 640, 500, 0)
    assert table["bulldog"].seat == 1
    table.do("move", "falcon.1", 641, 500, 0)
    assert table["bulldog"].seat == 0
    table.do("done")
    assert table.offers("fire", "bulldog", "bog_goblins.6")


def test_f22_a_guarded_gun_is_captured_by_beating_its_guard():
    table = melee([at("falcon.1", 265, 523)], battery(crew="skeletons.1"))
    assert table["bulldog"].seat == 1

    table.do("fight", "falcon.1", dice=[6, 1])

    assert table["bulldog"].seat == 0


def test_f22_a_machine_neither_captures_nor_serves_a_gun():
    table = moving([at("strider", 500, 500), at("wasp", 640, 550)], [at("bulldog", 700, 500)])

    table.do("move", "strider", 660, 500, 0)
    table.do("done")

    assert table["bulldog"].seat == 1
    table.refuses("fire", "wasp", "bulldog", because="needs one of your warriors")


@pytest.mark.parametrize(("die", "status"), [(3, "field"), (4, "destroyed")])
def test_f23_a_warrior_left_standing_is_destroyed_on_four_to_six(die, status):
    table = shooting(battery(), [at("skeletons.1", 600, 500)])

    table.do("aim", "bulldog", "skeletons.1", 600, 500, 13, dice=[die])

    assert not table.told("toppled")
    assert table["skeletons.1"].status == status


def test_f23_a_gun_that_is_hit_misses_one_shooting_phase():
    foe = [at("wasp", 600, 500), at("skeletons.1", 600, 550), at("strider", 600, 700)]
    table = shooting(battery(), foe)

    table.do("aim", "bulldog", "wasp", 600, 500, 10)

    table.skip_to(1, "shooting")
    table.refuses("fire", "wasp", "falcon.1", because="out of action")
    table.skip_to(1, "shooting")
    assert table.offers("fire", "wasp", "falcon.1")


def test_f23_a_gun_hit_by_its_own_side_misses_its_next_phase():
    you = [*battery(), at("wasp", 450, 500), at("falcon.2", 450, 550)]
    table = shooting(you, [at("skeletons.1", 900, 800)])

    table.do("aim", "bulldog", -1, 450, 500, 10)

    table.skip_to(0, "shooting")
    table.refuses("fire", "wasp", "skeletons.1", because="out of action")
    table.skip_to(0, "shooting")
    assert table.offers("fire", "wasp", "skeletons.1")


@pytest.mark.parametrize(("hits", "status"), [(1, "field"), (2, "destroyed")])
def test_f23_a_machine_takes_the_hits_on_its_sheet_and_one_from_a_volley(hits, status):
    table = shooting(battery("hydra"), [at("tortoise", 600, 500, hits=hits)])

    table.do("fire", "hydra", "tortoise")

    assert (table["tortoise"].hits, table["tortoise"].status) == (hits + 1, status)


def test_f24_the_last_warrior_loses_the_game_whatever_machines_are_left():
    foe = [at("skeletons.1", 600, 500), at("strider", 900, 900)]
    table = shooting(battery(), foe, lookouts=False)

    table.do("fire", "bulldog", "skeletons.1")

    assert table.game.result == ((0,), "army destroyed")
