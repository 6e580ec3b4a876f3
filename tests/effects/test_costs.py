"""What an activated ability costs."""

import pytest

from tests.games.heroes.scenario import BEAR, OX, WOLF, creature, position, refused, side


def imp(costs, rest=""):
    return creature("Imp", 1, 1, f"{costs}: Deal 1 wound to the enemy hero. {rest}")


@pytest.mark.parametrize(
    ("costs", "left"),
    [
        ("Close", (True, 2, 3, 1)),
        ("Pay 2", (False, 0, 3, 1)),
        ("Pay 2, close", (True, 0, 3, 1)),
        ("Spend 3 prayers", (False, 2, 0, 1)),
        ("Discard a card", (False, 2, 3, 0)),
        ("Pay 1, spend 1 prayer, discard a card, close", (True, 1, 2, 0)),
    ],
)
def test_each_cost_takes_what_it_names_and_nothing_else(costs, left):
    table = position(side(imp(costs), coins=2, prayers=3, hand=[WOLF]))

    table.use("Imp")

    you = table.you
    assert (table["Imp"].closed, you.open_coins, you.prayers, you.hand_size) == left
    assert (you.coins, table.foe.hero.wounds) == (2, 1)


@pytest.mark.parametrize(
    ("costs", "reason"),
    [
        ("Pay 3, close", "too few open coins"),
        ("Pay 1, spend 4 prayers", "too few prayers"),
        ("Pay 1, discard 2 cards", "too few cards"),
    ],
)
def test_an_ability_that_cannot_be_paid_for_in_full_takes_nothing(costs, reason):
    table = position(side(imp(costs), coins=5, open_coins=2, prayers=3, hand=[WOLF]))
    before = table.you

    with refused(reason):
        table.use("Imp")

    assert table.you == before


def test_a_discard_is_chosen_and_paid_before_the_effect():
    sage = creature("Sage", 1, 1, "Discard a card: Draw a card.")
    table = position(side(sage, hand=[WOLF, BEAR], deck=[OX]))

    table.use(sage)
    assert table.game.actions() == [("discard", "Wolf"), ("discard", "Bear")]
    table.discard(WOLF)

    assert table.you.hand == ["Bear", "Ox"]


def test_twice_a_turn_is_paid_for_each_time():
    table = position(side(imp("Pay 1", "Twice a turn."), coins=3))

    table.use("Imp")
    table.use("Imp")

    assert (table.you.open_coins, table.foe.hero.wounds) == (1, 2)


def test_an_ability_goes_on_if_paying_for_it_kills_its_card():
    text = "This gets +0/+1 for each prayer you have. Spend 1 prayer: Draw a card."
    table = position(side(creature("Saint", 1, 1, text)(wounds=1), prayers=1))

    table.use("Saint")

    assert (table.you.graveyard, table.you.hand_size) == (["Saint"], 1)


def test_a_change_to_the_cost_of_cards_leaves_abilities_alone():
    table = position(side(imp("Your cards cost 1 less. Pay 2"), coins=2))

    table.use("Imp")

    assert table.you.open_coins == 0
