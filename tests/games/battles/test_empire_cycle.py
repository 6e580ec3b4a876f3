"""Empire's cycle (F70-F76), and Ultra (F80)."""

import pytest

import kitchentable as kt
from tests.games.battles.scenario import at, battery, empire, off, started

CREWED = battery(crew="falcon.4")
TARGET = [at("skeletons.1", 700, 500)]
FALCONS = [at("falcon.1", 300, 500), at("falcon.2", 300, 550)]
MAGE = at("ilmar", 100, 800)


def test_f70_the_winner_of_a_roll_off_says_who_plays_all_four_phases_first():
    wounded = [off("falcon.5", "wounded"), off("skeletons.5", "wounded")]
    you = [*CREWED, MAGE, wounded[0]]
    foe = [*battery("wasp", 1200, crew="skeletons.4"), at("morvane", 1500, 100), wounded[1]]
    table = empire(you, foe, phase="magic", active=1)
    table.do("done")
    table.do("done", dice=[3, 3, 5, 2])
    assert (table.asking, table.game.to_move, table.state.round) == ("initiative", 0, 2)

    table.do("second")
    heard = table.events.copy()
    while (table.game.to_move, table.state.phase, table.asking) != (0, "magic", "manoeuvre"):
        table.do("done")
        heard += table.events
    table.do("done", dice=[1, 2])

    phases = ("resuscitation", "points", "orders", "mage_steps")
    told = [(e.values["seat"], e.key) for e in heard if e.key in phases]
    assert told == [(seat, phase) for seat in (1, 0) for phase in phases]
    assert (table.asking, table.game.to_move, table.state.round) == ("initiative", 1, 3)


@pytest.mark.parametrize(
    ("dice", "statuses"),
    [
        ([6, 5, 2], ["field", "field", "wounded"]),
        ([1, 4, 3], ["wounded", "wounded", "destroyed"]),
        ([1, 1, 5], ["field", "destroyed", "destroyed"]),
    ],
)
def test_f71_each_five_or_six_returns_a_wounded_warrior_and_each_one_kills_one(dice, statuses):
    names = ("skeletons.1", "skeletons.2", "skeletons.4")
    table = empire(foe=[off(name, "wounded") for name in names], terms={"budget": 1000})

    table.do("done", dice=dice)

    assert table.statuses(*names) == statuses
    assert statuses[0] != "field" or table.state.zone(1).holds(*table["skeletons.1"].at[:2])


def test_f72_the_dice_add_up_to_points_and_each_shot_costs_its_guns(shell):
    table = empire(
        foe=[*battery("bedbug", 1200, crew="skeletons.4")], you=[at("strider", 600, 500)]
    )
    shell(table, "strider", topples=False)
    table.do("done", dice=[1, 3])
    assert table.game.view(1)["points"] == 4

    table.do("fire", "bedbug", "hurons.4")

    assert table.game.view(1)["points"] == 2
    assert table.offers("fire", "bedbug", "strider")


def test_f72_a_shot_that_cannot_be_paid_for_is_refused():
    hydra = [at("hydra", 300, 700), at("anvils.2", 265, 700), at("anvils.3", 300, 735)]
    table = empire([*CREWED, *hydra], TARGET, "shooting", dice=[1, 1])

    table.refuses("fire", "hydra", "skeletons.1", because="costs 2.5, and the points left are 2")


@pytest.mark.parametrize(
    ("second", "fires"),
    [
        (at("falcon.5", 300, 735), True),
        (at("falcon.3", 300, 735), False),
        (at("falcon.5", 300, 760), False),
        (at("falcon.5", 300, 735, prone=True), False),
    ],
    ids=["whole", "untrained", "too far", "lying down"],
)
def test_f72_a_gun_needs_its_whole_crew(second, fires):
    heavy = [at("thunderer", 300, 700), at("hawk.4", 265, 700), second]
    table = empire([*CREWED, *heavy], TARGET, "shooting")

    assert table.offers("fire", "thunderer", "skeletons.1") == fires
    if not fires:
        table.refuses("fire", "thunderer", "skeletons.1", because="needs 2 warriors")


@pytest.mark.parametrize(
    ("topples", "status", "points"), [(True, "destroyed", 5), (False, "wounded", 4)]
)
def test_f72_a_hit_kills_or_wounds_and_a_kill_earns_a_point(shell, topples, status, points):
    table = empire(CREWED, TARGET, "shooting")
    shell(table, "skeletons.1", topples)

    table.do("fire", "bulldog", "skeletons.1")

    assert (table["skeletons.1"].status, table.game.view(0)["points"]) == (status, points)


