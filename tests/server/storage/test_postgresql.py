"""Two server processes on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy

import psutil
import psycopg
import pytest

from kitchentable.server.storage.database import open_database
from kitchentable.server.storage.store import Store
from tests.positions import position
from tests.server.clients import TableClient
from tests.server.published import database, records
from tests.serving import Server, refusal_to_serve, serve_command, wait_for


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """They start together, on an empty database."""
    url = postgres.new_database()
    command = serve_command(
        tables__sync__SILENCE_SECONDS=4.0, tables__background__TAKEOVER_SECONDS=1.0
    )
    servers = [Server(tmp_path_factory.mktemp("server"), command, url) for _ in range(2)]
    for server in servers:
        server.launch()
    try:
        for server in servers:
            server.await_launch()
            server.store = Store(open_database(url))
        yield servers
    finally:
        for server in servers:
            with suppress(psutil.NoSuchProcess):
                server.process.kill()
    for server in servers:
        server.store.engine.dispose()
        assert "Traceback" not in server.log.read_text()
        assert "hunter2" not in server.log.read_text()


def at_both(pair, *arguments):
    here = TableClient(pair[0], *arguments)
    there = copy(here)
    there.server = pair[1]
    return here, there


def test_a_friend_joins_at_one_process_and_the_host_hears_at_the_other(pair):
    created = pair[0].call("/tables", {"game": "tragic", "seats": ["me", "friend"]}).json()
    path = f"/tables/{created['id']}"

    with pair[0].listening(created["id"], {"token": created["token"]}) as host:
        joined = pair[1].call(f"{path}/join", {"invite": created["invite"], "name": "Оля"}).json()

        assert pair[0].call(path, token=joined["token"]).json()["view"]["seat"] == 1
        assert host()["seats"][1]["name"] == "Оля"
    assert pair[0].call(f"{path}/join", {"invite": created["invite"]}).status_code == 409


def test_moves_chat_presence_and_undo_cross_between_processes(pair):
    here, there = at_both(pair)

    with here.listening(0) as first:
        with there.listening(1) as second:
            assert first.room(lambda room: room["connected"] == [0, 1])
            assert second.room(lambda room: room["connected"] == [0, 1])
            here.play(0, "end")
            assert ["end"] in second.step(2)["actions"]
            there.do(1, "/chat", {"text": "Привет"})
            assert first.room(lambda room: room["chat"])["chat"][0]["text"] == "Привет"
            here.do(0, "/undo", here.now)
            assert second.room(lambda room: room["undo"])
            there.do(1, "/undo/answer", {**there.now, "agree": True})
            assert first.step(3)["back_to"] == 1
        assert first.room(lambda room: room["connected"] == [0])


def test_one_move_sent_twenty_times_to_both_is_played_once_and_no_chat_is_lost(pair):
    both = at_both(pair)
    move = {"step": 1, "action": ["end"]}

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda n: both[n % 2].call(0, "/moves", move), range(20)))
        list(pool.map(lambda n: both[n % 2].do(0, "/chat", {"text": str(n)}), range(20)))

    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19
    assert sorted(int(said["text"]) for said in both[0].do(1, "/room")["chat"]) == [*range(20)]


def test_a_finished_game_goes_out_as_a_file_and_comes_back(pair):
    here, there = at_both(pair)
    here.do(0, "/concede", {})

    created = pair[0].http.post("/api/replays", content=there.call(None, "/replay").content).json()

    assert pair[1].call(f"/tables/{created['id']}").json()["result"]["winners"] == [1]


def test_after_postgresql_crashes_and_restarts_the_same_sockets_hear_the_next_move(pair, postgres):
    here, there = at_both(pair)
    with here.listening(0), there.listening(1) as second:
        here.play(0, "end")
        second.step(2)

        postgres.stop()
        refused = here.call(1, "/moves", {"step": 2, "action": ["end"]})
        assert (refused.status_code, "Your game is safe" in refused.text) == (503, True)
        assert pair[1].call("/health").status_code == 503
        postgres.start()

        assert here.play(1, "end")["step"] == 3
        assert second.step(3)["to_move"] == 0
        assert pair[1].call("/health").json()["ok"]


def test_when_one_process_dies_the_other_sees_its_players_go_and_plays_its_bots(pair):
    here, there = at_both(pair, position({}, {"hand": ["Knight", "Pawn"]}), ["me", "bot:hard"])
    with here.listening(None) as watcher:
        with there.listening(0):
            watcher.room(lambda room: room["connected"] == [0])
            there.play(0, "end")
            pair[1].kill()

        wait_for(lambda: here.do(None)["to_move"] == 0, "the bot")
        assert watcher.room(lambda room: room["connected"] == [])
    pair[1].start()


def test_a_newer_database_is_refused_untouched_and_its_password_is_not_shown(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE TABLE alembic_version AS SELECT 'later' AS version_num")

        line = refusal_to_serve("--port", 0, "--db", url)

        assert "newer" in line and "hunter2" not in line
        tables = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert tables.fetchall() == [("alembic_version",)]
        assert database.execute("TABLE alembic_version").fetchall() == [("later",)]


def test_a_database_that_does_not_exist_gets_one_line(postgres):
    line = refusal_to_serve("--port", 0, "--db", postgres.url("nowhere"))

    assert "does not exist" in line and "hunter2" not in line


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf_8_gets_one_line(postgres, encoding):
    url = postgres.new_database(f"ENCODING {encoding} TEMPLATE template0")

    line = refusal_to_serve("--port", 0, "--db", url)

    assert encoding in line and "createdb -E UTF8" in line and "hunter2" not in line


def test_a_collection_is_installed_at_one_process_and_removed_at_the_other(pair):
    path = "/workshop/heroes/collections"
    id = pair[0].http.post(f"/api{path}?install=true", content=database()).json()["id"]

    assert [one["id"] for one in pair[1].call("/collections").json()["installed"]] == [id]
    assert len(pair[0].call(f"{path}/{id}/cards").json()) == len(records())
    pair[1].call(f"{path}/{id}/remove", {})
    assert pair[0].call(f"{path}/{id}/cards").status_code == 404
