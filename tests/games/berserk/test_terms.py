"""Cards that change a squad's price, or act as the battle begins."""

from tests.games.berserk.scenario import HAWK, KNIGHT, OGRE, PAGE, creature, recruiting
from tests.games.berserk.test_card_types import deployed
from tests.games.scenario import refused

FENCE = creature("Fence", "When you recruit this, gain 2 gold.", cost=1)


def crystals(table):
    return table.seen("recruiting")["gold"], table.seen("recruiting")["silver"]


def test_b58_an_ability_goes_off_once_as_the_battle_begins():
    herald = creature(
        "Herald", "When this is there as the battle begins, deal 1 wound to each enemy."
    )
    table = deployed({herald: "C3"}, {OGRE: "C4"})

    table.end_turn(2)

    assert table.wounds(OGRE) == (1,)


def test_b59_a_card_brings_crystals():
    table = recruiting([FENCE, PAGE])

    table.recruit(FENCE)

    assert crystals(table) == (26, 21)


def test_b59_a_discount_counts_the_other_cards_in_any_order():
    mate = creature(
        "Mate", "When you recruit this, it costs 1 less for each creature in your squad."
    )
    table = recruiting([mate, PAGE, KNIGHT])

    table.recruit(mate, PAGE, KNIGHT)

    assert crystals(table) == (24, 15)


def test_b59_a_card_limits_its_squad():
    fowler = creature("Fowler", "Your squad can't have more than 1 flyer.")
    table = recruiting([fowler, HAWK, HAWK])
    table.recruit(HAWK, fowler)

    with refused("Fowler"):
        table.recruit(HAWK)


def test_b59_spare_crystals_buy_more_as_the_battle_begins():
    hireling = creature(
        "Hireling",
        "When this is there as the battle begins, pay up to 3 more for this, "
        "then this gains that many extra lives.",
    )
    table = deployed({hireling: "C3"}, {OGRE: "C4"})

    table.number(2)

    assert table[hireling].life == 22
