"""Deck lists as plain text: a count and a name on each line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from kitchentable.cards.card import Card, name_key
from kitchentable.cards.encodings import decode
from kitchentable.cards.files import MOST_ROWS, read_bytes
from kitchentable.cards.problems import Mistake, Problem
from kitchentable.cards.sets import CardSet

MOST_CARDS = 1000
MOST_UNKNOWN = 100
MOST_IN_A_LINE = 300

MAIN_HEADINGS = ("hero", "deck", "main", "main deck", "герой", "колода", "основная колода")
SIDE_HEADINGS = ("side", "sideboard", "дополнительная колода")
COUNT_FIRST = re.compile(r"(?P<count>-?[0-9]+)\s*[xх×]?\s+(?P<name>.+)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(?P<name>.+?)\s[xх×] ?(?P<count>[0-9]+)", re.IGNORECASE)


class Entry(NamedTuple):
    line: int | None
    copies: int
    card: Card


@dataclass
class Deck:
    name: str
    leaders: list[Entry] = field(default_factory=list)
    main: list[Entry] = field(default_factory=list)
    side: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """What could not be read. Whether the rest is legal is for the game to say."""

    def cards(self) -> list[Card]:
        """The main deck, by name, so that the order of its lines makes no difference."""
        entries = sorted(self.main, key=lambda entry: entry.card.name)
        return [entry.card for entry in entries for _ in range(entry.copies)]

    def surplus(self, limit: Callable[[Card], int], rule: str) -> Iterator[tuple[int | None, str]]:
        """For each card with too many copies, the line that takes it past its limit."""
        totals, seen = Counter(self.cards()), Counter[Card]()
        for line, count, card in self.main:
            if seen[card] <= limit(card) < seen[card] + count:
                most = f"{limit(card)} is the most ({rule})"
                yield line, f"There are {totals[card]} copies of {card.name}, and {most}."
            seen[card] += count

    def counts(self) -> dict[str, int]:
        return dict(Counter(card.name for card in self.cards()))


def at_line(line: int | None, text: str) -> Problem:
    return Problem(line, text if line is None else f"line {line}: {text}")


def read_deck(path: str | PathLike[str], cards: CardSet) -> Deck:
    try:
        return parse_deck(Path(path).stem, decode(read_bytes(path)), cards)
    except Mistake as mistake:
        return Deck(Path(path).stem, problems=[Problem(None, str(mistake))])


def parse_deck(name: str, text: str, cards: CardSet) -> Deck:
    deck = Deck(name)
    lines = re.split("\r\n|\r|\n", text.rstrip(), maxsplit=MOST_ROWS)
    if len(lines) > MOST_ROWS:
        raise Mistake(f"The file has more than {MOST_ROWS:,} lines.")
    section, total = deck.main, 0
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith(("#", "//")):
            continue
        # No name is this long, so the rest can be left out of the complaint.
        line = line[:MOST_IN_A_LINE]
        heading = name_key(line.strip(":-[] "))
        if heading in (*MAIN_HEADINGS, *SIDE_HEADINGS) and not cards.find(line):
            section = deck.side if heading in SIDE_HEADINGS else deck.main
            continue
        count, card_name = _split(line, cards)
        card = cards.find(card_name)
        if card is None:
            deck.problems.append(at_line(number, cards.not_found(card_name)))
        elif count < 1:
            deck.problems.append(
                at_line(number, f"{card.name} has a count of {count}. Use 1 or more.")
            )
        elif card.kind == card.vocabulary.leader and section is deck.main and count <= MOST_CARDS:
            deck.leaders.append(Entry(number, count, card))
        elif total + count > MOST_CARDS:
            deck.problems.append(at_line(number, f"A deck holds at most {MOST_CARDS:,} cards."))
        else:
            total += count
            section.append(Entry(number, count, card))
        if len(deck.problems) == MOST_UNKNOWN:
            deck.problems.append(at_line(number, "Too much is wrong to read on."))
            break
    return deck


def _split(line: str, cards: CardSet) -> tuple[int, str]:
    found = None if cards.find(line) else COUNT_FIRST.fullmatch(line) or COUNT_LAST.fullmatch(line)
    return (int(found["count"]), found["name"]) if found else (1, line)
