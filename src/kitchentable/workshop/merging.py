"""Merging the custom cards of several decks into one set, in which a name means one card."""

from collections.abc import Iterator, Sequence
from itertools import count

from typing_extensions import TypedDict

from kitchentable.cards.card import Card, Row
from kitchentable.cards.files.decks import Deck, parse_deck
from kitchentable.cards.files.keyword_rows import definitions_of, rows_of
from kitchentable.cards.files.rows import read_card, rules_of
from kitchentable.cards.files.sets import CardSet
from kitchentable.cards.language.checks import MOST_NAME
from kitchentable.core.errors import CodedError
from kitchentable.games import library_of
from kitchentable.workshop.decks import DeckLine, by_hand, stacks_of
from kitchentable.workshop.sets import as_csv


class DeckList(TypedDict):
    """A deck, by the names that its cards have at one table."""

    main: list[DeckLine]
    side: list[DeckLine]


class DeckComparison(DeckList):
    other: list[str]
    """Its cards of which the table has another version."""
    missing: list[str]
    """Those that the table lacks."""
    by_hand: list[str]
    """Those that are not enforced there."""


def merge_decks(
    game: str, table: CardSet, decks: Sequence[tuple[str, CardSet]]
) -> tuple[str, list[DeckList]]:
    """One set file for a table and its decks. A card whose name is taken gets a number."""
    library, lists = library_of(game), list[DeckList]()
    for text, own in decks:
        deck, names = parse_deck("", text, own), dict[str, str]()
        for card in _cards_of(deck):
            if not (equivalent := _equivalent(card, table)):
                _refuse_other_meanings(card, table)
                equivalent = _with_free_name(card, table, own)
                table = CardSet([*library.bundled, *table, equivalent])
            names[card.name] = equivalent.name
        lists.append(_listed(deck, names))
    bundled = {card.name: card.row() for card in library.bundled}
    rows = rows_of(card for card in table if card.row() != bundled.get(card.name) or _own(card))
    return as_csv(rows, library.vocabulary) if rows else "", lists


def compare_deck(table: CardSet, text: str, own: CardSet) -> DeckComparison:
    """How a guest's deck would play at a table, to which only the host brings cards."""
    deck = parse_deck("", text, own)
    equivalents = {card.name: _equivalent(card, table) for card in _cards_of(deck)}
    listed = _listed(deck, {name: card.name for name, card in equivalents.items() if card})
    # A guest may name a card of the host's that they do not have themselves.
    unknown = [item.name for item in deck.unknown if not item.side]
    unmatched = [e.card.name for e in (*deck.leaders, *deck.main) if not equivalents[e.card.name]]
    return {
        "main": listed["main"],
        "side": [stack for stack in listed["side"] if table.find(stack["name"])],
        "other": [name for name in unmatched if table.find(name)],
        "missing": [name for name in (*unmatched, *unknown) if not table.find(name)],
        "by_hand": by_hand(filter(None, (table.find(stack["name"]) for stack in listed["main"]))),
    }


def _cards_of(deck: Deck) -> list[Card]:
    return list(dict.fromkeys(entry.card for entry in (*deck.leaders, *deck.main, *deck.side)))


def _listed(deck: Deck, names: dict[str, str]) -> DeckList:
    main, side = stacks_of(deck)
    for stack in (*main, *side):
        stack["name"] = names.get(stack["name"], stack["name"])
    return {"main": main, "side": side}


def _equivalent(card: Card, table: CardSet) -> Card | None:
    """The table's card that plays as this one does, under its name or a numbered one."""
    names = [card.name, *(_numbered(card.name, number) for number in range(2, 10))]
    namesakes = filter(None, map(table.find, names))
    return next((other for other in namesakes if _plays_as(other, card)), None)


def _plays_as(one: Card, other: Card) -> bool:
    return rules_of(one) == rules_of(other) and definitions_of(one) == definitions_of(other)


def _own(card: Card) -> bool:
    """Whether it has a keyword that its set defines."""
    return any(one in card.vocabulary.own_definitions for one in definitions_of(card))


def _refuse_other_meanings(card: Card, table: CardSet) -> None:
    """A keyword means one thing at a table. Renaming it would change the texts that name it."""
    meant = {one.name: one for other in table for one in definitions_of(other)}
    for definition in definitions_of(card):
        if meant.get(definition.name, definition) != definition:
            raise CodedError("keyword.two_meanings", keyword=definition.name)


def _with_free_name(card: Card, table: CardSet, own: CardSet) -> Card:
    def free(name: str) -> bool:
        return not table.find(name) and own.find(name) in (None, card)

    names = next(names for names in _namings(card) if all(map(free, names.values())))
    renamed, _ = read_card(card.row() | names, card.vocabulary)
    assert renamed  # Only its names have changed.
    return renamed


def _namings(card: Card) -> Iterator[Row]:
    names = {"name": card.name} | ({"name_ru": card.name_ru} if card.name_ru else {})
    yield names
    for number in count(2):
        yield {column: _numbered(name, number) for column, name in names.items()}


def _numbered(name: str, number: int) -> str:
    mark = f" ({number})"
    return name[: MOST_NAME - len(mark)].rstrip() + mark
