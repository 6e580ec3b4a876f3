"""Hearing from the other processes that share a PostgreSQL database."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from threading import Event, Thread

import psycopg

from kitchentable.core.saving import to_json
from kitchentable.core.state import Json
from kitchentable.server.storage.database import connection_details
from kitchentable.server.storage.store import CHANNEL, Store

PULSE_SECONDS = 3.0
POLL_SECONDS = 0.25

log = logging.getLogger(__name__)


class Relay(Thread):
    """Calls `hear` with each piece of news, and `rejoin` whenever some may have been missed."""

    def __init__(
        self, store: Store, hear: Callable[[Json], None], rejoin: Callable[[], None]
    ) -> None:
        super().__init__(name="relay", daemon=True)
        self._store, self._hear, self._rejoin = store, hear, rejoin
        self._loop = asyncio.get_running_loop()
        self._closed = Event()
        self._joined = False

    def run(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except psycopg.Error:
                if self._joined:
                    log.warning("Lost the connection to PostgreSQL. Trying again.")
                self._joined = False
                self._closed.wait(POLL_SECONDS)

    def close(self) -> None:
        self._closed.set()
        self.join(2 * POLL_SECONDS)

    def _listen(self) -> None:
        details = connection_details(self._store.engine)
        with psycopg.connect(autocommit=True, **details) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._joined, due = True, 0.0
            self._loop.call_soon_threadsafe(self._rejoin)
            pulse = to_json({"process": self._store.process})
            while not self._closed.is_set():
                # The pulse also finds out a connection that has died in silence.
                if time.monotonic() > due:
                    connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, pulse])
                    due = time.monotonic() + PULSE_SECONDS
                for notice in connection.notifies(timeout=POLL_SECONDS):
                    news = json.loads(notice.payload)
                    if news["process"] != self._store.process and not self._closed.is_set():
                        self._loop.call_soon_threadsafe(self._hear, news)
