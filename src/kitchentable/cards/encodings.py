"""Telling a text file's encoding from its bytes.

Old code pages carry no mark, and any of them decodes almost any file. So each is tried, and the
one is kept in which the words look like words: a wrong one gives "cafÈ" or "рЙЖ".
"""

import codecs
import re
from collections.abc import Iterator
from itertools import islice

from kitchentable.cards.problems import Mistake

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Windows, the Mac, DOS and Unix have saved Western and Russian text as, likeliest first.
CODE_PAGES = ("cp1252", "cp1251", "mac-roman", "mac-cyrillic", "cp866", "koi8-r")
MOST_SAMPLED = 2000
MOST_ODD = 0.1
COMMONEST_RUSSIAN = set("оеаинтсрвл")

SMALL, CAPITAL = "a-zß-ïñ-öø-üœ", "A-ZÀ-ÏÑ-ÖØ-ÜŒ"
WESTERN = rf"(?![À-ü]{{3}}|[À-ü]{{2}}$)(?:[{CAPITAL}]?[{SMALL}]+|[{CAPITAL}]{{2,}}|[A-Z])"
RUSSIAN = "(?![ъыьЪЫЬ])(?:[А-ЯЁа-яё][а-яё]+|[А-ЯЁ]{2,}|(?i:[авикосухя]))"
OPENING = "[«„“‘](?![а-яёß-ü])"
WORD = re.compile(
    rf"(?:{OPENING})?(?:{WESTERN}(?:[’–—]{WESTERN})*|{RUSSIAN}(?:[–—]{RUSSIAN})*)[»”“’…™®]*"
    "|[–—…«»“”’•№×€£°©]+"
)
NOT_ASCII = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f\xa0][^\x00-@\[-`{-\x7f\xa0]{0,100}")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(data: bytes) -> str:
    text = _unicode(data)
    if text is None:
        text = _in_code_page(data)
    text = COLOUR_CODE.sub("", text).removesuffix("\x1a")
    if found := CONTROL.search(text):
        line = len(re.split("\r\n|\r|\n", text[: found.start()]))
        raise Mistake(f"The file is not plain text: line {line} has a control character.")
    return text


def _unicode(data: bytes) -> str | None:
    encoding = next((name for mark, name in BYTE_ORDER_MARKS if data.startswith(mark)), "")
    start = data[:200]
    if not encoding and start.count(0) * 20 > len(start):
        encoding = "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise _unreadable() from None
        return None


def _in_code_page(data: bytes) -> str:
    oddness, _, text = min(_readings(data), key=lambda reading: reading[:2])
    if oddness > MOST_ODD:
        raise _unreadable()
    return text


def _readings(data: bytes) -> Iterator[tuple[float, int, str]]:
    """For each code page: its share of odd words, how unlikely it is otherwise, and the text."""
    for rank, code_page in enumerate(CODE_PAGES):
        try:
            text = data.decode(code_page)
        except UnicodeDecodeError:
            continue
        words = [found[0] for found in islice(NOT_ASCII.finditer(text), MOST_SAMPLED)]
        odd = sum(not WORD.fullmatch(word) for word in words)
        russian = re.findall("[А-ЯЁа-яё]", "".join(words))
        rare = sum(letter not in COMMONEST_RUSSIAN for letter in russian)  # So is any capital.
        yield odd / max(len(words), 1), rank + rare, text


def _unreadable() -> Mistake:
    return Mistake("I cannot tell how the file's text is encoded. Save it as UTF-8.")
