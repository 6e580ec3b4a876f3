"""Receives what the other processes on a PostgreSQL database send with NOTIFY."""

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

HEARTBEAT_SECONDS = 3.0
POLL_SECONDS = 0.25

log = logging.getLogger(__name__)


class NotificationListener(Thread):
    """Calls `on_notice` with each, and `on_connect` whenever some may have been missed."""

    def __init__(
        self, store: Store, on_notice: Callable[[Json], None], on_connect: Callable[[], None]
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._store, self._on_notice, self._on_connect = store, on_notice, on_connect
        self._loop = asyncio.get_running_loop()
        self._closed = Event()
        self._connected = False

    def run(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except psycopg.Error:
                if self._connected:
                    log.warning("Lost the connection to PostgreSQL. Trying again.")
                self._connected = False
                self._closed.wait(POLL_SECONDS)

    def close(self) -> None:
        self._closed.set()
        self.join(2 * POLL_SECONDS)

    def _listen(self) -> None:
        details = connection_details(self._store.engine)
        with psycopg.connect(autocommit=True, **details) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._connected, due = True, 0.0
            self._loop.call_soon_threadsafe(self._on_connect)
            heartbeat = to_json({"process": self._store.process})
            while not self._closed.is_set():
                # The heartbeat also detects a connection that has died silently.
                if time.monotonic() > due:
                    connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, heartbeat])
                    due = time.monotonic() + HEARTBEAT_SECONDS
                for received in connection.notifies(timeout=POLL_SECONDS):
                    notice = json.loads(received.payload)
                    if notice["process"] != self._store.process and not self._closed.is_set():
                        self._loop.call_soon_threadsafe(self._on_notice, notice)
