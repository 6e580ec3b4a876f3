"""Set files, and the cards that a game has to choose from."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from kitchentable.cards.card import Card, Row, name_key
from kitchentable.cards.files.headings import column_named, column_names, is_a_number, names_a_group
from kitchentable.cards.files.keyword_rows import (
    definition_of,
    in_one_vocabulary,
    is_a_keyword,
    keyword_mistakes,
    row_of,
    vocabulary_for,
)
from kitchentable.cards.files.reading import MOST_ROWS, BrokenLine, Line
from kitchentable.cards.files.rows import classes_of_rows, filled, read_card, whole_count
from kitchentable.cards.files.set_lines import (
    card_cells,
    garbled_names,
    holds_totals,
    is_clearly_a_title,
    looks_like_a_card,
    stray_text,
)
from kitchentable.cards.files.sheets import (
    Sheet,
    content_of,
    has_heading,
    read_sheets,
    sheets_left_out,
)
from kitchentable.cards.language.checks import MOST_NUMBER
from kitchentable.cards.language.classes.names import CLASS, class_key
from kitchentable.cards.language.parts import Modifier, Node, descendants
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.vocabulary import ELITE, LEGENDARY, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import BadFile, Mistake, Problem, excerpt, nearest, nearest_few

LEAST_COLUMNS = 3  # A sheet of spells may well have only a name, a cost and a text.

BARE_UNIT = re.compile(r"(?im)(?:^|(?<=[.:,])) *(?:unit|creature) (?:gets|has|gains)\b")


class CardSet:
    """Cards by name, in either language. A later card replaces an earlier one of its name."""

    def __init__(self, cards: Iterable[Card]) -> None:
        cards = in_one_vocabulary(list(cards))
        self._by_name = {name_key(card.name): card for card in cards}
        # A replacement still answers to the Russian name of the card that it replaced.
        self._by_russian_name = {
            name_key(card.name_ru): self._by_name[name_key(card.name)]
            for card in cards
            if card.name_ru
        }

    def __iter__(self) -> Iterator[Card]:
        return iter(self._by_name.values())

    def __len__(self) -> int:
        return len(self._by_name)

    def find(self, name: str) -> Card | None:
        key = name_key(name)
        return self._by_name.get(key) or self._by_russian_name.get(key)

    def for_bundled_decks(self) -> CardSet:
        """The cards that a bundled deck's names mean."""
        return self

    def for_boosters(self) -> CardSet:
        """The cards of drafts and sealed decks."""
        return self

    def possible_answers(self) -> Iterable[Card]:
        """At least those that a player could be asked about, if their list is secret."""
        return self

    def printed_name(self, card: Card) -> str:
        """It is the same for each printing of a published card."""
        return card.name

    def names(self) -> list[str]:
        return [spelling for card in self for spelling in (card.name, card.name_ru) if spelling]

    def names_a_group(self, words: str) -> bool:
        cards = islice(self._by_name.values(), 1)
        return any(names_a_group(words, card.vocabulary) for card in cards)

    def not_found(self, name: str) -> Reason:
        reason = Reason("card.unknown", name=excerpt(name))
        if guesses := nearest_few(name, self.names()):
            return reason.hinting(Reason("card.did_you_mean", guesses=in_quotes(guesses)))
        return reason


def in_quotes(texts: Iterable[str]) -> list[Reason]:
    """For a list of a user's words in a phrase."""
    return [Reason("file.quoted", text=excerpt(text)) for text in texts]


@dataclass
class SetReport:
    cards: list[Card] = field(default_factory=list)
    """Those with nothing wrong."""
    keywords: list[Row] = field(default_factory=list)
    """The rows that define one, and have nothing wrong."""
    rows: list[Row] = field(default_factory=list)
    """Every row: a valid one in its standard wording, and any other as it was typed."""
    problems: list[Problem] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Columns that are the designer's own notes."""
    notes: list[Reason] = field(default_factory=list)
    """The rows and sheets that were passed over."""
    counts: dict[Card, str] = field(default_factory=dict)
    """What a column of counts says of each card."""


