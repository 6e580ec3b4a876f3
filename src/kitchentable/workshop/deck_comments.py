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
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, Problem, excerpt
from kitchentable.games.library import Library

FORMAT = re.compile(r"# ?format: ?(.+)", re.IGNORECASE)
CARD = re.compile(r"# Card, text format ([1-9][0-9]{0,3}): (.*)")
ROW = TypeAdapter(Row)


class DeckComments(NamedTuple):
    format: str | None
    rows: list[Row]
    problems: list[Problem]


def read_comments(data: bytes, library: Library) -> DeckComments:
    format, rows, problems, text = None, list[Row](), list[Problem](), ""
    with suppress(Mistake):  # A workbook has none, and the deck's reader reports any other file.
        text = decode(data)
    for number, line in enumerate(re.split("\r\n|\r|\n", text, maxsplit=MOST_ROWS), 1):
        if named := FORMAT.fullmatch(line.strip()):
            if named[1].strip().lower() in library.formats:
                format = named[1].strip().lower()
            else:
                reason = Reason(
                    "workshop.unknown_format", format=excerpt(named[1]), known=library.formats
                )
                problems.append(at_line(number, reason))
        elif card := CARD.fullmatch(line.strip()):
            try:
                row = ROW.validate_json(card[2])
                rows.append(migrated_row(row, int(card[1]), library.vocabulary))
            except ValueError:
                problems.append(at_line(number, Reason("workshop.damaged_card")))
    return DeckComments(format, rows, problems)
