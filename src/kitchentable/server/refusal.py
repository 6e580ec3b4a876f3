"""Saying no, with a status and a reason."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from kitchentable.core.errors import Detail, Reason


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: Reason | str, /, **values: Detail) -> None:
        self.status = status
        self.reason = Reason(reason, **values) if isinstance(reason, str) else reason
        super().__init__(self.reason)


@contextmanager
def unprocessable(kind: type[ValueError] = ValueError) -> Iterator[None]:
    """The rest of the program refuses a wrong value with a sentence, which is passed on."""
    try:
        yield
    except kind as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
