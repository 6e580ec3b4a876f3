"""What a deck builder is told of a deck, and the deck as plain text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from kitchentable.cards.card import Card, Row
from kitchentable.cards.decks import Deck, Entry, at_line
from kitchentable.cards.problems import Problem
from kitchentable.cards.sets import CardSet
from kitchentable.games.library import Library
from kitchentable.workshop.sets import Fault, faults_of


class Stack(TypedDict):
    name: str
    count: int
    line: int | None


class DeckReport(TypedDict):
    title: str
    main: list[Stack]
    """With its hero, and with any name that is not known."""
    side: list[Stack]
    unknown: list[str]
    notes: list[str]
    unread: list[Fault]
    """Those of its problems that are with reading it, and not with the rules."""
    problems: list[Fault]
    misfits: list[str]
    """The cards of which one more would break a rule."""


def report(
    library: Library, deck: Deck, cards: CardSet, format: str, pool: Sequence[Card] | None
) -> DeckReport:
    def stacks(entries: Iterable[Entry], side: bool) -> list[Stack]:
        named = [(line, copies, card.name) for line, copies, card in entries]
        named += [item[:3] for item in deck.unknown if item.side == side]
        return [{"name": name, "count": copies, "line": line} for line, copies, name in named]

    return {
        "title": deck.name,
        "main": stacks([*deck.leaders, *deck.main], False),
        "side": stacks(deck.side, True),
        "unknown": list(dict.fromkeys(item.name for item in deck.unknown)),
        "notes": deck.notes,
        "unread": faults_of(deck.problems),
        "problems": faults_of(library.problems(deck, format) + _not_opened(deck, pool)),
        "misfits": sorted(card.name for card in misfits(library, deck, cards, format, pool)),
    }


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
