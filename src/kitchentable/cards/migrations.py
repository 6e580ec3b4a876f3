"""Card text that an earlier version stored, in words that mean what it meant then.

Whatever stores a text stores its format too. A change to the language that refuses or rereads any
text is a new format, with a step at the end of `STEPS`.
"""

import csv
import io
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from kitchentable.cards.card import Row
from kitchentable.cards.files.encodings import plain_text
from kitchentable.cards.files.headings import column_names
from kitchentable.cards.files.rows import MOST_TEXT, RowReader
from kitchentable.cards.files.sets import columns_of
from kitchentable.cards.files.sheets import guarded, read_sheet
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import check_text
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.parsing.parser import parse_sentences, split_sentences
from kitchentable.cards.language.parsing.text import parse_effects, parse_text
from kitchentable.cards.language.pronouns import clarified
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake

T = TypeVar("T")


@lru_cache(maxsize=8192)
def text_from_1(source: str, kind: str, vocabulary: Vocabulary) -> str:
    """In format 1 each word described every noun of its list, and any "it" was the trigger's card.

    A text that this does not touch stays as it was typed. So does one that could not be read.
    """
    text, mistakes = parse_text(source, kind, vocabulary)
    if mistakes or _describes_a_later_noun(source, vocabulary):
        return source
    meant = _with_words_shared(text, vocabulary)
    if not check_text(meant, kind, vocabulary):
        meant = _clarified(meant, vocabulary)
    return source if meant == text else Wording(vocabulary).text(meant)


def effects_from_1(source: str, card: Row, vocabulary: Vocabulary) -> str:
    """What is left of one of a card's effects, with each part worded as it is on the card.

    A part that the card says twice, in two senses, keeps its "it", which the rules still follow.
    """
    text, _ = parse_text(card.get("text", ""), card["type"], vocabulary)
    before = _with_words_shared(text, vocabulary)
    senses: dict[Effect, Effect] = {}
    for old, new in zip(before.walk(), _clarified(before, vocabulary).walk(), strict=True):
        senses[old] = new if senses.get(old, new) == new else old
    left = _with_words_shared(parse_effects(source, vocabulary), vocabulary)
    return Wording(vocabulary).effects(tuple(senses.get(effect, effect) for effect in left))


STEPS: tuple[Callable[[str, str, Vocabulary], str], ...] = (text_from_1,)
TEXT_FORMAT = len(STEPS) + 1


def migrated_row(row: Row, format: int, vocabulary: Vocabulary) -> Row:
    if format > TEXT_FORMAT:
        raise Mistake("text.too_new")
    reader = RowReader(row, vocabulary)
    kind, text = reader.kind() or vocabulary.summoned[0], reader.source()
    if len(text) > MOST_TEXT:
        return row
    for step in STEPS[format - 1 :]:
        text = step(text, kind, vocabulary)
    return row if text == reader.source() else row | {"text": text}


@lru_cache(maxsize=8)
def migrated_set(source: str, format: int, vocabulary: Vocabulary) -> str:
    """The text of a set file. If it is not one, whoever reads it will say why."""
    wanted = columns_of(vocabulary)
    try:
        sheet = read_sheet(plain_text(source), wanted)
    except Mistake:
        return source
    columns = column_names(sheet.heading.cells, wanted)

    def migrated(cells: list[str]) -> list[str]:
        row = migrated_row(dict(zip(columns, cells, strict=False)), format, vocabulary)
        return [row["text"] if columns[n : n + 1] == ["text"] else c for n, c in enumerate(cells)]

    rows = [migrated(line.cells) for line in sheet.rows]
    if rows == [line.cells for line in sheet.rows]:
        return source
    file = io.StringIO()
    for cells in (*(line.cells for line in sheet.titles), sheet.heading.cells, *rows):
        csv.writer(file, delimiter=sheet.delimiter).writerow(map(guarded, cells))
    return file.getvalue()


def _describes_a_later_noun(source: str, vocabulary: Vocabulary) -> bool:
    """As "creature or open hero" does, which format 1 could not read."""
    pieces = [parse_sentences(piece, vocabulary) for piece in split_sentences(source)]
    readings = [one for piece in pieces for parsed in piece for one in parsed.reading.walk()]
    later = [dict(one.parts)["noun"] for one in readings if one.name == "nouns" and one.parts[1:]]
    return any(part.name == "adjective" for noun in later for part in noun.walk())


def _clarified(text: t.Text, vocabulary: Vocabulary) -> t.Text:
    abilities = tuple(
        replace(ability, effects=clarified(ability.trigger, ability.effects, vocabulary))
        if isinstance(ability, t.Triggered)
        else ability
        for ability in text.abilities
    )
    return replace(text, abilities=abilities)


def _with_words_shared(node: T, vocabulary: Vocabulary) -> T:
    """Any part of a tree, with each of its groups picking what it picked in format 1."""
    part: Any = node
    if isinstance(part, Selector):
        part = _shared(part, vocabulary) if len(part.nouns) > 1 else part
    elif isinstance(part, tuple):
        part = tuple(_with_words_shared(item, vocabulary) for item in part)
    elif is_dataclass(node):
        inner = {
            f.name: _with_words_shared(getattr(part, f.name), vocabulary)
            for f in fields(part)
            if f.init
        }
        part = replace(part, **inner)
    whole: T = part
    return whole


def _shared(group: Selector, vocabulary: Vocabulary) -> Selector:
    """A noun that could never have all that was asked of it picked nothing, so it is left out.

    A card had 0 of a number that it does not have, and was open if it cannot be closed.
    """

    def fitting(nouns: Iterable[str], needs: list[frozenset[str]]) -> list[str]:
        return [noun for noun in nouns if all(vocabulary.kinds_of(noun) & kinds for kinds in needs)]

    numbers = [stat for stat, bound in group.bounds if not bound.admits(0)]
    body = [vocabulary.states[state] for state in group.states if state != "open"]
    body += [vocabulary.having(stat) for stat in numbers if stat != "cost"]
    sound = fitting(group.nouns, body)
    able = fitting(sound, [vocabulary.having(trait) for trait in (*numbers, *group.keywords)])
    # Where no noun is able, one alone still picks nothing.
    nouns = able or sound[:1] or group.nouns
    closing = fitting(nouns, [vocabulary.states["closed"]])
    others = [state for state in group.states if state != "open"]
    named = (Named(noun, group.states if noun in closing else others) for noun in nouns)
    return group_of(named, group, vocabulary)
