"""What a deck builder is told of a deck, and the deck as plain text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from kitchentable.cards.card import Card, Row
from kitchentable.cards.files.decks import Deck, Entry, at_line
from kitchentable.cards.files.published.pool import Pool
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.errors import Reason
from kitchentable.core.problems import FileProblem, Problem
from kitchentable.games.library import Library
from kitchentable.workshop.deck_comments import FORMAT, read_comments
from kitchentable.workshop.published import without_texts
from kitchentable.workshop.sets import problems_json, reasons_json, valid_cards, without_copied_name


class DeckLine(TypedDict):
    name: str
    count: int
    line: int | None


class HeroPoolFit(TypedDict):
    """What a hero could make of a pool."""

    name: str
    cards: int
    enough: bool


class DeckReport(TypedDict):
    title: str
    format: str
    main: list[DeckLine]
    """With its hero, and with any name that is not known."""
    side: list[DeckLine]
    unknown: list[str]
    notes: list[str]
    """What the reader assumed, or would advise, in English."""
    coded_notes: list[FileProblem]
    """The same notes, with their codes."""
    unread: list[FileProblem]
    """Those of its problems that are with reading it, and not with the rules."""
    problems: list[FileProblem]
    misfits: list[str]
    """The cards of which one more would break a rule."""
    by_hand: list[str]
    """Its cards that are not enforced, apart from the sideboard's."""
    prospects: list[HeroPoolFit]
    """One for each hero, if the deck is built from a pool."""


class DeckFile(DeckReport):
    rows: list[Row]
    """The cards of its own that the file holds."""


def read_file(library: Library, data: bytes, cards: CardSet) -> DeckFile:
    """A list in any form that is known, checked for the format that it names or the usual one."""
    format, rows, problems = read_comments(data, library)
    format, rows = format or library.formats[0], [without_copied_name(row, library) for row in rows]
    if rows and not isinstance(cards, Pool):
        cards = CardSet([*library.bundled, *cards, *valid_cards(library, rows)])
    deck = library.read_data("", data, cards, format)
    deck.problems += problems
    if FORMAT.fullmatch(f"# {deck.name}"):  # The first comment is taken for the title.
        deck.name = ""
    return {**report(library, deck, cards, format, None), "rows": rows}


def report(
    library: Library, deck: Deck, cards: CardSet, format: str, pool: Sequence[Card] | None
) -> DeckReport:
    main, side = stacks_of(deck)
    heroes = [] if pool is None else pool_by_hero(library, cards, format, pool)
    too_few = [Problem(None, reason) for reason in pool_problems(deck, heroes)]
    problems = _not_in_pool(deck, pool) + too_few + library.problems(deck, format)
    offered = without_texts(cards, deck.cards()) if isinstance(cards, Pool) else cards
    return {
        "title": deck.name,
        "format": format,
        "main": main,
        "side": side,
        "unknown": list(dict.fromkeys(item.name for item in deck.unknown)),
        "notes": list(map(str, deck.notes)),
        "coded_notes": reasons_json(deck.notes),
        "unread": problems_json(deck.problems),
        "problems": problems_json(problems),
        "misfits": sorted(card.name for card in cannot_add(library, deck, offered, format, pool)),
        "by_hand": by_hand(entry.card for entry in (*deck.leaders, *deck.main)),
        "prospects": heroes,
    }


def by_hand(cards: Iterable[Card]) -> list[str]:
    return list(dict.fromkeys(card.name for card in cards if not card.enforced))


def stacks_of(deck: Deck) -> tuple[list[DeckLine], list[DeckLine]]:
    def stacks(entries: Iterable[Entry], side: bool) -> list[DeckLine]:
        named = [(line, copies, card.name) for line, copies, card in entries]
        named += [item[:3] for item in deck.unknown if item.side == side]
        return [{"name": name, "count": copies, "line": line} for line, copies, name in named]

    return stacks([*deck.leaders, *deck.main], False), stacks(deck.side, True)


def pool_by_hero(
    library: Library, cards: CardSet, format: str, pool: Sequence[Card]
) -> list[HeroPoolFit]:
    """Each hero is checked with all of the pool that the game's rules allow them."""

    def usable_by(hero: Card) -> HeroPoolFit:
        deck = Deck("", [Entry(None, 1, hero)])
        excluded = cannot_add(library, deck, set(pool), format, None)
        deck.main = [Entry(None, 1, card) for card in pool if card not in excluded]
        enough = not library.broken_rules(deck, format)
        return {"name": hero.name, "cards": len(deck.main), "enough": enough}

    return [usable_by(card) for card in cards if card.kind == library.vocabulary.leader]


def pool_problems(deck: Deck, heroes: Sequence[HeroPoolFit]) -> list[Reason]:
    """What to say where no choice of cards from the pool could make the deck legal."""
    able = [hero["name"] for hero in heroes if hero["enough"]]
    if heroes and not able:
        return [Reason("workshop.pool_suits_no_hero")]
    chosen = {entry.card.name for entry in deck.leaders}
    return [
        Reason("workshop.pool_too_small", hero=hero["name"], cards=hero["cards"], heroes=able)
        for hero in heroes
        if hero["name"] in chosen and not hero["enough"]
    ]


def cannot_add(
    library: Library, deck: Deck, cards: Iterable[Card], format: str, pool: Sequence[Card] | None
) -> set[Card]:
    """The game's own rules are asked about one more of each, so that none is written twice."""
    offered = [card for card in cards if card.kind != library.vocabulary.leader]
    # Each gets a negative line, by which the problems that it causes are known.
    extra = [Entry(-place, 1, card) for place, card in enumerate(offered, 1)]
    tried = Deck("", deck.leaders, [*deck.main, *extra])
    refused = [line for line, _ in library.broken_rules(tried, format) if line and line < 0]
    held, opened = Counter(deck.cards()), Counter(pool or ())
    spent = {card for card in offered if pool is not None and held[card] >= opened[card]}
    return {offered[-line - 1] for line in refused} | spent


def _not_in_pool(deck: Deck, pool: Sequence[Card] | None) -> list[Problem]:
    if pool is None:
        return []
    opened, lines = Counter(pool), {card: line for line, _, card in deck.main}
    return [
        at_line(
            lines[card],
            Reason("workshop.not_in_pool", card=card.name, opened=opened[card], copies=count),
        )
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
