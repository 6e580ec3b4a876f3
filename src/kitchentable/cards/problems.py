"""What is wrong with a user's file, and how to say so."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

MOST_QUOTED = 60
LEAST_LIKENESS = 0.6
AS_LIKE = 0.1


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
    """Something wrong in one cell or sentence. Whoever catches it may know the row."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(nearest_few(word, known)), None)


def nearest_few(word: str, known: Iterable[str]) -> list[str]:
    """The likeliest, and up to two more that are almost as like it."""
    found = process.extract(
        word,
        list(known),
        scorer=OSA.normalized_similarity,
        processor=str.casefold,
        score_cutoff=LEAST_LIKENESS,
        limit=3,
    )
    return [name for name, likeness, _ in found if likeness > found[0][1] - AS_LIKE]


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
