import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.positions import position


def end_turn(server, id, token, step):
    server.call(f"/tables/{id}/moves", {"step": step, "action": ["end"]}, token).raise_for_status()


def test_each_step_arrives_in_order_with_the_events_for_that_seat(server):
    game = position({"deck": ["Knight"]}, {"deck": ["Titan"]})
    id, token = server.lay(game, ["me", "bot:random"])

    with server.listening(id, {"token": token, "step": 1}) as receive:
        end_turn(server, id, token, 1)
        theirs, mine = receive(), receive()

    assert (theirs["step"], theirs["actions"], mine["step"]) == (2, [], 3)
    assert theirs["events"][-1] == {"key": "draw_unseen", "values": {"seat": 1}}
    assert mine["events"][-1] == {"key": "draw", "values": {"seat": 0, "card": "Knight"}}
    assert ["play", "Knight"] in mine["actions"]


def test_a_spectator_who_was_away_gets_every_step_that_was_missed(server):
    id, token = server.lay(position({}, {}), ["me", "me"])
    for step in (1, 2, 3):
        end_turn(server, id, token, step)

    with server.listening(id, {"step": 1}) as receive:
        missed = [receive() for _ in range(3)]

    assert [(step["step"], step["view"]["turn"]) for step in missed] == [(2, 4), (3, 5), (4, 6)]
    assert all(side["hand"] is None for step in missed for side in step["view"]["sides"])


@pytest.mark.parametrize(
    ("known", "hello", "code"), [(True, {"token": "x"}, 4403), (True, [], 4422), (False, {}, 4404)]
)
def test_a_bad_greeting_closes_the_socket_with_its_reason(server, known, hello, code):
    id = server.lay(position({}, {}), ["me", "me"])[0] if known else "nowhere"

    with server.listening(id, hello) as receive, pytest.raises(ConnectionClosed) as closed:
        receive()

    assert closed.value.rcvd.code == code


def test_another_sites_page_cannot_listen(server):
    id, _ = server.lay(position({}, {}), ["me", "me"])

    with (
        pytest.raises(InvalidStatus, match="403"),
        server.listening(id, {}, origin="http://a.test"),
    ):
        pass
