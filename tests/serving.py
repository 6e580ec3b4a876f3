"""A real server in its own process, on loopback, with its own database."""

import json
import re
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import replace

import httpx
import psutil
from typer.testing import CliRunner
from websockets.sync.client import connect

from kitchentable.cli import app
from kitchentable.server.storage.database import open_database
from kitchentable.server.storage.records import TableConfig
from kitchentable.server.storage.store import Store
from kitchentable.server.tables.new_games import new_seats
from kitchentable.server.tokens import hashed, new_id, new_secret
from tests import forking
from tests.server.refusals import check_response

COMMAND = [sys.executable, "-m", "kitchentable"]


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def serve_command(**constants):
    """A command whose server has other constants, each named as folder__module__CONSTANT."""
    lines = ["from importlib import import_module", "from kitchentable.cli import main"]
    # Tests keep every core busy, so bots of a low priority would starve.
    for name, value in ({"workers__pool__NICENESS": 0} | constants).items():
        module, _, constant = name.replace("__", ".").rpartition(".")
        lines.append(f"import_module('kitchentable.server.{module}').{constant} = {value!r}")
    return [sys.executable, "-c", "; ".join([*lines, "main()"])]


def refusal_to_serve(*flags):
    run = CliRunner().invoke(app, ["serve", "--no-browser", *map(str, flags)])
    assert run.exit_code == 1
    [line] = run.stderr.splitlines()
    return line


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def __call__(self):
        return json.loads(self.connection.recv(timeout=30))

    def step(self, number):
        while (message := self()).get("step") != number:
            assert message.get("step", 0) < number, "a step was skipped"
        return message

    def room(self, wanted):
        """The first room that is as wanted."""
        deadline = time.monotonic() + 30
        while not ((room := self().get("room")) and wanted(room)):
            assert time.monotonic() < deadline, room
        return room


class Server:
    """Its client checks every refusal that any test meets."""

    def __init__(self, folder, command=None, database=None, flags=()):
        self.flags = flags
        self.folder = folder
        self.command = command or serve_command()
        self.database = database or folder / "tables.db"
        self.log = folder / "server.log"
        self.port = 0

    def __enter__(self):
        self.start()
        self.store = Store(open_database(str(self.database)))
        return self

    def __exit__(self, *_):
        self.kill()
        self.store.engine.dispose()

    def start(self):
        """A restart keeps the port, as a player's would."""
        self.launch()
        self.await_launch()

    def launch(self):
        flags = ["serve", "--no-browser", "--port", str(self.port), "--db", str(self.database)]
        self.process = forking.start([*self.command, *flags, *self.flags], self.folder, self.log)

    @property
    def alive(self):
        with suppress(psutil.NoSuchProcess):
            return self.process.status() != psutil.STATUS_ZOMBIE
        return False

    def await_launch(self):
        def announced():
            assert self.alive, self.log.read_text()
            return re.search(r"http://127.0.0.1:(\d+)", self.log.read_text())

        found = wait_for(announced, "the server")
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=False)
        self.http.event_hooks["response"].append(lambda sent: check_response(sent, self.folder))
        self.http.get("/api/health").raise_for_status()

    def kill(self):
        self.http.close()
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.wait()

    def call(self, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        return self.http.request(method, f"/api{path}", json=body, headers=headers)

    def create_table(self, game, seats):
        """A table with a game made in Python, as no request may name a seed or a position."""
        id, tokens = self.create_table_with_friends(game, seats)
        return id, tokens[0]

    def create_table_with_friends(self, game, seats=None, clock=None, options=None):
        """Gives its id, the host's token, and then each friend's."""
        seats = seats or ["me", *["friend"] * (game.players - 1)]
        id, tokens = new_id(), [new_secret()]
        taken = new_seats(seats, {}, hashed(tokens[0]))
        for seat in [seat for seat in taken if seat.free]:
            tokens.append(new_secret())
            taken[seat.seat] = replace(seat, token_hash=hashed(tokens[-1]))
        game_id = game.view(None)["game"]
        hashes = hashed(tokens[0]), hashed(new_secret())
        config = TableConfig(id, game_id, options or {}, *hashes, clock)
        self.store.add_table(config, taken, game)
        return id, tokens

    @contextmanager
    def listening(self, id, hello, **how):
        with connect(f"ws://127.0.0.1:{self.port}/api/tables/{id}/live", proxy=None, **how) as ws:
            ws.send(json.dumps(hello))
            yield Socket(ws)

    def game(self, id):
        return self.store.read_table(id).current.game
