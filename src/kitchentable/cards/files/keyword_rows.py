"""Rows of type keyword, and the rows that some cards need beside their own."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from kitchentable.cards.card import Card, Row, name_key
from kitchentable.cards.files.rows import MOST_TEXT, RowReader, filled, saved_card
from kitchentable.cards.keywords import DefinedKeyword, definitions_in, extended, is_a_name
from kitchentable.cards.language.parsing.chart import Chart
from kitchentable.cards.language.parsing.languages import languages_of
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.vocabulary import Definition, Vocabulary
from kitchentable.cards.language.words import split_words
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt

KEYWORD = "keyword"
TYPED = (KEYWORD, "keywords", "ключевое слово", "ключевая способность")
MOST_KEYWORDS = 100


def is_a_keyword(row: Row) -> bool:
    return name_key(row.get("type", "")[:40]) in TYPED


def row_of(definition: Definition) -> Row:
    cells = {"name": definition.names, "name_ru": definition.names_ru, "text": definition.text}
    return {"type": KEYWORD} | {column: cell for column, cell in cells.items() if cell}


def definition_of(row: Row, vocabulary: Vocabulary) -> Definition:
    names = (" ".join(filled(row.get(column, "")).split()) for column in ("name", "name_ru"))
    name, name_ru = names
    return Definition(name, RowReader(row, vocabulary).source(), name_ru)


def vocabulary_for(rows: Iterable[Row], vocabulary: Vocabulary) -> Vocabulary:
    """That in which a set's rows are read: with the keywords that they define."""
    definitions = [definition_of(row, vocabulary) for row in rows if is_a_keyword(row)]
    sound = [one for one in definitions[:MOST_KEYWORDS] if not _against_names(one, vocabulary)]
    return extended(vocabulary, reversed(sound))


def keyword_mistakes(row: Row, vocabulary: Vocabulary) -> list[Reason]:
    """For the vocabulary of its whole set."""
    definition = definition_of(row, vocabulary)
    if reason := _against_names(definition, vocabulary):
        return [reason]
    rule = vocabulary.keywords.get(definition.name)
    if not isinstance(rule, DefinedKeyword):
        return [Reason("keyword.past_the_limit", most=MOST_KEYWORDS)]
    if rule.own != definition:
        return [Reason("keyword.defined_twice", keyword=definition.name)]
    return rule.mistakes()


def _against_names(definition: Definition, vocabulary: Vocabulary) -> Reason | None:
    if len(definition.text) > MOST_TEXT:
        return Reason("card.too_long", column="text", most=MOST_TEXT)
    if not definition.text:
        return Reason("keyword.no_text")
    base = vocabulary.base or vocabulary
    for name in (*definition.spellings("en"), *definition.spellings("ru")):
        if len(definition.names + definition.names_ru) > MOST_TEXT or not is_a_name(name):
            return Reason("keyword.bad_name", name=excerpt(name))
        if _is_the_games_own(name, base):
            return Reason("keyword.name_taken", name=name)
    return None


@lru_cache(maxsize=1024)
def _is_the_games_own(name: str, base: Vocabulary) -> bool:
    words = split_words(name)
    chart = Chart(grammar_of(base, languages_of(words)[0]), words)
    readings = (one for slot in ("KEYWORD", "MISSILE") for one in chart.read(slot, 0))
    return any(one.end == len(words) and one.value not in base.defined for one in readings)


@lru_cache(maxsize=8192)
def definitions_of(card: Card) -> tuple[Definition, ...]:
    return tuple(sorted(definitions_in(card.text, card.vocabulary).values()))


def rows_of(cards: Iterable[Card], usual_too: bool = False) -> list[Row]:
    """Those of a set of some cards. The usual keywords need none, unless it is to be stored."""
    cards = list(cards)
    needed = {
        definition
        for card in cards
        for definition in definitions_of(card)
        if usual_too or definition in card.vocabulary.own_definitions
    }
    return [*map(row_of, sorted(needed)), *(card.row() for card in cards)]


def in_one_vocabulary(cards: Sequence[Card]) -> list[Card]:
    """A later card's keywords mean the same on the earlier ones."""
    own = {one.name: one for card in cards for one in card.vocabulary.own_definitions}
    return [_with_meanings(card, own) for card in cards] if own else list(cards)


def _with_meanings(card: Card, own: dict[str, Definition]) -> Card:
    if all(own.get(one.name, one) == one for one in definitions_of(card)):
        return card
    return saved_card(card.row(), extended(card.vocabulary, own.values()))
