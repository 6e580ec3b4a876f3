"""Starting the server, or saying in one line why it cannot start."""

import errno
import logging
import socket
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

import uvicorn

from kitchentable.server.app import create_app
from kitchentable.server.database import BadDatabase, open_database
from kitchentable.server.guards import MOST_BODY
from kitchentable.server.store import Store


class CannotServe(Exception):
    pass


def run(host: str, port: int, database: str, browser: bool) -> None:
    listener = listen(host, port)
    try:
        store = Store(open_database(database))
    except BadDatabase as error:
        listener.close()
        raise CannotServe(str(error)) from None
    logging.basicConfig(format="%(levelname)s %(message)s")
    config = uvicorn.Config(
        create_app(store, host),
        log_level="warning",
        access_log=False,
        ws_max_size=MOST_BODY,
        timeout_graceful_shutdown=3,
    )
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{shown}:{listener.getsockname()[1]}/"
    print(f"Kitchen Table is at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
    if browser:
        # The socket is already listening, so the browser's request waits for the server.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is in use. Stop what is using it, or choose another with "
                "kitchentable serve --port."
            ) from None
        flag = "--port" if code == errno.EACCES else "--host"
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise CannotServe(
            f"Cannot listen on {host}:{port}: {cause}. Choose another {flag}."
        ) from None
    # Accepted sockets inherit this. Without it, each small answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
