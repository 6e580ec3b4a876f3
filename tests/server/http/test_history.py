"""Replays: who may see what, playing on, and files."""

import json

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.core.state import State
from tests.games.large import LARGE_GAMES
from tests.positions import position
from tests.server.clients import TableClient

SECRETS = {"hand": ["Titan"], "deck": ["Knight"]}


@pytest.fixture
def table(server):
    table = TableClient(server, position({"hand": ["Pawn"]}, SECRETS))
    table.play(0, "end")
    return table


def hands(step):
    sides = step["view"]["sides"]
    return [side["hand"] and sorted(held["card"] for held in side["hand"]) for side in sides]


def played_a_while(server, game, moves=25):
    """Gives the table, and its last step before it was conceded."""
    start = kt.new_game(game, seed=5)
    table = TableClient(server, start, ["me"] * start.players)
    for _ in range(moves):
        assert table.play_without_ending(0) or game not in LARGE_GAMES
    last = table.now["step"]
    while not table.do(0)["result"]:
        table.do(0, "/concede", {})
    return table, last


def test_until_the_end_each_sees_only_their_own_past(table):
    assert hands(table.do(0, "/steps/1")) == hands(table.do(0, "/steps/1?seat=0"))
    assert hands(table.do(0, "/steps/1")) == [["Pawn"], None]
    assert hands(table.do(None, "/steps/2")) == [None, None]
    for path in ("/steps/1?seat=1", "/steps/1?seat=all", "/log?seat=1", "/log?seat=all", "/replay"):
        for seat in (0, None):
            assert "must wait until the game is over" in table.refusal(seat, path)
    assert table.refusal(0, "/branches", {"step": 1, "seats": ["me", "me"]}).startswith("403")


def test_afterwards_anyone_sees_any_seat_or_all_revealed(table):
    table.do(0, "/concede", {})

    theirs, revealed = table.do(0, "/steps/2?seat=1"), table.do(None, "/steps/2?seat=all")

    assert (hands(theirs), theirs["actions"]) == ([None, ["Knight", "Titan"]], [])
    assert hands(revealed) == [["Pawn"], ["Knight", "Titan"]]
    draws = [event for event in revealed["events"] if event["key"].startswith("draw")]
    assert draws == [{"key": "draw", "values": {"seat": 1, "card": "Knight"}}]
    assert table.do(None, "/log?seat=all")[1]["events"] == revealed["events"]
    assert table.refusal(0, "/steps/4") == "404 This table has no step 4."
    assert table.refusal(0, "/steps/1?seat=2") == "422 There is no seat 2."


def test_all_revealed_turns_up_both_squads_of_berserk(server):
    game = kt.new_game("berserk", seed=2)
    while len({piece["seat"] for piece in game.view(None)["pieces"]}) < 2:
        game.apply(game.default_action())
    table = TableClient(server, game)
    table.do(0, "/concede", {})

    own, revealed = (table.do(0, f"/steps/1?seat={seat}")["view"] for seat in (0, "all"))

    assert not all(piece["card"] for piece in own["pieces"])
    assert [piece["card"] for piece in revealed["pieces"]] == [
        piece.card.name for piece in state_of(game).creatures()
    ]


@pytest.mark.parametrize("game", kt.game_ids())
def test_playing_on_keeps_the_position_and_not_the_future(server, game):
    table, last = played_a_while(server, game)
    step = min(20, last)
    old = server.store.read_step(table.id, step).game
    seats = ["me"] * (old.players - 1) + ["friend"]

    created = table.do(None, "/branches", {"step": step, "seats": seats})
    path = f"/tables/{created['id']}"
    assert server.call(f"{path}/decks").json() == []
    server.call(f"{path}/join", {"invite": created["invite"]}).raise_for_status()

    new = server.game(created["id"])
    assert [new.view(seat) for seat in (0, 1)] == [old.view(seat) for seat in (0, 1)]
    was, now = (json.loads(kt.dumps(one))["state"] for one in (old, new))
    assert was.pop("chance")["key"] != now.pop("chance")["key"]
    shuffles = game in LARGE_GAMES or type(state_of(old)).reshuffle is not State.reshuffle
    if shuffles and game != "berserk":  # It draws no cards.
        assert was != now, "the decks are in the order that the replay has shown"


def test_playing_on_needs_a_live_step_and_the_right_number_of_seats(table):
    table.do(0, "/concede", {})

    assert "had ended" in table.refusal(0, "/branches", {"step": 3, "seats": ["me", "me"]})
    assert "has 2 seats" in table.refusal(0, "/branches", {"step": 1, "seats": ["me"]})


@pytest.mark.parametrize("game", kt.game_ids())
def test_an_exported_game_imports_as_the_same_game(server, game):
    table, last = played_a_while(server, game)
    middle, seats = (last + 1) // 2, ["me"] * server.game(table.id).players
    file = table.call(None, "/replay")
    assert f'filename="{game}-' in file.headers["content-disposition"]

    created = server.http.post("/api/replays", content=file.content).json()

    copy = TableClient(server)
    copy.id, copy.tokens = created["id"], [created["token"]]
    for step in (1, middle, last + 1):
        one, other = (each.do(None, f"/steps/{step}?seat=all") for each in (table, copy))
        assert (one["view"], one["events"]) == (other["view"], other["events"])
    assert copy.do(0)["result"] == table.do(0)["result"]
    assert copy.call(0, "/branches", {"step": middle, "seats": seats}).status_code == 201
    assert server.call(f"/tables/{copy.id}/join", {"invite": created["invite"]}).status_code == 409


def test_a_file_leaves_out_what_was_undone_and_every_secret_of_the_table(server):
    table = TableClient(server, position({"hand": ["Pawn"]}, {}), ["me", "me"])
    table.play(0, "play", "Pawn")
    table.do(0, "/undo", table.now)
    table.do(0, "/concede", {})

    created = server.http.post("/api/replays", content=table.call(0, "/replay").content).json()

    log = server.call(f"/tables/{created['id']}/log").json()
    assert [[event["key"] for event in step["events"]] for step in log] == [[], ["over"]]
    assert server.call(f"/tables/{created['id']}", token=table.tokens[0]).status_code == 403


def test_the_move_that_ends_a_battle_comes_back_from_the_process_that_played_it(server):
    game, bot = kt.new_game("battles", seed=1, rules="castle"), kt.bot("easy", seed=1)
    while not game.over:
        before, action = game.clone(), bot.choose(game)
        game.apply(action)

    state = TableClient(server, before, ["me", "me"]).play(0, *action)

    assert state["result"]["reason"] == game.result.reason
