"""Which words of a published text are the name of a card of its database, in any case."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kitchentable.cards.language import morphology
from kitchentable.cards.language.classes.names import class_key, usual_class
from kitchentable.cards.language.parsing.trie import Grammar
from kitchentable.cards.language.words import Word, split_words

BEGINNING = 3
"""So many letters are the same in every form of a word."""


def card_names_among(words: Sequence[Word], grammar: Grammar) -> Iterator[tuple[int, int, str]]:
    """Where each begins and ends. Of those that begin at one word, only the longest."""
    names = _by_beginning(grammar.vocabulary.card_names)
    for start, word in enumerate(words):
        if word.shape != "NAME" or not word.text[0].isupper():
            continue
        fitting = names.get(morphology.folded(word.text[:BEGINNING]), ())
        found = [(len(name), text) for text, name in fitting if _begins(words[start:], name)]
        length = max(found, default=(0, ""))[0]
        longest = [text for size, text in found if size == length]
        if len(longest) == 1 and (length > 1 or _is_only_a_name(words, start, grammar)):
            yield start, start + length, longest[0]


def _is_only_a_name(words: Sequence[Word], place: int, grammar: Grammar) -> bool:
    """A capital says nothing at the start of a sentence, and a class may have one too."""
    word = words[place]
    if class_key(word.text) in grammar.vocabulary.classes:
        return False
    opens = word.starts_line or words[place - 1].text == ":"
    return not (opens and (grammar.knows(word) or usual_class(word.text)))


def _begins(words: Sequence[Word], name: tuple[Word, ...]) -> bool:
    pairs = zip(words, name, strict=False)
    return len(words) >= len(name) and all(_forms(one) & _forms(other) for one, other in pairs)


def _forms(word: Word) -> set[str]:
    return {morphology.folded(word.text), *morphology.lemmas(word.text)}


@lru_cache(maxsize=4)
def _by_beginning(names: frozenset[str]) -> dict[str, list[tuple[str, tuple[Word, ...]]]]:
    found: dict[str, list[tuple[str, tuple[Word, ...]]]] = {}
    for name in sorted(names):
        found.setdefault(morphology.folded(name[:BEGINNING]), []).append((name, split_words(name)))
    return found
