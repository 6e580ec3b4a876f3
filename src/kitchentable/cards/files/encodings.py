"""From a file's bytes to its text."""

import re

from kitchentable.cards.files.reading import MOST_BYTES
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Windows, the Mac, DOS and Unix have saved Western and Russian text as.
CODE_PAGES = ("cp1252", "cp1251", "mac-roman", "mac-cyrillic", "cp866", "koi8-r")
# A terminal's colours and DOS's end of file, which are no part of the text.
RESIDUE = r"\x1b\[[0-9;]*m|\x1a\Z"
FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)  # Round a list copied from a chat.
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
LATIN, CYRILLIC = "[A-Za-zÀ-ÖØ-öø-ž]", "[Ѐ-ӿ]"
# The x of "3xПиф" belongs to the count, and the n of "\nПиф" to the escape.
IN_A_WORD = r"(?<!\\)(?!(?<=[0-9 ])[xXхХ][A-ZА-ЯЁ])"
MIXED = re.compile(f"{IN_A_WORD}(?:{LATIN}{CYRILLIC}|{CYRILLIC}{LATIN})")


def decode(data: bytes) -> str:
    import chardet  # Slow to import, and the bundled cards do not need it.

    encoding = chardet.detect(
        re.sub(RESIDUE.encode(), b"", data),
        include_encodings=UNICODE + CODE_PAGES,
        max_bytes=MOST_BYTES,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise Mistake("file.unknown_encoding")
    try:
        text = plain_text(data.decode(encoding))
    except UnicodeDecodeError:
        raise Mistake("file.damaged_text") from None
    # The small letters of either are the capitals of the other.
    if encoding.lower() == "koi8-r" and not text.isascii() and not re.search("[А-ЯЁ]", text):
        raise Mistake("file.ambiguous_encoding")
    # A code page is only ever a guess, and such a word shows that it was the wrong one.
    if encoding.lower() not in UNICODE and (found := mixed_word(text)):
        place, word = found
        line = _line_at(text, place)
        raise Mistake(Reason("file.mixed_alphabets", line=line, word=excerpt(word)), line)
    return text


def plain_text(text: str) -> str:
    text = FENCE.sub("", re.sub(RESIDUE, "", text.removeprefix("\ufeff")))
    if found := CONTROL.search(text):
        raise Mistake(Reason("file.control_character", line=_line_at(text, found.start())))
    return text


def mixed_word(text: str) -> tuple[int, str] | None:
    """The first word with both Latin and Cyrillic letters, and where it is."""
    if not (found := MIXED.search(text)):
        return None
    place = found.start()
    before, after = text[max(place - 30, 0) : place], text[place : place + 30]
    return place, re.split(r"\W", before)[-1] + re.split(r"\W", after)[0]


def _line_at(text: str, place: int) -> int:
    return len(re.split("\r\n|\r|\n", text[:place]))
