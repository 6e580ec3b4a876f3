"""Friends at a table: presence, chat, clocks, bots that stand in, and rematches."""

import time

import pytest

import kitchentable as kt
from kitchentable.server.model import Clock
from tests.positions import position
from tests.server.sitting import Sitting
from tests.serving import Server, wait_for


def lay(server, game="heroes", seats=("me", "friend"), **more):
    return server.call("/tables", {"game": game, "seats": seats, **more})


def test_the_room_tells_who_is_connected_and_how_many_watch(server):
    table = Sitting(server)

    with table.listening(0) as host:
        with table.listening(1), table.listening(1), table.listening(None):
            host.room(lambda room: (room["connected"], room["spectators"]) == ([0, 1], 1))
        assert host.room(lambda room: (room["connected"], room["spectators"]) == ([0], 0))


def test_a_socket_that_did_not_ask_for_the_room_gets_only_steps(server):
    table = Sitting(server)

    with table.listening(0, room=False, step=1) as receive:
        table.do(1, "/chat", {"text": "Hello"})
        table.play(0, "end")

        assert receive()["step"] == 2


def test_chat_reaches_each_player_once_and_as_it_was_typed_and_no_spectator(server):
    table, words = Sitting(server), "<b>'; DROP TABLE seats; --</b> {{player}} 🎲"

    with table.listening(1) as friend:
        for text in (words, "Again"):
            table.do(0, "/chat", {"text": text})
            [said] = friend.room(lambda room: room["chat"])["chat"]
            assert (said["seat"], said["text"]) == (0, text)

    assert [said["text"] for said in table.do(1, "/room")["chat"]] == [words, "Again"]
    assert table.do(None, "/room")["chat"] == []
    assert table.refusal(None, "/chat", {"text": "Psst"}).startswith("403")
    for bad in ("", "x" * 501, "\0"):
        assert table.refusal(0, "/chat", {"text": bad}).startswith("422")


def test_the_host_has_a_name_and_may_change_it(server):
    laid = lay(server, name="Anna").json()
    path = f"/tables/{laid['id']}"

    assert server.call(path).json()["seats"][0]["name"] == "Anna"
    assert server.call(f"{path}/name", {"name": "Аня"}, laid["token"]).is_success
    assert [seat["name"] for seat in server.call(path).json()["seats"]] == ["Аня", None]


@pytest.mark.parametrize(
    ("game", "options", "offered"),
    [
        ("heroes", {"format": "training"}, {"caravan", "outlaws"}),
        ("heroes", {"format": "sealed"}, set()),
        ("overworld", {}, set()),
        (
            "battles",
            {"rules": "ultra", "budget": 500, "decks": ["guard_patrol", None]},
            {"guild_posse", "legion_watch", "sorcerer_raid"},
        ),
    ],
)
def test_a_friend_is_offered_the_decks_that_suit_the_table(server, game, options, offered):
    id = lay(server, game, options=options).json()["id"]

    assert {deck["name"] for deck in server.call(f"/tables/{id}/decks").json()} == offered


def test_people_and_bots_mix_and_a_bot_may_fill_the_seat_of_a_friend_who_never_comes(server):
    seats = ["me", "bot:easy", "friend", "friend"]
    laid = lay(server, "overworld", seats, options={"players": 4}).json()
    path = f"/tables/{laid['id']}"
    assert server.call(f"{path}/join", {"invite": laid["invite"]}).json()["seat"] == 2
    assert server.call(path).json()["view"] is None

    server.call(f"{path}/stand-in", {"seat": 3, "bot": "medium"}, laid["token"])

    state = server.call(path).json()
    assert state["view"] and state["seats"][3]["player"] == "bot:medium"
    assert server.call(f"{path}/join", {"invite": laid["invite"]}).status_code == 409


