"""A deck, read from a list in any of the forms that players have."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.deck_formats import Item, Listing, from_json, from_xml
from kitchentable.cards.files.deck_lines import MOST_IN_A_LINE, from_lines
from kitchentable.cards.files.deck_sheets import COLUMNS, from_sheets
from kitchentable.cards.files.reading import BrokenLine, read_bytes
from kitchentable.cards.files.sets import CardSet
from kitchentable.cards.files.sheets import content_of, has_heading
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, Problem

MOST_CARDS = 1000
MOST_UNKNOWN = 100
NOT_BUNDLED = Reason("deck.mostly_unknown")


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
    notes: list[Reason] = field(default_factory=list)
    """What the reader assumed, or would advise."""
    side_is_a_guess: bool = False

    def cards(self) -> list[Card]:
        """The main deck, by name, so that the order of its lines makes no difference."""
        entries = sorted(self.main, key=lambda entry: entry.card.name)
        return [entry.card for entry in entries for _ in range(entry.copies)]

    def too_many_copies(self, limit: Callable[[Card], int], rule: str) -> Iterator[Problem]:
        """For each card with too many, at the line that takes it past its limit."""
        totals, seen = Counter(self.cards()), Counter[Card]()
        for line, count, card in self.main:
            most = limit(card)
            if seen[card] <= most < seen[card] + count:
                reason = Reason(
                    "deck.too_many_copies",
                    card=card.name,
                    copies=totals[card],
                    most=most,
                    rule=rule,
                )
                yield at_line(line, reason)
            seen[card] += count

    def counts(self) -> dict[str, int]:
        return dict(Counter(card.name for card in self.cards()))


def at_line(line: int | None, reason: Reason) -> Problem:
    return Problem(line, reason if line is None else reason.at(Reason("place.line", line=line)))


def read_deck(path: str | PathLike[str], cards: CardSet) -> Deck:
    try:
        return deck_in(Path(path).stem, read_bytes(path), cards)
    except Mistake as mistake:
        return Deck(Path(path).stem, problems=[Problem(None, mistake.reason)])


def deck_in(name: str, data: str | bytes, cards: CardSet) -> Deck:
    """The deck in a file's bytes or in a text, or why none could be read."""
    try:
        content = content_of(data)
        if isinstance(content, str) and not has_heading(content, COLUMNS[:2], 2):
            return parse_deck(name, content, cards)
        return _matched(name, from_sheets(content, cards), cards)
    except BrokenLine as mistake:
        return Deck(name, problems=[at_line(mistake.line, mistake.reason)])
    except Mistake as mistake:
        return Deck(name, problems=[Problem(mistake.line, mistake.reason)])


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
    printings: dict[str, Card] = {}
    for item in _split_at_gap(listing, deck, cards):
        line, count, spelling, side = item = item._replace(name=item.name[:MOST_IN_A_LINE])
        card = cards.find(spelling)
        # The limit on copies, and Unique, must take them for one card.
        if card and card is not (first := printings.setdefault(cards.printed_name(card), card)):
            deck.notes.append(Reason("deck.two_printings", card=card.name, first=first.name))
            card = first
        if card is None:
            deck.unknown.append(item)
            deck.problems.append(at_line(line, cards.not_found(spelling)))
        elif count < 1:
            reason = Reason("deck.count_too_low", card=card.name, copies=count)
            deck.problems.append(at_line(line, reason))
        elif total * (card.kind != card.vocabulary.leader) + count > MOST_CARDS:
            deck.problems.append(at_line(line, Reason("deck.past_card_limit", most=MOST_CARDS)))
        elif card.kind == card.vocabulary.leader and not side:
            deck.leaders.append(Entry(line, count, card))
        else:
            total += count
            (deck.side if side else deck.main).append(Entry(line, count, card))
        if len(deck.problems) == MOST_UNKNOWN:
            deck.problems.append(at_line(line, Reason("deck.too_many_problems")))
            break
    if len(deck.unknown) >= max(3, min(len(listing.items), MOST_UNKNOWN) / 2):
        deck.notes.append(NOT_BUNDLED)
    return deck


def _split_at_gap(listing: Listing, deck: Deck, cards: CardSet) -> list[Item]:
    """A blank line before the last few cards starts the sideboard, unless it sets a hero apart."""
    items, gap = listing.items, listing.gap

    def is_leader(item: Item) -> bool:
        card = cards.find(item.name)
        return card is not None and card.kind == card.vocabulary.leader

    if gap is None or all(map(is_leader, items[:gap])) or any(map(is_leader, items[gap:])):
        return items
    deck.side_is_a_guess = True
    deck.notes.append(Reason("deck.sideboard_after_gap", line=items[gap].line or 0))
    return [*items[:gap], *(item._replace(side=True) for item in items[gap:])]
