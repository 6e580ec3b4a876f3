"""The JSON and XML formats in which other programs write a deck."""

import json
import re
from collections import Counter
from typing import Any, NamedTuple
from xml.parsers import expat

from kitchentable.cards.files.headings import Section, section_named
from kitchentable.cards.files.reading import MOST_ROWS, BrokenLine
from kitchentable.cards.files.rows import YES, whole_count
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

COUNT_KEYS = ("count", "quantity", "qty", "copies", "amount")
TOO_MANY = Reason("deck.too_many_entries", most=MOST_ROWS)


class Item(NamedTuple):
    line: int | None
    copies: int
    name: str
    side: bool = False


class Listing(NamedTuple):
    title: str
    items: list[Item]
    gap: int | None = None
    """The number of items before a blank line that may be meant to start the sideboard."""
    notes: tuple[Reason, ...] = ()


class ListingBuilder:
    """The cards of a list as they are met, and the headings that keep some out of the deck."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.left_out = dict[str, None]()

    def add(self, line: int | None, count: int, name: str, section: Section, heading: str) -> None:
        if section in ("main", "side"):
            self.items.append(Item(line, count, name, section == "side"))
        else:
            self.left_out[heading] = None
        if len(self.items) > MOST_ROWS:
            raise Mistake(TOO_MANY)

    def listing(self, title: str, gap: int | None = None) -> Listing:
        notes = (Reason("deck.section_left_out", heading=excerpt(words)) for words in self.left_out)
        return Listing(title, self.items, gap, tuple(notes))


def from_json(text: str) -> Listing:
    """A name and its cards, or a saved object of Tabletop Simulator."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BrokenLine(Reason("deck.bad_json", cause=error.msg), error.lineno) from None
    except (RecursionError, ValueError):
        raise Mistake("deck.json_past_limits") from None
    if isinstance(data, dict) and "ObjectStates" in data:
        title = data.get("SaveName")
        copies = Counter(map(_tabletop_card, _tabletop_objects(data["ObjectStates"])))
        found = [(count, name, side) for (name, side), count in copies.items()]
    elif isinstance(data, dict) and isinstance(data.get("cards"), list):
        title = data.get("name")
        found = [(*_named_card(card), False) for card in data["cards"]]
        for key in ("side", "sideboard"):
            found += [(*_named_card(card), True) for card in _list(data.get(key))]
    else:
        raise Mistake("deck.unknown_json")
    if len(found) > MOST_ROWS:
        raise Mistake(TOO_MANY)
    lines = _lines_of_strings(text)
    items = [Item(lines.get(name), count, name, side) for count, name, side in found]
    return Listing(title if isinstance(title, str) else "", items)


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _named_card(card: object) -> tuple[int, str]:
    if not isinstance(card, dict) or not isinstance(card.get("name"), str):
        raise Mistake("deck.json_card_unnamed", entry=excerpt(str(card)))
    count = next((card[key] for key in COUNT_KEYS if key in card), 1)
    return whole_count(count, card["name"]), card["name"]


def _tabletop_objects(top: object) -> list[dict[str, Any]]:
    """The cards, however deep in bags and decks they lie."""
    cards, waiting = [], _list(top)[::-1]
    while waiting:
        if isinstance(thing := waiting.pop(), dict):
            waiting += _list(thing.get("ContainedObjects"))[::-1]
            cards += [thing] if thing.get("Name") in ("Card", "CardCustom") else []
    return cards


def _tabletop_card(card: dict[str, Any]) -> tuple[str, bool]:
    if not isinstance(card.get("Nickname"), str) or not card["Nickname"].strip():
        raise Mistake("deck.picture_only")
    return card["Nickname"], "Side" in _list(card.get("Tags"))


def _lines_of_strings(text: str) -> dict[str, int]:
    """Where each string of some JSON is first written."""
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for string in re.findall(r'"(?:[^"\\]++|\\.)*+"', line):
            if len(string) < 1000:
                lines.setdefault(json.loads(string), number)
    return lines


def from_xml(text: str) -> Listing:
    """Cockatrice's, whose tokens are no part of the deck, or MTGO's."""
    parser, found = expat.ParserCreate("utf-8"), ListingBuilder()
    zone, title, tags = "main", "", list[str]()
    above = text.removesuffix(text.lstrip()).count("\n")

    def begin(tag: str, attributes: dict[str, str]) -> None:
        nonlocal zone
        if not tags and tag not in ("cockatrice_deck", "Deck"):
            raise Mistake("deck.unknown_xml")
        tags.append(tag)
        line, name = (
            parser.CurrentLineNumber + above,
            attributes.get("name", attributes.get("Name", "")),
        )
        if tag == "zone":
            zone = name
        elif tag == "card" and zone != "tokens":
            count = whole_count(attributes.get("number", 1), name)
            found.add(line, count, name, section_named(zone) or "main", zone)
        elif tag == "Cards":
            count = whole_count(attributes.get("Quantity", 1), name)
            side = attributes.get("Sideboard", "").casefold() in YES
            found.add(line, count, name, "side" if side else "main", "")
        if len(tags) > MOST_ROWS:
            raise Mistake(TOO_MANY)

    def words(data: str) -> None:
        nonlocal title
        title += data if tags[-1] == "deckname" and len(title) < 200 else ""

    def refuse_entities(*_: object) -> None:
        raise Mistake("deck.xml_doctype")

    parser.StartElementHandler, parser.CharacterDataHandler = begin, words
    parser.EndElementHandler = lambda _: tags.pop()
    parser.StartDoctypeDeclHandler = refuse_entities
    try:
        parser.Parse(text.lstrip().encode(errors="replace"), True)
    except expat.ExpatError as error:
        reason = Reason("deck.bad_xml", cause=expat.ErrorString(error.code))
        raise BrokenLine(reason, error.lineno + above) from None
    return found.listing(title)
