"""The forms in which other programs write a deck. Each is told from its own text."""

import json
import re
from collections import Counter
from typing import Any, NamedTuple
from xml.parsers import expat

from kitchentable.cards.card import name_key
from kitchentable.cards.files import MOST_ROWS
from kitchentable.cards.problems import Mistake, quoted
from kitchentable.cards.rows import without_exponent
from kitchentable.cards.sheets import BrokenLine, column_names, read_sheet

SIDE_WORDS = ("side", "sideboard", "sb", "дополнительная", "дополнительная колода", "сайдборд")
COLUMNS = ("name", "count", "section")
TOO_MANY = f"The file lists more than {MOST_ROWS:,} cards."
WHOLE = re.compile(r"(-?[0-9]{1,18})(?:[.,]00?)?")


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


def from_json(text: str) -> Listing:
    """A name and its cards, or a saved object of Tabletop Simulator."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BrokenLine(error.lineno, f"This begins as JSON, but is not: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise Mistake("This JSON is nested too deeply, or has a number that is too long.") from None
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
        raise Mistake('This JSON has neither "cards" nor "ObjectStates", so it is no deck.')
    if len(found) > MOST_ROWS:
        raise Mistake(TOO_MANY)
    lines = _lines_of_strings(text)
    items = [Item(lines.get(name), count, name, side) for count, name, side in found]
    return Listing(title if isinstance(title, str) else "", items)


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _named_card(card: object) -> tuple[int, str]:
    if not isinstance(card, dict) or not isinstance(card.get("name"), str):
        raise Mistake(f'Each of the "cards" needs a "name", and {quoted(str(card))} has none.')
    return _count(card.get("count", 1), card["name"]), card["name"]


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
        raise Mistake("A card here is only a picture, with no name. Export the deck as text.")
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
    """Cockatrice's. Its tokens are no part of the deck."""
    parser, items = expat.ParserCreate("utf-8"), list[Item]()
    zone, title, tags = "main", "", list[str]()

    def begin(tag: str, attributes: dict[str, str]) -> None:
        nonlocal zone
        if not tags and tag != "cockatrice_deck":
            raise Mistake("This XML is not a deck from Cockatrice.")
        tags.append(tag)
        name = attributes.get("name", "")
        if tag == "zone":
            zone = name
        elif tag == "card" and zone != "tokens":
            count = _count(attributes.get("number", 1), name)
            items.append(Item(parser.CurrentLineNumber, count, name, zone == "side"))
        if len(items) > MOST_ROWS or len(tags) > MOST_ROWS:
            raise Mistake(TOO_MANY)

    def words(data: str) -> None:
        nonlocal title
        title += data if tags[-1] == "deckname" and len(title) < 200 else ""

    def refuse_entities(*_: object) -> None:
        raise Mistake("This XML has a DOCTYPE, which no deck has.")

    parser.StartElementHandler, parser.CharacterDataHandler = begin, words
    parser.EndElementHandler = lambda _: tags.pop()
    parser.StartDoctypeDeclHandler = refuse_entities
    try:
        parser.Parse(text.lstrip(" ").encode(errors="replace"), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise BrokenLine(error.lineno, f"This begins as XML, but is not: {cause}.") from None
    return Listing(title, items)


def from_sheet(data: bytes) -> Listing:
    """A spreadsheet with columns for the name and the count."""
    sheet = read_sheet(data, COLUMNS[:2])
    columns, items = column_names(sheet.heading.cells, COLUMNS), []
    for line in sheet.rows:
        row = dict(zip(columns, map(str.strip, line.cells), strict=False))
        name, side = row.get("name", ""), name_key(row.get("section", "")) in SIDE_WORDS
        try:
            items.append(Item(line.number, _count(row.get("count") or 1, name), name, side))
        except Mistake as mistake:
            raise BrokenLine(line.number, str(mistake)) from None
    return Listing("", items)


def _count(value: object, name: str) -> int:
    if found := WHOLE.fullmatch(without_exponent(str(value).strip())):
        return int(found[1])
    raise Mistake(f"The count of {quoted(name)} is {quoted(str(value))}, not a whole number.")