def test_a_bot_takes_a_seat_only_once_it_was_left_and_its_owner_takes_it_back(server):
    table, take = Sitting(server, position({}, {}, active=1)), {"seat": 1, "bot": "medium"}

    with table.listening(1) as friend:
        friend.room(bool)
        time.sleep(1.1)
        assert "has been gone" in table.refusal(0, "/stand-in", take)
    wait_for(lambda: table.do(0, "/room")["gone"] == [1], "the seat to count as left")
    table.do(0, "/stand-in", take)
    wait_for(lambda: table.do(0)["actions"], "the bot")

    assert "not your seat" in table.refusal(0, "/stand-in", {"seat": 1, "bot": None})
    assert table.do(1)["seats"][1]["stand_in"] == "medium"
    table.do(1, "/stand-in", {"seat": 1, "bot": None})
    table.play(0, "end")
    assert table.play(1, "end")["to_move"] == 0


@pytest.mark.parametrize("body", [{"seat": 2, "bot": "easy"}, {"seat": 0, "bot": "os:system"}])
def test_a_stand_in_needs_a_seat_and_a_bot_that_exist(server, body):
    assert Sitting(server).refusal(0, "/stand-in", body).startswith("422")


def test_only_the_deciders_clock_runs_and_a_move_adds_the_increment(server):
    table = Sitting(server, clock=Clock(600, 100))
    first, second = table.do(0)["clocks"]
    assert first < second == 600

    mine, _ = table.play(0, "end")["clocks"]
    later = table.do(None, "/room")

    assert 600 < mine < first + 100
    assert (later["clocks"][0], later["clocks"][1] < 600, later["ticking"]) == (mine, True, 1)


@pytest.mark.parametrize("game", kt.game_ids())
def test_whoever_runs_out_of_time_loses(server, game):
    table = Sitting(server, kt.new_game(game, seed=1), clock=Clock(0.2, 0))
    slow = server.game(table.id).to_move

    result = wait_for(lambda: table.do(None)["result"], "the flag to fall")

    assert (result["winners"], table.do(None)["clocks"][slow]) == ([1 - slow], 0)


def test_a_clock_is_set_with_the_table_but_not_beside_a_battles_own(server):
    clock = {"seconds": 300, "increment": 2}
    timed = {"rules": "empire", "victory": "time", "minutes": 5}

    id = lay(server, clock=clock).json()["id"]

    assert server.call(f"/tables/{id}").json()["clocks"] == [300, 300]
    assert "its own clock" in lay(server, "battles", clock=clock, options=timed).text
    assert lay(server, clock={"seconds": 0}).status_code == 422


def test_a_restart_costs_no_time_and_keeps_the_chat_and_a_request_to_undo(tmp_path):
    with Server(tmp_path) as server:
        table = Sitting(server, position({"hand": ["Pawn"]}, {}), clock=Clock(600, 0))
        table.play(0, "play", "Pawn")
        table.do(0, "/chat", {"text": "Oops"})
        table.do(0, "/undo", table.now)
        [had, _] = server.store.read_step(table.id, 2).clocks

        server.kill()
        time.sleep(0.5)
        restarted = time.time()
        server.start()

        room = table.do(1, "/room")
        assert had - room["clocks"][0] < time.time() - restarted
        assert (room["chat"][0]["text"], room["undo"]["waiting"]) == ("Oops", [1])


def test_a_rematch_is_one_table_which_begins_when_everyone_has_accepted(server):
    table = Sitting(server, clock=Clock(600, 0))
    assert "waits until" in table.refusal(0, "/rematch", {})
    table.do(1, "/name", {"name": "Olga"})
    table.do(0, "/concede", {})

    again = table.do(0, "/rematch", {})["id"]
    assert table.do(1, "/room")["rematch"] == table.do(0, "/rematch", {})["id"] == again
    waiting = server.call(f"/tables/{again}").json()
    assert (waiting["view"], [seat["taken"] for seat in waiting["seats"]]) == (None, [True, False])
    assert table.do(1, "/rematch", {})["id"] == again

    table.id = again
    state = table.do(1)
    assert (state["view"]["seat"], state["seats"][1]["name"]) == (1, "Olga")
    assert max(state["clocks"]) == 600
