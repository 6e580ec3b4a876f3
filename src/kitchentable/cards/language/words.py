"""How a card's text splits into words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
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
    "does": "do",
    "armor": "armour",
    "armors": "armour",
    "defense": "defence",
    "has": "have",
    "libraries": "deck",
    "library": "deck",
    "s": "is",
    "u": "you",
    "ur": "your",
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
    (r"(?<![su'])s$", ""),
)

PUNCTUATION = str.maketrans("’‘ʼ`´−–—‐‑ー", "'''''------")
TYPOGRAPHY = PUNCTUATION | str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff\u00ad")
SYNONYMS = {
    "&": "and",
    "allied": "friendly",
    "arent": "aren't",
    "atk": "attack",
    "beginning": "start",
    "cannot": "can't",
    "cant": "can't",
    "cast": "play",
    "damage": "wound",
    "dmg": "wound",
    "doesnt": "doesn't",
    "dont": "don't",
    "every": "each",
    "exhaust": "close",
    "exhausted": "tapped",
    "fewer": "les",
    "foe": "enemy",
    "grave": "graveyard",
    "hitpoint": "hp",
    "inflict": "deal",
    "isnt": "isn't",
    "morgue": "graveyard",
    "opp": "opponent",
    "ready": "open",
    "str": "strength",
    "tap": "close",
    "til": "until",
    "till": "until",
    "untap": "open",
    "wont": "won't",
}
"""Stems that match each other in any pattern."""
QUOTED = r""""[^"\n]+"|“[^“”\n]+”|„[^„“”\n]+[“”]|«(?:[^«»\n]|«[^«»\n]*»)+»"""
FIGURE = r"(?:[0-9]+|[XxХх]\b)"
NEGATION = r"[Nn]on(?=-[^\W\d_]|token|creature|legendary)|non(?=[a-z]{4})|[Нн]е(?=-[А-яЁё])"
"""It is a word of its own, but for in the name that follows a token's numbers."""
CONTRACTED = (
    r"\b(?:he|she|that)(?=s\b)"
    r"|(?:(?<=[Ii]f\ )|(?<=[Ww]hen\ )|(?<=[Ww]hile\ ))it"
    r"(?=s\ (?!attached|equipped)(?:an?|not|your|ur|in|dead|alive|hurt|hit|[a-z]+ed)\b)"
)
"""What comes before an "'s" that has lost its apostrophe, as in "if hes hurt"."""
WORD = re.compile(
    rf"""(?P<QUOTED>{QUOTED})
      | (?P<CHANGES>[+-]\s?{FIGURE}(?:\s?/\s?(?:[+-]\s?{FIGURE}|0\b))+)
      | [0-9]+\.[0-9]+
      | (?P<SIZE>{FIGURE}(?:\s?/\s?{FIGURE})+)
      | (?P<STRENGTHS>[0-9]+(?:\s?-\s?[0-9]+){{2,}})
      | (?P<SIGNED>\+{FIGURE}|-(?:[0-9]+|[XХ]\b))
      | (?P<DIGITS>[0-9]+|\([0-9]+\)|\{{[0-9]+\}})
      | \{{[^\W\d_]+\}}
      | '[Ss]\b
      | {CONTRACTED}
      | (?<!/[0-9]\ )(?:{NEGATION})
      | (?P<NAME>[^\W\d_]+(?:(?:'(?![Ss]\b)-?|-)[^\W\d_]+)*)
      | \S""",
    re.VERBOSE,
)
SHAPES = tuple(WORD.groupindex)


class Word(NamedTuple):
    text: str
    stem: str
    shape: str
    """What it is by its looks alone, if anything: one of `SHAPES`."""
    starts_line: bool = False

    @property
    def value(self) -> str | int:
        """For a slot of its shape. A Russian Х is an X."""
        if self.shape == "DIGITS":
            return int(self.text.strip("(){}"))
        if self.shape == "QUOTED":
            return self.text[1:-1]
        return self.text if self.shape == "NAME" else self.text.upper().replace("Х", "X")


def plain(text: str) -> str:
    """Text without the typography that word processors add."""
    if text.isascii():
        return text.replace("`", "'")
    # A footnote mark would become a digit, and join the number before it.
    parts = re.split("([¹²³⁰-⁹])", text.translate(TYPOGRAPHY))
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts)


@lru_cache(maxsize=16384)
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
    """A full stop inside closing quotes ends the line too."""
    words = []
    for line in text.splitlines():
        starts = True
        for found in WORD.finditer(line):
            word, shape = found[0], found.lastgroup or ""
            words.append(Word(word, stem(word), shape, starts))
            starts = shape == "QUOTED" and word[-2] == "."
    return tuple(words)


def written(words: Iterable[Word]) -> str:
    spaced = " ".join([word.text for word in words])
    return re.sub(r" (?=[,:;']|s\b)", "", spaced).replace("non - ", "non-")


def too_long(sentence: str) -> Reason:
    return Reason("text.too_long", words=excerpt(sentence), most=MOST_WORDS)
