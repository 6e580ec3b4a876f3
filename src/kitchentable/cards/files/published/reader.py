"""From a record to a card. What cannot be read for certain is kept as `By hand: …`."""

from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.published.abilities import Part, independent, labels_of, parts_of
from kitchentable.cards.files.published.database import Names
from kitchentable.cards.files.published.records import NO_TEXT, DatabaseFormat, Record
from kitchentable.cards.files.published.rewordings import Rewording
from kitchentable.cards.files.published.texts import TextReader, TextReading, Words
from kitchentable.cards.files.rows import MOST_TEXT, saved_card
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.classes.names import CLASS, MOST_CLASSES, classes_in
from kitchentable.cards.language.parsing.by_hand import one_line
from kitchentable.core.errors import Reason


class CardReading(NamedTuple):
    card: Card
    reworded: bool = False
    """Its text is a rewording's."""
    faults: tuple[tuple[str, Reason], ...] = ()
    """Each sentence that is itself at fault, and why. Others may be by hand because of these."""
    rewording_mistakes: tuple[Reason, ...] = ()
    """A rewording that has any is not used."""


def read_record(
    record: Record, format: DatabaseFormat, names: Names, rewording: Rewording | None = None
) -> CardReading:
    classes = (*record.classes, *(rewording.classes.split(",") if rewording else ()))
    words = dict.fromkeys(word for one in classes for word in classes_in(one))
    cells = {"name": record.name, **record.cells, CLASS: " ".join(list(words)[:MOST_CLASSES])}
    if record.name != record.printed_name:
        cells["name_ru"] = record.printed_name
    blank = saved_card(cells, format.vocabulary)
    reader = TextReader(blank, record.printed_name, _words(format, names))
    icons, faults = _icons(record, reader)
    mistakes: tuple[Reason, ...] = ()
    if rewording and rewording.text:
        text, mistakes = reader.reworded(rewording.text, icons)
        if not mistakes:
            return CardReading(_with_text(blank, text), True, tuple(faults))
    text = _printed(record, format, reader, icons, faults)
    return CardReading(_with_text(blank, text), False, tuple(faults), mistakes)


@lru_cache(maxsize=4)
def _words(format: DatabaseFormat, names: Names) -> Words:
    return Words(format.vocabulary, names)


def _icons(record: Record, reader: TextReader) -> tuple[t.Text, list[tuple[str, Reason]]]:
    """All that the card has beside its text."""
    text, faults = t.Text(by_hand=record.gaps), []
    for icon in record.icons:
        more, mistakes = reader.printed(icon.words, text)
        faults += [(icon.name, reason) for reason in mistakes[:1]]
        text = text.plus(t.Text(by_hand=(icon.name,))) if mistakes else more
    return text, faults


def _printed(
    record: Record,
    format: DatabaseFormat,
    reader: TextReader,
    icons: t.Text,
    faults: list[tuple[str, Reason]],
) -> t.Text:
    if record.lacks_text:
        return icons.plus(t.Text(by_hand=(NO_TEXT, *record.doubts)))
    if len(record.text) > MOST_TEXT:
        return icons.plus(t.Text(by_hand=(one_line(record.text), *record.doubts)))
    source = format.mend(record.text)
    whole = reader.printed(source, icons)
    if not (whole.mistakes or record.doubts):
        return whole.text
    parts = parts_of(source, reader)
    at_fault = [(one_line(part.words), part.mistakes[0]) for part in parts if part.mistakes]
    faults += at_fault or [(one_line(source), reason) for reason in whole.mistakes[:1]]
    # Where no one part is at fault, it is not known which of them are sound.
    kept = independent(parts, reader, doubted=bool(record.doubts or not at_fault))
    for attempt in (kept, []):
        text, mistakes = _in_part(parts, attempt, reader, icons)
        if not mistakes and len(attempt) < len(parts) + len(record.doubts):
            break
    for label in labels_of(parts, reader):
        labelled, mistakes = reader.printed(label, text)
        text = text if mistakes else labelled
    return text.plus(t.Text(by_hand=record.doubts))


def _in_part(parts: list[Part], kept: list[Part], reader: TextReader, icons: t.Text) -> TextReading:
    left = t.Text(by_hand=tuple(one for part in parts if part not in kept for one in part.shown))
    if not kept:
        return TextReading(icons.plus(left), ())
    return reader.printed("\n".join(part.words for part in kept), icons.plus(left))


def _with_text(blank: Card, text: t.Text) -> Card:
    return Card(
        blank.vocabulary,
        blank.name,
        blank.kind,
        blank.stats,
        text,
        cost=blank.cost,
        costs_x=blank.costs_x,
        elements=blank.elements,
        classes=blank.classes,
        name_ru=blank.name_ru,
        rarity=blank.rarity,
        elite=blank.elite,
    )
