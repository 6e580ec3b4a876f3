"""Every example in docs/cards.md works as the page says."""

import re
from pathlib import Path

import pytest

from kitchentable.cards.decks import parse_deck
from kitchentable.games.heroes.decks import LIBRARY
from kitchentable.games.heroes.vocabulary import VOCABULARY
from tests.cards.designer import card_of, checked, mistakes_in

PAGE = (Path(__file__).parents[2] / "docs" / "cards.md").read_text(encoding="utf-8")
LANGUAGE = PAGE[PAGE.index("## The language") : PAGE.index("## The deck file")]
EXAMPLES = re.findall("`([^`]+)`", LANGUAGE)


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_sound_on_some_card(example):
    text = example.replace("… for", "Draw a card for").replace("…", "draw a card.")
    if text[0].islower():
        text = f"When this arrives, close {text}."
    assert not mistakes_in(text, "creature") or not mistakes_in(text, "spell")


def test_sentences_attach_as_the_table_says():
    rows = re.findall(r"\| `(.+)` \| (continues|holds) ", LANGUAGE)
    assert rows
    for text, verdict in rows:
        assert bool(card_of(text).text.standing) == (verdict == "holds"), text


def test_every_word_of_the_game_is_on_the_page():
    words = [*VOCABULARY.keywords, *VOCABULARY.events, *VOCABULARY.kinds, *VOCABULARY.elements]
    assert [word for word in words if word not in PAGE] == []


def test_the_set_and_the_deck_are_read(tmp_path):
    assert checked(tmp_path, block("csv")).problems == []
    assert parse_deck("example", block("text"), LIBRARY.bundled).problems == []
