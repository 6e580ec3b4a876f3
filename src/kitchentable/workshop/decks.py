"""What a deck builder is told of a deck, and the deck as plain text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from kitchentable.cards.card import Card, Row
from kitchentable.cards.files.decks import Deck, Entry, at_line
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.errors import listed
from kitchentable.core.problems import FileProblem, Problem
from kitchentable.games.library import Library
from kitchentable.workshop.remarks import FORMAT, remarks_in
from kitchentable.workshop.sets import faults_of, sound_cards, unborrowed


class Stack(TypedDict):
    name: str
    count: int
    line: int | None


class Prospect(TypedDict):
    """What a hero could make of a pool."""

    name: str
    cards: int
    enough: bool


class DeckReport(TypedDict):
    title: str
    format: str
    main: list[Stack]
    """With its hero, and with any name that is not known."""
    side: list[Stack]
    unknown: list[str]
    notes: list[str]
    unread: list[FileProblem]
    """Those of its problems that are with reading it, and not with the rules."""
    problems: list[FileProblem]
    misfits: list[str]
    """The cards of which one more would break a rule."""
    prospects: list[Prospect]
    """One for each hero, if the deck is built from a pool."""


class DeckFile(DeckReport):
    rows: list[Row]
    """The cards of its own that the file holds."""


def read_file(library: Library, data: bytes, cards: CardSet) -> DeckFile:
    """A list in any form that is known, judged for the format that it names or the usual one."""
    format, rows, problems = remarks_in(data, library)
    format, rows = format or library.formats[0], [unborrowed(row, library) for row in rows]
    if rows:
        cards = CardSet([*library.bundled, *cards, *sound_cards(library, rows)])
    deck = library.read_data("", data, cards, format)
    deck.problems += problems
    if FORMAT.fullmatch(f"# {deck.name}"):  # The first comment is taken for the title.
        deck.name = ""
    return {**report(library, deck, cards, format, None), "rows": rows}


def report(
    library: Library, deck: Deck, cards: CardSet, format: str, pool: Sequence[Card] | None
) -> DeckReport:
    main, side = stacks_of(deck)
    heroes = [] if pool is None else prospects(library, cards, format, pool)
    problems = _not_opened(deck, pool) + shortfall(deck, heroes) + library.problems(deck, format)
    return {
        "title": deck.name,
        "format": format,
        "main": main,
        "side": side,
        "unknown": list(dict.fromkeys(item.name for item in deck.unknown)),
        "notes": deck.notes,
        "unread": faults_of(deck.problems),
        "problems": faults_of(problems),
        "misfits": sorted(card.name for card in misfits(library, deck, cards, format, pool)),
        "prospects": heroes,
    }


def stacks_of(deck: Deck) -> tuple[list[Stack], list[Stack]]:
    def stacks(entries: Iterable[Entry], side: bool) -> list[Stack]:
        named = [(line, copies, card.name) for line, copies, card in entries]
        named += [item[:3] for item in deck.unknown if item.side == side]
        return [{"name": name, "count": copies, "line": line} for line, copies, name in named]

    return stacks([*deck.leaders, *deck.main], False), stacks(deck.side, True)


def prospects(
    library: Library, cards: CardSet, format: str, pool: Sequence[Card]
) -> list[Prospect]:
    """The game's judge is shown each hero with all of the pool that it allows them."""

    def prospect(hero: Card) -> Prospect:
        deck = Deck("", [Entry(None, 1, hero)])
        barred = misfits(library, deck, set(pool), format, None)
        deck.main = [Entry(None, 1, card) for card in pool if card not in barred]
        enough = not library.judge(deck, format)
        return {"name": hero.name, "cards": len(deck.main), "enough": enough}

    return [prospect(card) for card in cards if card.kind == library.vocabulary.leader]


def shortfall(deck: Deck, heroes: Sequence[Prospect]) -> list[Problem]:
    """What to say where no choice of cards from the pool could make the deck legal."""
    able = [hero["name"] for hero in heroes if hero["enough"]]
    if heroes and not able:
        return [Problem(None, "No hero can make a deck from these boosters. Take new ones.")]
    chosen = {entry.card.name for entry in deck.leaders}
    return [
        Problem(
            None,
            f"{hero['name']} can use only {hero['cards']} of your cards, which is too few. "
            f"Choose another hero: {listed(able)}.",
        )
        for hero in heroes
        if hero["name"] in chosen and not hero["enough"]
    ]


def misfits(
    library: Library, deck: Deck, cards: Iterable[Card], format: str, pool: Sequence[Card] | None
) -> set[Card]:
    """The game's own judge is asked about one more of each, so no rule is written twice."""
    offered = [card for card in cards if card.kind != library.vocabulary.leader]
    trial = [Entry(-place, 1, card) for place, card in enumerate(offered, 1)]
    tried = Deck("", deck.leaders, [*deck.main, *trial])
    faulted = [line for line, _ in library.judge(tried, format) if line and line < 0]
    held, opened = Counter(deck.cards()), Counter(pool or ())
    spent = {card for card in offered if pool is not None and held[card] >= opened[card]}
    return {offered[-line - 1] for line in faulted} | spent


def _not_opened(deck: Deck, pool: Sequence[Card] | None) -> list[Problem]:
    if pool is None:
        return []
    opened, lines = Counter(pool), {card: line for line, _, card in deck.main}
    return [
        at_line(lines[card], f"Your boosters held {opened[card]} of {card.name}, not {count}.")
        for card, count in Counter(deck.cards()).items()
        if count > opened[card]
    ]


def as_text(deck: Deck) -> str:
    def lines(entries: Iterable[Entry]) -> list[str]:
        counts = Counter[str]()
        for _, copies, card in entries:
            counts[card.name] += copies
        return [f"{count} {name}" for name, count in counts.items()]

    side = ["", "Sideboard", *lines(deck.side)] if deck.side else []
    return "\n".join(
        [f"# Deck: {' '.join(deck.name.split())}", *lines([*deck.leaders, *deck.main]), *side, ""]
    )


def blank_rows(deck: Deck) -> list[Row]:
    """A start on a set file for the cards that a list names and the game does not have."""
    return [{"name": name} for name in dict.fromkeys(item.name for item in deck.unknown)]
