"""Saying no, with a status and a reason."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


@contextmanager
def unprocessable(kind: type[ValueError] = ValueError) -> Iterator[None]:
    """The rest of the program refuses a wrong value with a sentence, which is passed on."""
    try:
        yield
    except kind as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
