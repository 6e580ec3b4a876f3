"""Captured guns, prisoners and ransoms (F40-F42)."""

import pytest

from kitchentable.games.battles.board.pieces import gap
from tests.games.battles.scenario import at, battery, off
from tests.games.battles.test_classic import at_home, moving, position


def test_f40_a_gun_is_captured_with_its_shells_unguarded_or_by_beating_the_guard():
    foe = [at("wasp", 600, 300, shells=3), *battery(x=600, crew="skeletons.1", shells=4)]
    table = moving([at("falcon.1", 500, 300), at("falcon.2", 600, 620)], foe)

    table.do("move", "falcon.1", 521, 300, 0)
    table.do("move", "falcon.2", 590, 550, 0)
    assert (table["wasp"].seat, table["bulldog"].seat) == (0, 1)
    table.do("done")
    table.do("duel", "falcon.2", "skeletons.1", dice=[5, 1])

    assert [(table[gun].seat, table[gun].shells) for gun in ("wasp", "bulldog")] == [(0, 3), (0, 4)]


def test_f41_a_prisoner_is_put_to_work_at_a_gun_and_fires_it():
    you = [at("bulldog", 300, 500, shells=2), at("falcon.1", 700, 300)]
    table = position(you, [at("skeletons.1", 750, 300)], phase="melee")

    table.do("duel", "falcon.1", "skeletons.1", dice=[3, 3])
    assert table.game.actions() == [("post", 0), ("keep",)]
    table.do("post", "bulldog")

    assert gap(table["skeletons.1"], table["bulldog"]) <= 50
    assert table["bulldog"].seat == 0
    assert table.offers("fire", "bulldog", "bog_goblins.6")


def test_f41_he_neither_fights_nor_guards_and_goes_home_when_the_gun_is_taken():
    you = [at("falcon.1", 400, 500), at("falcon.2", 635, 500, status="posted", host=3)]
    table = moving(you, [at("bulldog", 600, 500)])

    table.refuses("move", "falcon.2", 700, 500, 0, because="not on the field")
    table.do("move", "falcon.1", 530, 500, 0)

    assert table["bulldog"].seat == 0
    assert at_home(table, "falcon.2")


def test_f41_he_goes_where_his_gun_goes_and_cannot_be_duelled():
    table = moving(battery(), [at("skeletons.1", 300, 535, status="posted", host=0)])
    assert table.game.view(0)["fights"] == []

    table.do("move", "bulldog", 500, 400, 0)

    assert gap(table["skeletons.1"], table["bulldog"]) <= 50


def hostages(**more):
    you = [*battery(shells=4), off("falcon.2", "held"), off("falcon.3", "held")]
    return moving(you, battery("wasp", x=1400, crew="skeletons.1"), **more)


@pytest.mark.parametrize("proposer", [0, 1])
def test_f42_a_prisoner_is_exchanged_for_three_shells(proposer):
    table = hostages(active=proposer)

    table.do("ransom", "falcon.2")
    assert table.game.to_move == 1 - proposer
    table.do("accept")

    assert at_home(table, "falcon.2")
    assert (table["bulldog"].shells, table["wasp"].shells) == (1, 3)
    assert (table.game.to_move, table.asking) == (proposer, "manoeuvre")


def test_f42_two_prisoners_are_exchanged_for_a_gun():
    table = hostages()

    table.refuses("barter", "falcon.2", "falcon.2", "bulldog", because="two prisoners")
    table.refuses("barter", "falcon.2", "falcon.3", "wasp", because="their own side")
    table.do("barter", "falcon.2", "falcon.3", "bulldog")
    table.do("accept")

    assert all(at_home(table, sheet) for sheet in ("falcon.2", "falcon.3", "bulldog"))
    assert table["bulldog"].seat == 1


def test_f42_an_offer_may_be_declined_and_there_is_one_a_turn():
    table = hostages()

    table.refuses("ransom", "falcon.1", because="not a prisoner")
    table.do("ransom", "falcon.2")
    table.do("decline")

    assert (table["falcon.2"].status, table["bulldog"].shells) == ("held", 4)
    table.refuses("ransom", "falcon.3", because="one offer a turn")


def test_f42_a_ransom_needs_the_shells():
    table = moving([*battery(shells=2), off("falcon.2", "held")], [at("wasp", 1400, 500)])

    table.refuses("ransom", "falcon.2", because="needs 3 shells")
