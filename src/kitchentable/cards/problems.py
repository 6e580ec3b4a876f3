"""What is wrong with a user's file, and how to say so."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

MOST_QUOTED = 60
LEAST_LIKENESS = 0.6


class Problem(NamedTuple):
    line: int | None
    """The file's own line or row, from 1; None for the file as a whole."""
    message: str


class BadFile(ValueError):
    """A set or deck that cannot be used, with every reason."""

    def __init__(self, name: str, problems: Sequence[Problem]) -> None:
        super().__init__(name, problems)
        self.name = name
        self.problems = list(problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return f"{self.name}: {self.problems[0].message}"
        lines = [f"  {problem.message}" for problem in self.problems]
        return "\n".join([f"{self.name} has {len(lines)} problems:", *lines])


class Mistake(ValueError):
    """Something wrong in one cell or sentence. Whoever catches it knows the row."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    found = process.extractOne(
        word,
        list(known),
        scorer=OSA.normalized_similarity,
        processor=str.casefold,
        score_cutoff=LEAST_LIKENESS,
    )
    return found[0] if found else None


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= MOST_QUOTED else f'"{text[:MOST_QUOTED]}…"'


def listed(items: Iterable[str], last: str = "or") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def unknown(what: str, word: str, known: Sequence[str]) -> str:
    """Say that a word is none of a few choices, and which was probably meant."""
    if guess := nearest(word, known):
        return f"I don't know the {what} {quoted(word)}. Did you mean {quoted(guess)}?"
    return f"I don't know the {what} {quoted(word)}. It can be {listed(known)}."
