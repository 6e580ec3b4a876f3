"""What is wrong with a user's file, and how to say so."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from kitchentable.core.errors import CodedError, Detail, Reason

MOST_QUOTED = 60
LEAST_LIKENESS = 0.6
AS_LIKE = 0.1


class FileProblem(TypedDict):
    """A `Problem`, as JSON."""

    line: int | None
    message: str
    """In English."""
    code: str
    values: dict[str, Any]


class Problem(NamedTuple):
    line: int | None
    """The file's own line or row, from 1; None for the file as a whole."""
    reason: Reason

    @property
    def message(self) -> str:
        return str(self.reason)

    def as_json(self) -> FileProblem:
        reason = self.reason
        values = reason.as_json()["values"]
        return {"line": self.line, "message": self.message, "code": reason.code, "values": values}


class BadFile(CodedError):
    """A set or deck that cannot be used, with every reason."""

    def __init__(self, name: str, problems: Sequence[Problem]) -> None:
        super().__init__("file.bad", name=name, problems=[problem.reason for problem in problems])
        self.args = (name, problems)
        self.name = name
        self.problems = list(problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return f"{self.name}: {self.problems[0].message}"
        lines = [f"  {problem.message}" for problem in self.problems]
        return "\n".join([f"{self.name} has {len(lines)} problems:", *lines])


class Mistake(CodedError):
    """Something wrong in one cell or sentence. Whoever catches it may know the row."""

    def __init__(self, reason: Reason | str, line: int | None = None, /, **values: Detail) -> None:
        super().__init__(reason, **values)
        self.line = line


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(nearest_few(word, known)), None)


def nearest_few(word: str, known: Iterable[str]) -> list[str]:
    """The likeliest, and up to two more that are almost as like it."""
    from rapidfuzz import process  # Slow to import, and sound files never need it.
    from rapidfuzz.distance import OSA

    found = process.extract(
        word,
        list(known),
        scorer=OSA.normalized_similarity,
        processor=str.casefold,
        score_cutoff=LEAST_LIKENESS,
        limit=3,
    )
    return [name for name, likeness, _ in found if likeness > found[0][1] - AS_LIKE]


def excerpt(text: str) -> str:
    """A user's words, short enough to repeat."""
    text = " ".join(text.split())
    return text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}…"


def unknown_word(what: Detail, word: str, known: Sequence[str]) -> Reason:
    """That a word is none of a few choices, and which was probably meant."""
    guess = nearest(word, known)
    hint = Reason("word.did_you_mean", guess=excerpt(guess)) if guess else None
    reason = Reason("word.unknown", what=what, word=excerpt(word))
    return reason.hinting(hint or Reason("word.can_be", known=list(known)))
