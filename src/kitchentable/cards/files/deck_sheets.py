"""A deck as a spreadsheet, with columns for the name and the count."""

from kitchentable.cards.card import Row
from kitchentable.cards.files.deck_forms import Gathering, Listing
from kitchentable.cards.files.headings import Section, column_names, is_a_number, section_named
from kitchentable.cards.files.rows import NO, YES, filled, whole_count
from kitchentable.cards.files.sets import CardSet
from kitchentable.cards.files.sheets import BrokenLine, Content, Sheet, read_sheets, sheets_left_out
from kitchentable.core.errors import listed
from kitchentable.core.problems import Mistake, quoted

COLUMNS = ("name", "count", "section", "sideboard")


def from_sheets(content: Content, cards: CardSet) -> Listing:
    sheets, found = read_sheets(content, COLUMNS[:2], 2), Gathering()
    titles = [sheet.title for sheet in sheets]
    decks = [
        title for title in titles if not section_named(title) and not cards.names_a_group(title)
    ]
    if len(decks) > 1:
        titles = list(map(quoted, decks))
        raise Mistake(f"Cards are on several sheets: {listed(titles, 'and')}. Put them all on one.")
    for sheet in sheets:
        _gather(sheet, sheet.title if len(sheets) > 1 else "", cards, found)
    listing = found.listing("")
    return listing._replace(notes=(*listing.notes, *sheets_left_out(content, sheets)))


def _gather(sheet: Sheet, heading: str, cards: CardSet, found: Gathering) -> None:
    columns = column_names(sheet.heading.cells, COLUMNS)
    rows = [dict(zip(columns, map(str.strip, line.cells), strict=False)) for line in sheet.rows]
    _check_counts(sheet, columns, rows)
    # A column for the sideboard either ticks a row, or counts more copies of its card.
    ticks = all(filled(row.get("sideboard", "")).casefold() in YES + NO for row in rows)
    for line, row in zip(sheet.rows, rows, strict=True):
        name, filling = row.get("name", ""), list(filter(filled, line.cells))
        if not cards.find(name):
            if len(filling) == 1 and section_named(filling[0].strip(": ")):
                heading = filling[0].strip(": ")
                continue
            again = column_names(line.cells, COLUMNS) == columns
            if again or cards.names_a_group((name or "".join(filling[:1])).strip(": ")):
                continue
            if not filled(name):
                if filled(row.get("count", "")):
                    raise BrokenLine(line.number, "The card has no name.")
                continue
        words = row["section"] if section_named(row.get("section", "")) else heading
        try:
            for count, section in _shares(row, section_named(words) or "main", ticks):
                found.add(line.number, count, name, section, words)
        except Mistake as mistake:
            raise BrokenLine(line.number, str(mistake)) from None


def _shares(row: Row, section: Section, ticks: bool) -> list[tuple[int, Section]]:
    name, count = row.get("name", ""), row.get("count", "")
    side = filled(row.get("sideboard", "")).casefold()
    if side in NO:
        return [(whole_count(count or 1, name), section)]
    if ticks:
        return [(whole_count(filled(count) or 1, name), "side")]
    shares: list[tuple[int, Section]] = [(whole_count(filled(count) or 0, name), section)]
    return [share for share in (*shares, (whole_count(side, name), "side")) if share[0]]


def _check_counts(sheet: Sheet, columns: list[str], rows: list[Row]) -> None:
    for column in COLUMNS[:2]:
        if (count := columns.count(column)) > 1:
            text = f'There are {count} columns called "{column}". Keep one.'
            raise BrokenLine(sheet.heading.number, text)
    heading = sheet.heading.cells[columns.index("count")]
    in_order = all(row.get("count") == str(number) for number, row in enumerate(rows, 1))
    if is_a_number(heading) and in_order and len(rows) > 3:
        text = f'The column {quoted(heading)} only numbers the rows. Add one called "count".'
        raise BrokenLine(sheet.heading.number, text)
