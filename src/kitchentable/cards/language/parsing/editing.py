"""Help for someone typing a card's text: what could come next, and where it has gone wrong."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from kitchentable.cards.language.english import capital
from kitchentable.cards.language.morphology import folded, following, forms_of
from kitchentable.cards.language.parsing.by_hand import ends_by_hand, split_by_hand
from kitchentable.cards.language.parsing.chart import Chart, TangledError
from kitchentable.cards.language.parsing.expected import Expected
from kitchentable.cards.language.parsing.languages import CYRILLIC, languages_of
from kitchentable.cards.language.parsing.layout import names_in, without_layout, without_stops
from kitchentable.cards.language.parsing.parser import full_stops, parse_sentences, words_left
from kitchentable.cards.language.parsing.trie import OWN_NAME, grammar_of
from kitchentable.cards.language.parsing.usage import rarity
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import (
    MOST_WORDS,
    PUNCTUATION,
    WORD,
    plain,
    split_words,
)
from kitchentable.core.problems import Mistake

Span: TypeAlias = tuple[int, int]
MOST_OFFERS = 24
GAMES_OWN = ("NOUN", "ELEMENT", "STATE")
"""The rules whose words are already in the game's own terms."""


class Completion(NamedTuple):
    start: int
    """It takes the place of the text from here to the caret."""
    words: str


def completions(
    before: str, vocabulary: Vocabulary, name: str = "", language: str = "en"
) -> list[Completion]:
    """For the text before the caret. `language` holds until a word of it shows its own."""
    if ends_by_hand(before):
        return []
    before = split_by_hand(before)[0]
    names = names_in(before, name)
    before = without_layout(before.translate(PUNCTUATION), vocabulary, names)
    begun = max([*full_stops(before), before.rfind("\n")]) + 1
    start = len(before)
    if before[-1:].isalpha():
        start = max(word.start() for word in WORD.finditer(before, begun))
    read, typed = before[begun:start], folded(before[start:])
    if len(words := split_words(read)) > MOST_WORDS:
        return []
    if any(map(str.isalpha, before)):
        language = languages_of(split_words(before[begun:]) or split_words(before))[0]
    chart = Chart(grammar_of(vocabulary, language), words, tuple(map(without_stops, names)))
    offered = _offers(chart, typed, opening=not read.strip() or read.rstrip().endswith(":"))
    return [Completion(start, words) for words in offered[:MOST_OFFERS]]


def _offers(chart: Chart, typed: str, opening: bool) -> list[str]:
    """The likeliest first."""
    try:
        could_end = any(one.end == len(chart.words) for one in chart.read("sentence", 0))
    except TangledError:
        return []
    if chart.furthest < len(chart.words):
        return []
    # These would crowd out all the rest.
    crowding = () if typed else ("NUMBER", *(GAMES_OWN if opening else ()))
    own: list[str] = []
    borrowed: list[str] = []
    phrases = Expected(chart.grammar, chart.stuck).phrases
    phrases.sort(key=lambda phrase: rarity(phrase, chart.words, chart.grammar.vocabulary))
    for words, rule, is_plain in phrases:
        if is_plain and rule.name not in GAMES_OWN:
            words = chart.grammar.vocabulary.speak(words)
        if chart.language == "ru":
            words = _inflected(words, chart, typed)
        if words and folded(words).startswith(typed) and rule.name not in crowding:
            (own if is_plain else borrowed).append(words)
    # Other games' words are offered only where none of its own fits.
    by_first_word: dict[str, str] = {".": "."} if could_end and not typed else {}
    if "," in own and not could_end:
        by_first_word[","] = ","
    for words in own or borrowed:
        if folded(words) != typed:
            by_first_word.setdefault(folded(words).partition(" ")[0], words)
    return [capital(words) if opening else words for words in by_first_word.values()]


def _inflected(words: str, chart: Chart, typed: str) -> str:
    """A Russian pattern's words in a form that fits, or nothing if none does."""
    first, space, rest = words.partition(" ")
    if not CYRILLIC.match(first):
        return words
    before = chart.words[-1].text if chart.words else ""
    form = following(first, before) if CYRILLIC.match(before) and not rest else first
    if rest or folded(form or "").startswith(typed):
        return form + space + rest if form else ""
    return next((one for one in forms_of(first) if folded(one).startswith(typed)), "")


def faults(text: str, vocabulary: Vocabulary, name: str = "") -> list[Span]:
    """The spans that cannot be read: a word if one is to blame, and else its sentence."""
    spans, names = [], names_in(text, name)
    for piece, words in _pieces(text, vocabulary, names):
        try:
            parse_sentences(piece, vocabulary, names)
        except Mistake as mistake:
            left = words_left(mistake)
            spans.append(words[-left] if 0 < left <= len(words) else (words[0][0], words[-1][1]))
    return spans


def without_name(text: str, vocabulary: Vocabulary, name: str) -> str:
    """The text with "~" wherever the card names itself, so that the card can be renamed."""
    spans, names = [], names_in(text, name)
    for piece, words in _pieces(text, vocabulary, names) if names else ():
        with suppress(Mistake):
            for parsed in parse_sentences(piece, vocabulary, names):
                for one in parsed.reading.walk():
                    if one.name == OWN_NAME and one.end <= len(words):
                        spans.append((words[one.start][0], words[one.end - 1][1]))
    for start, end in reversed(spans):
        text = f"{text[:start]}~{text[end:]}"
    return text


def _pieces(
    text: str, vocabulary: Vocabulary, names: tuple[str, ...]
) -> Iterator[tuple[str, list[Span]]]:
    """What stands between full stops, and where each of its words was typed."""
    text = without_layout(split_by_hand(text)[0].translate(PUNCTUATION), vocabulary, names)
    stops = full_stops(text)
    for start, end in zip([0, *(stop + 1 for stop in stops)], [*stops, len(text)], strict=True):
        piece = text[start:end]
        if words := [(start + word.start(), start + word.end()) for word in WORD.finditer(piece)]:
            yield plain(piece).strip(" "), words
