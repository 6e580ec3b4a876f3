import json
from http import HTTPStatus

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kitchentable.server.http.routes.live import close_reason
from kitchentable.server.refusal import Refusal
from tests.positions import position
from tests.server.refusals import check_problem, refusal_on


def end_turn(server, id, token, step):
    server.call(f"/tables/{id}/moves", {"step": step, "action": ["end"]}, token).raise_for_status()


def test_each_step_arrives_in_order_with_the_events_for_that_seat(server):
    game = position({"deck": ["Knight"]}, {"deck": ["Titan"]})
    id, token = server.create_table(game, ["me", "bot:random"])

    with server.listening(id, {"token": token, "step": 1}) as receive:
        end_turn(server, id, token, 1)
        theirs, mine = receive(), receive()

    assert (theirs["step"], theirs["actions"], mine["step"]) == (2, [], 3)
    assert theirs["events"][-1] == {"key": "draw_unseen", "values": {"seat": 1}}
    assert mine["events"][-1] == {"key": "draw", "values": {"seat": 0, "card": "Knight"}}
    assert ["play", "Knight"] in mine["actions"]


def test_a_spectator_who_was_away_gets_every_step_that_was_missed(server):
    id, token = server.create_table(position({}, {}), ["me", "me"])
    for step in (1, 2, 3):
        end_turn(server, id, token, step)

    with server.listening(id, {"step": 1}) as receive:
        missed = [receive() for _ in range(3)]

    assert [(step["step"], step["view"]["turn"]) for step in missed] == [(2, 4), (3, 5), (4, 6)]
    assert all(side["hand"] is None for step in missed for side in step["view"]["sides"])


@pytest.mark.parametrize(
    ("known", "hello", "refusal"),
    [
        (True, {"token": "x"}, (4403, "seat.wrong_token")),
        (True, [], (4422, "socket.no_hello")),
        (False, {}, (4404, "table.not_found")),
    ],
)
def test_a_bad_first_message_closes_the_socket_with_its_refusal(server, known, hello, refusal):
    id = server.create_table(position({}, {}), ["me", "me"])[0] if known else "nowhere"

    with server.listening(id, hello) as receive, pytest.raises(ConnectionClosed) as closed:
        receive()

    assert refusal_on(closed) == refusal


@pytest.mark.parametrize(("length", "keys"), [(37, ["code", "values"]), (38, ["code"])])
def test_a_refusal_that_is_too_long_to_close_a_socket_with_keeps_its_code(length, keys):
    refusal = Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "database.failed", cause="я" * length)

    reason = close_reason(refusal)

    assert len(reason.encode()) <= 123
    assert json.loads(reason) == {key: refusal.as_json()[key] for key in keys}


def test_another_sites_page_cannot_listen(server):
    id, _ = server.create_table(position({}, {}), ["me", "me"])

    with (
        pytest.raises(InvalidStatus, match="403") as refused,
        server.listening(id, {}, origin="http://a.test"),
    ):
        pass

    assert check_problem(json.loads(refused.value.response.body)) == "request.wrong_origin"
    assert "ASGI" not in server.log.read_text()
