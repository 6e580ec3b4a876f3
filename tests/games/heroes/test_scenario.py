"""The rule tests can be trusted only if their table is strict."""

import pytest

from tests.games.heroes.scenario import BEAR, FOE, WOLF, position


@pytest.fixture
def table():
    table = position(you=[WOLF], foe=[BEAR])
    table.attack(WOLF)
    return table


def test_looking_past_an_unscripted_question_fails_the_test(table):
    with pytest.raises(pytest.fail.Exception, match="Nobody answered"):
        table[WOLF]


def test_moving_past_an_unscripted_question_fails_the_test(table):
    with pytest.raises(pytest.fail.Exception, match="the question is"):
        table.end_turn()


def test_a_test_that_expects_the_question_may_look(table):
    assert table.asked == (FOE, "defend")
    assert table.foe.hero.wounds == 0
