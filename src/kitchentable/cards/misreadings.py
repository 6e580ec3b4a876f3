"""Wordings that the grammar takes, but not in the sense that their writer had in mind."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchentable.cards.problems import Mistake, quoted
from kitchentable.cards.vocabulary import Vocabulary

BEFORE_AN_OBJECT = {
    "to",
    "from",
    "heal",
    "poison",
    "cure",
    "destroy",
    "close",
    "open",
    "return",
    "save",
    "revive",
}
ADJECTIVES = {"FRIENDLY", "ENEMY", "OTHER", "OPEN", "STATE", "ELEMENT"}


class Reading(NamedTuple):
    """Some words, and what they were taken for."""

    terminal: str
    value: str
    written: str


def refuse_misreadings(readings: Sequence[Reading], vocabulary: Vocabulary) -> None:
    for place, reading in enumerate(readings):
        if reading.terminal != "NOUN":
            continue
        start = place - 1
        while start > 0 and readings[start].terminal in ADJECTIVES:
            start -= 1
        if start < 0:
            continue
        opening = readings[start].value
        following = [later.terminal for later in readings[place + 1 : place + 3]]
        if opening in ("a", "another", "target", "random") and following == ["AND", "NOUN"]:
            raise Mistake(
                f"{_words(readings[start : place + 3])} would pick one card or the other. "
                'Write "or", or give each its own sentence.'
            )
        an_object = start > 0 and readings[start - 1].value in BEFORE_AN_OBJECT
        fighters = (vocabulary.term("creature"), *vocabulary.summoned)
        just_one = reading.written.casefold() in fighters
        if opening in ("your", "your opponent's") and an_object and just_one:
            group = f"{'friendly' if opening == 'your' else 'enemy'} {reading.value}"
            raise Mistake(
                f"{_words(readings[start : place + 1])} does not say which. "
                f'Write "target {group}" or "each {group}".'
            )


def _words(readings: Sequence[Reading]) -> str:
    return quoted(" ".join(reading.written for reading in readings))
