"""How often one address may do each costly thing."""

import time
from collections import Counter, deque
from http import HTTPStatus
from typing import Literal

from kitchentable.server.addresses import ServerAddress, is_loopback
from kitchentable.server.refusal import Refusal

Limited = Literal["tables", "files", "chat", "hints"]

MOST_A_MINUTE = 60
CODES: dict[Limited, str] = {
    "tables": "request.too_many_tables",
    "files": "request.too_many_files",
    "chat": "request.too_much_chat",
    "hints": "request.too_many_hints",
}


class RateLimit:
    def __init__(self, code: str, loopback_is_exempt: bool) -> None:
        self._code = code
        self._loopback_is_exempt = loopback_is_exempt
        self._recent: deque[tuple[float, str]] = deque()
        self._counts: Counter[str] = Counter()

    def admit(self, client: str) -> None:
        if self._loopback_is_exempt and is_loopback(client):
            return
        now = time.monotonic()
        while self._recent and self._recent[0][0] < now - 60:
            self._counts -= Counter([self._recent.popleft()[1]])
        if self._counts[client] >= MOST_A_MINUTE:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, self._code, most=MOST_A_MINUTE)
        self._recent.append((now, client))
        self._counts[client] += 1


def rate_limits(address: ServerAddress) -> dict[Limited, RateLimit]:
    """Through a proxy that does not name its clients, everyone comes from loopback."""
    return {name: RateLimit(code, not address.public_url) for name, code in CODES.items()}
