"""Which words of a sentence can be the names of counters: any that stands beside "counter"."""

from collections.abc import Iterator, Sequence

from kitchentable.cards.language import morphology
from kitchentable.cards.language.parsing.trie import Grammar
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.words import NUMBER_WORDS, Word

RUSSIAN_STEMS = ("жетон", "фиш", "маркер", "счётчик", "счетчик")
NO_NAMES = frozenset(
    [
        *NUMBER_WORDS,
        *("a", "an", "the", "all", "each", "every", "any", "no", "x", "that", "those", "these"),
        *(
            "this",
            "many",
            "more",
            "fewer",
            "less",
            "of",
            "its",
            "their",
            "your",
            "other",
            "another",
        ),
        *("additional", "extra", "and", "or", "then", "may", "with", "without", "random", "such"),
        *("same", "has", "have", "as", "to", "some", "several", "different", "enemy", "friendly"),
        *("creature", "minion", "unit", "critter", "recruit", "target", "remove", "put", "double"),
    ]
)


def counter_names_among(words: Sequence[Word], grammar: Grammar) -> Iterator[int]:
    """The place of each."""
    for place in range(1, len(words)):
        before, word = words[place - 1], words[place]
        if word.starts_line or before.shape != "NAME" or word.shape != "NAME":
            continue
        if grammar.language == "ru":
            if before.stem.startswith(RUSSIAN_STEMS) and _is_a_russian_name(word, grammar):
                yield place
        # "A Rat token" is a card, and "a sand token" a counter.
        elif word.stem in ("counter", "marker") or (word.stem == "token" and before.text.islower()):
            yield from [place - 1] * (before.text.casefold() not in NO_NAMES)


def _is_a_russian_name(word: Word, grammar: Grammar) -> bool:
    """It is a thing, in the genitive: "жетон заряда", but not "фишка Волка"."""
    usual = {morphology.lemmas(name)[0] for name in dictionary()["counters"].values()}
    if usual.intersection(morphology.lemmas(word.text)):
        return True
    return not grammar.knows(word) and morphology.can_be(word.text, frozenset(["gent", "inan"]))
