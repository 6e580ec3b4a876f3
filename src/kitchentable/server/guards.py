"""What is turned away at the door: foreign pages, large bodies, and too many new tables."""

import socket
import time
from collections import Counter, deque
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kitchentable.server.refusal import Refusal

MOST_BODY = 64 * 1024
TABLES_A_MINUTE = 60
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def as_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = as_address(name)
    return address.is_loopback if address else name == "localhost"


class Door:
    """Checks Host and Origin, so that a page from elsewhere cannot use a player's server."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self.app = app
        self.private = is_loopback(host)
        own = socket.gethostname().lower()
        self.names = {host.lower(), own, f"{own}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        try:
            self._check(Headers(scope=scope))
            if scope["type"] == "http":
                receive = await _buffered(receive)
        except Refusal as refusal:
            if scope["type"] == "http":
                await JSONResponse({"detail": str(refusal)}, refusal.status)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await self.app(scope, receive, with_headers)

    def _check(self, headers: Headers) -> None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            foreign = origin is not None and urlsplit(origin.lower()).netloc != host
        except ValueError:
            name, foreign = "", True
        # A name could be anyone's, pointed here by DNS. An address cannot.
        if not is_loopback(name) and (self.private or not (as_address(name) or name in self.names)):
            raise Refusal(HTTPStatus.FORBIDDEN, "This server does not answer to that Host.")
        if foreign:
            raise Refusal(HTTPStatus.FORBIDDEN, "Requests from another site's pages are refused.")
        if len(length := headers.get("content-length", "")) > 9 or int(length or 0) > MOST_BODY:
            raise _too_large()


async def _buffered(receive: Receive) -> Receive:
    """Read the body now, as one sent in chunks does not say how long it is."""
    messages: deque[Message] = deque()
    size = 0
    while not messages or messages[-1].get("more_body"):
        messages.append(await receive())
        size += len(messages[-1].get("body", b""))
        if size > MOST_BODY:
            raise _too_large()

    async def replay() -> Message:
        return messages.popleft() if messages else await receive()

    return replay


def _too_large() -> Refusal:
    reason = f"A request may be at most {MOST_BODY // 1024} KB."
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)


class NewTableLimit:
    def __init__(self, deed: str = f"lay {TABLES_A_MINUTE} tables") -> None:
        self._deed = deed
        self._recent: deque[tuple[float, str]] = deque()
        self._counts: Counter[str] = Counter()

    def admit(self, address: str) -> None:
        if is_loopback(address):
            return
        now = time.monotonic()
        while self._recent and self._recent[0][0] < now - 60:
            self._counts -= Counter([self._recent.popleft()[1]])
        if self._counts[address] >= TABLES_A_MINUTE:
            reason = f"One address may {self._deed} a minute. Wait a little."
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, reason)
        self._recent.append((now, address))
        self._counts[address] += 1
