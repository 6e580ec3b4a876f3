"""Opening a user's file: its size, and its encoding."""

import codecs
import re
from os import PathLike
from pathlib import Path

from kitchentable.cards.problems import Mistake

MOST_BYTES = 5 * 1024 * 1024
MOST_ROWS = 5000

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Mistake(f"The file cannot be read: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise Mistake(f"The file is larger than {MOST_BYTES // 1024**2} MB.")
    return data


def decode(data: bytes) -> str:
    """Text in Unicode, or in the Western or Cyrillic code page that Windows saves."""
    encoding = next((name for mark, name in BYTE_ORDER_MARKS if data.startswith(mark)), "")
    if not encoding and b"\0" in data[:200]:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", _code_page(data)]:
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        text = text.removesuffix("\x1a")
        if not re.search(r"[\x00-\x08\x0e-\x1f]", text):
            return text
    raise Mistake("The file is not text that I can read. Save it as UTF-8.")


def _code_page(data: bytes) -> str:
    # Cyrillic words are whole runs of high bytes; Western accents and quotes stand alone.
    return "cp1251" if re.search(rb"[\xc0-\xff]{3}", data) else "cp1252"
