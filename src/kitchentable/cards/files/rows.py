"""From one row of a set file to a card."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from kitchentable.cards.card import Card, Row, name_key
from kitchentable.cards.files.headings import TOTALS
from kitchentable.cards.files.reading import Formula
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import (
    MOST_NAME,
    MOST_NUMBER,
    a_stat,
    a_type,
    check_keywords,
    check_text,
)
from kitchentable.cards.language.classes.names import CLASS, classes_in
from kitchentable.cards.language.classes.of_a_set import Classes, classes_of, knowing
from kitchentable.cards.language.effect import Effects, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.by_hand import split_by_hand
from kitchentable.cards.language.parsing.languages import languages_of
from kitchentable.cards.language.parsing.layout import names_in
from kitchentable.cards.language.parsing.quoting import in_russian
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.pronouns import ambiguous_pronouns
from kitchentable.cards.language.russian_words import spellings
from kitchentable.cards.language.vocabulary import ELITE, LEGENDARY, NEUTRAL, Vocabulary
from kitchentable.cards.language.words import plain, split_words, stem
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt, unknown_word

MOST_TEXT = 1000
COSMETIC = ("name", "name_ru", "rarity", "icon")
BLANKS = ("", "-", "--", "n/a")
YES = ("yes", "y", "true", "1", "1.0", "x", "+", "✓", "✔", "☑", "да", "истина")
NO = ("", "no", "n", "false", "0", "0.0", "☐", "нет", "ложь")
WHOLE = re.compile(r"[xх×+]?(-?[0-9]{1,18})(?:[.,]00?)?[xх×]?")
TYPE_LINE_DASH = re.compile("[—–]| --? ")
SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?]|[А-Я/0]+[!?]|Н/Д)|Err:[0-9]+")


def read_card(
    row: Row, vocabulary: Vocabulary, classes: Classes | None = None
) -> tuple[Card | None, list[Reason]]:
    """The card, or else everything that is wrong with its row. `classes` are those of its set."""
    if mangled := list(_mangled_cells(row, vocabulary)):
        return None, mangled
    reader = RowReader(row, vocabulary)
    name, name_ru = reader.name("name"), reader.name("name_ru") if reader.cell("name_ru") else ""
    if not name_key(name):
        reader.mistakes.append(Reason("card.no_name"))
    # With no column for the type, the sums under a table would pass for a card.
    if vocabulary.usual_kind and name_key(name).rstrip(":") in TOTALS:
        reader.mistakes.append(Reason("card.looks_like_totals"))
    kind = reader.kind()
    elements = reader.elements() if vocabulary.elements else ()
    legendary = vocabulary.has_legends and reader.legendary(kind)
    elite = vocabulary.has_elites and reader.ticked(ELITE, "ordinary")
    cost = reader.cost(kind, kind not in (vocabulary.leader, *vocabulary.sources))
    stats = tuple(
        reader.number(stat, kind, stat in vocabulary.kinds.get(kind, ()))
        for stat in vocabulary.stats
    )
    rarity = reader.choice("rarity", reader.cell("rarity"), vocabulary.rarities)
    numbers: Effects = ()
    if kind in vocabulary.wielded and any(stats):
        # A weapon's numbers are part of its text, wherever they were typed.
        numbers = parse_text("/".join(map(str, stats)), kind, vocabulary)[0].statics
        stats = (0,) * len(stats)
    classes = classes_of_rows([row], vocabulary) if classes is None else classes
    text = reader.text(kind, classes, numbers)
    if vocabulary.has_decks and _arrives_with_life(text):
        reader.mistakes = [one for one in reader.mistakes if one.code != "card.stat_too_low"]
    if reader.mistakes:
        return None, reader.mistakes
    card = Card(
        vocabulary,
        name,
        kind,
        stats,
        text,
        cost=cost,
        costs_x=reader.costs_x,
        elements=elements,
        classes=reader.classes(),
        name_ru=name_ru,
        rarity=rarity or vocabulary.rarities[0],
        icon=reader.cell("icon")[:MOST_NAME],
        legendary=legendary,
        elite=elite,
    )
    return card, []


def _arrives_with_life(text: t.Text) -> bool:
    """Counters give it some, so it may have none of its own. A face-down card would have none."""
    counters = [one for one in descendants(text.statics) if type(one) is t.Counter]
    arriving = any(effect.counts_on_arrival for effect in walk(text.statics))
    hidden = t.Keyword("Stealth") in text.keywords
    return arriving and not hidden and any(one.stats[-1:] > (0,) for one in counters)


def classes_of_rows(rows: Iterable[Row], vocabulary: Vocabulary) -> Classes:
    readers = (RowReader(row, vocabulary) for row in rows)
    cards = ((one.classes(), (one.classes() and one.kind()) or "", one.source()) for one in readers)
    return classes_of(cards, vocabulary)


def draft_card(row: Row, vocabulary: Vocabulary) -> Card:
    """As much of a faulty row as can be drawn, with no text."""
    reader = RowReader(row, vocabulary)
    kind = reader.kind() or vocabulary.summoned[0]
    return Card(
        vocabulary,
        reader.name("name")[:MOST_NAME],
        kind,
        tuple(reader.number(stat, kind, False) for stat in vocabulary.stats),
        t.Text(),
        cost=reader.cost(kind, False),
        costs_x=reader.costs_x,
        elements=reader.elements() if vocabulary.elements else (),
        classes=reader.classes(),
        rarity=reader.choice("rarity", reader.cell("rarity"), vocabulary.rarities),
        icon=reader.cell("icon")[:MOST_NAME],
        legendary=reader.ticked(LEGENDARY),
        elite=reader.ticked(ELITE),
    )


def rules_of(card: Card) -> Row:
    """The cells of its row that make a difference in play."""
    return {column: cell for column, cell in card.row().items() if column not in COSMETIC}


def _mangled_cells(row: Row, vocabulary: Vocabulary) -> Iterator[Reason]:
    """Cells that a spreadsheet took for formulas or numbers, so that what was typed is lost."""
    for column in ("name", "name_ru", "type", "element", "cost", *vocabulary.stats, "text"):
        cell = row.get(column, "").strip()
        typed = row.get(column)
        formula = isinstance(typed, Formula) if "name" in column else cell.startswith("=")
        if formula or SPREADSHEET_ERROR.fullmatch(cell):
            yield Reason("card.formula_without_result", column=column, cell=excerpt(cell))
        elif column == "text" and re.fullmatch("-?[0-9][0-9 .,:-]*", cell):
            example = vocabulary.speak("This gets +1/+1.")
            yield Reason("card.text_is_a_number", cell=excerpt(cell), example=example)


def saved_card(row: Row, vocabulary: Vocabulary, token: bool = False) -> Card:
    """A card from a saved game. It was legal once, so it is not checked again."""
    return _saved_card(tuple(row.items()), vocabulary, token)


@lru_cache(maxsize=8192)
def _saved_card(cells: tuple[tuple[str, str], ...], vocabulary: Vocabulary, token: bool) -> Card:
    row = dict(cells)
    text, mistakes = parse_text(row.get("text", ""), row["type"], vocabulary)
    if mistakes:
        raise Mistake(mistakes[0].at(row["name"]))
    return Card(
        vocabulary,
        row["name"],
        row["type"],
        tuple(int(row.get(stat, 0)) for stat in vocabulary.stats),
        text,
        cost=int(row.get("cost", "").lstrip("X+") or 0),
        costs_x="X" in row.get("cost", ""),
        elements=tuple(filter(None, row.get("element", "").split("/"))),
        classes=tuple(row.get(CLASS, "").split()),
        name_ru=row.get("name_ru", ""),
        rarity=row.get("rarity", ""),
        icon=row.get("icon", ""),
        legendary=LEGENDARY in row,
        elite=ELITE in row,
        token=token,
    )


class RowReader:
    """Reads cells, noting each mistake and going on."""

    def __init__(self, row: Row, vocabulary: Vocabulary) -> None:
        self.row = row
        self.vocabulary = vocabulary
        self.mistakes: list[Reason] = []
        self.costs_x = False

    def cell(self, column: str) -> str:
        return filled(self.row.get(column, ""))

    def name(self, column: str) -> str:
        name = " ".join(unicodedata.normalize("NFC", self.row.get(column, "")).split())
        if len(name) > MOST_NAME:
            self.mistakes.append(Reason("card.too_long", column=column, most=MOST_NAME))
        if re.search(r"[\x00-\x1f]", name):
            self.mistakes.append(Reason("card.control_character", column=column))
        if "\ufffd" in name or (column == "name_ru" and re.fullmatch(r"\?{2}[? ,-]*", name)):
            self.mistakes.append(Reason("card.garbled_name", column=column, name=excerpt(name)))
        return name

    def choice(self, column: str, cell: str, choices: Sequence[str]) -> str:
        by_stem = {_stems(choice): choice for choice in choices}
        if not cell.isascii():
            cell = next((choice for choice in choices if name_key(cell) in spellings(choice)), cell)
        if cell and _stems(cell) not in by_stem:
            self.mistakes.append(unknown_word(column, cell, choices))
        return by_stem.get(_stems(cell), "")

    def kind(self) -> str:
        kinds = self.vocabulary.printed_kinds()
        cell = self.type_line()[0]
        if usual := self.vocabulary.usual_kind:
            # The column may be a designer's own, so a card with a strike is a creature.
            strikes = any(self.cell(stat).strip("0.,") for stat in self.vocabulary.strengths)
            named = (kind for kind in kinds if name_key(cell) in (kind, *spellings(kind)))
            return usual if strikes else next(named, usual)
        if not cell:
            self.mistakes.append(Reason("card.no_type", types=list(kinds)))
        dialect, typed = self.vocabulary.dialect, _stems(cell)
        borrowed = {word: kind for kind in kinds for word in dialect.synonyms.get(kind, ())}
        for word, kind in (*borrowed.items(), *dialect.types.items()):
            if _stems(word) == typed:
                return kind
        return self.choice("type", cell, kinds)

    def type_line(self) -> tuple[str, str]:
        """The type, and any classes after it: "Creature — Goblin Warrior"."""
        kind, *classes = TYPE_LINE_DASH.split(self.row.get("type", "").strip(), maxsplit=1)
        return (filled(kind), "".join(classes)) if kind else (self.cell("type"), "")

    def classes(self) -> tuple[str, ...]:
        """A column of remarks may have this heading too, so nothing in it is a mistake."""
        return classes_in(f"{self.type_line()[1]} {self.cell(CLASS)}"[:MOST_TEXT])

    def ticked(self, column: str, opposite: str = "") -> bool:
        cell = self.cell(column)
        ticked = cell.casefold() in (*YES, column)
        if not ticked and cell.casefold() not in (*NO, opposite):
            self.mistakes.append(Reason("card.not_yes_or_no", column=column, cell=excerpt(cell)))
        return ticked

    def legendary(self, kind: str) -> bool:
        legendary = self.ticked(LEGENDARY)
        if legendary and kind in self.vocabulary.instants:
            self.mistakes.append(Reason("card.cannot_be_legendary", type=a_type(kind)))
        return legendary

    def elements(self) -> tuple[str, ...]:
        known = self.vocabulary.elements
        parts = re.split("[/,;]", self.cell("element"))
        named = {self.choice("element", part.strip(), [*known, NEUTRAL]) for part in parts}
        return tuple(element for element in known if element in named)

    def cost(self, kind: str, needed: bool) -> int:
        """The part of it that is a number: "X+1" costs 1, and X more."""
        cell = re.sub(r"[\s{}]", "", self.cell("cost")).upper().replace("Х", "X")
        if "X" not in cell or not self.vocabulary.resources:
            return self.number("cost", kind, needed)
        self.costs_x = True
        if found := re.fullmatch(r"X(?:\+([0-9]+))?|([0-9]+)\+X", cell):
            return self.number("cost", kind, needed, found[1] or found[2] or "0")
        self.mistakes.append(Reason("cost.bad_x", cell=excerpt(self.cell("cost"))))
        return 0

    def number(self, column: str, kind: str, needed: bool, cell: str = "") -> int:
        cell = cell or self.cell(column)
        # Spreadsheets write 2 as 2.0 or 2,00. Three zeros might be thousands, so they are refused.
        found = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,](?:0|00|0{4,}))?", without_exponent(cell))
        number, term = int(found[1]) if found else 0, self.vocabulary.term(column)
        if cell and (not found or number > MOST_NUMBER):
            mistake = Reason("card.bad_number", stat=term, cell=excerpt(cell), most=MOST_NUMBER)
        elif kind and needed and column == self.vocabulary.stats[-1] and not number:
            mistake = Reason("card.stat_too_low", type=a_type(kind), stat=a_stat(term))
        elif kind and needed and not cell:
            mistake = Reason("card.stat_missing", type=a_type(kind), stat=a_stat(term))
        elif kind and not needed and number and kind in self.vocabulary.attaching:
            example = self.vocabulary.speak(f"Attached creature gets +{number} {term}.")
            mistake = Reason(
                "card.stat_on_attachment", type=a_type(kind), stat=term, example=example
            )
        elif kind and not needed and number and kind not in self.vocabulary.wielded:
            mistake = Reason("card.stat_not_allowed", type=a_type(kind), stat=term)
        else:
            return number
        self.mistakes.append(mistake)
        return number

    def source(self) -> str:
        typed = self.row.get("text", "").strip()
        source = typed if split_by_hand(typed)[1] else self.cell("text")
        return source[1:-1] if re.fullmatch('["“„«].*["”“»]', source, re.DOTALL) else source

    def text(self, kind: str, classes: Classes, statics: Effects = ()) -> t.Text:
        source = self.source()
        if len(source) > MOST_TEXT:
            self.mistakes.append(Reason("card.too_long", column="text", most=MOST_TEXT))
            return t.Text()
        words = knowing(self.vocabulary, classes, source)
        text, mistakes = parse_text(source, kind, words, self.cell("name")[:MOST_NAME])
        first = len(self.mistakes)
        self.mistakes += mistakes
        if statics and statics[0] not in text.statics:
            text = replace(text, statics=statics + text.statics)
        if kind and mistakes:
            self.mistakes += check_keywords(text, kind, self.vocabulary)
        elif kind:
            self.mistakes += check_text(text, kind, self.vocabulary, self.costs_x)
        self.mistakes += dict.fromkeys(ambiguous_pronouns(text, self.vocabulary))
        if self.mistakes[first:] and _is_russian(split_by_hand(source)[0]):
            self.mistakes[first:] = in_russian(self.mistakes[first:], text, self.vocabulary)
        if not self.mistakes:
            self.check_wording(text, kind, source if words is self.vocabulary else "")
        return text

    def check_wording(self, text: t.Text, kind: str, typed: str) -> None:
        """A save holds the standard wording, and would not open if that meant something else."""
        standard = Wording(self.vocabulary).text(text)
        if standard == typed and not names_in(typed, self.cell("name")):
            return
        if parse_text(standard, kind, self.vocabulary) != (text, []):
            self.mistakes.append(Reason("card.cannot_be_read_back", text=standard))


def _is_russian(text: str) -> bool:
    return languages_of(split_words(text))[0] == "ru"


def filled(cell: str) -> str:
    """A dash only says that the cell is empty."""
    cell = plain(cell).strip()
    return "" if cell.casefold() in BLANKS else cell


def whole_count(value: object, name: str) -> int:
    if found := WHOLE.fullmatch(without_exponent(plain(str(value)).strip())):
        return int(found[1])
    raise Mistake("card.count_not_whole", card=excerpt(name), cell=excerpt(str(value)))


def without_exponent(cell: str) -> str:
    """1.20E+01 as 12, from a column in scientific format."""
    if re.fullmatch(r"[0-9](\.[0-9]{1,20})?[eE]\+?0?[0-9]", cell) and float(cell).is_integer():
        return str(int(float(cell)))
    return cell


@lru_cache(maxsize=1024)
def _stems(words: str) -> str:
    return "".join(map(stem, re.split(r"[\s_-]+", words.rstrip("."))))
