"""Opening the database, and bringing it up to date."""

import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path

from kitchentable.core.saving import encoded

ADVICE = "Name another with --db."
UPGRADE_LOCK = 0x6B74  # Any number that every process agrees on.
# Without these, a database that vanishes from the network is waited for almost for ever.
PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
MANNERS: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": lambda data: encoded(data).decode(),
}


class BadDatabase(Exception):
    """One line that says what is wrong and what to do."""


def open_database(where: str) -> sa.Engine:
    """A file, a URL, or with neither the file in the user's data folder."""
    shown = "at that URL"
    try:
        if "://" in where:
            url = sa.make_url(where)
            shown = url.set(query={}).render_as_string(hide_password=True)
        else:
            path = (
                Path(where).expanduser() if where else user_data_path("kitchentable") / "tables.db"
            )
            shown = str(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            url = sa.URL.create("sqlite", database=str(path.absolute()))
        if url.get_backend_name() in ("postgresql", "postgres"):
            return _postgresql(url, shown)
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return _sqlite(url, shown)
    except (OSError, ValueError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        cause = str(getattr(error, "strerror", None) or getattr(error, "orig", error))
        first_line = cause.partition("\n")[0]
        raise BadDatabase(
            f"Cannot write to the database {shown}: {first_line}. {ADVICE}"
        ) from error
    raise BadDatabase(f"The database {shown} is not an SQLite file or PostgreSQL. {ADVICE}")


def connection_details(engine: sa.Engine) -> dict[str, Any]:
    """What the driver needs to open a connection of its own."""
    _, details = engine.dialect.create_connect_args(engine.url)
    return dict(details)


def _postgresql(url: sa.URL, shown: str) -> sa.Engine:
    url = url.set(drivername="postgresql+psycopg", query=PATIENCE | dict(url.query))
    engine = sa.create_engine(url, pool_pre_ping=True, **MANNERS)
    with engine.begin() as connection:
        # Processes that start together take turns, and the later ones find nothing to do.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(UPGRADE_LOCK)))
        _upgrade(connection, shown)
    return engine


def _sqlite(url: sa.URL, shown: str) -> sa.Engine:
    engine = sa.create_engine(url, **MANNERS)
    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    with engine.begin() as connection:
        _upgrade(connection, shown)
    raw = engine.raw_connection()
    try:
        raw.cursor().execute("PRAGMA journal_mode = WAL")
    finally:
        raw.close()
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would begin transactions too late to cover a migration, so the engine does it.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _upgrade(connection: sa.Connection, shown: str) -> None:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None and sa.inspect(connection).get_table_names():
        raise BadDatabase(f"The database {shown} belongs to another program. {ADVICE}")
    if version is not None and version not in known:
        raise BadDatabase(f"The database {shown} is from a newer kitchentable. Upgrade to use it.")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    # A write that changes nothing, so that a read-only database fails now, not at a move.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
