"""A fast path for the one request that a busy server mostly gets: a page's move.

The page gets the result by its socket, so it asks for no body. The framework's routing would
cost it more than the rules do. Whatever is not plainly well formed takes the usual route.
"""

import re
from http import HTTPStatus

from fastapi import Response
from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from kitchentable.server.http.bodies import Move
from kitchentable.server.http.dependencies import table_access
from kitchentable.server.http.responses import refusal_response
from kitchentable.server.refusal import Refusal
from kitchentable.server.tables import moves

MOVES = re.compile(r"/api/tables/(\w+)/moves")
NO_BODY = "return=minimal"


class FastMoves:
    """It runs after `RequestGuard`, which has read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = MOVES.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        response = await _played(path[1], scope) if path else None
        await (response or self.app)(scope, receive, send)


async def _played(table_id: str, scope: Scope) -> Response | None:
    headers = Headers(scope=scope)
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if headers.get("prefer") != NO_BODY or scheme != "Bearer":
        return None
    try:
        body = Move.model_validate_json(scope["body"])
        access = await table_access(scope["app"].state.tables, table_id, token, seated=True)
        await moves.move(*access, body.step, body.all_actions, body.unasked)
    except ValidationError:
        return None
    except Refusal as refusal:
        return refusal_response(refusal)
    return Response(status_code=HTTPStatus.NO_CONTENT)
