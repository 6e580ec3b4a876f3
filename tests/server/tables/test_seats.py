"""Taking a seat, coming late to one, giving one up, and rematches."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from kitchentable.server.storage.records import Clock
from tests.server.clients import TableClient, WaitingTable
from tests.serving import wait_for

YES = {"agree": True}


def finished(server, **how):
    table = TableClient(server, **how)
    table.do(0, "/concede", {})
    return table


def test_the_same_attempt_gets_the_same_seat_however_often_it_is_sent(server):
    table = WaitingTable(server, ["me", "friend", "friend"])

    with ThreadPoolExecutor(4) as tabs:
        first, *again = tabs.map(lambda _: table.join(attempt="one"), range(4))
    assert again == [first] * 3 and table.seats("taken") == [True, True, False]

    other = table.join(attempt="two")
    assert (first["seat"], other["seat"], other["token"] != first["token"]) == (1, 2, True)
    assert table.join(attempt="one") == first and table.do(-1)["view"]["seat"] == 1
    assert table.refusal(None, "/join", table.invite | {"attempt": "three"}).startswith("409")
    assert table.refusal(None, "/join", {"invite": "x", "attempt": "one"}).startswith("403")


def test_one_key_at_two_tables_gives_two_tokens(server):
    assert len({WaitingTable(server).join(attempt="same")["token"] for _ in range(2)}) == 2


def test_a_friend_who_comes_late_takes_the_seat_from_its_bot(server):
    table = WaitingTable(server, ["me", "bot:easy", "friend", "friend"], "overworld")
    table.do(0, "/stand-in", {"seat": 2, "bot": "medium"})
    assert table.join()["seat"] == 3
    assert table.do(None)["view"] and table.seats("stand_in") == [None, None, "medium", None]
    assert "already dealt" in table.refusal(None, "/join", table.invite | {"deck": "mine"})

    assert table.join(name="Late")["seat"] == 2

    assert (table.seats("stand_in"), table.do(2)["view"]["seat"]) == ([None] * 4, 2)
    assert table.refusal(None, "/join", table.invite).startswith("409")


def test_the_host_cancels_a_waiting_table_and_a_guest_only_gives_up_a_seat(server):
    table = WaitingTable(server, ["me", "friend", "friend"])
    table.join(name="Olga")
    assert table.refusal(None, "/cancel", {}).startswith("403")

    assert table.call(1, "/cancel", {}).status_code == 204
    assert (table.seats("free"), table.seats("name")) == ([False, True, True], [None] * 3)
    assert table.refusal(1).startswith("403")

    assert table.call(0, "/cancel", {}).status_code == 204
    assert table.do(None)["cancelled"] and server.store.read_table(table.id).room.cancelled
    assert "cancelled" in table.refusal(None, "/join", table.invite)
    assert "cancelled" in table.refusal(0, "/stand-in", {"seat": 1, "bot": "easy"})
    assert "has begun" in TableClient(server).refusal(0, "/cancel", {})


def test_a_rematch_is_one_table_which_begins_when_everyone_has_accepted(server):
    table = TableClient(server, clock=Clock(600, 0))
    assert "waits until" in table.refusal(0, "/rematch", {})
    table.do(1, "/name", {"name": "Olga"})
    for seat in (0, 1):
        table.do(seat, "/hints", YES)
    table.do(0, "/concede", {})

    again = table.do(0, "/rematch", {})["id"]
    assert table.do(1, "/room")["rematch"] == table.do(0, "/rematch", {})["id"] == again
    waiting = server.call(f"/tables/{again}").json()
    assert waiting["view"] is None
    assert [(s["taken"], s["free"]) for s in waiting["seats"]] == [(True, False), (False, False)]
    assert table.do(1, "/rematch", {})["id"] == table.do(1)["rematch"] == again

    table.id = again
    state = table.do(1)
    assert (state["view"]["seat"], state["seats"][1]["name"]) == (1, "Olga")
    assert state["clocks"] == [600, 600]
    assert table.do(1, "/room")["hints"] == {"on": False, "agreed": []}


def test_whoever_is_late_for_a_rematch_takes_the_seat_back_from_its_bot(server):
    table = finished(server)
    again = table.do(0, "/rematch", {})["id"]
    server.call(f"/tables/{again}/stand-in", {"seat": 1, "bot": "easy"}, table.tokens[0])
    assert server.call(f"/tables/{again}").json()["view"]

    table.id = table.do(1, "/rematch", {})["id"]

    state = table.do(1)
    assert (table.id, state["view"]["seat"], state["seats"][1]["stand_in"]) == (again, 1, None)


def test_a_rematch_that_either_side_cancelled_can_be_offered_again(server):
    table, offers = finished(server), set()
    for token in table.tokens:
        offers.add(again := table.do(1, "/rematch", {})["id"])
        server.call(f"/tables/{again}/cancel", {}, token).raise_for_status()
        assert server.call(f"/tables/{again}").json()["cancelled"]

    assert len(offers) == 2


def test_a_guest_who_gave_up_a_seat_does_not_hear_its_next_players_cards(server):
    table = WaitingTable(server, ["me", "friend", "friend"])
    table.join()

    with table.listening(1, room=False) as hear, pytest.raises(ConnectionClosed) as closed:
        wait_for(lambda: table.do(0, "/room")["connected"] == [1], "the socket")
        table.call(1, "/cancel", {})
        table.join()
        table.join()
        hear()

    assert closed.value.rcvd.code == 4403
