"""Checks that come before any route: the Host, the Origin and the size of the body."""

import re
from collections import deque
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kitchentable.cards.files import reading
from kitchentable.cards.files.published.database import MOST_DATABASE_BYTES
from kitchentable.core.errors import Reason
from kitchentable.replays import record
from kitchentable.server.addresses import ServerAddress
from kitchentable.server.http.responses import refusal_response
from kitchentable.server.refusal import Refusal
from kitchentable.server.workers.jobs import client_address

MOST_BODY = 64 * 1024
CARD_FILES = re.compile(
    r"/api/workshop/\w+/(sets(/read|/write|/migrate)?|decks/read"
    r"|rewordings/(read|write)|collections/\w+/rewordings)"
)
DATABASES = re.compile(r"/api/workshop/\w+/collections")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
RAW_HEADERS = Headers(HEADERS).raw


class RequestGuard:
    """With it, a page from elsewhere cannot use a player's server. It adds `HEADERS` too."""

    def __init__(self, app: ASGIApp, address: ServerAddress) -> None:
        self.app = app
        self.address = address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        client_address.set(scope["client"][0] if scope.get("client") else "")
        most = _most_for(scope["path"])
        try:
            headers = Headers(scope=scope)
            _check_source(self.address, headers.get("host", "").lower(), headers.get("origin"))
            if len(length := headers.get("content-length", "")) > 9 or int(length or 0) > most:
                raise _too_large(most)
            if scope["type"] == "http":
                receive = await _buffered(scope, receive, most)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send)
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *RAW_HEADERS]
            await send(message)

        await self.app(scope, receive, with_headers if scope["type"] == "http" else send)


@lru_cache(maxsize=64)
def _check_source(address: ServerAddress, host: str, origin: str | None) -> None:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        foreign = origin is not None and urlsplit(origin.lower()).netloc != host
    except ValueError:
        name, foreign = "", True
    if not address.answers_to(name):
        raise Refusal(HTTPStatus.FORBIDDEN, "request.wrong_host")
    if foreign and not (origin and origin.lower() == address.public_url):
        raise Refusal(HTTPStatus.FORBIDDEN, "request.wrong_origin")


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
    if DATABASES.fullmatch(path):
        return MOST_DATABASE_BYTES
    return reading.MOST_BYTES if CARD_FILES.fullmatch(path) else MOST_BODY


def _too_large(most: int) -> Refusal:
    if most < record.MEGABYTE:
        size = Reason("request.kilobytes", size=most // 1024)
    else:
        size = Reason("request.megabytes", size=most // record.MEGABYTE)
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "request.too_large", most=size)
