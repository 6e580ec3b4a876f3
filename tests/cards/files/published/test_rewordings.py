"""Rows that give a published card a text in the card language."""

import pytest

from kitchentable.cards.files.published.records import hash_of
from kitchentable.cards.files.published.rewordings import (
    Rewording,
    read_rewordings,
    write_rewordings,
)
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.core.problems import BadFile
from kitchentable.games import library_of

from .databases import berserk, card_of, hero, heroes, pool_of, run_part, spell

SONG = "Спойте 2 песни."


def row_for(record, text, classes=""):
    return Rewording(str(record["id"]), hash_of(record["text"]), text, classes)


def test_a_row_holds_until_a_letter_or_a_digit_of_the_text_changes():
    record = spell(SONG)
    rows = [row_for(record, "Draw 2 cards.")]

    assert card_of(record | {"text": "спойте  2 - песни"}, rewordings=rows).enforced
    assert not card_of(record | {"text": "Спойте 3 песни."}, rewordings=rows).enforced
    assert not card_of(record | {"errata": "Песня одна."}, rewordings=rows).enforced


def test_the_hash_never_changes_since_users_keep_their_rows():
    assert hash_of(SONG) == "5d4060c07b"


def test_a_row_supplies_a_missing_text_or_a_class():
    leader, creature = hero(), heroes()
    rows = [row_for(leader, "Pay 2: Draw a card."), row_for(creature, "", "Зверь")]
    pool = pool_of(leader, creature, rewordings=rows)

    assert pool.find(leader["name"]).row()["text"] == "Pay 2: Draw a card."
    assert pool.find(creature["name"]).classes == ("Зверь",)


def test_a_row_replaces_the_text_and_leaves_the_icons():
    record = berserk(text=SONG, uniq=True, horde=True)

    assert run_part(card_of(record, rewordings=[row_for(record, "Horde.")])) == "Unique, Horde."


def test_a_users_row_wins_over_the_games(monkeypatch):
    record = spell(SONG)
    own, shipped = row_for(record, "Draw 3 cards."), row_for(record, "Draw 2 cards.")
    monkeypatch.setattr(library_of("heroes"), "rewordings", {shipped[:2]: shipped})

    assert run_part(card_of(record)) == "Draw 2 cards."
    assert run_part(card_of(record, rewordings=[own])) == "Draw 3 cards."


def test_a_row_with_a_mistake_is_reported_and_not_used():
    record = spell(SONG)
    pool = pool_of(record, rewordings=[row_for(record, "Sing twice.")])
    reading = pool.reading(pool.database.records[0])

    assert reading.rewording_mistakes
    assert (reading.reworded, reading.card.unread) == (False, (SONG,))


def test_rows_are_read_as_they_were_written_and_are_no_formulas():
    rows = [Rewording("7", "0" * 10, '+1 strike, and "Dash".\nBy hand: Sing.', "Орк, Гном")]
    text = write_rewordings(rows)

    assert "'+1" in text
    assert read_rewordings("", text.encode("utf-8-sig")) == rows


@pytest.mark.parametrize(
    ("text", "line"),
    [("name,text\n", 1), ("id,hash,text\n7,12,Dash.", 2), (f"id;hash;text\n\n7;{'0' * 10};a;b", 3)],
)
def test_a_bad_file_of_rewordings_is_refused_at_its_line(text, line):
    with pytest.raises(BadFile) as refusal:
        read_rewordings("", text)

    assert refusal.value.problems[0].line == line


@pytest.mark.parametrize(
    ("game", "kinds"),
    [("heroes", ("creature", "spell", "weapon", "hero")), ("berserk", ("creature",))],
)
def test_the_games_own_rows_are_in_the_card_language(game, kinds):
    library = library_of(game)

    for row in library.rewordings.values():
        assert any(not parse_text(row.text, kind, library.vocabulary)[1] for kind in kinds), row
