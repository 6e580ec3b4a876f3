"""From a database's bytes to its records, with reprints merged. No card's text is read here."""

import json
import re
from collections.abc import Iterable
from os import PathLike
from typing import NamedTuple

from kitchentable.cards.card import name_key
from kitchentable.cards.files.published.records import MOST_RECORDS, DatabaseFormat, Record
from kitchentable.cards.files.published.rewordings import (
    Rewording,
    by_card,
    read_rewordings,
    write_rewordings,
)
from kitchentable.cards.files.reading import MOST_BYTES, first_bytes, within_limit
from kitchentable.cards.language.checks import MOST_NAME
from kitchentable.core.errors import Reason
from kitchentable.core.problems import BadFile, Mistake, Problem

MOST_DATABASE_BYTES = 10 * 1024 * 1024
REWORDINGS = "rewordings"
"""The one field of a last entry, in an installed database that has been given some."""
MOST_PROBLEMS = 20
OPENING = re.compile(r"\ufeff?\s*\[\s*[{\]]")


class Names(NamedTuple):
    """What the text of one card may mention of the others."""

    cards: frozenset[str] = frozenset()
    classes: frozenset[tuple[str, str]] = frozenset()
    """Each with the type of a card that has it."""


class Database(NamedTuple):
    records: tuple[Record, ...]
    names: Names
    rewordings: tuple[Rewording, ...] = ()


def is_database(data: str | bytes) -> bool:
    """Whether it begins as a JSON list of records does, which no set or deck can."""
    start = data[:1000]
    if isinstance(start, bytes):
        start = start.decode(json.detect_encoding(start), errors="ignore")
    return bool(OPENING.match(start))


def read_cards_file(path: str | PathLike[str]) -> bytes:
    """A database may be larger than any other file."""
    data = first_bytes(path, MOST_DATABASE_BYTES + 1)
    return within_limit(data, MOST_DATABASE_BYTES if is_database(data) else MOST_BYTES)


def read_database(
    name: str, data: str | bytes, format: DatabaseFormat, taken: Iterable[str] = ()
) -> Database:
    """No card is given a name that is `taken`. A problem's line is the number of its record."""
    try:
        entries, rewordings = _entries(data)
        _check_shape(entries, format)
    except Mistake as mistake:
        raise BadFile(name, [Problem(mistake.line, mistake.reason)]) from None
    records, problems = [], []
    for place, entry in enumerate(entries, 1):
        record = format.record(entry) if isinstance(entry, dict) else None
        if record and name_key(record.printed_name) and len(record.printed_name) <= MOST_NAME:
            records.append(record if record.id else record._replace(ids=(f"#{place}",)))
        else:
            reason = Reason("database.bad_record", record=place, most=MOST_NAME)
            problems.append(Problem(place, reason))
    if problems:
        raise BadFile(name, problems[:MOST_PROBLEMS])
    classes = frozenset((one, record.cells["type"]) for record in records for one in record.classes)
    names = Names(frozenset(record.printed_name for record in records), classes)
    return Database(_merged(records, set(map(name_key, taken))), names, tuple(rewordings))


def with_rewordings(data: bytes, rows: Iterable[Rewording]) -> bytes:
    """A sound database, with some rewordings added to any that it has."""
    entries, earlier = _entries(data)
    last = {REWORDINGS: write_rewordings(by_card([*earlier, *rows]).values())}
    return json.dumps([*entries, last], ensure_ascii=False, separators=(",", ":")).encode(
        errors="replace"
    )


def _entries(data: str | bytes) -> tuple[list[object], list[Rewording]]:
    within_limit(data, MOST_DATABASE_BYTES)
    try:
        entries = json.loads(
            data.removeprefix("\ufeff") if isinstance(data, str) else data, strict=False
        )
    except json.JSONDecodeError as error:
        raise Mistake(Reason("database.damaged", line=error.lineno), error.lineno) from None
    except (ValueError, RecursionError):
        raise Mistake("database.not_a_list") from None
    if not isinstance(entries, list) or not entries:
        raise Mistake("database.not_a_list")
    last = entries[-1]
    if isinstance(last, dict) and list(last) == [REWORDINGS]:
        return entries[:-1], read_rewordings(REWORDINGS, str(last[REWORDINGS]))
    return entries, []


def _check_shape(entries: list[object], format: DatabaseFormat) -> None:
    if len(entries) > MOST_RECORDS:
        raise Mistake("database.too_many_records", most=MOST_RECORDS)
    if not any(isinstance(entry, dict) and format.fields <= entry.keys() for entry in entries):
        raise Mistake("database.of_another_game", fields=sorted(format.fields))


def _merged(records: list[Record], reserved: set[str]) -> tuple[Record, ...]:
    """The latest card of a name takes it, and the others add their set."""
    by_name: dict[str, list[Record]] = {}
    for record in records:
        by_name.setdefault(name_key(record.printed_name), []).append(record)
    taken, merged = {*by_name, *reserved}, []
    for key, printings in by_name.items():
        for place, record in enumerate(_distinct(printings)):
            name = _free_name(record, taken) if place or key in reserved else record.printed_name
            taken.add(name_key(name))
            merged.append(record._replace(name=name))
    return tuple(merged)


def _distinct(printings: list[Record]) -> list[Record]:
    """Those with one name that play differently, the latest first."""
    printings = sorted(printings, key=lambda one: (not one.lacks_text, one.age))[::-1]
    by_numbers: dict[object, dict[object, list[Record]]] = {}
    for record in printings:
        numbers = tuple(cell for column, cell in record.cells.items() if column != "rarity")
        by_text = by_numbers.setdefault(numbers, {})
        key: object = (record.hash, record.text.count("+"), record.icons, record.gaps)
        if record.lacks_text:
            key = next(iter(by_text), key)
        by_text.setdefault(key, []).append(record)
    distinct = []
    for by_text in by_numbers.values():
        # The database leaves the classes off many early printings.
        classes = _joined(one.classes for same in by_text.values() for one in same)
        distinct += [_as_one(same, classes) for same in by_text.values()]
    return distinct


def _as_one(same: list[Record], classes: tuple[str, ...]) -> Record:
    ids, sets = _joined(one.ids for one in same), _joined(one.sets for one in same)
    return same[0]._replace(ids=ids, sets=sets, classes=classes)


def _joined(lists: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one for words in lists for one in words))


def _free_name(record: Record, taken: set[str]) -> str:
    marks = [*record.sets[-1:], record.id]
    while True:
        for mark in marks:
            ending = f" [{mark[: MOST_NAME // 2]}]"
            name = record.printed_name[: MOST_NAME - len(ending)] + ending
            if name_key(name) not in taken:
                return name
        marks = [f"#{len(taken)}{marks[-1]}"]
