"""`kitchentable backup` and `restore`."""

import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kitchentable.cli import app
from tests.server.auto_player import AutoPlayer
from tests.server.clients import TableClient
from tests.serving import Server

RELEASED = Path(__file__).parents[2] / "fixtures/heroes-1/tables.sqlite"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def refusal(*arguments):
    result = run(*arguments)
    [line] = result.stderr.splitlines()
    assert result.exit_code == 1
    return line


def test_a_backup_taken_during_play_is_restored_and_what_it_replaces_is_kept(tmp_path):
    backup = tmp_path / "backup.db"
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as thread:
        table, busy = TableClient(server), AutoPlayer(server, "heroes")
        seen = table.play(0, "end")
        playing = thread.submit(lambda: [busy.move() for _ in range(15)])
        made = run("backup", backup, "--db", server.database)
        playing.result()
        table.play(1, "end")
        assert "A server is using" in refusal("restore", backup, "--db", server.database)
    assert (made.exit_code, stat.S_IMODE(backup.stat().st_mode)) == (0, 0o600)

    restored = run("restore", backup, "--db", server.database)

    with Server(tmp_path) as table.server:
        assert table.do(0) == seen
    [aside] = [file for file in tmp_path.glob("*.replaced-*") if str(file) in restored.stdout]
    with closing(sqlite3.connect(aside)) as replaced:
        last = "SELECT max(step) FROM steps WHERE table_id = ?"
        assert replaced.execute(last, [table.id]).fetchone() == (3,)


def test_no_backup_is_made_of_nothing_or_written_over_a_file(tmp_path):
    (tmp_path / "empty.db").touch()
    (notes := tmp_path / "notes.txt").write_text("These are my notes. " * 20)
    (source := tmp_path / "tables.db").write_bytes(RELEASED.read_bytes())
    backup = tmp_path / "backup.db"

    assert "There is no database" in refusal("backup", backup, "--db", tmp_path / "missing.db")
    assert "not a database of" in refusal("backup", backup, "--db", tmp_path / "empty.db")
    assert "not a database" in refusal("backup", backup, "--db", notes)
    assert "pg_dump" in refusal("backup", backup, "--db", "postgresql://127.0.0.1/games")
    assert "already there" in refusal("backup", notes, "--db", source)
    assert "No such file" in refusal("backup", tmp_path / "no/backup.db", "--db", source)
    assert {file.name for file in tmp_path.iterdir()} == {"empty.db", "notes.txt", "tables.db"}


@pytest.mark.parametrize("damage", ["cut short", "scribbled on", "empty", "newer"])
def test_a_bad_backup_leaves_the_database_as_it_was(tmp_path, damage):
    whole = RELEASED.read_bytes()
    (database := tmp_path / "tables.db").write_bytes(whole)
    scribbled = whole[:8192] + b"\xff" * (len(whole) - 8192)
    bad = {"cut short": whole[: len(whole) // 2], "scribbled on": scribbled, "empty": b""}
    (backup := tmp_path / "backup.db").write_bytes(bad.get(damage, whole))
    if damage == "newer":
        with closing(sqlite3.connect(backup)) as file, file:
            file.execute("UPDATE alembic_version SET version_num = 'later'")

    assert "backup.db" in refusal("restore", backup, "--db", database)
    assert database.read_bytes() == whole and not list(tmp_path.glob("*replaced*"))
