"""Starting and stopping: what is printed, and what stops the server with one clear line."""

import signal
import socket
import sqlite3
import stat
import subprocess
import webbrowser
from contextlib import closing

import ifaddr
import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

import kitchentable as kt
from kitchentable.cli import app
from kitchentable.server import addresses
from kitchentable.server.addresses import ServerAddress
from kitchentable.server.storage.database import open_database
from tests.positions import position
from tests.serving import COMMAND, Server, refusal_to_serve, serve_command, wait_for


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        flags = ["--port", str(busy.getsockname()[1]), "--db", tmp_path / "tables.db"]
        run = subprocess.run([*COMMAND, "serve", *flags], capture_output=True, text=True)

    [line] = run.stderr.splitlines()
    assert run.returncode == 1
    assert "is in use" in line
    assert "--port" in line


@pytest.mark.parametrize("place", ["notes.txt", "notes.txt/tables.db", "."])
def test_an_unwritable_database_gets_one_line(tmp_path, place):
    (tmp_path / "notes.txt").write_text("These are my notes. " * 20)

    line = refusal_to_serve("--port", 0, "--db", tmp_path / place)

    assert "Cannot write to the database" in line
    assert "--db" in line


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        ("CREATE TABLE alembic_version AS SELECT 'later' AS version_num", "newer"),
    ],
)
def test_a_database_that_is_not_this_versions_is_refused_untouched(tmp_path, script, words):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    before = path.read_bytes()

    assert words in refusal_to_serve("--port", 0, "--db", path)
    assert path.read_bytes() == before


def test_a_second_server_on_one_file_points_to_the_first_until_that_dies(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with Server(tmp_path) as server:
        (link := tmp_path / "link.db").symlink_to(server.database)

        assert f"already being served at {server.url}" in refusal_to_serve(
            "--port", 0, "--db", link
        )
        again = CliRunner().invoke(app, ["serve", "--port", server.port, "--db", str(link)])
        assert (again.exit_code, opened) == (0, [f"{server.url}/"])

        server.kill()
        server.start()


@pytest.mark.parametrize(("mode", "kept"), [(None, 0o600), (0o644, 0o600), (0o640, 0o640)])
def test_the_database_is_not_for_everyone_to_read_and_is_synced_in_full(tmp_path, mode, kept):
    path = tmp_path / "tables.db"
    if mode:
        path.touch()
        path.chmod(mode)

    engine = open_database(str(path))

    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        connection.exec_driver_sql("SELECT * FROM tables")
        assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [kept] * 3
    engine.dispose()


def test_ctrl_c_stops_the_server_quietly(tmp_path):
    with Server(tmp_path, COMMAND) as server:
        id, _ = server.create_table(kt.new_game("heroes", seed=1), ["bot:hard", "bot:hard"])
        wait_for(lambda: server.call(f"/tables/{id}").json()["step"] > 1, "a bot to be thinking")

        server.process.send_signal(signal.SIGINT)

        assert server.process.wait(30) == 0
        assert len(server.log.read_text().splitlines()) == 1


def test_sigterm_closes_sockets_and_leaves_one_whole_file_and_no_secret_in_the_log(tmp_path):
    with Server(tmp_path, COMMAND, flags=["--verbose"]) as server:
        created = server.call("/tables", {"game": "heroes", "seats": ["me", "friend"]}).json()
        path = f"/tables/{created['id']}"
        joined = server.call(f"{path}/join", {"invite": created["invite"]}).json()
        server.call(f"{path}/chat", {"text": "Good luck"}, joined["token"])
        server.call(f"{path}/moves", {"step": "bad"}, created["token"])
        server.store.engine.dispose()
        with server.listening(created["id"], {"token": created["token"]}) as receive:
            receive()
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                receive()

        assert (server.process.wait(30), closed.value.rcvd.code) == (0, 1012)
        assert [file.name for file in tmp_path.glob("tables.db*")] == ["tables.db"]
        log, stored = server.log.read_text(), server.database.read_bytes()
        assert f"POST /api{path}/chat" in log and "Traceback" not in log
        for secret in (created["token"], created["invite"], joined["token"]):
            assert secret not in log and secret.encode() not in stored


def test_behind_a_proxy_it_answers_to_its_public_name_and_tells_it_to_friends(tmp_path):
    with Server(tmp_path, flags=["--public-url", "https://Club.test/"]) as server:
        public = {"Host": "club.test", "Origin": "https://club.test"}

        def status(**headers):
            return server.http.get("/api/health", headers=public | headers).status_code

        assert (status(), status(Host=f"127.0.0.1:{server.port}")) == (200, 200)
        assert (status(Host="other.test"), status(Origin="https://other.test")) == (403, 403)
        assert server.call("/addresses").json() == ["https://club.test"]
        assert "Friends can reach it at https://club.test/" in server.log.read_text()


def test_listening_everywhere_it_finds_the_addresses_that_friends_can_use(monkeypatch):
    ips = [
        "127.0.0.1",
        "172.17.0.1",
        "169.254.3.4",
        "192.168.122.1",
        "10.0.0.23",
        ("fd00::5", 0, 0),
    ]
    adapters = [ifaddr.Adapter("net", "net", [ifaddr.IP(ip, 24, "net")]) for ip in ips]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_address", lambda family: "10.0.0.23")

    offered = [f"http://{ip}:80" for ip in ("10.0.0.23", "192.168.122.1", "172.17.0.1")]
    assert ServerAddress("0.0.0.0", 80).for_friends() == offered
    assert ServerAddress("::", 80).for_friends() == ["http://[fd00::5]:80"]
    assert ServerAddress("127.0.0.1", 80).for_friends() == []
    assert ServerAddress("0.0.0.0", 80).shown_to("192.168.1.7") == []


def test_idle_tables_leave_memory_and_come_back_but_a_watched_one_stays(tmp_path):
    with Server(tmp_path, serve_command(tables__registry__IDLE_SECONDS=0.4)) as server:
        (idle, token), (watched, _) = (
            server.create_table(position({}, {}), ["me", "me"]) for _ in "ab"
        )
        with server.listening(watched, {}) as receive:
            receive()
            moved = server.call(f"/tables/{idle}/moves", {"step": 1, "action": ["end"]}, token)
            wait_for(lambda: server.call("/health").json()["tables"] == 1, "one to leave")
        wait_for(lambda: server.call("/health").json()["tables"] == 0, "both to leave")

        assert server.call(f"/tables/{idle}", token=token).json() == moved.json()
