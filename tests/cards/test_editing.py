import pytest

from kitchentable.cards.language.parsing.editing import completions, faults
from kitchentable.games import library_of

HEROES, TRAGIC = (library_of(game).vocabulary for game in ("heroes", "tragic"))


@pytest.mark.parametrize(
    ("before", "offered"),
    [
        ("Dash. When this arrives, des", [(25, "destroy")]),
        ("At the st", [(7, "start")]),
        ("Pay 1: dr", [(7, "Draw")]),
        ("Stealth\nfirst s", [(14, "strike")]),
        ("Deal 2 wonds to ", []),
        ("Когда эта карта погибает, уничт", [(26, "уничтожьте")]),
    ],
)
def test_a_word_or_a_phrase_is_finished_with_what_could_stand_there(before, offered):
    assert completions(before, HEROES) == offered


def test_after_a_space_it_offers_the_next_word_in_the_games_own_terms():
    def words(before, vocabulary):
        return {offer.words for offer in completions(before, vocabulary)}

    assert {"When", "Dash", "Close", "Your"} <= words("", HEROES)
    assert {".", "with", "or"} <= words("Destroy target creature ", HEROES)
    assert "Tap" in words("", TRAGIC) and "Close" not in words("", TRAGIC)
    assert "damage" in words("Deal 2 ", TRAGIC)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Dash. Draw a card.", []),
        ("Dash. Deal 2 wonds to target creature. Draw a", ["wonds", "Draw a"]),
        ("Draw a card, then draw a draw.", ["draw"]),
    ],
)
def test_the_word_at_fault_is_marked_or_else_its_sentence(text, marked):
    assert [text[start:end] for start, end in faults(text, HEROES)] == marked
