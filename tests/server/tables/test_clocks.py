"""Nobody gains or loses time except by thinking. Each bound holds however slow the machine is."""

import signal
import time
from types import SimpleNamespace

import pytest

import kitchentable as kt
from kitchentable.server.storage import uptime
from kitchentable.server.storage.records import Clock, ClockState, Snapshot
from kitchentable.server.storage.store import step_row
from kitchentable.server.storage.uptime import Span, Uptime
from tests.games.large import LARGE_GAMES
from tests.positions import position
from tests.server.clients import TableClient
from tests.serving import Server, serve_command, wait_for

LONG = Clock(600, 500)
TIMED = {"rules": "empire", "victory": "time", "minutes": 5}


def started(server, you=None, foe=None, clock=LONG):
    """Each has ended a turn, and the first seat is to decide."""
    table = TableClient(server, position(you or {}, foe or {}), clock=clock)
    table.play(0, "end")
    table.play(1, "end")
    return table


def play_until_time_runs(table):
    while not (state := table.do(None))["time_runs"]:
        table.do(state["to_move"], "/moves", table.do(state["to_move"], "/suggestion"))
    return state


def test_time_starts_once_each_person_has_moved(server):
    table = TableClient(server, position({"hand": ["Pawn"]}, {}), clock=LONG)

    waiting = [table.do(0), table.play(0, "play", "Pawn"), table.play(0, "end"), table.do(1)]
    assert [(now["clocks"], now["ticking"]) for now in waiting] == [([600, 600], None)] * 4

    table.play(1, "end")
    room = table.do(None, "/room")
    assert (room["clocks"][0] < 600, room["clocks"][1], room["ticking"]) == (True, 600, 0)


def test_time_does_not_wait_for_a_seat_that_a_bot_plays(server):
    table = TableClient(server, position({"hand": ["Pawn"]}, {}), clock=LONG)
    table.play(0, "play", "Pawn")
    table.do(1, "/stand-in", {"seat": 1, "bot": "easy"})

    assert table.do(1, "/stand-in", {"seat": 1, "bot": None})["ticking"] == 0


def test_the_increment_comes_with_handing_over_the_decision(server):
    table = started(server, {"hand": ["Pawn"]})

    assert table.play(0, "play", "Pawn")["clocks"][0] < 600
    mine, _ = table.play(0, "end")["clocks"]

    later = table.do(None, "/room")
    assert 600 < mine < 1100
    assert (later["clocks"][0], later["clocks"][1] < 600, later["ticking"]) == (mine, True, 1)


def test_placing_one_piece_again_and_again_earns_nothing(server):
    table = TableClient(server, kt.new_game("battles", seed=1, rules="empire"), clock=LONG)
    seat = play_until_time_runs(table)["to_move"]
    before = table.do(seat)
    assert before["actions"][0][0] == "place"

    for _ in range(3):
        after = table.play(seat, *before["actions"][0])

    assert after["clocks"][seat] < before["clocks"][seat]


def test_an_undo_takes_back_the_increment_and_gives_the_rival_the_time_that_ran(server):
    table = started(server, {"creatures": ["Knight"]}, {"creatures": ["Pawn"]})
    readings = [table.do(0)["clocks"]]

    for _ in range(3):
        assert table.play(0, "attack", 2, 1)["clocks"][0] > 600
        assert table.do(1)["clocks"][1] < 600
        readings.append(table.do(0, "/undo", table.now)["clocks"])

    mine, theirs = zip(*readings, strict=True)
    assert list(mine) == sorted(set(mine), reverse=True) and mine[-1] > 300
    assert set(theirs) == {600}


def test_the_last_seconds_are_not_given_back_by_a_free_undo(server):
    game = position({"creatures": ["Knight"]}, {"creatures": ["Pawn"]})
    table = TableClient(server, game, clock=LONG)
    short = Snapshot(2, game.clone(), clocks=ClockState([2.9, 600], [0, 0], 0, []))
    game.apply(("attack", 2, 1), events := [])
    thought = ClockState([502.0, 600], [500, 0], 0, [])
    moved = Snapshot(3, game, events, 0, [["attack", 2, 1]], clocks=thought)
    server.store.add_steps([step_row(table.id, snapshot) for snapshot in (short, moved)])

    table.do(0, "/undo", {"step": 3})

    assert server.store.read_step(table.id, 4).clocks.left == [2.0, 600]


def test_a_bot_that_stands_in_stops_the_clock_only_if_it_makes_the_move(tmp_path):
    with Server(tmp_path, serve_command(workers__bot_pool__FIXED_DELAY_SECONDS=600)) as server:
        table = started(server, {"creatures": ["Knight"]}, {"hand": ["Trap"]})
        table.play(0, "attack", 2, 1)
        handed = table.do(1, "/stand-in", {"seat": 1, "bot": "easy"})
        time.sleep(0.2)
        assert handed["ticking"] is None
        back = table.do(1, "/stand-in", {"seat": 1, "bot": None})
        assert back["clocks"][1] < handed["clocks"][1] - 0.1

        other = started(server)
        other.do(0, "/stand-in", {"seat": 0, "bot": "easy"})
        wait_for(lambda: other.do(None)["to_move"] == 1, "the bot")
        assert other.do(None)["clocks"][0] == 600


