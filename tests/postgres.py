"""A real PostgreSQL on loopback. Run as a program, it installs one if the machine has none."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.installing import apt_install

PLACES = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


def find():
    """The folder of its programs."""
    found = [os.environ.get("POSTGRES_BIN")]
    found += [Path(initdb).resolve().parent for initdb in [shutil.which("initdb")] if initdb]
    found += [folder for place in PLACES for folder in sorted(Path("/").glob(place), reverse=True)]
    return next((Path(one) for one in found if one and Path(one, "pg_ctl").exists()), None)


class Postgres:
    def __enter__(self):
        self.programs = find()
        assert self.programs, "PostgreSQL is not installed. Run: make test"
        self.folder = Path(tempfile.mkdtemp(prefix="kitchentable-postgres-"))
        # It refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.numbers = count()
        self._run("initdb", "--no-sync", "-U", "club", "-A", "trust", "-E", "UTF8", "--no-locale")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def url(self, name):
        return f"postgresql://club:hunter2@127.0.0.1:{self.port}/{name}"

    def new_database(self, how=""):
        name = f"club{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {how}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        run = subprocess.run(command, user=self.user, cwd=self.folder, capture_output=True)
        assert run.returncode == 0, run.stderr.decode()


if __name__ == "__main__" and not find():
    apt_install("postgresql")
    if not find():
        sys.exit("The tests need PostgreSQL. Install it, or set POSTGRES_BIN to its bin folder.")