def test_f72_killing_ones_own_earns_nothing(shell):
    table = empire([*CREWED, at("hawk.1", 500, 500)], TARGET, "shooting")
    shell(table, "hawk.1", topples=True)

    table.do("fire", "bulldog", "skeletons.1")

    assert (table["hawk.1"].status, table.game.view(0)["points"]) == ("destroyed", 4)


def test_f73_each_die_goes_to_one_troop_whose_warriors_add_their_own_bonus():
    table = empire(
        [at("hurons.1", 300, 500), at("hurons.3", 300, 550), at("hawk.1", 300, 700)],
        lookouts=False,
        foe=TARGET,
    )
    table.refuses("move", "hurons.1", 310, 500, 0, because="cannot move without a die")
    table.refuses("give", "hurons.1", 6, because="no 6 to give")

    table.do("give", "hurons.3", 2)

    table.refuses("give", "hurons.1", 4, because="already had a die")
    table.refuses("move", "hurons.1", 421, 500, 0, because="has 120 mm")
    table.refuses("move", "hurons.3", 391, 550, 0, because="has 90 mm")
    table.refuses("move", "hawk.1", 310, 700, 0, because="without a die")
    table.do("move", "hurons.1", 420, 500, 0)
    assert table.game.view(0)["dice"] == [4]


def test_f73_a_machine_and_a_character_each_take_a_die():
    table = empire([at("strider", 300, 500), at("oriel", 300, 700), *battery(y=200)])

    table.refuses("give", "bulldog", 4, because="only when a warrior hauls it")
    table.do("give", "strider", 4)
    table.do("give", "oriel", 2)

    assert [piece["reach"] for piece in table.game.view(0)["pieces"][:2]] == [120, 120]


def test_f73_a_gun_is_hauled_by_its_whole_crew_and_no_farther_than_its_mobility():
    crew = [at("falcon.4", 265, 500), at("hawk.4", 300, 535)]
    table = empire([at("thunderer", 300, 500), *crew, at("falcon.1", 300, 465)], dice=[6, 6])
    table.do("give", "falcon.4", 6)
    table.refuses("tow", "falcon.4", "thunderer", 330, 500, 0, because="Hawk 4 cannot move")
    table.do("give", "hawk.4", 6)
    table.refuses("tow", "falcon.1", "thunderer", 330, 500, 0, because="trained to serve")
    table.refuses("tow", "falcon.4", "thunderer", 361, 500, 0, because="has 60 mm")

    table.do("tow", "falcon.4", "thunderer", 360, 500, 0)

    for hand in ("falcon.4", "hawk.4"):
        assert table.state.within(30, table[hand], table["thunderer"])
        assert table[hand].spent == 60


@pytest.mark.parametrize(
    ("apart", "on", "steps"), [(150, True, 5), (151, True, 4), (151, False, 5)]
)
def test_f74_beyond_five_steps_from_his_commander_a_warrior_has_no_bonus(apart, on, steps):
    table = empire([FALCONS[0], at("falcon.2", 300, 522 + apart)], terms={"command": on})

    table.do("give", "falcon.1", 4)

    assert (table["falcon.1"].steps, table["falcon.2"].steps) == (5, steps)


def test_f73_a_rider_whose_steps_a_spell_has_taken_stays_aboard():
    you = [at("tortoise", 300, 500), off("anvils.1", "aboard", host=0)]
    table = empire(you, dice=[1], foe_spells=["mire"])

    table.do("give", "anvils.1", 1)

    assert {action[0] for action in table.game.actions()} == {"hold", "done"}


def test_f74_the_lowest_number_stands_in_for_a_fallen_commander():
    table = empire([off("falcon.1", "wounded"), at("falcon.2", 300, 500), at("falcon.3", 300, 900)])

    table.refuses("march", "falcon.2", 4, because="Falcon 3 is more than 5 steps")


def test_f74_a_forced_march_gains_two_steps_and_starts_no_melee():
    table = empire([*FALCONS, at("oriel", 300, 900)], [at("skeletons.1", 532, 500)])
    table.refuses("march", "oriel", 2, because="may not force-march")

    table.do("march", "falcon.1", 4)
    table.do("move", "falcon.1", 510, 500, 0)
    table.do("done")

    assert table.game.to_move == 1
    table.do("done")
    assert table.offers("fight", "skeletons.1")


