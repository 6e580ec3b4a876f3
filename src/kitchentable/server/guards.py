"""What is turned away at the door: foreign pages, large bodies, and too much at once."""

import re
import time
from collections import Counter, deque
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kitchentable.cards.files import reading
from kitchentable.replays import record
from kitchentable.server.addresses import Reach, is_loopback
from kitchentable.server.jobs import client
from kitchentable.server.refusal import Refusal

MOST_BODY = 64 * 1024
CARD_FILES = re.compile(r"/api/workshop/\w+/(sets(/read|/write|/migrate)?|decks/read)")
A_MINUTE = 60
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
RAW_HEADERS = Headers(HEADERS).raw


class Door:
    """Checks Host and Origin, so that a page from elsewhere cannot use a player's server."""

    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self.app = app
        self.reach = reach

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        client.set(scope["client"][0] if scope.get("client") else "")
        most = _most_for(scope["path"])
        try:
            headers = Headers(scope=scope)
            _check_source(self.reach, headers.get("host", "").lower(), headers.get("origin"))
            if len(length := headers.get("content-length", "")) > 9 or int(length or 0) > most:
                raise _too_large(most)
            if scope["type"] == "http":
                receive = await _buffered(scope, receive, most)
        except Refusal as refusal:
            if scope["type"] == "http":
                await JSONResponse({"detail": str(refusal)}, refusal.status)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *RAW_HEADERS]
            await send(message)

        await self.app(scope, receive, with_headers if scope["type"] == "http" else send)


@lru_cache(maxsize=64)
def _check_source(reach: Reach, host: str, origin: str | None) -> None:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        foreign = origin is not None and urlsplit(origin.lower()).netloc != host
    except ValueError:
        name, foreign = "", True
    if not reach.answers_to(name):
        reason = "This server does not answer to that Host. Behind a proxy, give --public-url."
        raise Refusal(HTTPStatus.FORBIDDEN, reason)
    if foreign and not (origin and origin.lower() == reach.public_url):
        raise Refusal(HTTPStatus.FORBIDDEN, "Requests from another site's pages are refused.")


async def _buffered(scope: Scope, receive: Receive, most: int) -> Receive:
    """Read the body now, as one sent in chunks does not say how long it is."""
    messages: deque[Message] = deque()
    size = 0
    while not messages or messages[-1].get("more_body"):
        messages.append(await receive())
        size += len(messages[-1].get("body", b""))
        if size > most:
            raise _too_large(most)
    scope["body"] = b"".join(message.get("body", b"") for message in messages)

    async def replay() -> Message:
        return messages.popleft() if messages else await receive()

    return replay


def _most_for(path: str) -> int:
    if path == "/api/replays":
        return record.MOST_BYTES
    return reading.MOST_BYTES if CARD_FILES.fullmatch(path) else MOST_BODY


def _too_large(most: int) -> Refusal:
    size = f"{most // 1024} KB" if most == MOST_BODY else f"{most // record.MEGABYTE} MB"
    reason = f"This request may be at most {size}."
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)


def rate_limits(reach: Reach) -> dict[str, "RateLimit"]:
    """Through a proxy that does not name its clients, everyone comes from loopback."""
    deeds = {"tables": "lay", "files": "upload", "remarks": "make", "hints": "ask for"}
    exempt = not reach.public_url
    return {what: RateLimit(f"{verb} {A_MINUTE} {what}", exempt) for what, verb in deeds.items()}


class RateLimit:
    def __init__(self, deed: str, loopback_is_exempt: bool) -> None:
        self._deed = deed
        self._loopback_is_exempt = loopback_is_exempt
        self._recent: deque[tuple[float, str]] = deque()
        self._counts: Counter[str] = Counter()

    def admit(self, address: str) -> None:
        if self._loopback_is_exempt and is_loopback(address):
            return
        now = time.monotonic()
        while self._recent and self._recent[0][0] < now - 60:
            self._counts -= Counter([self._recent.popleft()[1]])
        if self._counts[address] >= A_MINUTE:
            reason = f"One address may {self._deed} a minute. Wait a little."
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, reason)
        self._recent.append((now, address))
        self._counts[address] += 1
