"""Keywords, and the sentences that need a field."""

import pytest

from kitchentable.core.problems import BadFile
from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    HAWK,
    HURLER,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    WIZARD,
    creature,
    duel,
    position,
)
from tests.games.scenario import YOU, refused

FAR = OGRE.at("E6")
SNAKE = creature("Snake", "Poison 2.")
CAPTAIN = creature("Captain", "Adjacent friendly creatures get Armour 1.")


def under_fire(text):
    target = creature("Target", text)
    return position([ARCHER.at("B2"), HURLER.at("C2"), WIZARD.at("D2")], [target.at("C4")])


def test_keyword_armour_stops_the_first_wounds_of_each_turn_but_not_magic():
    table = under_fire("Armour 3.")

    table.attack("discharge", WIZARD, "Target")
    table.attack("shoot", ARCHER, "Target")
    assert (table["Target"].wounds, table["Target"].armour_left) == (2, 1)
    table.attack("throw", HURLER, "Target")
    assert table.wounds("Target") == (3,)

    table.end_turn()
    assert table["Target"].armour_left == 3


def test_keyword_armour_does_not_stack():
    plated = creature("Plated", "Armour 2.")
    table = position([plated.at("A1"), CAPTAIN.at("A2")], [FAR])

    assert table[plated].keywords == {"Armour": 2}


def test_keyword_directed_strike_meets_no_defender():
    lancer = creature("Lancer", "Directed strike.")
    table = position([lancer.at("C3")], [OGRE.at("C4"), GUARD.at("B4")])

    table.strike(lancer, OGRE)

    assert table.wounds(OGRE) == (1,)


def test_keyword_flying_has_no_cell_and_does_not_move():
    table = position([HAWK], [FAR])

    assert table[HAWK].cell is None
    with refused("does not move"):
        table.move(HAWK, "A1")


def test_keyword_shot_is_stopped_by_its_protection_alone():
    assert under_fire("Protection from magic.").targets("shoot", ARCHER) == {"Target"}


def test_keyword_protection_from_shots_cannot_be_shot_at():
    with refused("Protection from shots"):
        under_fire("Protection from shots.").attack("shoot", ARCHER, "Target")


def test_keyword_throw_passes_both_protections():
    table = under_fire("Protection from shots, Protection from magic.")

    table.attack("throw", HURLER, "Target")

    assert table.wounds("Target") == (2,)


def test_keyword_discharge_is_no_shot():
    assert under_fire("Protection from shots.").targets("discharge", WIZARD) == {"Target"}


def test_keyword_protection_from_magic_cannot_be_hit_by_a_discharge():
    with refused("Protection from magic"):
        under_fire("Protection from magic.").attack("discharge", WIZARD, "Target")


def test_a_protection_that_is_given_during_an_attack_stops_it():
    text = "Sudden: Target friendly creature gets Protection from shots until end of turn."
    warder = creature("Warder", text)
    table = position([ARCHER.at("C1")], [FAR, warder.at("A6")])

    table.attack("shoot", ARCHER, OGRE)
    table.use(warder, OGRE, "sudden")

    assert table.wounds(OGRE) == (0,)


def test_keyword_poison_bites_at_the_start_of_each_of_its_victims_turns():
    table = duel(SNAKE)
    table.strike(SNAKE, OGRE)

    for wounds in (3, 3, 5):
        table.end_turn()
        assert table.wounds(OGRE) == (wounds,)


def test_keyword_poison_needs_a_wound_and_comes_with_an_answer_too():
    table = duel(SNAKE, creature("Plated", "Armour 1."))
    table.strike(SNAKE, "Plated")
    assert table["Plated"].poison == 0

    table = duel(KNIGHT, SNAKE)
    table.strike(KNIGHT, SNAKE, (1, 4))
    assert table[KNIGHT].poison == 2


def test_keyword_regeneration_heals_at_the_start_of_its_turn_after_poison():
    troll, newt = creature("Troll", "Regeneration 2."), creature("Newt", "Regeneration 2.", life=1)
    table = position([KNIGHT.at("A1")], [troll.at("C4", wounds=3), newt.at("E6", poison=1)])

    table.end_turn()
    assert table.wounds(troll) == (1,) and table.foe.graveyard == ["Newt"]
    table.end_turn()
    assert table.wounds(troll) == (1,)


