"""An SQLite database as a file: where it is, who may read it, and which server has it."""

import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

PRIVATE = 0o600
SIDE_FILES = ("-wal", "-shm")


class InUse(Exception):
    def __init__(self, url: str | None) -> None:
        self.url = url
        """That of the server that has it, if it has said."""


def default_path() -> Path:
    return user_data_path("kitchentable") / "tables.db"


def with_side_files(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in ("", *SIDE_FILES)]


def create_private(path: Path) -> None:
    """It holds every hidden card. SQLite gives its side files the same permissions."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(PRIVATE)


def make_private(path: Path) -> None:
    """A file that its owner has shared with only a group stays so."""
    for file in with_side_files(path):
        with suppress(FileNotFoundError, PermissionError):
            if file.stat().st_mode & stat.S_IROTH:
                file.chmod(PRIVATE)


class Lock:
    """Only one process serves a file. It holds a write open in a small database beside it.

    That works wherever SQLite does, and ends with the process, however the process ends.
    """

    def __init__(self, database: Path) -> None:
        database = database.resolve()
        path = database.with_name(f".{database.name}.lock")
        create_private(path)
        self._held = sqlite3.connect(path, timeout=0.5, isolation_level=None)
        try:
            self._held.execute("BEGIN IMMEDIATE")
            self._held.execute("CREATE TABLE IF NOT EXISTS server (url)")
            self.announce(None)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise InUse(self._holder()) from None

    def announce(self, url: str | None) -> None:
        """Tell whoever finds the file in use where it is being served."""
        self._held.execute("REPLACE INTO server (rowid, url) VALUES (1, ?)", [url])
        self._held.execute("COMMIT")
        self._held.execute("BEGIN IMMEDIATE")

    def close(self) -> None:
        self._held.close()

    def _holder(self) -> str | None:
        with suppress(sqlite3.Error):
            return next((url for (url,) in self._held.execute("SELECT url FROM server")), None)
        return None
