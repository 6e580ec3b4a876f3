"""What a database's misspelt words could have been. A word in the dictionary is never a typo."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import islice, product

from kitchentable.cards.language import morphology
from kitchentable.cards.language.classes.names import class_key
from kitchentable.cards.language.parsing.trie import Grammar
from kitchentable.cards.language.words import Word

LETTERS = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
RUSSIAN_WORD = re.compile("[А-яЁё]+(?:-[А-яЁё]+)*")
SHORTEST, LONGEST = 4, 30
SHORTEST_NAME = 6
"""Any shorter may be one letter from another card's."""
MOST_CORRECTIONS = 40
STEM = 6


class Speller:
    def __init__(self, grammar: Grammar, names: Iterable[str]) -> None:
        """`names` are those of the database's cards."""
        self.grammar = grammar
        self.name_words: dict[str, set[str]] = {}
        """By their first two letters."""
        for word in RUSSIAN_WORD.findall(morphology.folded(" ".join(names))):
            self.name_words.setdefault(word[:2], set()).add(word)
        self.meant = cache(self._meant)

    @cached_property
    def stems(self) -> set[str]:
        return {key[:STEM] for key in self.grammar.known if len(key) > STEM}

    def corrections(self, source: str) -> list[str]:
        """Each text that it could have been, or none if they are too many to try."""
        pieces: list[list[str]] = []
        for place, piece in enumerate(re.split(f"({RUSSIAN_WORD.pattern})", source)):
            if place % 2 == 0 or not self.is_strange(piece):
                pieces.append([piece])
            elif (
                place > 1 and pieces[-1] == [" "] and (pair := self.respaced(pieces[-2][0], piece))
            ):
                pieces[-2:] = [pair, [""], [""]]
            else:
                pieces.append([piece, *self.meant(piece)])
        texts = ["".join(one) for one in islice(product(*pieces), MOST_CORRECTIONS + 1)]
        return [text for text in texts if text != source] if len(texts) <= MOST_CORRECTIONS else []

    def with_name_mended(self, source: str, name: str) -> str:
        """A card's own name may be misspelt in one of its words, in any case."""
        wanted = [morphology.forms_of_a_name(word) for word in RUSSIAN_WORD.findall(name)]
        words = list(RUSSIAN_WORD.finditer(source)) if len(name) >= SHORTEST_NAME else []
        for start in reversed(range(len(words) - len(wanted) + 1)):
            pairs = zip(words[start:], wanted, strict=False)
            wrong = [(w, forms) for w, forms in pairs if morphology.folded(w[0]) not in forms]
            if len(wrong) == 1 and words[start][0][0].isupper() and self.is_strange(wrong[0][0][0]):
                [(word, forms)] = wrong
                if near := sorted(forms.intersection(_edits(morphology.folded(word[0])))):
                    mended = _in_its_case(near[0], word[0])
                    return source[: word.start()] + mended + source[word.end() :]
        return source

    def is_strange(self, word: str) -> bool:
        return SHORTEST <= len(word) <= LONGEST and not (
            morphology.is_in_the_dictionary(word)
            or self.is_in_a_name(morphology.folded(word))
            or self.is_known(word)
        )

    def is_in_a_name(self, word: str) -> bool:
        alike = (one for one in self.name_words.get(word[:2], ()) if word.startswith(one[:-3]))
        return any(word in morphology.forms_of_a_name(one) for one in alike)

    def is_known(self, word: str) -> bool:
        known = self.grammar.knows(Word(word, word.lower(), "NAME"))
        return known or class_key(word) in self.grammar.vocabulary.classes

    def is_sound(self, word: str) -> bool:
        return morphology.is_in_the_dictionary(word) and self.is_known(word)

    def _meant(self, typed: str) -> list[str]:
        """With one letter changed, added, left out or moved, or a space put back."""
        word = morphology.folded(typed)
        edits = sorted(_edits(word))
        meant = list(filter(self.is_sound, edits))
        # The dictionary lacks some of the games' terms.
        meant = meant or [one for one in edits if one[:STEM] in self.stems and self.is_known(one)]
        if typed[0].isupper() and len(typed) >= SHORTEST_NAME:
            meant += filter(self.is_in_a_name, edits)
        halves = ((word[:place], word[place:]) for place in range(1, len(word)))
        meant += [" ".join(pair) for pair in halves if all(map(self.is_sound, pair))]
        return [_in_its_case(one, typed) for one in dict.fromkeys(meant)]

    def respaced(self, before: str, word: str) -> list[str]:
        """With the space between them one letter out."""
        pairs = ((before + word[0], word[1:]), (before[:-1], before[-1:] + word))
        return [" ".join(pair) for pair in pairs if all(pair) and all(map(self.is_sound, pair))]


@lru_cache(maxsize=64)
def _edits(word: str) -> frozenset[str]:
    return frozenset(_one_letter_off(word)) - {word}


def _one_letter_off(word: str) -> Iterator[str]:
    for place in range(len(word) + 1):
        start, end = word[:place], word[place:]
        yield from (start + end[1:], start + end[1:2] + end[:1] + end[2:])
        yield from (start + letter + rest for letter in LETTERS for rest in (end, end[1:]))


def _in_its_case(word: str, typed: str) -> str:
    return word.capitalize() if typed[0].isupper() else word
