"""A deck, read from a list in any of the forms that players have."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.deck_forms import Item, Listing, from_json, from_xml
from kitchentable.cards.files.deck_lines import MOST_IN_A_LINE, from_lines
from kitchentable.cards.files.deck_sheets import COLUMNS, from_sheets
from kitchentable.cards.files.reading import read_bytes
from kitchentable.cards.files.sets import CardSet
from kitchentable.cards.files.sheets import BrokenLine, content_of, has_heading
from kitchentable.core.problems import Mistake, Problem

MOST_CARDS = 1000
MOST_UNKNOWN = 100
NOT_BUNDLED = (
    "Most of these names are not ours. If they are the publisher's cards, those are not bundled: "
    "to play with them, make a set that has their names, and fill in each one."
)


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
    unknown: list[Item] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What the reader assumed, or would advise."""
    side_is_a_guess: bool = False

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
        return deck_in(Path(path).stem, read_bytes(path), cards)
    except Mistake as mistake:
        return Deck(Path(path).stem, problems=[Problem(None, str(mistake))])


def deck_in(name: str, data: str | bytes, cards: CardSet) -> Deck:
    """The deck in a file's bytes or in a text, or why none could be read."""
    try:
        content = content_of(data)
        if isinstance(content, str) and not has_heading(content, COLUMNS[:2], 2):
            return parse_deck(name, content, cards)
        return _matched(name, from_sheets(content, cards), cards)
    except BrokenLine as mistake:
        return Deck(name, problems=[at_line(mistake.line, str(mistake))])
    except Mistake as mistake:
        return Deck(name, problems=[Problem(mistake.line, str(mistake))])


def parse_deck(name: str, text: str, cards: CardSet) -> Deck:
    start = text.lstrip()[:MOST_IN_A_LINE]
    if start.startswith("{"):
        return _matched(name, from_json(text), cards)
    if start.startswith(("<?xml", "<cockatrice_deck", "<Deck", "<!DOCTYPE")):
        return _matched(name, from_xml(text), cards)
    return _matched(name, from_lines(text, cards), cards)


def _matched(name: str, listing: Listing, cards: CardSet) -> Deck:
    deck, total = Deck(name or listing.title.strip()[:MOST_IN_A_LINE]), 0
    deck.notes += listing.notes
    for item in _with_the_gap_read(listing, deck, cards):
        line, count, spelling, side = item = item._replace(name=item.name[:MOST_IN_A_LINE])
        card = cards.find(spelling)
        if card is None:
            deck.unknown.append(item)
            deck.problems.append(at_line(line, cards.not_found(spelling)))
        elif count < 1:
            deck.problems.append(
                at_line(line, f"{card.name} has a count of {count}. Use 1 or more.")
            )
        elif total * (card.kind != card.vocabulary.leader) + count > MOST_CARDS:
            deck.problems.append(at_line(line, f"A deck holds at most {MOST_CARDS:,} cards."))
        elif card.kind == card.vocabulary.leader and not side:
            deck.leaders.append(Entry(line, count, card))
        else:
            total += count
            (deck.side if side else deck.main).append(Entry(line, count, card))
        if len(deck.problems) == MOST_UNKNOWN:
            deck.problems.append(at_line(line, "Too much is wrong to read on."))
            break
    if len(deck.unknown) >= max(3, min(len(listing.items), MOST_UNKNOWN) / 2):
        deck.notes.append(NOT_BUNDLED)
    return deck


def _with_the_gap_read(listing: Listing, deck: Deck, cards: CardSet) -> list[Item]:
    """A blank line before the last few cards starts the sideboard, unless it sets a hero apart."""
    items, gap = listing.items, listing.gap

    def is_leader(item: Item) -> bool:
        card = cards.find(item.name)
        return card is not None and card.kind == card.vocabulary.leader

    if gap is None or all(map(is_leader, items[:gap])) or any(map(is_leader, items[gap:])):
        return items
    deck.side_is_a_guess = True
    deck.notes.append(
        f"The cards from line {items[gap].line} on are read as the sideboard, "
        "since a blank line sets them apart."
    )
    return [*items[:gap], *(item._replace(side=True) for item in items[gap:])]
