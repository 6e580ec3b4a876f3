"""A real server in its own process, on loopback, with its own database."""

import re
import subprocess
import sys
import time

import httpx

from kitchentable.server.database import open_database
from kitchentable.server.seating import hashed, lay_seats, new_secret
from kitchentable.server.store import Heading, Store

COMMAND = [sys.executable, "-m", "kitchentable"]


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, folder, command=COMMAND):
        self.folder = folder
        self.command = command
        self.database = folder / "tables.db"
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
        flags = ["serve", "--no-browser", "--port", str(self.port), "--db", str(self.database)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen([*self.command, *flags], stderr=log, cwd=self.folder)

        def announced():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(r"http://127.0.0.1:(\d+)", self.log.read_text())

        found = wait_for(announced, "the server")
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)
        self.http.get("/api/games").raise_for_status()

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()

    def call(self, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        return self.http.request(method, f"/api{path}", json=body, headers=headers)

    def lay(self, game, seats):
        """A table with a game made in Python, as no request may name a seed or a position."""
        id, token = new_secret().encode().hex()[:16], new_secret()
        heading = Heading(id, game.view(None)["game"], {}, hashed(token), hashed(new_secret()))
        self.store.add_table(heading, lay_seats(seats, {}, hashed(token)), game)
        return id, token

    def game(self, id):
        return self.store.read_table(id)[2].game
