"""How a card's text splits into words."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt

MOST_WORDS = 120
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)

SAME_WORD = {
    "an": "a",
    "are": "is",
    "armor": "armour",
    "armors": "armour",
    "defense": "defence",
    "has": "have",
    "whenever": "when",
}

TYPOGRAPHY = str.maketrans("’‘ʼ`´−–—‐‑", "'''''-----", "\u200b\u200e\u200f\u2060\ufeff\u00ad")
WORD = re.compile(
    r"""(?P<CHANGES>[+-]\s?[0-9]+(?:\s?/\s?(?:[+-]\s?[0-9]+|0\b))+)
      | [0-9]+\.[0-9]+
      | (?P<SIZE>[0-9]+(?:\s?/\s?[0-9]+)+)
      | (?P<STRENGTHS>[0-9]+(?:\s?-\s?[0-9]+){2,})
      | (?P<SIGNED>[+-][0-9]+)
      | (?P<NUMBER>[0-9]+)
      | (?P<NAME>[^\W\d_]+(?:(?:'-?|-)[^\W\d_]+)*'?)
      | \S""",
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    stem: str
    shape: str
    """The terminal that it is by its looks alone, if any."""
    starts_line: bool = False


def plain(text: str) -> str:
    """Text without the typography that word processors add."""
    # A footnote mark would become a digit, and join the number before it.
    parts = re.split("([¹²³⁰-⁹])", text.translate(TYPOGRAPHY))
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts)


def stem(word: str) -> str:
    word = word.lower()
    word = SAME_WORD.get(word, word)
    return word[:-2] if word.endswith("oes") else word.removesuffix("s")


def split_words(text: str) -> tuple[Word, ...]:
    return tuple(
        Word(found[0], stem(found[0]), found.lastgroup or "", place == 0)
        for line in text.splitlines()
        for place, found in enumerate(WORD.finditer(line))
    )


def written(words: Iterable[Word]) -> str:
    return re.sub(" (?=[,:;])", "", " ".join(word.text for word in words))


def too_long(sentence: str) -> Reason:
    return Reason("text.too_long", words=excerpt(sentence), most=MOST_WORDS)
