"""Help for someone typing a card's text: what could come next, and where it has gone wrong."""

import re
from typing import NamedTuple

from kitchentable.cards.complaints import END
from kitchentable.cards.lexicon import WORD, plain, split_words, written
from kitchentable.cards.parser import FULL_STOP, Misread, Reader, lexicon_of, parse_sentences
from kitchentable.cards.problems import Mistake
from kitchentable.cards.vocabulary import Vocabulary
from kitchentable.cards.wording import capital

MOST_OFFERED = 30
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
    offered: dict[tuple[str, str], Completion] = {}
    for start in starts:
        typed, read = before[start:].casefold(), before[begun:start]
        wanted = _wanted_after(read, vocabulary)
        opening = not read.strip() or read.rstrip().endswith(":")
        for phrase in lexicon_of(vocabulary).phrases:
            words = written(phrase.words)
            # Until a letter is typed, number words would crowd out all the rest.
            fits = phrase.terminal in wanted and (typed or phrase.terminal != "NUMBER")
            if fits and words.casefold().startswith(typed) and words.casefold() != typed:
                shown = capital(words) if opening else words
                offered.setdefault((phrase.terminal, phrase.value), Completion(start, shown))
        if END in wanted and not typed:
            offered[END, ""] = Completion(start, ".")
    ranked = sorted(set(offered.values()), key=lambda one: (one.start, one.words.casefold()))
    return ranked[: MOST_OFFERED * (1 + (not before[begun:].strip()))]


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
            left = mistake.words_left if isinstance(mistake, Misread) else 0
            if words:
                spans.append(
                    words[-left] if 0 < left <= len(words) else (words[0][0], words[-1][1])
                )
    return spans