def test_being_asked_for_an_answer_neither_earns_nor_costs_whether_or_not_one_is_held(server):
    for hand, deck in (("Trap", "Pawn"), ("Pawn", "Trap")):
        foe = {"hand": [hand], "deck": ["Pawn", deck]}
        table = started(server, {"creatures": ["Knight"]}, foe)
        assert table.play(0, "attack", 2, 1)["view"]["asking"]["kind"] == "ambush"

        assert table.play(1, "pass")["clocks"][1] == pytest.approx(600)


def test_whoever_asks_to_undo_pays_for_the_wait(server):
    table = started(server)
    table.play(0, "end")
    asked = table.do(0, "/undo", table.now)

    waiting = table.do(1, "/room")
    refused = table.do(1, "/undo/answer", {**table.now, "agree": False})

    assert (waiting["ticking"], waiting["clocks"][1]) == (0, asked["clocks"][1])
    assert refused["clocks"][0] < waiting["clocks"][0] < asked["clocks"][0]
    assert (refused["ticking"], table.do(0)["clocks"][0]) == (1, refused["clocks"][0])


def test_it_is_the_asker_whose_time_runs_out_in_the_wait(server):
    game = position({}, {})
    table = TableClient(server, game, clock=Clock(600, 0))
    game.apply(("end",), events := [])
    ended = Snapshot(2, game, events, 0, [["end"]], clocks=ClockState([0.2, 600], [0, 0], 0, []))
    server.store.add_steps([step_row(table.id, ended)])

    table.do(0, "/undo", table.now)

    result = wait_for(lambda: table.do(None)["result"], "the time to run out")
    assert result == {"winners": [1], "reason": "out of time"}


@pytest.mark.parametrize("game", kt.game_ids())
def test_whoever_runs_out_of_time_loses(server, game):
    table = TableClient(server, kt.new_game(game, seed=1), clock=Clock(0.2, 0))
    while not (state := table.do(None))["time_runs"] and not state["result"]:
        slow = state["to_move"]
        if not (moved := table.play_without_ending(slow)):
            assert game not in LARGE_GAMES
            pytest.skip("it ends before its clocks start")
        slow = moved["to_move"]

    result = wait_for(lambda: table.do(None)["result"], "the time to run out")

    others = [seat for seat in range(len(table.tokens)) if seat != slow]
    assert (result["winners"], table.do(None)["clocks"][slow]) == (others, 0)


def test_a_clock_is_set_with_the_table_but_not_beside_a_battles_own(server):
    def create_table(game="heroes", **more):
        return server.call("/tables", {"game": game, "seats": ["me", "friend"], **more})

    clock = {"seconds": 300, "increment": 2}

    assert server.call(f"/tables/{create_table(clock=clock).json()['id']}").json()["clocks"] == [
        300,
        300,
    ]
    assert "its own clock" in create_table("battles", clock=clock, options=TIMED).text
    assert create_table(clock={"seconds": 0}).status_code == 422


def stop(server, seconds):
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(seconds)
    server.process.send_signal(signal.SIGCONT)


def crash(server, seconds):
    server.kill()
    time.sleep(seconds)
    server.start()


def test_no_time_runs_while_the_host_sleeps_or_is_down_and_none_is_given_back(tmp_path):
    with Server(tmp_path) as server:
        duel = started(server)
        battle = TableClient(server, kt.new_game("battles", seed=1, **TIMED))
        assert battle.do(None)["seconds_left"] == 300
        play_until_time_runs(battle)

        def left():
            return [duel.do(None)["clocks"][0], battle.do(None)["seconds_left"]]

        early, then = left(), time.time()
        wait_for(lambda: uptime.read_others(server.store, then), "the uptime to be written")
        for outage in (crash, stop):
            began, before = time.time(), left()
            outage(server, 1.5)
            after = left()

            awake = time.time() - began - 1.5
            assert all(b - a <= awake for a, b in zip(after, before, strict=True))
            assert all(a < e for a, e in zip(after, early, strict=True))


@pytest.fixture
def wall(monkeypatch):
    """The time of day, which moves only when it is set."""
    wall = SimpleNamespace(now=100.0)
    monkeypatch.setattr(uptime, "time", SimpleNamespace(time=lambda: wall.now))
    return wall


def run(clock, wall, seconds):
    for _ in range(seconds * 2):
        wall.now += 0.5
        clock.tick()


def test_uptime_counts_once_what_two_processes_served_together(wall):
    clock = Uptime([Span(10, 30), Span(20, 40), Span(90, 95)])
    run(clock, wall, 4)
    clock.saved([], [Span(98, 102)])

    assert [clock.since(then) for then in (0, 35, 99, 103, 200)] == [41, 16, 5, 1, 0]


def test_uptime_leaves_out_a_failing_database_from_its_last_write(wall):
    clock = Uptime()
    run(clock, wall, 2)
    clock.database_wrote()
    run(clock, wall, 3)
    clock.database_failed()
    run(clock, wall, 10)
    assert clock.since(100) == 2

    clock.database_wrote()
    run(clock, wall, 1)

    assert (clock.since(100), clock.unsaved()) == (3, [Span(100, 102), Span(115, 116)])