def columns_of(vocabulary: Vocabulary) -> list[str]:
    element = ["element"] if vocabulary.elements else []
    kind = [] if vocabulary.usual_kind else ["type"]
    elite = [ELITE] if vocabulary.has_elites else []
    return ["name", *kind, *element, "cost", *elite, *vocabulary.stats, "text"]


def optional_columns_of(vocabulary: Vocabulary) -> list[str]:
    kind = ["type"] if vocabulary.usual_kind else []
    legendary = [LEGENDARY] if vocabulary.has_legends else []
    return ["name_ru", *kind, CLASS, "rarity", "icon", *legendary]


def cards_in(name: str, data: str | bytes, vocabulary: Vocabulary) -> list[Card]:
    return _valid_cards(name, check_set_data(data, vocabulary))


def copies_in(name: str, data: str | bytes, vocabulary: Vocabulary) -> list[Card]:
    """Each card as many times as its row's count says, or else once."""
    report, copies = check_set_data(data, vocabulary), list[Card]()
    for card in _valid_cards(name, report):
        try:
            count = whole_count(report.counts.get(card) or 1, card.name)
            if not 0 <= count <= MOST_NUMBER:
                raise Mistake(
                    "set.count_out_of_range", card=card.name, copies=count, most=MOST_NUMBER
                )
        except Mistake as mistake:
            raise BadFile(name, [Problem(None, mistake.reason)]) from None
        copies += [card] * count
    if not 0 < len(copies) <= MOST_ROWS:
        reason = Reason("set.total_out_of_range", total=len(copies), most=MOST_ROWS)
        raise BadFile(name, [Problem(None, reason)])
    return copies


def _valid_cards(name: str, report: SetReport) -> list[Card]:
    if report.problems:
        raise BadFile(name, report.problems)
    return report.cards


def is_set_file(data: str | bytes, vocabulary: Vocabulary) -> bool:
    """As against a deck, whose spreadsheet may have most of a set's columns beside its counts."""
    columns, content = columns_of(vocabulary), content_of(data)
    may_lack = 0 if has_heading(content, ["count"], 1) else 2
    return has_heading(content, columns, len(columns) - may_lack)


def check_set_data(data: str | bytes, vocabulary: Vocabulary) -> SetReport:
    """Finds every problem in one pass, in a file's bytes or in a text that has been kept."""
    try:
        content = content_of(data)
        sheets = read_sheets(content, columns_of(vocabulary), LEAST_COLUMNS)
    except BrokenLine as mistake:
        place = Reason("place.row", row=mistake.line)
        return SetReport(problems=[Problem(mistake.line, mistake.reason.at(place))])
    except Mistake as mistake:
        return SetReport(problems=[Problem(mistake.line, mistake.reason)])
    sheets = [sheet for sheet in sheets if not _lists_a_deck(sheet)] or sheets
    reader = SetReader(sheets, vocabulary, isinstance(data, bytes))
    reader.report.notes += sheets_left_out(content, sheets)
    return reader.read()


def unknown_classes(cards: list[Card]) -> Iterator[Reason]:
    """It is only a note, since such cards may be in another set."""
    named = [(card, part) for card in cards for part in descendants(card.text)]
    classes = [(card, part) for card, part in named if isinstance(part, Node) and part.class_named]
    if not classes:
        return
    known = {key for card in cards for one in (card, *card.tokens()) for key in one.class_keys}
    known |= {class_key(part.class_named) for _, part in classes if isinstance(part, Modifier)}
    for card, part in classes:
        if (key := class_key(part.class_named)) not in known:
            known.add(key)
            yield Reason("set.unknown_class", card=excerpt(card.name), name=part.class_named)


