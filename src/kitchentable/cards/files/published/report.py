"""How much of a database the rules enforce, and what stands in the way most often."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitchentable.cards.files.published.reader import CardReading
from kitchentable.cards.files.published.records import Record
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt

PHRASE = re.compile(r"(?:\{\w+\}|[^\W\d][\w-]*)(?: \{\w+\}| [^\W\d][\w-]*)?")
"""One word or two, without the numbers that differ from card to card."""


class Shares(NamedTuple):
    with_text: int
    """The cards whose text the database or a rewording has."""
    enforced: int
    reworded: int
    """Those of the enforced ones whose text is a rewording."""
    without_text: int


def shares_of(read: Sequence[tuple[Record, CardReading]]) -> Shares:
    known = [reading for record, reading in read if reading.reworded or not record.lacks_text]
    enforced = [reading for reading in known if reading.card.enforced]
    reworded = sum(reading.reworded for reading in enforced)
    return Shares(len(known), len(enforced), reworded, len(read) - len(known))


def unread_phrases(readings: Sequence[CardReading]) -> list[tuple[str, int]]:
    """The words at which reading stops, with the number of cards, the commonest first."""
    counts = Counter(
        phrase
        for reading in readings
        for phrase in dict.fromkeys(_phrase(*fault) for fault in reading.faults)
    )
    return counts.most_common()


def _phrase(sentence: str, why: Reason) -> str:
    if why.code == "text.unread_from":
        words = PHRASE.search(str(why.values["words"]))
        sentence = words[0] if words else sentence
    return excerpt(sentence.rstrip(".,;: "))
