"""Whatever goes wrong with a request is answered with `detail`, `code` and `values`."""

from collections.abc import Sequence
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException

from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.server.http.page import Page, wants_a_page
from kitchentable.server.http.responses import refusal_response
from kitchentable.server.refusal import Refusal

MOST_FAULTS = 5
FRAMEWORK_CODES = {
    HTTPStatus.BAD_REQUEST: "request.unreadable",
    HTTPStatus.NOT_FOUND: "request.not_found",
    HTTPStatus.METHOD_NOT_ALLOWED: "request.wrong_method",
}
# By pydantic's type of error: our code, and the key of its context that holds the limit.
LIMITS = {
    "greater_than_equal": ("request.field_too_small", "ge"),
    "less_than_equal": ("request.field_too_large", "le"),
    "too_short": ("request.field_too_short", "min_length"),
    "too_long": ("request.field_too_long", "max_length"),
    "string_too_short": ("request.field_too_short", "min_length"),
    "string_too_long": ("request.field_too_long", "max_length"),
}
FAULTS = {
    "missing": "request.field_missing",
    "extra_forbidden": "request.field_unknown",
    "json_invalid": "request.field_not_json",
    "literal_error": "request.field_not_a_choice",
    "string_pattern_mismatch": "request.field_bad_character",
    "string_unicode": "request.field_bad_character",
}


def add_error_handlers(app: FastAPI, page: Page) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return refusal_response(refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal_response(_refusal_of(error.errors()))

    @app.exception_handler(HTTPException)
    async def refused_by_the_framework(request: Request, error: HTTPException) -> Response:
        status = HTTPStatus(error.status_code)
        if status == HTTPStatus.NOT_FOUND and wants_a_page(request):
            return page.index(request, status)  # It says so in its reader's language.
        refusal = Refusal(status, FRAMEWORK_CODES.get(status, "request.refused"))
        refusal.detail = error.detail
        response = refusal_response(refusal)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def crashed(request: Request, error: Exception) -> Response:
        """The error is then raised again and logged. Its words could give anything away."""
        return refusal_response(Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "request.crashed"))


def _refusal_of(faults: Sequence[ErrorDetails]) -> Refusal:
    """If a request has the right shape, the error of one of our own validators is the refusal."""
    faults_of_shape = [fault for fault in faults if fault["type"] != "value_error"][:MOST_FAULTS]
    if not faults_of_shape:
        return Refusal.from_error(faults[0]["ctx"]["error"])
    reasons = [_reason(fault).at(excerpt(_place(fault))) for fault in faults_of_shape]
    refusal = Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "request.malformed", faults=reasons)
    # Scripts are given pydantic's own words, which are the more exact.
    words = "; ".join(f"{_place(fault)}: {fault['msg']}" for fault in faults_of_shape)
    refusal.detail = f"The request is malformed. {words}."
    return refusal


def _place(fault: ErrorDetails) -> str:
    return ".".join(map(str, fault["loc"]))


def _reason(fault: ErrorDetails) -> Reason:
    """It never repeats the value that was sent, which may be a secret."""
    kind = fault["type"]
    if kind in LIMITS:
        code, limit = LIMITS[kind]
        return Reason(code, limit=fault["ctx"][limit])
    if kind.endswith(("_type", "_parsing")):
        return Reason("request.field_wrong_type")
    return Reason(FAULTS.get(kind, "request.field_invalid"))
