"""The keywords Poison, Regeneration and Vampirism."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE_HERO,
    OX,
    WOLF,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    side,
)

KNIGHT = creature("Knight", 0, 9, "Armour 3.")
ASP = creature("Asp", 1, 5, "Poison 2.")
TROLL = creature("Troll", 1, 9, "Regeneration 2.")
LEECH = creature("Leech", 1, 3, "Vampirism 2.")


@pytest.mark.parametrize("victim", [OX, FOE_HERO])
def test_keyword_poison_bites_at_the_start_of_each_of_its_controllers_turns(victim):
    table = position(you=[ASP], foe=[OX(closed=True)])
    table.attack(ASP, victim)

    wounds = []
    for _ in range(3):
        table.end_turn()
        wounds.append(table[victim].wounds)

    assert wounds == [3, 3, 5]


def test_keyword_poison_works_when_striking_back():
    table = position(you=[OX], foe=[ASP])

    table.attack(OX, ASP)

    assert table[OX].poison == 2


def test_keyword_poison_needs_a_wound():
    table = position(you=[ASP], foe=[KNIGHT])

    table.attack(ASP, KNIGHT)

    assert table[KNIGHT].poison == 0


def test_keyword_poison_takes_hold_of_a_creature_that_a_bonus_saves():
    diehard = creature("Diehard", 1, 1, "If this is wounded, this gets +0/+5.")
    table = position(you=[ASP], foe=[diehard])

    table.attack(ASP, diehard)

    assert table[diehard].poison == 2


@pytest.mark.parametrize(("before", "after"), [(1, 2), (2, 2), (3, 3)])
def test_keyword_poison_does_not_add(before, after):
    table = position(you=[ASP], foe=[OX(poison=before)])

    table.attack(ASP, OX)

    assert table[OX].poison == after


def test_keyword_poison_lasts_until_cured():
    text = "Heal 9 wounds from each creature. Cure target creature."
    table = cast(text, OX, foe=[OX(poison=1), BEAR(poison=1, wounds=2)])

    table.end_turn()

    assert (table[OX].wounds, table[BEAR].wounds) == (0, 1)


def test_keyword_poison_kills_too_late_to_stop_a_start_of_turn_ability():
    monk = creature("Monk", 1, 1, "At the start of your turn, gain 1 prayer.")
    table = position(foe=[monk(poison=1)])

    table.end_turn()
    table._answer("order", "resolve", 1)

    assert (table.foe.graveyard, table.foe.prayers) == (["Monk"], 1)


def test_keyword_regeneration_heals_at_the_end_of_its_controllers_turn():
    table = position(you=[TROLL(wounds=3)])

    wounds = []
    for _ in range(3):
        table.end_turn()
        wounds.append(table[TROLL].wounds)

    assert (wounds, table[TROLL].life) == ([1, 1, 0], 9)


def test_keyword_regeneration_comes_before_end_of_turn_abilities():
    cull = gear("event", "Cull", "At the end of each turn, destroy each wounded creature.")
    table = position(you=[TROLL(wounds=2)], foe=[cull])

    table.end_turn()

    assert table.you.in_play == ["Troll"]


def test_keyword_regeneration_on_equipment_serves_the_hero():
    table = position(side(gear("amulet", "Charm", "Regeneration 2."), hero=YOUR_HERO(wounds=5)))

    table.end_turn()

    assert table.you.hero.wounds == 3


@pytest.mark.parametrize(("wounds", "life"), [(2, 3), (1, 4), (0, 5)])
def test_keyword_vampirism_heals_and_the_surplus_is_lasting_life(wounds, life):
    table = position(you=[LEECH(wounds=wounds)])

    table.attack(LEECH)
    table.end_turn()

    assert (table[LEECH].wounds, table[LEECH].life) == (0, life)


def test_keyword_vampirism_needs_a_wound():
    table = position(you=[LEECH(wounds=1)], foe=[KNIGHT])

    table.attack(LEECH, KNIGHT)

    assert table[LEECH].wounds == 1


def test_keyword_vampirism_heals_the_wounds_of_the_same_exchange_when_striking_back():
    table = position(you=[WOLF], foe=[LEECH])

    table.attack(WOLF, LEECH)

    assert (table[LEECH].wounds, table[LEECH].life) == (0, 3)


def test_keyword_vampirism_does_not_save_a_creature_killed_in_the_same_exchange():
    table = position(you=[LEECH], foe=[BEAR])

    table.attack(LEECH, BEAR)

    assert table.you.graveyard == ["Leech"]


def test_keyword_vampirism_feeds_a_creature_that_a_bonus_saves():
    ghoul = creature("Ghoul", 1, 2, "Vampirism 1. If this is wounded, this gets +0/+5.")
    table = position(you=[ghoul], foe=[BEAR])

    table.attack(ghoul, BEAR)

    assert table[ghoul].wounds == 2


def test_keyword_vampirism_with_first_strike_feeds_before_the_answer():
    count = creature("Count", 1, 3, "Vampirism 1, First strike.")
    table = position(you=[count], foe=[BEAR])

    table.attack(count, BEAR)

    assert (table[count].wounds, table[count].life) == (3, 4)
