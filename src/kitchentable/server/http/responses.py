"""Responses that are built by hand, and how OpenAPI describes files."""

from http import HTTPStatus
from typing import Any

from fastapi import Response

from kitchentable.core.saving import encoded
from kitchentable.server.refusal import Refusal

BYTES = {"schema": {"type": "string", "format": "binary"}}
FILE_BODY = {"requestBody": {"content": {"application/octet-stream": BYTES}}}


def json_response(data: object, status: int = HTTPStatus.OK) -> Response:
    """Without the check against its schema, which would cost more than a move does."""
    return Response(encoded(data), status, media_type="application/json")


def refusal_response(refusal: Refusal) -> Response:
    return json_response(refusal.as_json(), refusal.status)


def returns_file(*media_types: str) -> dict[str, Any]:
    """The keywords of a route that returns a file."""
    content = dict.fromkeys(media_types, BYTES)
    return {"response_class": Response, "responses": {200: {"content": content}}}
