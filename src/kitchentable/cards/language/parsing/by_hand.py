"""`By hand: …` keeps the rest of its line as it is, for the players to carry out."""

import re

from kitchentable.cards.language.words import QUOTED

LABEL = r"(?:by[ \xa0]hand|вручную)[ \xa0]*:"
LINE = re.compile(
    rf"""(?im)(?:^|(?<=[.!\r])|(?<=[.!]["»”)]))[^\S\r\n]*"""
    rf"(?P<line>{LABEL}(?P<words>[^\r\n]*))|{QUOTED}"
)
"""It begins a sentence, and is not in quotes."""


def one_line(words: str) -> str:
    """Some words as `Text.by_hand` holds them."""
    return " ".join(re.sub(r"[\x00-\x1f]", " ", words).split())


def split_by_hand(source: str) -> tuple[str, tuple[str, ...]]:
    """The text with each such line blanked, so that other words keep their places; and those."""
    kept = []
    for found in _lines(source):
        start, end = found.span("line")
        source = source[:start] + " " * (end - start) + source[end:]
        kept.append(one_line(found["words"]))
    return source, tuple(kept)


def ends_by_hand(source: str) -> bool:
    return any(found.end() == len(source) for found in _lines(source))


def _lines(source: str) -> list[re.Match[str]]:
    if not re.search(LABEL, source, re.I):
        return []
    return [found for found in LINE.finditer(source) if found["line"]]
