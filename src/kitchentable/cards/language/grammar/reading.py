"""Some words of a sentence, and what a rule took them for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol, TypeAlias

from kitchentable.cards.language.morphology import can_be
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.words import Word, written
from kitchentable.core.problems import Mistake, excerpt

Parts: TypeAlias = tuple[tuple[str, "Reading"], ...]
"""What filled each slot of a pattern, after its label."""

THIRD_PERSON = frozenset(["3per"])


class Reading:
    __slots__ = ("end", "name", "parts", "penalty", "rule", "start", "value")

    def __init__(
        self,
        name: str,
        start: int,
        end: int,
        value: Any,
        penalty: int = 0,
        rule: Rule | None = None,
        parts: Parts = (),
    ) -> None:
        self.name = name
        self.start = start
        self.end = end
        self.value = value
        """A `Mistake`, if the words are understood and refused."""
        self.penalty = penalty
        self.rule = rule
        self.parts = parts

    def become(self, other: Reading) -> None:
        """Give way to a better reading of the same words."""
        self.value, self.penalty = other.value, other.penalty
        self.rule, self.parts = other.rule, other.parts

    def walk(self) -> Iterator[Reading]:
        """It and all that is inside it, in the order of the words."""
        waiting = [self]
        while waiting:
            yield (reading := waiting.pop())
            waiting += [part for _, part in reversed(reading.parts)]


class Sentence(Protocol):
    """One that is being parsed."""

    words: tuple[Word, ...]
    language: str

    def knows(self, word: Word) -> bool: ...

    def agrees(self, reading: Reading, grammemes: frozenset[str]) -> bool: ...

    def whole(self, name: str, text: str) -> Any: ...

    def before(self, name: str, end: int) -> Iterator[Reading]: ...


class Span(NamedTuple):
    """The words that a pattern has matched, for a rule that needs more than its slots' values."""

    sentence: Sentence
    start: int
    end: int
    parts: Parts

    @property
    def words(self) -> tuple[Word, ...]:
        return self.sentence.words[self.start : self.end]

    @property
    def quoted(self) -> str:
        """For a refusal."""
        return excerpt(written(self.words))

    def has(self, name: str) -> bool:
        """Whether a rule of some name read any of it."""
        return self.first(name) is not None

    def earlier(self, name: str) -> list[Any]:
        """What rules of some name could read before it in its line, the nearest first.

        The reading that wins may not use them all.
        """
        readings = self.sentence.before(name, self.start)
        return [one.value for one in readings if type(one.value) is not Mistake]

    def first(self, name: str) -> Reading | None:
        """The first of its words that a rule of some name read."""
        return next(
            (one for _, part in self.parts for one in part.walk() if one.name == name), None
        )

    def text_of(self, reading: Reading) -> str:
        return written(self.sentence.words[reading.start : reading.end]).casefold()

    def agrees(self, *grammemes: str) -> bool:
        """Whether the noun of its first slot can have some grammemes."""
        return self.sentence.agrees(self.parts[0][1], frozenset(grammemes))

    def agrees_at(self, reading: Reading, *grammemes: str) -> bool:
        """Whether the noun of some part of it can have them."""
        return self.sentence.agrees(reading, frozenset(grammemes))

    def begins_with(self, *grammemes: str) -> bool:
        """Whether its first word, after any "не", can have them."""
        start = self.start + (self.words[0].stem == "не" and self.end > self.start + 1)
        first = Reading("", start, start + 1, None)
        return self.sentence.agrees(first, frozenset(grammemes))

    def has_another_subject(self) -> bool:
        """Whether the last Russian verb before its words is said of a card other than this one."""
        words = self.sentence.words[: self.start]
        verbs = [place for place, word in enumerate(words) if can_be(word.text, THIRD_PERSON)]
        if not verbs or any(word.text in ":;" for word in words[verbs[-1] :]):
            return False
        verb = verbs[-1]
        start = max([0, *(place for place in range(verb) if words[place].text in ",:;")])
        own = [one.end for one in self.sentence.before("this", verb)]
        nouns = self.sentence.before("noun", verb)
        opens_a_trigger = any(word.stem in ("когда", "если") for word in words[start:verb])
        return not opens_a_trigger and any(n.start >= start and n.end not in own for n in nouns)

    def follows(self, *stems: str) -> bool:
        """Whether the word before it is one of these."""
        return self.start > 0 and self.sentence.words[self.start - 1].stem in stems

    def in_quotes(self, name: str) -> Any:
        """What rules of some name make of all that is inside its quotes, or None."""
        return self.sentence.whole(name, str(self.words[0].value))
