"""Every example in docs/cards.md and docs/card-language.md works as they say."""

import re
from pathlib import Path

import pytest

from kitchentable.cards.files.decks import parse_deck
from kitchentable.games.heroes.rules.decks import LIBRARY
from tests.cards.designer import GAMES, card_of, checked, mistakes_in

DOCS = Path(__file__).parents[2] / "docs"
LANGUAGE = (DOCS / "card-language.md").read_text(encoding="utf-8")
PAGE = (DOCS / "cards.md").read_text(encoding="utf-8") + LANGUAGE


def examples():
    """Each with its game. One in a column headed by a game is that game's, and else Heroes'."""
    for table in LANGUAGE.split("\n\n"):
        rows = [line.split("|") for line in table.splitlines()]
        for row in rows:
            for heading, cell in zip(rows[0], row, strict=True):
                game = heading.strip().lower()
                for example in re.findall("`([^`]+)`", cell):
                    yield game if game in GAMES else "heroes", example


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize(("game", "example"), list(examples()))
def test_an_example_is_sound_on_some_card(game, example):
    text = example.replace("… for", "Draw a card for").replace("…", "draw a card.")
    if text[0].islower():
        text = f"When this arrives, close {text}."
    words = GAMES[game]
    assert any(not mistakes_in(text, kind, words) for kind in words.printed_kinds())


def test_sentences_attach_as_the_table_says():
    rows = re.findall(r"\| `(.+)` \| (continues|holds) ", LANGUAGE)
    assert rows
    for text, verdict in rows:
        assert bool(card_of(text).text.statics) == (verdict == "holds"), text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_word_of_the_game_is_on_the_page(game):
    words = [*game.printed_keywords, *game.events, *game.kinds, *game.elements, *game.nouns]
    words = [*map(game.term, words), *map(game.state, game.states)]
    assert [word for word in words if word not in PAGE] == []


def test_the_sets_and_the_deck_are_read(tmp_path):
    for text, game in zip(blocks("csv"), GAMES.values(), strict=True):
        assert checked(tmp_path, text, game).problems == []
    assert parse_deck("example", blocks("text")[0], LIBRARY.bundled).problems == []
