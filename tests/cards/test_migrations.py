"""Text in format 1 keeps its meaning, wherever it was stored. That version made the fixtures."""

import json
import shutil
from pathlib import Path

import pytest

import kitchentable as kt
from kitchentable.cards.migrations import TEXT_FORMAT, migrated_row
from kitchentable.replays import record
from tests.cards.designer import HEROES, TRAGIC, mistakes_in, row_of
from tests.games.heroes import scenario as heroes
from tests.serving import Server

FIXTURES = Path(__file__).parents[1] / "fixtures/texts-1"
TABLES = json.loads((FIXTURES / "tables.json").read_text(encoding="utf-8"))
LEFT = "you may poison this for 1, then deal 1 wound to target closed creature or closed hero."
ADDER = f"When this attacks, {LEFT}"


def texts_of(game):
    return [row["text"] for row in json.loads(kt.dumps(game))["setup"]["cards"] if "text" in row]


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ("each open creature and hero", "each open creature and open hero"),
        ("target wounded weapon or creature", "target wounded creature"),
        ("target hero or creature with strike 4 or more", "target creature with strike 4 or more"),
        ("target hero or creature with cost 2 or less", None),
        ("target wounded weapon or hero with Dash", "target wounded hero with Dash"),
        ("TARGET enemy creature or hero", None),
    ],
)
def test_a_group_picks_what_it_picked(then, now):
    text = migrated_row(row_of(f"Close {then}.", "spell"), 1, HEROES)["text"]

    assert text == f"Close {now or then}."
    assert mistakes_in(text, "spell") == []


def test_a_commander_which_is_never_tapped_is_still_picked_among_the_untapped():
    row = row_of("Deal 1 damage to each untapped Commander and recruit.", "drug")

    text = migrated_row(row, 1, TRAGIC)["text"]

    assert text == "Deal 1 damage to each Commander and untapped recruit."
    assert mistakes_in(text, "drug", TRAGIC) == []


@pytest.mark.parametrize(
    "text",
    [
        "When this attacks, poison it for 1. Dahs.",
        "When this attacks, destroy that creature.",
        "When this attacks, summon a 1/1 Ant creature, then poison it for 1.",
        "Close: Close target closed creature or wounded hero.",
    ],
)
def test_a_text_that_was_refused_is_left_as_it_was_typed(text):
    assert migrated_row(row_of(text), 1, HEROES) == row_of(text)


def test_text_of_today_is_left_alone_and_that_of_a_later_version_refused():
    row = row_of("When this attacks, poison it for 1.")

    assert migrated_row(row, TEXT_FORMAT, HEROES) == row
    with pytest.raises(ValueError, match="newer kitchentable"):
        migrated_row(row, TEXT_FORMAT + 1, HEROES)


@pytest.mark.parametrize(
    ("game", "left"),
    [
        ("heroes", LEFT),
        ("berserk", "you may poison this for 1."),
        (
            "tragic",
            "you may deal 1 damage to this, then deal 1 damage to each tapped recruit.",
        ),
    ],
)
def test_a_save_has_its_cards_and_what_is_left_of_an_effect_reworded(game, left):
    loaded = kt.loads((FIXTURES / f"{game}.json").read_bytes())

    assert texts_of(loaded) == [f"When this attacks, {left}"]
    assert loaded.view(None)["asking"]["prompt"]["values"]["text"] == f"Y{left[1:]}"
    assert kt.dumps(kt.loads(kt.dumps(loaded))) == kt.dumps(loaded)


def test_a_save_plays_on_as_it_would_have():
    table = heroes.Table(kt.loads((FIXTURES / "heroes.json").read_bytes()))

    table.accept()

    yours, theirs = (side["creatures"] for side in table.game.view(0)["sides"])
    assert [piece["poison"] for piece in yours + theirs] == [1, 0, 0, 0]
    assert table.game.actions() == [("target", p["id"]) for p in theirs if p["closed"]]


def test_a_save_of_today_keeps_todays_meaning():
    text = "Deal 1 wound to target closed creature or hero."
    game = heroes.position(heroes.side(hand=[heroes.spell(text)])).game

    assert texts_of(kt.loads(kt.dumps(game))) == [text]


def test_a_replay_file_has_its_cards_reworded_and_can_be_passed_on():
    found = record.read((FIXTURES / "replay.jsonl.gz").read_bytes())

    for each in (found, record.read(record.write(found))):
        assert texts_of(each.game_at(1)) == [ADDER]
        assert len(each.game_at(2).actions()) == 2


def test_a_database_has_its_tables_and_its_sets_reworded_and_refuses_new_text(tmp_path):
    shutil.copy(FIXTURES / "tables.sqlite", tmp_path / "tables.db")
    playing, waiting, cards = TABLES["playing"], TABLES["waiting"], TABLES["set"]

    with Server(tmp_path) as server:
        path, token = f"/tables/{playing['id']}", playing["token"]
        move = {"step": server.call(path).json()["step"], "action": ["yes"]}
        server.call(f"{path}/moves", move, token).raise_for_status()
        played_on = server.game(playing["id"])  # Its state is of today, and its set-up is not.

        server.call(f"/tables/{waiting['id']}/join", {"invite": waiting["invite"]})
        dealt = server.game(waiting["id"])

        again = server.call("/uploads", {"game": "heroes", "kind": "cards", "text": cards["text"]})
        old, new = (
            server.call("/workshop/heroes/boosters", {"cards": id})
            for id in (cards["id"], again.json()["id"])
        )

    assert texts_of(played_on) == [ADDER]
    assert len(played_on.actions()) == 2
    assert ADDER in texts_of(dealt)
    assert old.status_code == 200
    assert "could be either fighter" in new.json()["detail"]