def test_f75_a_warrior_crawls_at_half_speed_and_lies_until_he_walks():
    table = empire(FALCONS)
    table.do("give", "falcon.1", 4)
    table.refuses("crawl", "falcon.1", 376, 500, 0, because="takes 152 mm, and Falcon 1 has 150")

    table.do("crawl", "falcon.1", 350, 500, 0)

    shown = table.game.view(0)["pieces"][0]
    assert (shown["prone"], shown["height"], shown["reach"]) == (True, 20, 25)
    table.refuses("move", "falcon.1", 360, 500, 0, because="as he began it")
    lying = empire([at("falcon.1", 300, 500, prone=True)])
    lying.do("give", "falcon.1", 4)
    lying.do("move", "falcon.1", 400, 500, 0)
    assert not lying["falcon.1"].prone


def test_f75_one_who_is_hit_as_he_crawls_is_only_wounded(shell):
    table = empire(CREWED, [at("skeletons.1", 700, 500, prone=True)], "shooting")
    shell(table, "skeletons.1", topples=True)

    table.do("fire", "bulldog", "skeletons.1")

    assert table["skeletons.1"].status == "wounded"


def test_f75_a_real_shell_flies_over_him():
    for prone, status in [(True, {"field"}), (False, {"wounded", "destroyed"})]:
        table = empire(CREWED, [at("skeletons.1", 500, 500, prone=prone)], "shooting")

        table.do("aim", "bulldog", -1, 500, 500, 35)

        assert table["skeletons.1"].status in status


@pytest.mark.parametrize(
    ("dice", "statuses"),
    [
        ([4, 2], ["field", "wounded"]),
        ([5, 2], ["field", "destroyed"]),
        ([3, 3, 2, 3], ["wounded", "field"]),
    ],
)
def test_f76_a_side_that_loses_by_one_or_two_is_wounded(dice, statuses):
    table = empire([at("falcon.2", 300, 500)], [at("skeletons.1", 322, 500)], "melee")

    table.do("fight", "falcon.2", dice=dice)

    assert table.statuses("falcon.2", "skeletons.1") == statuses


def test_f76_a_machine_that_loses_narrowly_takes_a_hit_and_the_fight_is_over():
    table = empire([at("falcon.1", 300, 500)], [at("strider", 331, 500)], "melee")

    table.do("fight", "falcon.1", dice=[4, 3])

    assert (table["strider"].status, table["strider"].hits, table.game.to_move) == ("field", 1, 1)


def test_f80_in_ultra_the_sides_alternate_with_no_initiative_or_hospital():
    table = started(rules="ultra")
    turns = []
    while len(turns) < 4:
        table.do("done")
        assert table.asking != "initiative"
        turns += [turn["seat"] for turn in table.told("turn")]

    view = table.game.view(None)
    assert turns in ([0, 1, 0, 1], [1, 0, 1, 0])
    assert view["phases"] == ["shooting", "manoeuvre", "melee", "magic"]
    assert not any(view["terms"][rule] for rule in ("command", "crawling", "terrain"))


@pytest.mark.parametrize(("die", "status"), [(3, "field"), (4, "destroyed")])
def test_f80_whoever_would_be_wounded_is_destroyed_on_four_to_six(shell, die, status):
    shot = empire(CREWED, TARGET, "shooting", rules="ultra")
    shell(shot, "skeletons.1", topples=False)
    beaten = empire([at("falcon.2", 678, 500)], TARGET, "melee", rules="ultra")

    shot.do("fire", "bulldog", "skeletons.1", dice=[die])
    beaten.do("fight", "falcon.2", dice=[3, 2, die])

    assert shot["skeletons.1"].status == beaten["skeletons.1"].status == status


def test_f80_its_warriors_differ_in_speed_but_neither_march_nor_crawl():
    table = empire([at("hawk.1", 300, 500), at("anvils.1", 300, 700)], dice=[2, 2], rules="ultra")
    table.refuses("march", "hawk.1", 2, because="may not force-march")
    table.do("give", "hawk.1", 2)
    table.do("give", "anvils.1", 2)

    assert [piece["reach"] for piece in table.game.view(0)["pieces"][:2]] == [120, 60]
    table.refuses("crawl", "hawk.1", 310, 500, 0, because="may not crawl")


@pytest.mark.parametrize(
    "option", [{"command": True}, {"terrain": True}, {"fortifications": "siege"}]
)
def test_f80_the_optional_rules_cannot_be_switched_on(option):
    with pytest.raises(ValueError, match="Ultra has no optional rules"):
        kt.new_game("battles", rules="ultra", **option)
