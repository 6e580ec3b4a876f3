"""Help for someone typing a card's text: what could come next, and where it has gone wrong."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from kitchentable.cards.language.english import capital
from kitchentable.cards.language.parsing.hints import END
from kitchentable.cards.language.parsing.layout import names_in, without_layout
from kitchentable.cards.language.parsing.lexicon import lexicon_of
from kitchentable.cards.language.parsing.misreadings import OWN_NAME
from kitchentable.cards.language.parsing.parser import (
    FULL_STOP,
    LenientReader,
    StuckError,
    parse_sentences,
    words_left,
)
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import PUNCTUATION, WORD, plain, split_words, written
from kitchentable.core.problems import Mistake

LONGEST_PHRASE = 6

Span: TypeAlias = tuple[int, int]


class Completion(NamedTuple):
    start: int
    """It takes the place of the text from here to the caret."""
    words: str


def completions(before: str, vocabulary: Vocabulary, name: str = "") -> list[Completion]:
    """For the text before the caret."""
    names = names_in(before, name)
    before = without_layout(before.translate(PUNCTUATION), vocabulary, names)
    begun = max((stop.end() for stop in FULL_STOP.finditer(before)), default=0)
    begun = max(begun, before.rfind("\n") + 1)
    starts = [word.start() for word in WORD.finditer(before, begun)][-LONGEST_PHRASE:]
    if not before[-1:].isalpha():
        starts.append(len(before))
    # The longest phrase that has been begun is the likeliest to be meant.
    offers = (_offers(before[begun:start], before[start:], vocabulary, names) for start in starts)
    for start, offered in zip(starts, offers, strict=True):
        if offered:
            in_order = sorted(offered, key=lambda words: (words.casefold(), words))
            return [Completion(start, words) for words in in_order]
    return []


def _offers(read: str, typed: str, vocabulary: Vocabulary, names: tuple[str, ...]) -> set[str]:
    wanted, typed = _wanted_after(read, vocabulary, names), typed.casefold()
    opening = not read.strip() or read.rstrip().endswith(":")
    if not typed:  # These would crowd out all the rest.
        wanted -= {"NUMBER", *(("NOUN", "ELEMENT", "STATE") if opening else ())}
    spelt: dict[tuple[str, str], str] = {}
    whole, own = set(), set()
    for phrase in lexicon_of(vocabulary).phrases:
        words, meaning = written(phrase.words), (phrase.terminal, phrase.value)
        if phrase.terminal in wanted and words.casefold() == typed.strip():
            whole.add(meaning)
        elif phrase.terminal in wanted and words.casefold().startswith(typed):
            if not phrase.borrowed:
                own.add(meaning)
            elif not typed or meaning in own:
                continue
            # Its plainest spelling, where it has several.
            plainest = words == vocabulary.speak(phrase.value)
            spelt[meaning] = words if plainest else spelt.get(meaning, words)
    # Other games' words are offered only where none of its own fits.
    offered = {spelt[meaning] for meaning in (own or spelt.keys()) - whole}
    offered |= {"."} if END in wanted and not typed else set()
    return set(map(capital, offered)) if opening else offered


def _wanted_after(text: str, vocabulary: Vocabulary, names: tuple[str, ...]) -> set[str]:
    reader = LenientReader(split_words(text), vocabulary, names)
    try:
        reader.read_words()
    except (Mistake, StuckError):
        return set()
    return reader.wanted()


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
            sentences, place = parse_sentences(piece, vocabulary, names), 0
            for reading in (reading for parsed in sentences for reading in parsed.readings):
                own = words[place : place + len(split_words(reading.written))]
                if own and reading.value == OWN_NAME:
                    spans.append((own[0][0], own[-1][1]))
                place += len(own)
    for start, end in reversed(spans):
        text = text[:start] + OWN_NAME + text[end:]
    return text


def _pieces(
    text: str, vocabulary: Vocabulary, names: tuple[str, ...]
) -> Iterator[tuple[str, list[Span]]]:
    """What stands between full stops, and where each of its words was typed."""
    text = without_layout(text.translate(PUNCTUATION), vocabulary, names)
    stops = [stop.end() for stop in FULL_STOP.finditer(text)]
    for start, end in zip([0, *stops], [*stops, len(text)], strict=True):
        piece = text[start:end].removesuffix(".")
        if words := [(start + word.start(), start + word.end()) for word in WORD.finditer(piece)]:
            yield plain(piece).strip(" "), words
