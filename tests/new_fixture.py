"""`python -m tests.new_fixture GAME` keeps a save and a database from the middle of a game."""

import json
import sqlite3
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import kitchentable as kt
from tests.server.clients import TableClient
from tests.serving import Server

FIXTURES = Path(__file__).with_name("fixtures")
MOVES = 5


def add_fixture(game_id, fixtures=FIXTURES):
    game = kt.new_game(game_id, seed=0)
    folder = next(path for n in count(1) if not (path := fixtures / f"{game_id}-{n}").exists())
    with TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        table = TableClient(server, game, ["me"] * game.players)
        for _ in range(MOVES):
            table.play_without_ending(0)
        game = server.game(table.id)
        expected = {
            "action": game.default_action(),
            "log": table.do(0, "/log"),
            "table": table.id,
            "token": table.tokens[0],
            "view": table.do(0)["view"],
        }
        folder.mkdir()
        (folder / "expected.json").write_text(json.dumps(expected), encoding="utf-8")
        (folder / "save.json").write_text(kt.dumps(game), encoding="utf-8")
        with closing(sqlite3.connect(server.database)) as database:
            database.execute("VACUUM INTO ?", [str(folder / "tables.sqlite")])
    return folder


if __name__ == "__main__":
    print(add_fixture(sys.argv[1]))
