"""A game with rules and a view alone works at every route that is not another game's own."""

import sys
from pathlib import Path

import pytest

from tests.server.clients import WaitingTable
from tests.serving import Server, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, str(Path(__file__).with_name("serve.py"))]
    with Server(tmp_path_factory.mktemp("server"), command) as server:
        yield server
        log = server.log.read_text()
        assert "Traceback" not in log and "did not answer" not in log


def new_table(server, seats):
    return WaitingTable(server, seats, "matches", options={})


def my_turn(table):
    state = table.do(0)
    return (state["actions"] or state["result"]) and state


def test_it_is_listed_and_described_and_has_no_lessons(server):
    [info] = [game for game in server.call("/games").json() if game["id"] == "matches"]

    assert (info["options"], info["decks"], len(info["bots"])) == ({}, [], 4)
    assert "MatchesView" in server.http.get("/openapi.json").json()["components"]["schemas"]
    assert server.call("/school/matches").json() == {"lessons": [], "puzzles": []}


def test_its_russian_is_filled_in_with_english_in_every_plural_form(server):
    english, russian = (
        server.call(f"/games/matches/phrases?language={code}").json() for code in ("en", "ru")
    )

    assert russian["do.take_few"] == "Взять {{count}} спички"
    assert [key for key in russian if key.startswith("ask.")] == ["ask.take"]
    assert russian["event.take_many"] == english["event.take_other"]
    assert russian["event.over"] == english["event.over"]


def test_it_is_played_against_bots_with_a_hint_and_then_reviewed_and_replayed(server):
    table = new_table(server, ["me", "bot:medium", "bot:hard:20"])
    options = table.do(0, "/choices")["options"]
    assert options[1] == {
        "action": ["take", 2],
        "label": {"key": "do.take", "values": {"count": 2}},
    }
    assert table.do(0, "/hint")["moves"][0]["label"]["key"] == "do.take"
    assert table.do(0, "/rehearsal", {"step": 1, "actions": []})["view"] == {"heap": 14}
    assert table.do(0, "/preview", {"step": 1, "action": ["take", 1]})["outcomes"]
    assert table.do(0, "/cards") == []
    assert "Take some of the 14" in table.refusal(0, "/moves", {"step": 1, "action": ["take", 4]})

    while not (state := wait_for(lambda: my_turn(table), "the bots"))["result"]:
        table.do(0, "/moves", table.do(0, "/suggestion"))

    assert (state["view"], state["result"]["reason"]) == ({"heap": 0}, "last match")
    assert table.do(0, "/review")["chances"][-1]["chance"] == (state["result"]["winners"] == [0])
    assert table.do(None, "/steps/1?seat=all")["view"] == {"heap": 14}
    assert table.do(None, "/branches", {"step": 2, "seats": ["me"] * 3})["id"] != table.id
    imported = server.http.post("/api/replays", content=table.call(0, "/replay").content).json()
    assert server.call(f"/tables/{imported['id']}/log").json() == table.do(None, "/log")


def test_friends_join_it_undo_and_concede(server):
    table = new_table(server, ["me", "friend", "friend"])
    assert table.do(None, "/decks") == []
    table.join()
    table.join()

    assert table.play(0, "take", 3)["view"] == {"heap": 11}
    assert table.do(0, "/undo", table.now)["view"] == {"heap": 14}
    assert table.do(1, "/concede", {})["result"]["winners"] == [0, 2]


def test_the_lab_plays_it_and_reports(server):
    run = server.call("/studies", {"game": "matches", "bot": "easy", "games": 6}).json()
    path = f"/studies/{run['id']}"

    wait_for(lambda: server.call(path).json()["state"] != "running", "the run")

    assert [server.call(path).json()[key] for key in ("state", "done")] == ["finished", 6]
    for report in ("html", "html?language=ru", "csv"):
        assert server.call(f"{path}/report.{report}").status_code == 200


@pytest.mark.parametrize(
    ("path", "change", "code"),
    [
        ("/tables", {"seats": ["me"] * 2}, "new_table.wrong_seat_count"),
        ("/tables", {"options": {"heap": 1}}, "new_table.no_options"),
        ("/tables", {"options": {"decks": ["forest"] * 3}}, "new_table.no_decks"),
        ("/workshop/matches/print", None, "request.nothing_to_print"),
        ("/workshop/matches/boosters", None, "request.not_a_card_game"),
    ],
)
def test_what_it_lacks_is_refused_in_so_many_words(server, path, change, code):
    body = {"game": "matches", "seats": ["me"] * 3} | change if change else {}

    assert server.call(path, body).json()["code"] == code
