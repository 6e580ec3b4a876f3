"""A database's cards in the workshop: each printed text beside its reading, and rewording it."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from kitchentable.cards.card import Card, Row
from kitchentable.cards.files.published.pool import Pool
from kitchentable.cards.files.published.reader import CardReading, read_record
from kitchentable.cards.files.published.records import Record
from kitchentable.cards.files.published.rewordings import (
    Rewording,
    by_card,
    read_rewordings,
    rewording_of,
)
from kitchentable.cards.files.rows import MOST_TEXT, saved_card
from kitchentable.cards.language.classes.names import classes_in
from kitchentable.cards.language.classes.of_a_set import classes_of, knowing
from kitchentable.cards.language.parsing import editing
from kitchentable.cards.language.parsing.languages import CYRILLIC
from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import BadFile, FileProblem, excerpt
from kitchentable.effects.view.faces import Face, face
from kitchentable.workshop.sets import CardDraftCheck, problems_json, reasons_json

BATCH_SECONDS = 1.0


class PublishedCard(TypedDict):
    id: str
    ids: list[str]
    """One for each printing."""
    hash: str
    """Of its printed text, for a rewording."""
    sets: list[str]
    printed: str
    lacks_text: bool
    """The database does not have what the card says."""
    reworded: bool
    face: Face


class RewordingCheck(CardDraftCheck):
    row: Row
    """What to keep, if it has no mistakes."""
    coded_notes: list[FileProblem]
    """Why a part of a printed text is left to be played by hand."""


class RewordingsFile(TypedDict):
    rows: list[Row]
    problems: list[FileProblem]


class ReadCard(NamedTuple):
    card: Card
    shown: PublishedCard


class StoredCard(NamedTuple):
    """A card that has been read, in the standard wording, which is far quicker to read again."""

    row: Row
    reworded: bool


def read_some(pool: Pool, start: int, stored: Sequence[StoredCard]) -> list[ReadCard]:
    """As many cards as a moment allows. `stored` has those from `start` on, if any are."""
    deadline, read = time.monotonic() + BATCH_SECONDS, list[ReadCard]()
    for place, record in enumerate(pool.database.records[start:]):
        if place < len(stored):
            row, reworded = stored[place]
            reading = CardReading(saved_card(row, pool.format.vocabulary), reworded)
        else:
            reading = pool.reading(record)
        read.append(_read_card(record, reading))
        if time.monotonic() > deadline:
            break
    return read


def read_changed(
    pool: Pool, rows: Sequence[Rewording], names: Iterable[str] = ()
) -> tuple[list[ReadCard], list[FileProblem]]:
    """The cards that a player's rows reword, with any that are named, and why a row is unused."""
    wanted, ids, own = set(names), {row.id for row in rows}, by_card(rows)
    read, unused = [], []
    for record in pool.database.records:
        has_a_row = not ids.isdisjoint(record.ids)
        if not (has_a_row or record.name in wanted):
            continue
        reading = pool.reading(record)
        read.append(_read_card(record, reading))
        if has_a_row and not rewording_of(record, own):
            unused.append(Reason("workshop.rewording_outdated", card=record.name))
        elif has_a_row:
            unused += [mistake.at(record.name) for mistake in reading.rewording_mistakes[:1]]
    return read, reasons_json(unused)


def _read_card(record: Record, reading: CardReading) -> ReadCard:
    shown: PublishedCard = {
        "id": record.id,
        "ids": list(record.ids),
        "hash": record.hash,
        "sets": list(record.sets),
        "printed": "\n".join(filter(None, (record.text, *record.doubts))),
        "lacks_text": record.lacks_text,
        "reworded": reading.reworded,
        "face": face(reading.card),
    }
    return ReadCard(reading.card, shown)


def draft(pool: Pool, id: str, text: str, caret: int) -> RewordingCheck:
    """Where the database lacks the text, a Russian one is read as the publisher words its cards."""
    record = next((one for one in pool.database.records if id in one.ids), None)
    if record is None:
        raise CodedError("workshop.no_such_card", id=excerpt(id))
    names, game = pool.database.names, pool.format.vocabulary
    earlier = rewording_of(record, *pool.rewordings)
    row, notes = Rewording(record.id, record.hash, text, earlier.classes if earlier else ""), []
    as_printed = record.lacks_text and CYRILLIC.search(text) and len(text) <= MOST_TEXT
    if as_printed:
        typed = record._replace(text=text, lacks_text=False, doubts=())
        printed = read_record(typed, pool.format, names, row._replace(text=""))
        row = row._replace(text=printed.card.row().get("text", text))
        notes = [reason for _, reason in printed.faults]
    reading = read_record(record, pool.format, names, row)
    classes = classes_of(((classes_in(one), kind, "") for one, kind in names.classes), game)
    text = text[:MOST_TEXT]
    words, mistakes = knowing(game, classes, text), reading.rewording_mistakes
    marks = [] if as_printed else editing.faults(text, words, record.printed_name)
    return {
        "face": face(reading.card),
        "mistakes": list(map(str, mistakes)),
        "coded_mistakes": reasons_json(mistakes),
        "coded_notes": reasons_json(notes),
        "marks": [list(span) for span in marks],
        "completions": editing.completions(text[:caret], words, record.printed_name),
        "text_without_name": text,
        "row": as_row(row._replace(classes="")),
    }


def as_row(rewording: Rewording) -> Row:
    row = {"id": rewording.id, "hash": rewording.hash, "text": rewording.text}
    return row | {"class": rewording.classes} if rewording.classes else row


def read_file(data: bytes) -> RewordingsFile:
    try:
        return {"rows": list(map(as_row, read_rewordings("", data))), "problems": []}
    except BadFile as bad:
        return {"rows": [], "problems": problems_json(bad.problems)}


def without_texts(pool: Pool, held: Iterable[Card]) -> Iterator[Card]:
    """Enough of each card for the rules of a deck, which ask about texts only for copies."""
    read = {card.name: card for card in held}
    for record in pool.database.records:
        cells = {"name": record.name, **record.cells}
        yield read.get(record.name) or saved_card(cells, pool.format.vocabulary)
