"""What must not lose a game, or leave one stuck."""

import asyncio
import random
import resource
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

import kitchentable as kt
from kitchentable.server.storage.records import Clock
from kitchentable.server.workers.bot_pool import FIXED_DELAY_SECONDS, BotPool
from tests.positions import position
from tests.server.auto_player import AutoPlayer
from tests.server.clients import TableClient
from tests.server.refusals import refusal_on
from tests.serving import Server, serve_command, wait_for


def test_a_killed_server_comes_back_to_the_same_question_in_the_middle_of_an_attack(tmp_path):
    with Server(tmp_path) as server:
        game = position({"creatures": ["Knight"]}, {"creatures": ["Pawn"]})
        id, token = server.create_table(game, ["me", "me"])
        move = {"step": 1, "action": ["attack", 2, 1]}
        acknowledged = server.call(f"/tables/{id}/moves", move, token).json()

        server.kill()
        waiting_on_a_bot, _ = server.create_table(position({}, {}, active=1), ["me", "bot:medium"])
        server.start()

        assert server.call(f"/tables/{id}", token=token).json() == acknowledged
        assert acknowledged["view"]["asking"]["kind"] == "defend"
        wait_for(lambda: server.call(f"/tables/{waiting_on_a_bot}").json()["step"] > 1, "the bot")


@pytest.mark.parametrize("kills", [2, pytest.param(50, marks=pytest.mark.soak)])
def test_every_acknowledged_move_outlives_a_kill_during_play(tmp_path, kills):
    chance = random.Random(kills)
    with Server(tmp_path) as server, ThreadPoolExecutor(5) as pool:
        players = [AutoPlayer(server, game) for game in kt.game_ids()]
        for _ in range(kills):
            before = [len(player.acknowledged) for player in players]
            playing = [pool.submit(player.play_until_cut_off) for player in players]
            for player, count in zip(players, before, strict=True):
                wait_for(lambda p=player, n=count: len(p.acknowledged) > n, "a move")
            time.sleep(chance.random() / 4)
            server.process.kill()
            for each in playing:
                each.result()
            server.kill()
            server.start()

        for player in players:
            player.check_all_is_there()
    print(f"\n{kills} kills: {sum(len(p.acknowledged) for p in players)} moves, all kept")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's limits on a process")
def test_a_full_disk_refuses_moves_and_stops_clocks_and_play_goes_on_once_there_is_room(tmp_path):
    with Server(tmp_path) as server:
        id, token = server.create_table(position({}, {}), ["me", "me"])
        bots, _ = server.create_table(position({}, {}, active=1), ["me", "bot:medium"])
        timed = TableClient(server, clock=Clock(600, 0))
        timed.play(0, "end")
        timed.play(1, "end")
        move = {"step": 1, "action": ["end"]}
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        # No file of the server's may grow past this, and its database is larger already.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, most))

        assert server.call(f"/tables/{bots}").json()["step"] == 1
        wait_for(lambda: "The database failed" in server.log.read_text(), "the bot to try")
        refused = server.call(f"/tables/{id}/moves", move, token)
        assert timed.do(None)["clocks"] == timed.do(None)["clocks"]
        assert refused.status_code == 503
        assert "disk may be full. Nothing has changed" in refused.text
        assert refused.json()["code"] == "database.failed"
        assert server.call(f"/tables/{id}").json()["step"] == 1

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
        assert server.call(f"/tables/{id}/moves", move, token).json()["step"] == 2
        wait_for(lambda: server.call(f"/tables/{bots}").json()["step"] > 1, "the bot")
        assert timed.do(None)["clocks"] > timed.do(None)["clocks"]


def kill_workers(server):
    for child in psutil.Process(server.process.pid).children():
        if "spawn_main" in " ".join(child.cmdline()):
            child.kill()


def test_a_bot_whose_process_dies_plays_its_default_and_then_thinks_again(tmp_path):
    with Server(tmp_path) as server:

        def first_move():
            game = position({}, {"hand": ["Knight"]}, active=1)
            id, _ = server.create_table(game, ["me", "bot:medium"])
            wait_for(lambda: server.call(f"/tables/{id}").json()["to_move"] == 0, "the bot")
            return server.store.read_step(id, 2).actions[0]

        assert first_move() == ["play", "Knight"]
        kill_workers(server)

        assert [first_move(), first_move()] == [["end"], ["play", "Knight"]]
        assert "did not answer" in server.log.read_text()

        kill_workers(server)
        AutoPlayer(server, "battles").move()


def test_a_socket_that_stops_reading_holds_up_nobody_and_is_told_why_it_was_closed(tmp_path):
    with Server(tmp_path, serve_command(http__routes__live__HEARTBEAT_SECONDS=0.3)) as server:
        player = AutoPlayer(server, "overworld")
        player.move()
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        how = {"sock": narrow, "max_queue": 1, "compression": None}

        with server.listening(player.id, {"step": 0}, **how) as stalled:
            while "stopped reading" not in server.log.read_text():
                assert len(player.acknowledged) < 5000
                player.move_and_undo()
            steps = []
            with pytest.raises(ConnectionClosed) as closed:
                while True:
                    steps.append(stalled()["step"])

        assert refusal_on(closed) == (4408, "socket.stopped_reading")
        assert steps == list(range(1, len(steps) + 1))
        player.move_and_undo()
        with server.listening(player.id, {"step": steps[-1]}) as again:
            assert again()["step"] == steps[-1] + 1


def test_a_bot_with_no_ambush_in_hand_waits_as_long_as_one_that_has(monkeypatch):
    game = position({"creatures": ["Knight"]}, {"hand": ["Pawn"], "deck": ["Trap"]})
    game.apply(("attack", 2, 1))
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)

    assert asyncio.run(BotPool().choose("hard", game)) == ("pass",)
    assert waits == [FIXED_DELAY_SECONDS]
