"""What would grow or go on without end is cut off."""

from kitchentable.core.game import state_of
from kitchentable.effects.bonuses import MOST_LASTING
from tests.games.tragic.scenario import dose

RATS = "Summon 50 1/1/1 Rat critters."


def test_a_card_takes_no_more_lasting_changes_than_the_limit():
    each = "For each unit, put a charge counter on it, then you take 1 less damage this turn."
    game = dose(" ".join([RATS, *[each] * 5])).game

    assert len(state_of(game).pieces[0].lasting) == MOST_LASTING
    assert not game.over


def test_loops_that_take_too_many_steps_draw_the_game():
    each = "For each unit, put a charge counter on it 99 times."
    game = dose(" ".join([RATS, *[each] * 3])).game

    assert (game.result.winners, game.result.reason) == ((), "endless chain")
