"""How the server says no: an HTTP status, a code with its values, and an English sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any, Self

from typing_extensions import TypedDict

from kitchentable.core.errors import CodedError, Detail, Reason


class Problem(TypedDict):
    """Why a request was refused."""

    detail: str
    """In English."""
    code: str
    values: dict[str, Any]


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: Reason | str, /, **values: Detail) -> None:
        self.status = status
        self.reason = Reason(reason, **values) if isinstance(reason, str) else reason
        self.detail = str(self.reason)

    @classmethod
    def from_error(
        cls, error: ValueError, status: HTTPStatus = HTTPStatus.UNPROCESSABLE_ENTITY
    ) -> Self:
        """The error words itself, since its code may be one of a game's own phrases."""
        text = str(error)
        general = Reason("request.invalid", text=text)
        refusal = cls(status, error.reason if isinstance(error, CodedError) else general)
        refusal.detail = text
        return refusal

    def __str__(self) -> str:
        return self.detail

    def as_json(self) -> Problem:
        values = _with_labels(self.reason.as_json()["values"])
        return {"detail": self.detail, "code": self.reason.code, "values": values}


class Label(str):
    """The name of an upload, such as "The set".

    The engine takes it for a file's name. Where it comes back in an error's values, the client is
    sent its reason instead, and can word that in any language.
    """

    reason: Reason

    @classmethod
    def of(cls, reason: Reason) -> Self:
        label = cls(reason)
        label.reason = reason
        return label


@contextmanager
def unprocessable(kind: type[ValueError] = ValueError) -> Iterator[None]:
    """Turn an error of the engine's into a refusal with the status 422."""
    try:
        yield
    except kind as error:
        raise Refusal.from_error(error) from None


def _with_labels(value: Any) -> Any:
    if isinstance(value, Label):
        return value.reason.as_json()
    if isinstance(value, dict):
        return {name: _with_labels(item) for name, item in value.items()}
    return [_with_labels(item) for item in value] if isinstance(value, list) else value