def test_an_ability_for_an_adjacent_creature_reaches_the_neighbours_alone():
    healer = creature("Healer", "Close: Heal 2 wounds from target adjacent creature.")
    table = position([healer.at("A1"), KNIGHT.at("B2", wounds=3), PAGE.at("A3"), HAWK], [FAR])
    assert table.targets("use", healer) == {"Knight"}

    table.use(healer, KNIGHT)

    assert table.wounds(KNIGHT) == (1,) and table[healer].closed


def test_a_bonus_for_neighbours_follows_both_of_them_as_they_move():
    table = position([CAPTAIN.at("A1"), KNIGHT.at("B2"), PAGE.at("A3")], [GUARD.at("B1")])

    def armoured():
        return [card for card in (CAPTAIN, KNIGHT, PAGE, GUARD) if table[card].keywords]

    assert armoured() == [KNIGHT]
    table.move(KNIGHT, "C2")
    assert armoured() == []
    table.move(CAPTAIN, "A2")
    assert armoured() == [PAGE]


def test_a_bonus_ends_with_its_source_and_what_lived_by_it_dies():
    priest = creature("Priest", "Adjacent friendly creatures get +2 life.", life=1)
    table = position([ARCHER.at("C1")], [priest.at("A6"), MOUSE.at("A5", wounds=2), FAR])

    table.attack("shoot", ARCHER, priest)

    assert table.foe.graveyard == ["Priest", "Mouse"]


def test_a_bonus_to_strike_raises_all_three_strengths_until_the_turn_ends():
    smith = creature("Smith", "Close: Target friendly creature gets +2 strike until end of turn.")
    table = position([smith.at("A1"), KNIGHT.at("C3")], [FAR])

    table.use(smith, KNIGHT)
    assert table[KNIGHT].strike == [3, 4, 6]
    table.end_turn()
    assert table[KNIGHT].strike == [1, 2, 4]


def test_a_creature_that_dies_hits_those_that_were_next_to_it():
    keg = creature("Keg", "When this dies, deal 3 wounds to each adjacent creature.", life=1)
    table = position([ARCHER.at("C1"), KNIGHT.at("C3")], [keg.at("C4"), GUARD.at("D5"), FAR])

    table.attack("shoot", ARCHER, keg)

    assert table.wounds(KNIGHT, GUARD, ARCHER, OGRE) == (3, 3, 0, 0)


def test_triggers_for_attacking_and_defending_come_before_the_dice():
    hog = creature("Hog", "When this defends, deal 1 wound to each adjacent enemy creature.")
    rager = creature("Rager", "When this attacks, this gets +1 strike.")
    table = position([rager.at("C3")], [OGRE.at("C4"), hog.at("B4")])

    table.strike(rager, OGRE)
    table.defend(hog)

    assert table.wounds(rager, hog) == (1, 2)


def test_abilities_that_open_each_other_cannot_go_on_for_ever():
    text = "Close: Open target friendly creature."
    one, other = creature("One", text), creature("Other", text)
    table = position([one.at("A1"), other.at("A2")], [FAR])
    table.use(one, other)
    table.use(other, one)

    with refused("again this turn"):
        table.use(one, other)
    assert table.asked == (YOU, "main")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Close: Draw a card.", "no hand in the battle"),
        ("Pay 2: Heal 1 wound from this.", '"Close:" or "Sudden:"'),
        ("Close: Deal 1 wound to the enemy hero.", "only creatures"),
        ("Whenever the enemy player dies, cure this.", "only creatures"),
        ("Shot 1-2-2, range 1.", "range is 2 or more"),
        ("Shot 1-2-3-4.", "1-2"),
        ("Flying. Adjacent friendly creatures get Armour 1.", "off the grid"),
        ("Flyng.", "Flying"),
        ("Ambush.", "The keywords are"),
    ],
)
def test_a_sentence_that_has_no_place_in_berserk_says_what_would(text, advice):
    with pytest.raises(BadFile, match=advice):
        duel(creature("Odd", text))
