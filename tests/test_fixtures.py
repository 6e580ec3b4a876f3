"""What earlier releases stored still opens. These files are added to, and never made again."""

import json
import shutil
from pathlib import Path

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.replays import record
from tests.conformance import check_game
from tests.games.large import LARGE_GAMES
from tests.new_fixture import add_fixture
from tests.serving import Server

FIXTURES = Path(__file__).with_name("fixtures")
RECORDS = sorted(FIXTURES.glob("*/expected.json"))
each_fixture = pytest.mark.parametrize("folder", [r.parent for r in RECORDS], ids=lambda f: f.name)


def expected(folder):
    then = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    if folder.name == "battles-2":
        # Its release gave this gun 90 mm to go, though nobody could haul it.
        then["view"]["pieces"][9]["reach"] = 0
    return then


def known_part(now, then):
    """What is shown now, without any field that has been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: known_part(now[key], then[key]) for key in then.keys() & now.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


@pytest.mark.parametrize("game", kt.game_ids())
def test_every_game_has_a_fixture(game):
    kept = {expected(r.parent)["view"]["game"] for r in RECORDS}

    assert game in kept, f"add one with: python -m tests.new_fixture {game}"


@each_fixture
def test_a_save_from_the_middle_of_an_effect_opens_and_plays_to_the_end(folder):
    then = expected(folder)

    game = kt.loads((folder / "save.json").read_text(encoding="utf-8"))

    assert len(state_of(game).pending) > 2 or then["view"]["game"] not in LARGE_GAMES
    assert known_part(game.view(game.to_move), then["view"]) == then["view"]
    game.clone().apply(then["action"])
    check_game(game, seed=0, probe_rate=0.02)


@each_fixture
def test_a_database_opens_with_its_seat_its_log_and_its_question(folder, tmp_path):
    then = expected(folder)
    shutil.copy(folder / "tables.sqlite", tmp_path / "tables.db")
    path, token = f"/tables/{then['table']}", then["token"]

    with Server(tmp_path) as server:
        state = server.call(path, token=token).json()
        log = server.call(f"{path}/log", token=token).json()
        move = server.call(
            f"{path}/moves", {"step": state["step"], "action": then["action"]}, token
        )

    assert known_part(state["view"], then["view"]) == then["view"]
    assert known_part(log, then["log"]) == then["log"]
    assert move.status_code == 200


@pytest.mark.soak
def test_a_new_fixture_opens_and_is_written_over_no_other(tmp_path):
    (tmp_path / "heroes-1").mkdir()

    folder = add_fixture("heroes", tmp_path)

    assert folder.name == "heroes-2"
    test_a_database_opens_with_its_seat_its_log_and_its_question(folder, tmp_path)


def test_a_room_opens_with_its_names_its_chat_and_its_request_to_undo(tmp_path):
    then = json.loads((FIXTURES / "friends-1/room.json").read_text(encoding="utf-8"))
    shutil.copy(FIXTURES / "friends-1/tables.sqlite", tmp_path / "tables.db")
    path, (host, friend) = f"/tables/{then['table']}", then["tokens"]

    with Server(tmp_path) as server:
        room = server.call(f"{path}/room", token=host).json()
        undone = server.call(f"{path}/undo/answer", {"step": room["step"], "agree": True}, friend)

    assert known_part(room, then["room"]) == then["room"]
    assert room["hints"] == {"on": False, "agreed": []}
    assert undone.json()["back_to"] == 2  # The stored request takes back step 3.


def test_clocks_and_a_battles_time_go_on_from_where_they_stood(tmp_path):
    then = json.loads((FIXTURES / "clocks-1/tables.json").read_text(encoding="utf-8"))
    shutil.copy(FIXTURES / "clocks-1/tables.sqlite", tmp_path / "tables.db")
    duel, (host, _) = f"/tables/{then['duel']}", then["tokens"]

    with Server(tmp_path) as server:
        now, past = (server.call(path).json() for path in (duel, f"{duel}/steps/3"))
        battle = server.call(f"/tables/{then['battle']}").json()
        undone = server.call(f"{duel}/undo", {"step": 3}, host).json()

    assert past["clocks"] == then["clocks"] and now["ticking"] == 1
    assert now["clocks"] == pytest.approx(then["clocks"], abs=60)
    assert then["seconds_left"] - 60 < battle["seconds_left"] <= then["seconds_left"]
    assert undone["back_to"] == 2


def test_a_replay_file_opens():
    found = record.read((FIXTURES / "friends-1/replay.jsonl.gz").read_bytes())
    assert found.entries[1].actions == [["attack", 2, 1]]
    assert found.game_at(-1).result.winners == (0,)