def _which_unit(card: Card | None, row: Row, game: Vocabulary) -> Iterator[Reason]:
    """ "Unit gets +1 ST" is read as all units, for the sake of stored texts."""
    found = BARE_UNIT.search(str(row.get("text", "")))
    if not (card and found):
        return
    parts = descendants(card.text)
    if any(isinstance(one, Selector) and one.pick == "all" and not one.side for one in parts):
        words = found[0].strip()
        pick = "attached" if card.kind in game.attaching else "target"
        meanings = {"one": f"{pick} {words.casefold()}", "other": f"each {words.casefold()}"}
        yield Reason("text.two_meanings", words=words, **meanings)


def _lists_a_deck(sheet: Sheet) -> bool:
    columns = column_names(
        [c for c in sheet.heading.cells if not is_a_number(c)], ["count", "text"]
    )
    return "count" in columns and "text" not in columns


class SetReader:
    """Reads the sheets of one file into one report."""

    def __init__(self, sheets: list[Sheet], vocabulary: Vocabulary, from_a_file: bool) -> None:
        self.sheets = sheets
        self.vocabulary = vocabulary
        # A text that has been kept was accepted once, so its names are not doubted again.
        self.from_a_file = from_a_file
        self.required = columns_of(vocabulary)
        self.known = [*self.required, *optional_columns_of(vocabulary)]
        self.report = SetReport()
        self.classes = classes_of_rows(self.all_rows(), vocabulary)
        self.first_of: dict[str, tuple[str, int]] = {}

    def read(self) -> SetReport:
        report = self.report
        for sheet in self.sheets:
            self.check_heading(sheet)
        rows = (
            dict(zip(columns, line.cells, strict=False))
            for sheet in self.sheets
            for columns in [self.columns(sheet)]
            for line in sheet.rows
        )
        self.vocabulary = vocabulary_for(rows, self.vocabulary)
        for sheet in () if report.problems else self.sheets:
            self.read_rows(sheet)
        if not report.problems and not (report.cards or report.keywords):
            report.problems.append(Problem(None, Reason("set.no_cards")))
        report.notes += unknown_classes(report.cards)
        return report

    def all_rows(self) -> Iterator[Row]:
        for sheet in self.sheets:
            columns = self.columns(sheet)
            yield from (dict(zip(columns, line.cells, strict=False)) for line in sheet.rows)

    def columns(self, sheet: Sheet) -> list[str]:
        return column_names(sheet.heading.cells, [*self.known, "count"])

    def check_heading(self, sheet: Sheet) -> None:
        """A sheet may do without a column that another has, unless it seems to misspell it."""
        columns, mistakes = self.columns(sheet), []
        headed = zip(sheet.heading.cells, columns, strict=True)
        unread = [cell.strip() for cell, name in headed if cell.strip() and name not in self.known]
        self.report.unread = list(dict.fromkeys([*self.report.unread, *unread]))
        anywhere = {column for each in self.sheets for column in self.columns(each)}
        for column in self.required:
            guess = nearest(column, unread) if unread else None
            if column not in (columns if guess else anywhere):
                required = Reason("set.required_columns", columns=self.required)
                hint = Reason("set.column_guess", guess=excerpt(guess)) if guess else required
                mistakes.append(Reason("set.missing_column", column=column).hinting(hint))
        for column in self.known:
            if (count := columns.count(column)) > 1 and column != CLASS:
                mistakes.append(Reason("file.repeated_column", column=column, count=count))
        self.add_problems(sheet, sheet.heading, {}, mistakes)

    def read_rows(self, sheet: Sheet) -> None:
        columns = self.columns(sheet)
        for line in sheet.titles:
            row = dict(zip(columns, line.cells, strict=False))
            if looks_like_a_card(row, self.vocabulary):
                self.add_problems(sheet, line, row, [Reason("set.card_above_heading")])
        rows = [(line, dict(zip(columns, line.cells, strict=False))) for line in sheet.rows]
        rows = [(line, row) for line, row in rows if not self.is_no_card(row)]
        alone = [len(card_cells(row, self.known)) == 1 for _, row in rows]
        for place, (line, row) in enumerate(rows):
            # Names with nothing beside them are cards yet to be filled in, unless one heads others.
            heads = alone[place : place + 2] == [True, False] and not (place and alone[place - 1])
            if alone[place] and self.skip_as_title(line, row, columns, heads):
                continue
            if is_a_keyword(row):
                self.read_keyword(sheet, line, row)
            elif holds_totals(row, self.vocabulary):
                self.report.notes.append(Reason("set.row_of_totals", row=line.number))
            else:
                self.read_row(sheet, line, row, columns)

    def is_no_card(self, row: Row) -> bool:
        """It has only notes, or is the heading again, where two lists were joined."""
        leading = [column for column in self.known if column in row][:2]
        again = all(column_named(row[column], leading) == column for column in leading)
        return again or not card_cells(row, self.known)

    def skip_as_title(self, line: Line, row: Row, columns: list[str], heads: bool) -> bool:
        [(column, words)] = card_cells(row, self.known).items()
        if column not in ("name", columns[0]):
            return False
        clearly = is_clearly_a_title(words, self.vocabulary)
        if clearly or heads:
            self.report.notes.append(Reason("set.title_row", row=line.number, title=excerpt(words)))
        if heads and not clearly:
            self.report.rows.append({column: words})  # It may yet be meant for a card.
        return clearly or heads

    def read_keyword(self, sheet: Sheet, line: Line, row: Row) -> None:
        mistakes = keyword_mistakes(row, self.vocabulary)
        if stray := stray_text(line, self.columns(sheet), sheet.delimiter, self.vocabulary):
            mistakes = [stray]
        self.add_problems(sheet, line, row, mistakes)
        own = row_of(definition_of(row, self.vocabulary))
        self.report.rows.append(own)
        self.report.keywords += [] if mistakes else [own]
        self.report.unread = [
            one for one in self.report.unread if column_named(one, ["type"]) != "type"
        ]

    def read_row(self, sheet: Sheet, line: Line, row: Row, columns: list[str]) -> None:
        card, mistakes = read_card(row, self.vocabulary, self.classes)
        if self.from_a_file:
            mistakes = [*garbled_names(row), *mistakes, *_which_unit(card, row, self.vocabulary)]
        if stray := stray_text(line, columns, sheet.delimiter, self.vocabulary):
            mistakes = [stray]
        mistakes += self.repeated_name(sheet, line, row)
        self.add_problems(sheet, line, row, mistakes)
        if card and not mistakes:
            self.report.cards.append(card)
            self.report.rows.append(card.row())
            if "count" in row and not is_a_number(sheet.heading.cells[columns.index("count")]):
                self.report.counts[card] = filled(row["count"])
        else:
            self.report.rows.append({name: str(row[name]) for name in self.known if row.get(name)})

    def repeated_name(self, sheet: Sheet, line: Line, row: Row) -> list[Reason]:
        for name in filter(filled, (row.get("name", ""), row.get("name_ru", ""))):
            title, first = self.first_of.setdefault(name_key(name), (sheet.title, line.number))
            if title != sheet.title:
                return [Reason("set.name_on_other_sheet", sheet=excerpt(title), name=excerpt(name))]
            if first != line.number:
                return [Reason("set.name_repeated", row=first, name=excerpt(name))]
        return []

    def add_problems(self, sheet: Sheet, line: Line, row: Row, mistakes: list[Reason]) -> None:
        place = self.place(sheet, line.number, excerpt(row.get("name", "")))
        self.report.problems += [Problem(line.number, mistake.at(place)) for mistake in mistakes]

    def place(self, sheet: Sheet, row: int, card: str) -> Reason:
        several = len(self.sheets) > 1
        if card and several:
            return Reason("place.card_on_sheet", row=row, card=card, sheet=sheet.title)
        if several:
            return Reason("place.row_on_sheet", row=row, sheet=sheet.title)
        return Reason("place.card", row=row, card=card) if card else Reason("place.row", row=row)
