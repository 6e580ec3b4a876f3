import pytest

import kitchentable as kt
from tests.games.large import LARGE_GAMES
from tests.positions import position
from tests.server.clients import TableClient
from tests.serving import wait_for

HAND = {"hand": ["Pawn", "Study"], "deck": ["Knight", "Titan"]}


def three_in_tragic(server, seats=None):
    """After the first of them has kept a hand, and the second too."""
    table = TableClient(server, kt.new_game("tragic", seed=1, players=3), seats)
    first = table.do(None)["to_move"]
    second = table.play(first, "keep")["to_move"]
    table.play(second, "keep")
    return table, first, second, 3 - first - second


def test_against_a_bot_it_is_free_and_goes_back_one_own_move_at_a_time(server):
    table = TableClient(server, position(HAND, {}), ["me", "bot:medium"])
    start, played = table.do(0), table.play(0, "play", "Study")
    table.play(0, "end")
    wait_for(lambda: table.do(0)["actions"], "the bot")
    last = table.now["step"]

    once, twice = (table.do(0, "/undo", table.now) for _ in range(2))

    assert (once["step"], once["back_to"], once["view"]) == (last + 1, 2, played["view"])
    assert (twice["step"], twice["back_to"], twice["view"]) == (last + 2, 1, start["view"])
    assert table.refusal(0, "/undo", table.now) == "422 You have no move to take back."
    assert table.play(0, "play", "Study")["view"] == played["view"]
    assert table.do(0, "/undo", table.now)["back_to"] == 1


@pytest.mark.parametrize("game", kt.game_ids())
def test_every_game_comes_back_to_exactly_where_it_was(server, game):
    start = kt.new_game(game, seed=3)
    table, saves = TableClient(server, start, ["me"] * start.players), []
    for _ in range(12):
        save = kt.dumps(server.game(table.id))
        if table.play_without_ending(0):
            saves.append(save)
    assert len(saves) == 12 or game not in LARGE_GAMES

    for save in reversed(saves):
        table.do(0, "/undo", table.now)
        assert kt.dumps(server.game(table.id)) == save


def test_it_goes_back_past_what_the_page_sent_unasked(server):
    table = TableClient(server, position(HAND, {}), ["me", "me"])
    table.play(0, "play", "Pawn")
    table.play(0, "end", unasked=True)

    assert table.do(0, "/undo", table.now)["back_to"] == 1


def test_between_people_a_move_that_revealed_nothing_is_taken_back_at_once(server):
    table = TableClient(server, position({"creatures": ["Knight"]}, {}))
    table.play(0, "attack", 2, 1)

    assert table.do(0, "/undo", table.now)["back_to"] == 1
    assert table.do(1, "/log")[-1]["events"] == [{"key": "undo", "values": {"seat": 0}}]


@pytest.mark.parametrize("card", ["Study", "Pawn"])
def test_past_a_card_drawn_or_shown_it_waits_for_the_other_who_may_refuse(server, card):
    table = TableClient(server, position(HAND, {}))
    table.play(0, "play", card)

    assert table.do(0, "/undo", table.now)["step"] == 2
    assert table.do(1, "/room")["undo"] == {
        "seat": 0,
        "waiting": [1],
        "back_to": 1,
        "moves": [1, 0],
    }
    assert table.do(0, "/undo/answer", {"step": 2, "agree": True})["step"] == 2
    assert "waiting for an answer" in table.refusal(0, "/undo", table.now)
    assert table.do(1, "/undo/answer", {"step": 2, "agree": False})["step"] == 2
    assert "Nobody is asking" in table.refusal(1, "/undo/answer", {"step": 2, "agree": True})

    assert table.do(0, "/room")["undos_refused"] == [{"seat": 0, "by": 1}]
    assert "asked to undo this already" in table.refusal(0, "/undo", table.now)

    table.play(0, "end")
    assert table.do(0, "/room")["undos_refused"] == []
    table.do(0, "/undo", table.now)
    assert table.do(1, "/undo/answer", {"step": 3, "agree": True})["back_to"] == 2


def test_a_request_that_was_withdrawn_cannot_be_made_again_nor_after_anothers(server):
    table, first, second, third = three_in_tragic(server)
    table.play(third, "keep")
    no = {**table.now, "agree": False}

    for seat in (first, second):
        table.do(seat, "/undo", table.now)
        table.do(first, "/undo/answer", no)

    assert server.store.read_table(table.id).room.refusals == (
        (4, first, first),
        (4, second, first),
    )
    assert table.refusal(first, "/undo", table.now).startswith("409")


def test_the_moves_of_a_player_whom_a_bot_stands_in_for_are_not_taken_back(server):
    table = TableClient(server, position(HAND, {}))
    table.play(0, "end")
    table.play(1, "end")
    table.do(0, "/undo", table.now)

    assert table.do(1, "/stand-in", {"seat": 1, "bot": "easy"})["undo"] is None
    assert "not here to agree" in table.refusal(0, "/undo", table.now)

    table.play(0, "play", "Study")
    assert table.do(0, "/undo", table.now)["back_to"] == 3


def test_past_anothers_answer_every_person_must_agree(server):
    table, first, second, third = three_in_tragic(server)
    table.do(first, "/undo", table.now)
    agree = {**table.now, "agree": True}

    assert table.do(second, "/undo/answer", agree)["step"] == 3
    assert table.do(None, "/room")["undo"]["waiting"] == [third]
    assert table.refusal(None, "/undo/answer", agree).startswith("403")
    assert table.do(third, "/undo/answer", agree)["back_to"] == 1


def test_a_request_lapses_when_play_goes_on(server):
    table = TableClient(server, position(HAND, {}))
    table.play(0, "play", "Study")
    table.do(0, "/undo", table.now)

    with table.listening(1) as other:
        other.room(lambda room: room["undo"])
        table.play(0, "end")
        other.room(lambda room: not room["undo"])

    assert table.refusal(1, "/undo/answer", {"step": 2, "agree": True}).startswith("409")
    assert table.refusal(1, "/undo/answer", {"step": 3, "agree": True}).startswith("409")


def test_nobody_is_brought_back_by_an_undo_and_a_finished_game_stays_finished(server):
    table, first, second, third = three_in_tragic(server)

    assert table.do(third, "/concede", {})["result"] is None
    assert "leaving" in table.refusal(first, "/undo", table.now)
    assert table.do(second, "/concede", {})["result"]["winners"] == [first]
    assert table.refusal(first, "/undo", table.now) == "403 The game is over."
