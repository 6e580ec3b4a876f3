"""From one row of a set file to a card."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from kitchentable.cards import tree as t
from kitchentable.cards.card import Card, Row
from kitchentable.cards.lexicon import plain, stem
from kitchentable.cards.problems import Mistake, quoted, unknown
from kitchentable.cards.sense import MOST_NAME, MOST_NUMBER, nonsense
from kitchentable.cards.text import parse_text
from kitchentable.cards.vocabulary import NEUTRAL, Vocabulary
from kitchentable.cards.wording import capital, counted

MOST_TEXT = 1000
BLANKS = ("", "-", "n/a")


def read_card(row: Row, vocabulary: Vocabulary) -> tuple[Card | None, list[str]]:
    """The card, or else everything that is wrong with its row."""
    reader = RowReader(row, vocabulary)
    name, name_ru = reader.name("name"), reader.name("name_ru")
    if not name:
        reader.mistakes.append("The card has no name.")
    kind = reader.kind()
    elements = reader.elements()
    cost = reader.number("cost", kind, kind != vocabulary.leader)
    stats = tuple(
        reader.number(stat, kind, stat in vocabulary.kinds.get(kind, ()))
        for stat in vocabulary.stats
    )
    rarity = reader.choice("rarity", reader.cell("rarity"), vocabulary.rarities)
    text = reader.text(kind)
    if reader.mistakes:
        return None, reader.mistakes
    card = Card(
        vocabulary,
        name,
        kind,
        stats,
        text,
        cost=cost,
        elements=elements,
        name_ru=name_ru,
        rarity=rarity or vocabulary.rarities[0],
        icon=reader.cell("icon")[:MOST_NAME],
    )
    return card, []


def saved_card(row: Row, vocabulary: Vocabulary, token: bool = False) -> Card:
    """A card from a saved game. It was legal once, so it is not judged again."""
    return _saved_card(tuple(row.items()), vocabulary, token)


@lru_cache(maxsize=8192)
def _saved_card(cells: tuple[tuple[str, str], ...], vocabulary: Vocabulary, token: bool) -> Card:
    row = dict(cells)
    text, mistakes = parse_text(row.get("text", ""), row["type"], vocabulary)
    if mistakes:
        raise Mistake(f"{row['name']}: {mistakes[0]}")
    return Card(
        vocabulary,
        row["name"],
        row["type"],
        tuple(int(row.get(stat, 0)) for stat in vocabulary.stats),
        text,
        cost=int(row.get("cost", 0)),
        elements=tuple(filter(None, row.get("element", "").split("/"))),
        name_ru=row.get("name_ru", ""),
        rarity=row.get("rarity", ""),
        icon=row.get("icon", ""),
        token=token,
    )


class RowReader:
    """Reads cells, noting each mistake and going on."""

    def __init__(self, row: Row, vocabulary: Vocabulary) -> None:
        self.row = row
        self.vocabulary = vocabulary
        self.mistakes: list[str] = []

    def cell(self, column: str) -> str:
        cell = plain(self.row.get(column, "")).strip()
        return "" if cell.casefold() in BLANKS else cell

    def name(self, column: str) -> str:
        name = " ".join(unicodedata.normalize("NFC", self.row.get(column, "")).split())
        if len(name) > MOST_NAME:
            self.mistakes.append(f"The {column} is longer than {MOST_NAME} characters.")
        return name

    def choice(self, column: str, cell: str, choices: Sequence[str]) -> str:
        by_stem = {_stems(choice): choice for choice in choices}
        if cell and _stems(cell) not in by_stem:
            self.mistakes.append(unknown(column, cell, choices))
        return by_stem.get(_stems(cell), "")

    def kind(self) -> str:
        kinds = list(self.vocabulary.kinds)
        if not self.cell("type"):
            self.mistakes.append(f"The card has no type. It can be: {', '.join(kinds)}.")
        return self.choice("type", self.cell("type"), kinds)

    def elements(self) -> tuple[str, ...]:
        known = self.vocabulary.elements
        parts = re.split("[/,;]", self.cell("element"))
        named = {self.choice("element", part.strip(), [*known, NEUTRAL]) for part in parts}
        return tuple(element for element in known if element in named)

    def number(self, column: str, kind: str, needed: bool) -> int:
        cell, a_kind = self.cell(column), capital(counted(1, kind or "card"))
        # Spreadsheets write 2 as 2.0 or 2,00. Three zeros might be thousands, so they are refused.
        found = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,](?:0|00|0{4,}))?", cell)
        number = int(found[1]) if found else 0
        if cell and (not found or number > MOST_NUMBER):
            self.mistakes.append(
                f"The {column} {quoted(cell)} is not a whole number from 0 to {MOST_NUMBER}."
            )
        elif kind and needed and column == self.vocabulary.stats[-1] and not number:
            self.mistakes.append(f"{a_kind} needs a {column} of 1 or more.")
        elif kind and needed and not cell:
            self.mistakes.append(f"{a_kind} needs a {column}, even if it is 0.")
        elif kind and not needed and number:
            self.mistakes.append(f"{a_kind} has no {column}. Leave that cell empty.")
        return number

    def text(self, kind: str) -> t.Text:
        source = self.cell("text")
        if len(source) > MOST_TEXT:
            self.mistakes.append(f"The text is longer than {MOST_TEXT:,} characters.")
            return t.Text()
        text, mistakes = parse_text(source, kind, self.vocabulary)
        self.mistakes += mistakes or (nonsense(text, kind, self.vocabulary) if kind else [])
        return text


def _stems(words: str) -> str:
    return "".join(map(stem, re.split(r"[\s_-]+", words)))
