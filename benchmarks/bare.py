"""The baseline for `load`: a FastAPI route that does one synced SQLite insert, and no more."""

import sqlite3
import sys
from threading import Lock

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from kitchentable.server.serve import listen

ROUTES = ("/inline", "/threaded")


class Move(BaseModel):
    step: int
    action: list[str | int]


def main() -> None:
    database = sqlite3.connect(sys.argv[1], isolation_level=None, check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move)"
    )
    app, lock = FastAPI(), Lock()

    @app.post("/threaded")
    def insert(move: Move) -> dict[str, int]:
        with lock:
            database.execute("INSERT INTO moves VALUES (?)", [move.model_dump_json()])
        return {"step": move.step + 1}

    @app.post("/inline")
    async def insert_on_the_loop(move: Move) -> dict[str, int]:
        return insert(move)

    listener = listen("127.0.0.1", 0)
    print(f"127.0.0.1:{listener.getsockname()[1]}", file=sys.stderr, flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])


if __name__ == "__main__":
    main()
