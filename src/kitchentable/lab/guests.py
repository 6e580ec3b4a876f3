"""Decks for a set's new cards, so that a designer can try them before building any."""

from collections import Counter
from collections.abc import Iterator, Sequence
from zlib import crc32

from kitchentable.cards.card import Card
from kitchentable.cards.decks import Deck, Entry
from kitchentable.cards.sets import CardSet
from kitchentable.games.library import Library
from kitchentable.games.papers import Paper
from kitchentable.lab.match import Entrant, Source

COPIES = (3, 2, 1)
AT_ONCE = 2


def new_cards(library: Library, cards: CardSet) -> list[Card]:
    return [card for card in cards if library.bundled.find(card.name) is None]


def with_guests(library: Library, cards: CardSet, format: str, host: Entrant) -> Entrant:
    """Versions of a deck that between them hold each new card that it could, a few at a time."""
    deck = library.read(host.lists[0], cards, format)
    held = {entry.card for entry in deck.leaders + deck.main}
    guests = [card for card in new_cards(library, cards) if card not in held]
    lists: list[Source] = []
    current, taken = deck, 0
    for guest in sorted(guests, key=lambda card: card.name):
        if found := _first_legal(library, _ways_in(current, guest, guests), format):
            current, taken = found, taken + 1
        if taken == AT_ONCE:
            lists.append(_written(current))
            current, taken = deck, 0
    if taken:
        lists.append(_written(current))
    return Entrant(host.label, tuple(lists) or host.lists)


def _first_legal(library: Library, decks: Iterator[Deck], format: str) -> Deck | None:
    return next((deck for deck in decks if not library.judge(deck, format)), None)


def _ways_in(deck: Deck, guest: Card, guests: Sequence[Card]) -> Iterator[Deck]:
    """It takes the place of single copies of cards of its type, so that none leaves altogether."""
    if guest.kind == guest.vocabulary.leader:
        yield Deck(deck.name, [Entry(None, 1, guest)], deck.main)
        return
    for copies in COPIES:
        counts = Counter(deck.cards())
        hosts = sorted(
            (card for card in counts if card not in guests),
            key=lambda card: (
                bool(card.output) != bool(guest.output),
                counts[card] == 1,
                card.kind != guest.kind,
                crc32(f"{guest.name} {card.name}".encode()),
            ),
        )
        counts.subtract(hosts[:copies])
        counts[guest] = copies
        yield Deck(
            deck.name, deck.leaders, [Entry(None, n, card) for card, n in counts.items() if n]
        )


def _written(deck: Deck) -> Paper:
    lines = [f"{entry.copies} {entry.card.name}\n" for entry in deck.leaders + deck.main]
    return Paper(deck.name, "".join(lines))
