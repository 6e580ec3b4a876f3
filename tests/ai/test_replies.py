"""`hard` sees what a move leaves open."""

from kitchentable.ai.lines import win_chance
from kitchentable.ai.replies import after_whole_reply
from tests.ai import test_tragic as tragic
from tests.ai.positions import hero_with, position


def test_a_rivals_whole_turn_is_played_before_a_line_is_judged():
    you = {"hero": hero_with(2)}
    game = position(you, {"creatures": ["Ox", "Ox"]})

    assert win_chance(game, 0) > 0
    assert after_whole_reply(game.clone(), 0) == 0


def test_a_source_comes_before_a_cheap_unit_if_it_pays_for_a_dear_one():
    you = {"sources": ["Well"] * 5, "hand": ["Guard", "Well", "Giant"], "units": ["Runt"]}

    said = tragic.play_turn(tragic.position(you, {"units": ["Guard"]}), "hard:100")

    assert [words for words in said if words.startswith("Play")] == ["Play Well", "Play Giant"]
