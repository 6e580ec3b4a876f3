"""Help for someone typing a card's text: what could come next, and where it has gone wrong."""

import re
from typing import NamedTuple

from kitchentable.cards.language.english import capital
from kitchentable.cards.language.parsing.hints import END
from kitchentable.cards.language.parsing.lexicon import lexicon_of
from kitchentable.cards.language.parsing.parser import (
    FULL_STOP,
    ParseError,
    Reader,
    parse_sentences,
)
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import WORD, plain, split_words, written
from kitchentable.core.problems import Mistake

LONGEST_PHRASE = 6


class Completion(NamedTuple):
    start: int
    """It takes the place of the text from here to the caret."""
    words: str


def completions(before: str, vocabulary: Vocabulary) -> list[Completion]:
    """For the text before the caret."""
    begun = max((stop.end() for stop in FULL_STOP.finditer(before)), default=0)
    begun = max(begun, before.rfind("\n") + 1)
    starts = [word.start() for word in WORD.finditer(before, begun)][-LONGEST_PHRASE:]
    if not before[-1:].isalpha():
        starts.append(len(before))
    # The longest phrase that has been begun is the likeliest to be meant.
    offers = (_offers(before[begun:start], before[start:], vocabulary) for start in starts)
    for start, offered in zip(starts, offers, strict=True):
        if offered:
            in_order = sorted(offered, key=lambda words: (words.casefold(), words))
            return [Completion(start, words) for words in in_order]
    return []


def _offers(read: str, typed: str, vocabulary: Vocabulary) -> set[str]:
    wanted, typed = _wanted_after(read, vocabulary), typed.casefold()
    opening = not read.strip() or read.rstrip().endswith(":")
    if not typed:  # These would crowd out all the rest.
        wanted -= {"NUMBER", *(("NOUN", "ELEMENT", "STATE") if opening else ())}
    spelt: dict[tuple[str, str], str] = {}
    whole = set()
    for phrase in lexicon_of(vocabulary).phrases:
        words, meaning = written(phrase.words), (phrase.terminal, phrase.value)
        if phrase.terminal in wanted and words.casefold() == typed.strip():
            whole.add(meaning)
        elif phrase.terminal in wanted and words.casefold().startswith(typed):
            # Its plainest spelling, where it has several.
            plainest = words == vocabulary.speak(phrase.value)
            spelt[meaning] = words if plainest else spelt.get(meaning, words)
    offered = {words for meaning, words in spelt.items() if meaning not in whole}
    offered |= {"."} if END in wanted and not typed else set()
    return set(map(capital, offered)) if opening else offered


def _wanted_after(text: str, vocabulary: Vocabulary) -> set[str]:
    reader = Reader(split_words(text), vocabulary)
    try:
        reader.read_words()
    except Mistake:
        return set()
    return reader.wanted()


def faults(text: str, vocabulary: Vocabulary) -> list[tuple[int, int]]:
    """The spans that cannot be read: a word if one is to blame, and else its sentence."""
    spans = []
    stops = [stop.end() for stop in FULL_STOP.finditer(text)]
    for start, end in zip([0, *stops], [*stops, len(text)], strict=True):
        piece = re.sub(r"\.$", "", text[start:end])
        words = [(start + word.start(), start + word.end()) for word in WORD.finditer(piece)]
        try:
            parse_sentences(plain(piece).strip(" "), vocabulary)
        except Mistake as mistake:
            left = mistake.words_left if isinstance(mistake, ParseError) else 0
            if words:
                spans.append(
                    words[-left] if 0 < left <= len(words) else (words[0][0], words[-1][1])
                )
    return spans
