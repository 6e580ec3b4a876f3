"""A deck as a spreadsheet, with columns for the name and the count."""

from kitchentable.cards.card import Row
from kitchentable.cards.files.deck_formats import Listing, ListingBuilder
from kitchentable.cards.files.headings import Section, column_names, is_a_number, section_named
from kitchentable.cards.files.reading import BrokenLine
from kitchentable.cards.files.rows import NO, YES, filled, whole_count
from kitchentable.cards.files.sets import CardSet, in_quotes
from kitchentable.cards.files.sheets import Content, Sheet, read_sheets, sheets_left_out
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

COLUMNS = ("name", "count", "section", "sideboard")


def from_sheets(content: Content, cards: CardSet) -> Listing:
    sheets, found = read_sheets(content, COLUMNS[:2], 2), ListingBuilder()
    titles = [sheet.title for sheet in sheets]
    decks = [
        title for title in titles if not section_named(title) and not cards.names_a_group(title)
    ]
    if len(decks) > 1:
        raise Mistake("deck.on_several_sheets", sheets=in_quotes(decks))
    for sheet in sheets:
        _add_rows(sheet, sheet.title if len(sheets) > 1 else "", cards, found)
    listing = found.listing("")
    return listing._replace(notes=(*listing.notes, *sheets_left_out(content, sheets)))


def _add_rows(sheet: Sheet, heading: str, cards: CardSet, found: ListingBuilder) -> None:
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
                    raise BrokenLine(Reason("card.no_name"), line.number)
                continue
        words = row["section"] if section_named(row.get("section", "")) else heading
        try:
            for count, section in _counts_by_section(row, section_named(words) or "main", ticks):
                found.add(line.number, count, name, section, words)
        except Mistake as mistake:
            raise BrokenLine(mistake.reason, line.number) from None


def _counts_by_section(row: Row, section: Section, ticks: bool) -> list[tuple[int, Section]]:
    name, count = row.get("name", ""), row.get("count", "")
    side = filled(row.get("sideboard", "")).casefold()
    if side in NO:
        return [(whole_count(count or 1, name), section)]
    if ticks:
        return [(whole_count(filled(count) or 1, name), "side")]
    counts: list[tuple[int, Section]] = [(whole_count(filled(count) or 0, name), section)]
    return [share for share in (*counts, (whole_count(side, name), "side")) if share[0]]


def _check_counts(sheet: Sheet, columns: list[str], rows: list[Row]) -> None:
    for column in COLUMNS[:2]:
        if (count := columns.count(column)) > 1:
            reason = Reason("file.repeated_column", column=column, count=count)
            raise BrokenLine(reason, sheet.heading.number)
    heading = sheet.heading.cells[columns.index("count")]
    in_order = all(row.get("count") == str(number) for number, row in enumerate(rows, 1))
    if is_a_number(heading) and in_order and len(rows) > 3:
        reason = Reason("deck.row_numbers_for_counts", column=excerpt(heading))
        raise BrokenLine(reason, sheet.heading.number)
