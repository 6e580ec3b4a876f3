"""What a line of a set's table is: a card, a title, or a card that a spreadsheet has spoilt."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from kitchentable.cards.card import Row, name_key
from kitchentable.cards.files.encodings import mixed_word
from kitchentable.cards.files.headings import TOTALS, names_a_group
from kitchentable.cards.files.reading import Date, Line
from kitchentable.cards.files.rows import MOST_TEXT, NO, filled
from kitchentable.cards.language.classes.names import CLASS
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.russian_words import spellings
from kitchentable.cards.language.vocabulary import ELITE, LEGENDARY, NEUTRAL, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt

A_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ T][0-9:]{5,8})?|(?:[0-9]{1,2}[./]){2}[0-9]{4}")
# What is left of a word that was saved in one code page and read in another: "Ïèô" or "CafÈ".
GARBLED = re.compile(
    r"(?<!\S)(?:(?=\S*[À-ÖØ-öø-ÿ])[¡-ÿŒœŠšŸŽžƒˆ˜–-≥]{3,}|[À-ÿŸ¨¸][À-ÿ¤¸])(?![^\s,-])"
    r"|[a-zß-öø-ÿ][À-ÖØ-ÞŽ]|[A-Za-zÀ-ÿ][∂-≥]"
)
# No name is set off like "--- Forest ---" or "Spells:", or is a remark like "Saved: 9 May".
SET_OFF = re.compile(r"[-=*#/\[_].*|.*[-=*:\]_]|.*: .*[0-9].*|[0-9]+\.?")


def card_cells(row: Row, columns: Sequence[str]) -> Row:
    """Its cells that tell of a card. An unticked box does not, and a class may be a remark."""
    cells = {column: filled(row.get(column, "")) for column in columns if column != CLASS}
    return {
        column: cell
        for column, cell in cells.items()
        if cell and not (column in (ELITE, LEGENDARY) and cell.casefold() in NO)
    }


def is_clearly_a_title(words: str, vocabulary: Vocabulary) -> bool:
    sorts = (*vocabulary.elements, NEUTRAL, *vocabulary.rarities)
    sorted_by = any(name_key(words) in (sort, *spellings(sort)) for sort in sorts)
    uncounted = re.sub(r" \([0-9]+\)$", "", words[:MOST_TEXT])
    return sorted_by or bool(SET_OFF.fullmatch(uncounted)) or names_a_group(uncounted, vocabulary)


def holds_totals(row: Row, vocabulary: Vocabulary) -> bool:
    """Where cards have types, a card called Total has one."""
    typed = vocabulary.usual_kind or filled(row.get("type", ""))
    return not typed and name_key(row.get("name", "")).rstrip(":") in TOTALS


def looks_like_a_card(row: Row, vocabulary: Vocabulary) -> bool:
    if vocabulary.usual_kind:
        return all(row.get(stat, "").strip()[:1].isdigit() for stat in vocabulary.stats)
    return row.get("type", "").strip().casefold() in vocabulary.kinds


def garbled_names(row: Row) -> Iterator[Reason]:
    if name_key(row.get("name", "")) and not filled(row["name"]):
        yield Reason("card.no_name")
    for column in ("name", "name_ru"):
        name = row.get(column, "")
        if isinstance(name, Date) or A_DATE.fullmatch(name.strip()):
            yield Reason("card.name_is_a_date", column=column, name=excerpt(name))
        elif found := mixed_word(name):
            yield Reason("card.mixed_alphabets", word=excerpt(found[1]))
        elif GARBLED.search(name[:MOST_TEXT]):
            yield Reason("card.garbled_name", column=column, name=excerpt(name))


def stray_text(
    line: Line, columns: list[str], delimiter: str, vocabulary: Vocabulary
) -> Reason | None:
    """What to say of a text that a comma outside quotes has cut in two, if one has."""
    place = columns.index("text") if "text" in columns else len(columns) - 1
    text, *later = line.cells[place:] or [""]
    quote_it = Reason("set.quote_the_text")
    for cell, column in zip_longest(later, columns[place + 1 :], fillvalue=""):
        if cell.strip() and not column:
            hint = quote_it if delimiter else Reason("set.add_a_heading")
            return Reason("set.cell_without_heading", cell=excerpt(cell)).hinting(hint)
    if delimiter in (",", ";") and later and later[0].strip():
        whole = f"{text}{delimiter} {later[0]}"
        if text.strip() and not text.rstrip().endswith(".") and _parses(whole, vocabulary):
            return Reason("set.text_cut_in_two", cell=excerpt(later[0])).hinting(quote_it)
    return None


def _parses(text: str, vocabulary: Vocabulary) -> bool:
    return len(text) <= MOST_TEXT and not parse_text(text, vocabulary.summoned[0], vocabulary)[1]
