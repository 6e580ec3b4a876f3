"""Missiles as effects, and what changes dice and ranges."""

import pytest

from tests.cards.designer import BERSERK, card_of
from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    HAWK,
    HURLER,
    KNIGHT,
    OGRE,
    PAGE,
    creature,
    load_dice,
    position,
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Close: Shoot target creature for 1-2-3.", "Shot 1-2-3."),
        ("Tap: Throw for 3 at an enemy within 4 squares.", "Throw 3-3-3, range 4."),
        ("Discharge 2. Range 3.", "Discharge 2-2-2, range 3."),
        ("Закройте: разряд на 4 по любому существу.", "Discharge 4-4-4."),
    ],
)
def test_to_close_and_shoot_is_the_keyword(typed, meant):
    assert card_of(typed, vocabulary=BERSERK).row()["text"] == meant


def test_b27_an_effect_shoots_whom_the_keyword_would_and_rolls_its_die():
    bowman = creature("Bowman", "Close: Shoot for 1-2-5, range 3. Poison it for 1.")
    proof = creature("Proof", "Protection from shots.")
    foes = [OGRE.at("C4"), PAGE.at("C5"), GUARD.at("A6"), proof.at("D5"), HAWK]
    table = position([bowman.at("C3"), KNIGHT.at("C1")], foes)
    assert table.targets("use", bowman) == {"Page", "Hawk"}

    load_dice(table.game, 6)
    table.use(bowman, PAGE)

    assert (table[PAGE].wounds, table[PAGE].poison) == (5, 1)


def test_b27_a_discharge_passes_armour_and_can_be_stronger_against_some():
    text = "Close: Discharge for 2. If the target has Flying, discharge for 3 instead."
    mage, plated = creature("Mage", text), creature("Plated", "Armour 2.")
    for target, wounds in ((plated, 2), (HAWK, 3)):
        table = position([mage.at("C3")], [OGRE.at("C4"), plated.at("C6"), HAWK])
        assert table.targets("use", mage) == {"Plated", "Hawk"}

        table.use(mage, target)

        assert table.wounds(target) == (wounds,)


def test_b27_a_creature_that_the_text_names_is_hit_though_a_neighbour():
    thorny = creature("Thorny", "When this is struck, shoot the attacker for 2.")
    table = position([KNIGHT.at("C3")], [thorny.at("C4", closed=True)])

    table.strike(KNIGHT, thorny)

    assert table.wounds(KNIGHT) == (2,)


def test_b27_a_strike_through_a_row_passes_over_a_friend_and_no_enemy():
    pike = creature("Pike", "Удар через ряд на 1-2-2.")
    foes = [OGRE.at("C5"), PAGE.at("D3"), GUARD.at("E3"), ARCHER.at("D4"), HAWK]
    table = position([pike.at("C3"), KNIGHT.at("C4")], foes)

    assert table.targets("use", pike) == {"Ogre"}


def test_b27_a_given_missile_lasts_as_long_as_its_gift():
    captain = creature("Captain", "Adjacent allies have Shot 1-1-2.")
    table = position([captain.at("A1"), KNIGHT.at("B1")], [OGRE.at("C6")])
    assert table.targets("shoot", KNIGHT) == {"Ogre"}

    table.move(KNIGHT, "C1")

    assert table.targets("shoot", KNIGHT) == set()


def test_range_and_damage_can_be_added_to():
    spotter = creature("Spotter", "Other allies get +1 range and +2 to throws.")
    table = position([spotter.at("A1"), HURLER.at("C2")], [OGRE.at("C6"), PAGE.at("D6")])
    assert table.targets("throw", HURLER) == {"Ogre"}

    table.attack("throw", HURLER, OGRE)

    assert table.wounds(OGRE) == (4,)


@pytest.mark.parametrize(
    ("own", "foes", "wounds"),
    [
        ("+1 to strike rolls.", "", 4),
        ("+1 to defence rolls.", "", 2),
        ("", "Enemies get -2 to rolls.", 1),
    ],
)
def test_a_roll_can_be_added_to(own, foes, wounds):
    striker, target = creature("Striker", own), creature("Target", foes)
    table = position([striker.at("C3")], [target.at("C4", closed=True)])

    table.strike(striker, target, dice=(5, 1))

    assert table.wounds(target) == (wounds,)


def test_a_long_weapon_strikes_along_a_line():
    lancer = creature("Lancer", "Can strike creatures 2 cells away in a straight line.")
    foes = [OGRE.at("C5"), PAGE.at("D5"), GUARD.at("B4"), ARCHER.at("C6")]

    assert position([lancer.at("C3")], foes).targets("strike", lancer) == {"Ogre", "Guard"}
