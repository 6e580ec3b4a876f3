"""From words to sentences: where each ends, and which of its readings holds."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kitchentable.cards.language.checks import MOST_NUMBER
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Reading
from kitchentable.cards.language.grammar.sentences import Keywords, Sentence, worded
from kitchentable.cards.language.parsing.chart import Chart, TangledError
from kitchentable.cards.language.parsing.hints import Hints
from kitchentable.cards.language.parsing.languages import languages_of
from kitchentable.cards.language.parsing.layout import without_stops
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import (
    MOST_WORDS,
    QUOTED,
    Word,
    plain,
    split_words,
    too_long,
    written,
)
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

FULL_STOP = re.compile(rf"{QUOTED}|(?P<stop>(?<![0-9])\.|\.(?![0-9]+ (?!times|раз)))", re.I)
HUGE = re.compile("[1-9][0-9]{5,}")
"""Such a number could be taken for a variable."""
JOINING = (",", "and", "then")
REACHING_ON = ("_if", "_unless", "_during", "_may", "until", "chosen")
"""What these rules read may be meant of all that follows in its sentence."""


class ParseError(Mistake):
    def __init__(self, reason: Reason, words_left: int = 0) -> None:
        super().__init__(reason)
        self.words_left = words_left
        """From the word at fault to the end of its sentence."""


class Parsed(NamedTuple):
    sentence: Sentence
    starts_line: bool
    words: tuple[Word, ...]
    """Those between two full stops, of which `reading` is its own part."""
    reading: Reading
    said: frozenset[tuple[str, str]]
    """The name of each rule whose value was dropped, with its words in small letters."""

    def uses(self, name: str) -> bool:
        return any(one.name == name for one in self.reading.walk())

    @property
    def quoted(self) -> str:
        return excerpt(written(self.words[self.reading.start : self.reading.end]))


def full_stops(text: str) -> list[int]:
    """The place of each that ends a sentence."""
    return [found.start() for found in FULL_STOP.finditer(text) if found["stop"]]


def split_sentences(text: str) -> list[str]:
    """What stands between full stops. A piece that begins a new line keeps its line break."""
    text = plain(text)
    stops = full_stops(text)
    pieces = (text[a + 1 : b] for a, b in zip([-1, *stops], [*stops, len(text)], strict=True))
    return [piece.lstrip(" ").rstrip() for piece in pieces if piece.strip()]


def charts_of(words: tuple[Word, ...], game: Vocabulary, names: tuple[str, ...]) -> list[Chart]:
    names = tuple(map(without_stops, names))
    return [Chart(grammar_of(game, language), words, names) for language in languages_of(words)]


@lru_cache(maxsize=4096)
def parse_sentences(
    text: str, vocabulary: Vocabulary, names: tuple[str, ...] = ()
) -> tuple[Parsed, ...]:
    """Parse the text between two full stops. A line break may stand for a missing one."""
    words = split_words(text)
    ends = [place for place, word in enumerate(words) if word.starts_line] + [len(words)]
    if any(end - start > MOST_WORDS for start, end in pairwise(ends)):
        raise Mistake(too_long(written(words)))
    if huge := HUGE.search(text):
        raise Mistake("check.number_too_large", number=excerpt(huge[0]), most=MOST_NUMBER)
    charts = charts_of(words, vocabulary, names)
    try:
        try:
            readings = _best_division(charts, ends)
        except ParseError:
            if not (joint := _joint(charts[0], ends[1])):
                raise
            after = words[joint + 1]._replace(starts_line=True)
            words = (*words[: joint + 1], after, *words[joint + 2 :])
            ends = sorted({*ends, joint, joint + 1})
            readings = _best_division(charts_of(words, vocabulary, names), ends, joint)
    except TangledError:
        raise Mistake("text.tangled", words=excerpt(written(words))) from None
    for reading in readings:
        if reading.end - reading.start > MOST_WORDS:
            raise Mistake(too_long(written(words[reading.start :])))
        if isinstance(reading.value, Mistake):
            raise Mistake(reading.value.reason)
    new_line = text.startswith(("\n", "\r"))
    return tuple(
        Parsed(one.value, new_line or one.start > 0, words, one, frozenset(_said(one, words)))
        for one in readings
    )


def _said(sentence: Reading, words: tuple[Word, ...]) -> Iterator[tuple[str, str]]:
    for one in sentence.walk():
        if one.name.startswith("_"):
            yield one.name, " ".join([word.text for word in words[one.start : one.end]]).casefold()


def _joint(chart: Chart, end: int) -> int:
    """The place of a comma that stands for a full stop, as in "Flying, when this dies…", or 0."""
    words, joints = chart.words, [0]
    for one in chart.read("sentence", 0):
        if one.end + 1 < end and words[one.end].stem in (",", ";", "and"):
            plain = isinstance(one.value, Effect) and all(
                part.name not in REACHING_ON for part in one.walk()
            )
            is_trigger = words[one.end + 1].stem == "when"
            if isinstance(one.value, Keywords) or (plain and is_trigger):
                joints.append(one.end)
    return max(joints)


def _best_division(charts: list[Chart], ends: list[int], joint: int = 0) -> tuple[Reading, ...]:
    """Where a line could end its sentence or not, it does if the next begins with a capital."""
    words = charts[0].words
    best: dict[int, tuple[tuple[int, int, int], tuple[Reading, ...]]] = {0: ((0, 0, 0), ())}
    for start in ends[:-1]:
        if start not in best:
            continue
        if joint and start == joint:
            best[joint + 1] = best[joint]
            continue
        (mistakes, penalty, breaks), before = best[start]
        breaks += 1 if words[start].text.islower() or words[start].stem in JOINING else -1
        for reading in _sentences_from(charts, start, ends):
            score = (
                mistakes + isinstance(reading.value, Mistake),
                penalty + reading.penalty,
                breaks,
            )
            if reading.end not in best or score < best[reading.end][0]:
                best[reading.end] = score, (*before, reading)
    if len(words) in best:
        return best[len(words)][1]
    chart = max(charts, key=lambda chart: chart.furthest)
    if chart.grammar.vocabulary.published:  # Nobody is to mend it, and hints take long.
        raise ParseError(_stuck(chart), len(words) - chart.furthest)
    hints = Hints(chart, max(start for start in best if start <= chart.furthest))
    raise ParseError(hints.reason(), len(words) - hints.place)


def _stuck(chart: Chart) -> Reason:
    """A strange word just before may have passed for a name."""
    words, place = chart.words, chart.furthest
    if place and words[place - 1].shape == "NAME" and not chart.knows(words[place - 1]):
        place -= 1
    before = excerpt(written(words[max(0, place - 4) : place]))
    if place == len(words):
        return Reason("text.unread_ending", before=before)
    return Reason("text.unread_from", words=excerpt(written(words[place : place + 4])))


def _sentences_from(charts: list[Chart], start: int, ends: list[int]) -> Iterator[Reading]:
    """One for each place where it could end."""
    done: set[int] = set()
    for chart in charts:
        readings = chart.read("sentence", start)
        for end in {reading.end for reading in readings}.intersection(ends) - done:
            done.add(end)
            yield _best_of([reading for reading in readings if reading.end == end], chart)


def _best_of(readings: list[Reading], chart: Chart) -> Reading:
    least = min(reading.penalty for reading in readings)
    tied = [reading for reading in readings if reading.penalty == least]
    one, *others = [r for r in tied if not isinstance(r.value, Mistake)] or tied
    if not others:
        return one
    say = (Wording if chart.language == "en" else RussianWording)(chart.grammar.vocabulary)
    mistake = Mistake(
        "text.two_meanings",
        words=excerpt(written(chart.words[one.start : one.end])),
        one=worded(one.value, say),
        other=worded(others[0].value, say),
    )
    return Reading(one.name, one.start, one.end, mistake, least)


def words_left(mistake: Mistake) -> int:
    return mistake.words_left if isinstance(mistake, ParseError) else 0
