"""Opening a user's file, and how large it may be."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from kitchentable.core.problems import Mistake

MOST_BYTES = 5 * 1024 * 1024
MOST_ROWS = 5000

Content = TypeVar("Content", bound=str | bytes)


class Formula(str):
    """A workbook's formula that has no result. Any other cell that begins with = is only text."""


class Date(str):
    """A workbook's date or time, which is what a spreadsheet makes of "May 9" or "1-2"."""


class BrokenLine(Mistake):
    """Its reason does not say which line, so whoever reports it adds the line or the row."""

    line: int


class Line(NamedTuple):
    number: int
    cells: list[str]


def read_bytes(path: str | PathLike[str]) -> bytes:
    return within_limit(first_bytes(path, MOST_BYTES + 1))


def first_bytes(path: str | PathLike[str], most: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Mistake("file.unreadable", cause=str(error.strerror)) from None
    except ValueError:
        raise Mistake("file.impossible_name") from None


def within_limit(data: Content, most: int = MOST_BYTES) -> Content:
    if len(data) > most:
        raise Mistake("file.too_large", megabytes=most // 1024**2)
    return data
