"""Friends at a table: presence, chat, names, and bots that stand in."""

import time

import pytest

from tests.positions import position
from tests.server.clients import TableClient
from tests.serving import Server, wait_for


def create_table(server, game="heroes", seats=("me", "friend"), **more):
    return server.call("/tables", {"game": game, "seats": seats, **more})


def test_the_room_tells_who_is_connected_and_how_many_watch(server):
    table = TableClient(server)

    with table.listening(0) as host:
        with table.listening(1), table.listening(1), table.listening(None):
            host.room(lambda room: (room["connected"], room["spectators"]) == ([0, 1], 1))
        assert host.room(lambda room: (room["connected"], room["spectators"]) == ([0], 0))


def test_a_socket_that_did_not_ask_for_the_room_gets_only_steps(server):
    table = TableClient(server)

    with table.listening(0, room=False, step=1) as receive:
        table.do(1, "/chat", {"text": "Hello"})
        table.play(0, "end")

        assert receive()["step"] == 2


def test_chat_reaches_each_player_once_and_as_it_was_typed_and_no_spectator(server):
    table, words = TableClient(server), "<b>'; DROP TABLE seats; --</b> {{player}} 🎲"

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
    created = create_table(server, name="Anna").json()
    path = f"/tables/{created['id']}"

    assert server.call(path).json()["seats"][0]["name"] == "Anna"
    assert server.call(f"{path}/name", {"name": "Аня"}, created["token"]).is_success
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
    id = create_table(server, game, options=options).json()["id"]

    assert {deck["name"] for deck in server.call(f"/tables/{id}/decks").json()} == offered


def test_a_bot_takes_a_seat_only_once_it_was_left_and_its_owner_takes_it_back(server):
    table, take = TableClient(server, position({}, {}, active=1)), {"seat": 1, "bot": "medium"}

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
    assert TableClient(server).refusal(0, "/stand-in", body).startswith("422")


def test_a_restart_keeps_the_chat_and_a_request_to_undo(tmp_path):
    with Server(tmp_path) as server:
        table = TableClient(server, position({"hand": ["Pawn"]}, {}))
        table.play(0, "play", "Pawn")
        table.do(0, "/chat", {"text": "Oops"})
        table.do(0, "/undo", table.now)

        server.kill()
        server.start()

        room = table.do(1, "/room")
        assert (room["chat"][0]["text"], room["undo"]["waiting"]) == ("Oops", [1])
