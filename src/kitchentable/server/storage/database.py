"""Opening the database, and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from kitchentable.core.errors import CodedError
from kitchentable.core.saving import encoded
from kitchentable.server.storage import files

POSTGRESQL = ("postgresql", "postgres")
UPGRADE_LOCK = 0x6B74  # Any number that every process agrees on.
# Without these, a database that vanishes from the network is waited for almost for ever.
TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": lambda data: encoded(data).decode(),
}


class BadDatabase(CodedError):
    """One line that says what is wrong and what to do."""


def open_database(where: str) -> sa.Engine:
    """A file, a URL, or with neither the file in the user's data folder."""
    url, shown = _located(where)
    with _as_bad_database(shown):
        return (
            _sqlite(url, shown) if url.get_backend_name() == "sqlite" else _postgresql(url, shown)
        )


def sqlite_path(where: str) -> Path | None:
    url, _ = _located(where)
    return Path(url.database) if url.database and url.get_backend_name() == "sqlite" else None


def lock_database(where: str) -> files.Lock | None:
    """Two servers on one file would not hear of each other's moves. On PostgreSQL they do."""
    path = sqlite_path(where)
    with _as_bad_database(str(path)):
        return files.Lock(path) if path else None


def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}


def connection_details(engine: sa.Engine) -> dict[str, Any]:
    """What the driver needs to open a connection of its own."""
    _, details = engine.dialect.create_connect_args(engine.url)
    return dict(details)


def _located(where: str) -> tuple[sa.URL, str]:
    """Its URL, and what it may be called in a message."""
    if "://" not in where:
        path = Path(where).expanduser() if where else files.default_path()
        return sa.URL.create("sqlite", database=str(path.absolute())), str(path)
    try:
        url = sa.make_url(where)
    except (ValueError, sa.exc.ArgumentError) as error:
        raise BadDatabase("database.bad_url", cause=str(error)) from error
    shown, kind = url.set(query={}).render_as_string(hide_password=True), url.get_backend_name()
    if kind in POSTGRESQL or (kind == "sqlite" and url.database not in (None, "", ":memory:")):
        return url, shown
    raise BadDatabase("database.unsupported", database=shown)


@contextmanager
def _as_bad_database(shown: str) -> Iterator[None]:
    try:
        yield
    except BadDatabase:
        raise
    except (OSError, ValueError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        cause = str(getattr(error, "strerror", None) or getattr(error, "orig", error))
        first_line = cause.partition("\n")[0]
        raise BadDatabase("database.unwritable", database=shown, cause=first_line) from error


def _postgresql(url: sa.URL, shown: str) -> sa.Engine:
    query = TIMEOUTS | dict(url.query) | {"client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=query)
    engine = sa.create_engine(url, pool_pre_ping=True, **ENGINE_OPTIONS)
    with engine.begin() as connection:
        if (encoding := connection.scalar(sa.text("SHOW server_encoding"))) != "UTF8":
            raise BadDatabase("database.not_utf8", database=shown, encoding=encoding)
        # Processes that start together take turns, and the later ones find nothing to do.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(UPGRADE_LOCK)))
        _upgrade(connection, shown)
    return engine


def _sqlite(url: sa.URL, shown: str) -> sa.Engine:
    files.create_private(path := Path(url.database or ""))
    engine = sa.create_engine(url, **ENGINE_OPTIONS)
    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    with engine.begin() as connection:
        _upgrade(connection, shown)
    raw = engine.raw_connection()
    try:
        raw.cursor().execute("PRAGMA journal_mode = WAL")
    finally:
        raw.close()
    files.make_private(path)
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would begin transactions too late to cover a migration, so the engine does it.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.
    connection.execute("PRAGMA foreign_keys = ON")


def _config() -> Config:
    config, folder = Config(), Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _upgrade(connection: sa.Connection, shown: str) -> None:
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None and sa.inspect(connection).get_table_names():
        raise BadDatabase("database.foreign", database=shown)
    if version is not None and version not in known_revisions():
        raise BadDatabase("database.too_new", database=shown)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    # A write that changes nothing, so that a read-only database fails now, not at a move.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
