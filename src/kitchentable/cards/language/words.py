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
    "libraries": "deck",
    "library": "deck",
    "whenever": "when",
}

PLURALS = (
    (r"(kni|wi)ves$", r"\1fe"),
    (r"(l|ar|ie|ea)ves$", r"\1f"),
    (r"(zomb|pix|faer|gen|valkyr|brown|rook|magp)ies$", r"\1ie"),
    (r"ies$", "y"),
    (r"(ch|sh|ss|x|hero)es$", r"\1"),
    (r"men$", "man"),
    (r"^mice$", "mouse"),
    (r"^geese$", "goose"),
    (r"(?<![su])s$", ""),
)

PUNCTUATION = str.maketrans("’‘ʼ`´−–—‐‑", "'''''-----")
TYPOGRAPHY = PUNCTUATION | str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff\u00ad")
WORD = re.compile(
    r"""(?P<CHANGES>[+-]\s?[0-9]+(?:\s?/\s?(?:[+-]\s?[0-9]+|0\b))+)
      | [0-9]+\.[0-9]+
      | (?P<SIZE>[0-9]+(?:\s?/\s?[0-9]+)+)
      | (?P<STRENGTHS>[0-9]+(?:\s?-\s?[0-9]+){2,})
      | (?P<SIGNED>[+-][0-9]+)
      | (?P<NUMBER>[0-9]+|\([0-9]+\)|\{[0-9]+\})
      | \{[Tt]\}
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
    if text.isascii():
        return text.replace("`", "'")
    # A footnote mark would become a digit, and join the number before it.
    parts = re.split("([¹²³⁰-⁹])", text.translate(TYPOGRAPHY))
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts)


def stem(word: str) -> str:
    word = word.lower()
    word = SAME_WORD.get(word, word)
    return word[:-2] if word.endswith("oes") else word.removesuffix("s")


def singular(noun: str) -> str:
    """Of a summoned creature's name, which is only ever shown."""
    for ending, replacement in PLURALS:
        if re.search(ending, noun, re.IGNORECASE):
            return re.sub(ending, replacement, noun, flags=re.IGNORECASE)
    return noun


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
