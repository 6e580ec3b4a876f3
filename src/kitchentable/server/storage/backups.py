"""Copying an SQLite database out, and back. Each copy is checked before it takes its name."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kitchentable.server.storage import files
from kitchentable.server.storage.database import BadDatabase, known_revisions, sqlite_path


class Contents(NamedTuple):
    tables: int
    steps: int


def back_up(database: str, file: Path) -> Contents:
    source = _file_of(database)
    if not source.is_file():
        raise BadDatabase("backup.no_database", database=str(source))
    if file.exists():
        raise BadDatabase("backup.file_exists", file=str(file))
    with _scratch_beside(file) as scratch:
        copy, contents = _copy(source, Path(scratch))
        copy.replace(file)
    return contents


def restore(database: str, file: Path) -> tuple[Contents, Path | None]:
    """Also returns where the database that it replaced has been moved."""
    target = _file_of(database).resolve()
    if not file.is_file():
        raise BadDatabase("backup.no_file", file=str(file))
    if target.is_dir() or target == file.resolve():
        raise BadDatabase("backup.bad_target", database=str(target))
    try:
        lock = files.Lock(target)
    except files.InUse:
        raise BadDatabase("backup.in_use", database=str(target)) from None
    with closing(lock), _scratch_beside(target) as scratch:
        copy, contents = _copy(file, Path(scratch))
        aside = _set_aside(target)
        copy.replace(target)
    return contents, aside


def _file_of(database: str) -> Path:
    if (path := sqlite_path(database)) is None:
        raise BadDatabase("backup.not_sqlite")
    return path


def _scratch_beside(file: Path) -> TemporaryDirectory[str]:
    """On the same disk, so that a whole copy can be moved into place in one step."""
    return TemporaryDirectory(prefix=f".{file.name}.", dir=file.parent)


def _copy(source: Path, folder: Path) -> tuple[Path, Contents]:
    """VACUUM INTO reads one snapshot, so moves that are made meanwhile never restart it."""
    copy = folder / "copy"
    files.create_private(copy)
    with closing(sqlite3.connect(source)) as original:
        before = _contents(original, source)
        original.execute("VACUUM INTO ?", [str(copy)])
    with copy.open("rb+") as written:
        os.fsync(written.fileno())
    with closing(sqlite3.connect(copy)) as made:
        [verdict], after = (
            made.execute("PRAGMA integrity_check(1)").fetchone(),
            _contents(made, source),
        )
    if verdict != "ok" or after.tables < before.tables or after.steps < before.steps:
        raise BadDatabase("backup.damaged", file=str(source), cause=verdict)
    return copy, after


def _contents(connection: sqlite3.Connection, path: Path) -> Contents:
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not names >= {"alembic_version", "tables", "steps"}:
        raise BadDatabase("backup.foreign", file=str(path))
    if not {version for (version,) in connection.execute("SELECT * FROM alembic_version")} <= (
        known_revisions()
    ):
        raise BadDatabase("backup.too_new", file=str(path))
    counts = "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM steps)"
    return Contents(*connection.execute(counts).fetchone())


def _set_aside(database: Path) -> Path | None:
    """With its side files, which hold its latest moves and would corrupt any other."""
    present = files.with_side_files(database)
    if not any(file.exists() for file in present):
        return None
    stamp = time.strftime("%Y%m%d-%H%M%S")
    aside = database.with_name(f"{database.name}.replaced-{stamp}")
    while aside.exists():
        aside = aside.with_name(f"{aside.name}+")
    for file, name in zip(present, files.with_side_files(aside), strict=True):
        if file.exists():
            file.rename(name)
    return aside
