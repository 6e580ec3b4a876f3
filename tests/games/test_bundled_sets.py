"""What holds for every bundled set."""

import csv
import re

import pytest

import kitchentable as kt
from kitchentable.core.chance import Chance
from kitchentable.games import spec_of


@pytest.fixture(params=[game for game in kt.game_ids() if spec_of(game).library])
def library(request):
    return spec_of(request.param).library


def test_every_card_has_an_english_name_a_russian_name_and_an_icon(library):
    for card in library.bundled:
        assert re.fullmatch(r"[A-Z][A-Za-z0-9 ,'-]+", card.name)
        assert re.fullmatch(r"[А-ЯЁ][А-Яа-яЁё0-9 ,-]+", card.name_ru)
        assert re.fullmatch(r"[a-z0-9-]+", card.icon)
    assert len({card.name_ru for card in library.bundled}) == len(library.bundled)


def test_the_file_is_in_the_standard_wording(library):
    with (library.folder / "cards.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            assert row["text"] == library.bundled.find(row["name"]).row().get("text", "")


def test_the_deck_that_is_given_by_name_only_is_never_drawn(library):
    [name], format = library.by_name_only, library.formats[0]
    others = {deck.name for deck in library.decks.values() if deck.format == format} - {name}

    assert set(library.assign(None, 12, format, Chance.from_seed(0))) == others
    assert library.assign([name, None], 2, format, Chance.from_seed(0))[0] == name
