"""Saying no, with a status and a reason."""

from http import HTTPStatus


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status
