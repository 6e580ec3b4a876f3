"""A short way in for the one request that a busy server mostly gets: a page's move.

The page hears the result by its socket, so it asks for no answer. The framework's routing would
cost it more than the rules do. Whatever is not plainly well formed takes the usual route.
"""

import re
from http import HTTPStatus

from fastapi import Response
from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from kitchentable.server import moves
from kitchentable.server.refusal import Refusal
from kitchentable.server.routes.access import problem, visit_to
from kitchentable.server.schemas import Move

MOVES = re.compile(r"/api/tables/(\w+)/moves")
NO_ANSWER = "return=minimal"


class Express:
    """It stands behind the door, which has read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = MOVES.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        answer = await _played(path[1], scope) if path else None
        await (answer or self.app)(scope, receive, send)


async def _played(table_id: str, scope: Scope) -> Response | None:
    headers = Headers(scope=scope)
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if headers.get("prefer") != NO_ANSWER or scheme != "Bearer":
        return None
    try:
        body = Move.model_validate_json(scope["body"])
        visit = await visit_to(scope["app"].state.tables, table_id, token, seated=True)
        await moves.move(*visit, body.step, body.run, body.unasked)
    except ValidationError:
        return None
    except Refusal as refusal:
        return problem(refusal.status, str(refusal))
    return Response(status_code=HTTPStatus.NO_CONTENT)
