"""Variants of decks with a designer's cards swapped in, so that no deck need be built for them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from zlib import crc32

from kitchentable.cards.card import Card
from kitchentable.cards.files.decks import Deck, Entry
from kitchentable.cards.files.published.pool import Pool
from kitchentable.cards.files.rows import rules_of
from kitchentable.cards.files.sets import CardSet
from kitchentable.games import spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.games.library import Library
from kitchentable.lab.match import Entrant, Match, Source, entrant

COPIES = (3, 2, 1)
AT_ONCE = 2


def custom_cards(library: Library, cards: CardSet) -> list[Card]:
    """Those that are new, or that play otherwise than the bundled card of their name."""
    if isinstance(cards, Pool):  # Published cards are not the designer's to balance.
        return []
    bundled = {card.name: rules_of(card) for card in library.bundled}
    return [card for card in cards if card.enforced and bundled.get(card.name) != rules_of(card)]


def format_option(library: Library, game: str) -> str:
    """The option that chooses a deck's format, in a game that has more than one."""
    choices = spec_of(game).choices
    return next(name for name, values in choices.items() if library.formats[0] in values)


def format_of(library: Library, match: Match) -> str:
    named = (value for value in match.options.values() if value in library.formats)
    return str(next(named, library.formats[0]))


def bundled_decks(library: Library, format: str) -> tuple[Source, ...]:
    """A format that has none of its own takes the first format's."""
    names = tuple(deck.name for deck in library.decks.values() if deck.format == format)
    return names or bundled_decks(library, library.formats[0])


def cards_of(deck: Deck) -> set[Card]:
    return {entry.card for entry in deck.leaders + deck.main}


def with_custom_cards(library: Library, matches: list[Match]) -> list[Match]:
    """Unless each bot was given its deck, they take in new cards, and edited ones that none has."""
    match = matches[0]
    format, boosters = format_of(library, match), spec_of(match.game).boosters
    sealed = not match.among and boosters and format == boosters.format
    if match.decks or sealed or match.options.get("draft") or "position" in match.options:
        return matches
    sets = [library.cards(each.options.get("cards")) for each in matches]
    hosts = match.among or [entrant(name) for name in bundled_decks(library, format)]
    decks = [library.legal(host.lists[0], sets[0], format) for host in hosts]
    names = {card.name for deck in decks for card in deck.leaders + deck.cards}
    present = set(filter(library.bundled.find, names))
    # Both versions take in the same names, so that an edit is compared with what it replaced.
    names = {card.name for cards in sets for card in custom_cards(library, cards)} - present
    if not names:
        return matches
    return [
        replace(each, among=tuple(variants_with(library, cards, format, h, names) for h in hosts))
        for each, cards in zip(matches, sets, strict=True)
    ]


def variants_with(
    library: Library, cards: CardSet, format: str, host: Entrant, names: set[str]
) -> Entrant:
    """Versions of a deck that between them hold each named card that it could, a few at a time."""
    deck = library.read(host.lists[0], cards, format)
    newcomers = [card for card in cards if card.name in names and card not in cards_of(deck)]
    lists: list[Source] = []
    current, taken = deck, 0
    for newcomer in sorted(newcomers, key=lambda card: card.name):
        if found := with_card(library, current, newcomer, format, newcomers):
            current, taken = found, taken + 1
        if taken == AT_ONCE:
            lists.append(as_file(current))
            current, taken = deck, 0
    if taken:
        lists.append(as_file(current))
    return Entrant(host.label, tuple(lists) or host.lists)


def with_card(
    library: Library, deck: Deck, newcomer: Card, format: str, spared: Sequence[Card] = ()
) -> Deck | None:
    """The deck with as many copies of the newcomer as are legal, if any are."""
    ways = _swaps_for(deck, newcomer, spared)
    return next((way for way in ways if not library.broken_rules(way, format)), None)


def _swaps_for(deck: Deck, newcomer: Card, spared: Sequence[Card]) -> Iterator[Deck]:
    """It takes the place of single copies of cards of its type, so that none leaves altogether."""
    if newcomer.kind == newcomer.vocabulary.leader:
        yield Deck(deck.name, [Entry(None, 1, newcomer)], deck.main)
        return
    for copies in COPIES:
        counts = Counter(deck.cards())
        hosts = sorted(
            (card for card in counts if card not in spared),
            key=lambda card: (
                bool(card.output) != bool(newcomer.output),
                counts[card] == 1,
                card.kind != newcomer.kind,
                crc32(f"{newcomer.name} {card.name}".encode()),
            ),
        )
        counts.subtract(hosts[:copies])
        counts[newcomer] = copies
        yield Deck(
            deck.name, deck.leaders, [Entry(None, n, card) for card, n in counts.items() if n]
        )


def as_file(deck: Deck) -> InputFile:
    lines = [f"{entry.copies} {entry.card.name}\n" for entry in deck.leaders + deck.main]
    return InputFile(deck.name, "".join(lines))
