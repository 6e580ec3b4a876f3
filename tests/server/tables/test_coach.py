"""Hints, the consent that they need between people, and the review of a finished game."""

import pytest

import kitchentable as kt
from tests.positions import position
from tests.server.clients import TableClient
from tests.server.http.test_history import played_a_while

LETHAL = {"creatures": ["Titan"]}, {"hero": {"card": "Bea", "wounds": 12}, "hand": ["Knight"]}
YES, NO = {"agree": True}, {"agree": False}


def test_against_a_bot_a_hint_needs_no_consent_and_changes_nothing(server):
    table = TableClient(server, position(*LETHAL), ["me", "bot:easy"])

    hint = table.do(0, "/hint")

    assert hint["moves"][0] == {
        "action": ["attack", 2, 1],
        "label": {"key": "do.attack", "values": {"card": "Titan", "target": "Bea"}},
        "chance": 1,
    }
    assert hint["step"] == table.now["step"] == 1
    assert table.refusal(None, "/hint").startswith("403")


def test_between_people_hints_are_on_only_while_all_agree(server):
    table = TableClient(server, position(*LETHAL))
    assert "until all agree" in table.refusal(0, "/hint")

    assert table.do(0, "/hints", YES)["hints"] == {"on": False, "agreed": [0]}
    assert "until all agree" in table.refusal(0, "/hint")
    assert table.refusal(None, "/hints", YES).startswith("403")

    assert table.do(1, "/hints", YES)["hints"] == {"on": True, "agreed": [0, 1]}
    assert all(seat.allows_hints for seat in server.store.read_table(table.id).room.seats)
    assert table.do(0, "/hint")["moves"]
    assert table.refusal(1, "/hint") == "403 It is not your decision."

    assert table.do(1, "/hints", NO)["hints"] == {"on": False, "agreed": []}
    assert "until all agree" in table.refusal(0, "/hint")


def test_hints_do_not_wait_for_a_seat_that_a_bot_plays_and_end_when_its_person_is_back(server):
    table = TableClient(server, position(*LETHAL))
    table.do(0, "/hints", YES)

    table.do(1, "/stand-in", {"seat": 1, "bot": "easy"})
    assert table.do(0, "/hint")["moves"]

    table.do(1, "/stand-in", {"seat": 1, "bot": None})
    assert "until all agree" in table.refusal(0, "/hint")


def test_hints_do_not_wait_for_a_player_who_is_out(server):
    table = TableClient(server, kt.new_game("tragic", seed=1, players=3))
    table.do(2, "/concede", {})

    assert [table.do(seat, "/hints", YES)["hints"]["on"] for seat in (0, 1)] == [False, True]


def test_a_hint_does_not_depend_on_the_other_hand(server):
    you = {"creatures": ["Knight"], "hand": ["Archer"]}
    foes = [
        {"hand": [held], "deck": [drawn]} for held, drawn in (("Trap", "Pawn"), ("Pawn", "Trap"))
    ]
    one, other = (TableClient(server, position(you, foe), ["me", "bot:easy"]) for foe in foes)
    assert [m["action"] for m in one.do(0, "/hint")["moves"]] == [
        m["action"] for m in other.do(0, "/hint")["moves"]
    ]


def test_a_review_finds_the_win_that_was_thrown_away_and_links_to_its_step(server):
    game = position({**LETHAL[0], "hand": ["Bolt"]}, LETHAL[1], active=1)
    table = TableClient(server, game, ["me", "me"])
    table.play(0, "end")
    table.play(0, "play", "Bolt", 0)
    table.do(0, "/undo", table.now)
    table.play(0, "play", "Bolt", 2)
    table.play(0, "end")
    assert "wait until the game is over" in table.refusal(0, "/review")
    table.do(0, "/concede", {"seat": 0})

    review = table.do(None, "/review?seat=0")

    (point,) = review["turning_points"]
    assert (point["step"], point["played"]["action"]) == (5, ["end"])
    assert (point["better"]["action"], point["better"]["chance"]) == (["attack", 2, 1], 1)
    assert [at["step"] for at in review["chances"]] == [1, 2, 6, 7]
    assert (review["chances"][1]["chance"], review["chances"][-1]["chance"]) == (1, 0)
    assert table.refusal(0, "/review?seat=2") == "422 There is no seat 2."


@pytest.mark.parametrize("game", ["tragic", "overworld"])
def test_a_longer_game_has_three_turning_points_in_different_turns(server, game):
    table, _ = played_a_while(server, game, 40)

    points = table.do(0, "/review?seat=1")["turning_points"]

    assert len({point["turn"] for point in points}) == 3
    for point in points:
        then = server.store.read_step(table.id, point["step"]).game
        assert then.to_move == 1
        assert then.describe((point["better"] or point["played"])["action"])


def test_a_game_that_was_given_up_at_once_has_only_its_end(server):
    table = TableClient(server, kt.new_game("berserk", seed=1))
    table.do(0, "/concede", {})
    assert table.do(1, "/review") == {
        "seat": 1,
        "chances": [{"step": 2, "turn": 1, "chance": 1}],
        "turning_points": [],
    }
