"""Starting the server, or saying in one line why it cannot start."""

import errno
import gc
import logging
import signal
import socket
import sys
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from threading import Thread

import uvicorn

from kitchentable.core.errors import CodedError
from kitchentable.server.addresses import ServerAddress
from kitchentable.server.app import create_app
from kitchentable.server.http.guards import MOST_BODY
from kitchentable.server.storage.database import BadDatabase, lock_database, open_database
from kitchentable.server.storage.files import InUse
from kitchentable.server.storage.store import Store

MOST_FILES = 10_240

Tell = Callable[[str, str], None]
"""Tells the user where the server is, given the key of a phrase and a URL."""


class CannotServe(CodedError):
    pass


def run(address: ServerAddress, database: str, browser: bool, verbose: bool, tell: Tell) -> None:
    try:
        with ExitStack() as stack:
            if lock := lock_database(database):
                stack.callback(lock.close)
            listener = stack.enter_context(listen(address.host, address.port))
            address = replace(address, port=listener.getsockname()[1])
            store = Store(open_database(database))
            if lock:
                lock.announce(address.own_url)
            _serve(listener, store, address, browser, verbose, tell)
    except BadDatabase as error:
        raise CannotServe(error.reason) from None
    except InUse as first:
        _open_running_server(first.url, browser, tell)


def _open_running_server(url: str | None, browser: bool, tell: Tell) -> None:
    if not url:
        raise CannotServe("serve.database_in_use")
    if not browser:
        raise CannotServe("serve.database_served_at", url=url)
    tell("serving.already", url)
    webbrowser.open(f"{url}/")


def _serve(
    listener: socket.socket,
    store: Store,
    address: ServerAddress,
    browser: bool,
    verbose: bool,
    tell: Tell,
) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        create_app(store, address),
        log_config=None,
        log_level="info" if verbose else "warning",
        access_log=verbose,
        ws_max_size=MOST_BODY,
        timeout_graceful_shutdown=3,
    )
    _tune()
    _announce(address, tell)
    if browser:
        # The socket is already listening, so the browser's request waits for the server.
        Thread(target=webbrowser.open, args=[f"{address.own_url}/"], daemon=True).start()
    # uvicorn raises the signal again once it has stopped, and a clean stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _announce(address: ServerAddress, tell: Tell) -> None:
    others = [url for url in address.for_friends() if url != address.own_url]
    tell("serving.at", address.own_url)
    for url in others:
        tell("serving.for_friends", url)


def _tune() -> None:
    # A thread that is busy with a preview must yield to the event loop sooner than in 5 ms.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table. It need not look at the program itself, nor come often.
    gc.freeze()
    gc.set_threshold(700, 10, 100)
    with suppress(ImportError, ValueError, OSError):
        import resource

        # The usual limit of 1,024 open files would be that many players.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = MOST_FILES if hard == resource.RLIM_INFINITY else min(MOST_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise CannotServe("serve.port_in_use", port=port) from None
        flag = "--port" if code == errno.EACCES else "--host"
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise CannotServe(
            "serve.cannot_listen", host=host, port=port, cause=cause, flag=flag
        ) from None
    # Accepted sockets inherit this. Without it, each small response waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
