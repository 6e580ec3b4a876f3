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


def test_b59_a_spy_is_shown_once_the_deals_are_kept_and_costs_less_for_what_it_sees():
    spy = creature(
        "Spy",
        "Before recruiting, you may show this to see 3 of your opponent's deal at random, and "
        "then you must recruit it, for 1 less for each flyer seen.",
    )
    table = recruiting([spy, PAGE], [HAWK, HAWK, OGRE], deck=[KNIGHT])
    table.do("redeal", "done")
    table.do("redeal", "done")

    table.do("show", "pick", "Spy")
    assert "Spy" in table.game.resample(1, 0).view(0)["recruiting"]["hand"][-1]["card"]
    table.do("show", "done")

    assert crystals(table) == (24, 21)
    with refused("kept"):
        table.do("recruit", "redeal")


def test_b59_a_card_shown_with_a_patron_is_paid_in_silver_and_dies_with_it():
    patron = creature(
        "Patron",
        "Before recruiting, you may show this with an elite creature, and then you recruit both "
        "as ordinary cards, and that one dies when this leaves play.",
        elite="yes",
        life=1,
    )
    duke = creature("Duke", elite="yes")
    table = recruiting([patron, duke, duke], [OGRE])
    table.do("redeal", "done")
    table.do("redeal", "done")
    table.do("show", "pick", "Patron", "Duke")
    table.do("show", "done")
    assert crystals(table) == (24, 16)
    table.recruit_squad(duke)
    table.recruit_squad(OGRE)
    table.deploy(patron, "C3")
    table.deploy(duke, "B2", "D2")
    table.do("deploy", "done")
    table.deploy(OGRE, "C4")
    table.do("deploy", "done")
    table.do("bound", *table.game.actions()[1])
    table.end_turn()

    table.strike(OGRE, patron, dice=(6, 1))

    assert table[duke].cell == table.cell("B2")


def test_b59_a_scout_sees_the_front_row_and_rearranges_its_squad():
    scout = creature(
        "Scout",
        "After deployment, turn up this and your opponent's front row, and then you may "
        "rearrange your cards on your half.",
    )
    table = deployed({scout: "C2", KNIGHT: "C3"}, {OGRE: "C4", PAGE: "C5"})
    assert {piece["card"] for piece in table.seen("pieces", 0)} == {"Scout", "Knight", "Ogre", None}

    table.do("rearrange", "target", table._find(KNIGHT).id)
    table.do("rearrange", "cell", table.cell("C2"))
    table.do("rearrange", "done")

    assert (table[scout].cell, table[KNIGHT].cell) == (table.cell("C3"), table.cell("C2"))
    assert table[PAGE].hidden is False
