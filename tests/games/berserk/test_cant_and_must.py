"""B26: cards that change who may move, attack and defend, and how they strike."""

import pytest

from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    HAWK,
    KNIGHT,
    OGRE,
    PAGE,
    WIZARD,
    creature,
    duel,
    position,
)
from tests.games.scenario import FOE, refused

BOTH_LAND = (3, 1)
"""Dice with which the attacker deals a medium blow, and takes a weak one."""


def test_b26_a_creature_must_attack_only_from_where_it_stands():
    rager = creature("Rager", "This attacks each turn if able.")
    with refused("Rager must attack"):
        duel(rager).end_turn()

    table = position([rager.at("C2")], [OGRE.at("C4")])
    table.end_turn()

    assert table.asked == (FOE, "main")


def test_neighbours_of_a_warden_cannot_move():
    warden = creature("Warden", "Adjacent enemy creatures can't move.")
    table = position([KNIGHT.at("C3"), PAGE.at("A1")], [warden.at("C4")])

    assert (table.reach(KNIGHT), table[KNIGHT].moves_left) == (set(), 0)
    assert table.reach(PAGE)
    with refused("see the text of Warden"):
        table.move(KNIGHT, "C2")


def test_taunt_binds_only_those_that_can_reach_it():
    wall = creature("Wall", "Taunt.")
    table = position(
        [KNIGHT.at("C3"), PAGE.at("A3"), ARCHER.at("C1")],
        [wall.at("D4"), OGRE.at("B4")],
    )

    assert table.targets("strike", KNIGHT) == table.targets("shoot", ARCHER) == {"Wall"}
    assert table.targets("strike", PAGE) == {"Ogre"}


def test_each_kind_of_missile_is_ruled_out_apart():
    mist = creature("Mist", "This can't be targeted by shots.")
    table = position([ARCHER.at("C1"), WIZARD.at("B1")], [mist.at("C5")])

    assert (table.targets("shoot", ARCHER), table.targets("discharge", WIZARD)) == (set(), {"Mist"})


def test_reach_strikes_a_flyer_from_the_ground():
    pike = creature("Pike", "Reach.")
    table = position([pike.at("C3"), KNIGHT.at("B3")], [HAWK, OGRE.at("C6")])

    assert (table.targets("strike", pike), table.targets("strike", KNIGHT)) == ({"Hawk"}, set())


def test_b26_a_second_attack_is_made_though_closed_but_no_move():
    twin = creature("Twin", "Windfury.")
    table = duel(twin, closed=True)
    table.strike(twin, OGRE)
    assert table.reach(twin) == set()
    table.strike(twin, OGRE)

    assert table.wounds(OGRE) == (2 * twin.weak,)
    assert table.game.actions() == [("end",)]


@pytest.mark.parametrize(("text", "taken"), [("", True), ("First strike.", False)])
def test_b26_a_creature_killed_by_an_earlier_blow_deals_none(text, taken):
    hero, rat = creature("Hero", text), creature("Rat", life=1)
    table = position([hero.at("C3")], [rat.at("C4"), OGRE.at("A6")])
    table.strike(hero, rat, BOTH_LAND)
    assert table.asked[1] == "weaken"
    table.do("weaken", "full")

    assert table.story("dies") == ["Rat"]
    assert bool(table[hero].wounds) is taken


def test_a_sentinel_stays_open_and_must_defend():
    sentinel = creature("Sentinel", "This doesn't close when it defends and must block if able.")
    table = position([KNIGHT.at("C3")], [OGRE.at("C4"), sentinel.at("D4"), GUARD.at("B4")])
    table.strike(KNIGHT, OGRE, (6, 1))
    assert table.asked == (FOE, "defend")
    assert len(table.game.actions()) == 1
    table.defend(sentinel)

    assert table[sentinel].wounds and not table[sentinel].closed


def test_a_frozen_creature_can_neither_move_nor_attack_in_its_next_turn():
    witch = creature("Witch", "Close: Freeze an enemy for 1 turn.")
    table = duel(witch)
    table.use(witch, OGRE)
    table.end_turn()

    assert table.game.actions() == [("end",)]


def test_an_attack_can_be_redirected_or_called_off():
    decoy = creature("Decoy", "Whenever an enemy creature attacks, redirect the attack to this.")
    table = position([ARCHER.at("C1")], [OGRE.at("C4"), decoy.at("A6")])
    table.attack("shoot", ARCHER, OGRE)
    assert table.wounds(OGRE, decoy) == (0, 2)

    fog = creature("Fog", "Whenever an enemy creature attacks, remove it from combat.")
    table = position([ARCHER.at("C1")], [fog.at("C4")])
    table.attack("shoot", ARCHER, fog)

    assert table.wounds(fog) == (0,)
