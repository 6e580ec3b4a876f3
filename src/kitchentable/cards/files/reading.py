"""Opening a user's file, and how large it may be."""

from os import PathLike
from pathlib import Path
from typing import AnyStr, NamedTuple

from kitchentable.core.problems import Mistake

MOST_BYTES = 5 * 1024 * 1024
MOST_ROWS = 5000


class Formula(str):
    """A workbook's formula that has no result. Any other cell that begins with = is only text."""


class Date(str):
    """A workbook's date or time, which is what a spreadsheet makes of "May 9" or "1-2"."""


class Line(NamedTuple):
    number: int
    cells: list[str]


def read_bytes(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Mistake(f"The file cannot be read: {error.strerror}.") from None
    except ValueError:
        raise Mistake("The file cannot be read: no file can have that name.") from None
    return within_limit(data)


def within_limit(data: AnyStr) -> AnyStr:
    if len(data) > MOST_BYTES:
        raise Mistake(f"The file is larger than {MOST_BYTES // 1024**2} MB.")
    return data
