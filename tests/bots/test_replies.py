"""`hard` sees what a move leaves open."""

from kitchentable.bots.base import outlook
from kitchentable.bots.replies import fully_answered
from tests.bots import test_tragic as tragic
from tests.bots.positions import hero_with, position


def test_a_rivals_whole_turn_is_played_before_a_line_is_judged():
    you = {"hero": hero_with(2)}
    game = position(you, {"creatures": ["Ox", "Ox"]})

    assert outlook(game, 0) > 0
    assert fully_answered(game.clone(), 0) == 0


def test_a_source_comes_before_a_cheap_unit_if_it_pays_for_a_dear_one():
    you = {"sources": ["Well"] * 5, "hand": ["Guard", "Well", "Giant"], "units": ["Runt"]}

    said = tragic.play_turn(tragic.position(you, {"units": ["Guard"]}), "hard:100")

    assert [words for words in said if words.startswith("Play")] == ["Play Well", "Play Giant"]
