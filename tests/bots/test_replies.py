"""`hard` sees what a move leaves open."""

import kitchentable as kt
from kitchentable.bots.base import outlook
from kitchentable.bots.replies import fully_answered
from tests.bots.positions import position


def test_a_rivals_whole_turn_is_played_before_a_line_is_judged():
    you = {"hero": {"card": "Slinger", "wounds": 18}}
    game = position(you, {"creatures": ["Ox", "Ox"]})

    assert outlook(game, 0) > 0
    assert fully_answered(game.clone(), 0) == 0
