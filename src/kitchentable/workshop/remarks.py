"""What an exported deck says in its comment lines: its format, and the cards of its own."""

import re
from contextlib import suppress
from typing import NamedTuple

from pydantic import TypeAdapter

from kitchentable.cards.card import Row
from kitchentable.cards.files.decks import at_line
from kitchentable.cards.files.encodings import decode
from kitchentable.cards.files.reading import MOST_ROWS
from kitchentable.cards.migrations import migrated_row
from kitchentable.core.errors import listed
from kitchentable.core.problems import Mistake, Problem, quoted
from kitchentable.games.library import Library

FORMAT = re.compile(r"# ?format: ?(.+)", re.IGNORECASE)
CARD = re.compile(r"# Card, text format ([1-9][0-9]{0,3}): (.*)")
ROW = TypeAdapter(Row)


class Remarks(NamedTuple):
    format: str | None
    rows: list[Row]
    problems: list[Problem]


def remarks_in(data: bytes, library: Library) -> Remarks:
    format, rows, problems, text = None, list[Row](), list[Problem](), ""
    with suppress(Mistake):  # A workbook has none, and the deck's reader reports any other file.
        text = decode(data)
    for number, line in enumerate(re.split("\r\n|\r|\n", text, maxsplit=MOST_ROWS), 1):
        if named := FORMAT.fullmatch(line.strip()):
            if named[1].strip().lower() in library.formats:
                format = named[1].strip().lower()
            else:
                known = listed(library.formats, "and")
                said = f"This game has no format {quoted(named[1])}. It has {known}."
                problems.append(at_line(number, said))
        elif card := CARD.fullmatch(line.strip()):
            try:
                row = ROW.validate_json(card[2])
                rows.append(migrated_row(row, int(card[1]), library.vocabulary))
            except ValueError:
                said = "The card on this line is damaged, or is from a later version."
                problems.append(at_line(number, said))
    return Remarks(format, rows, problems)
