"""When two words are the same word, in each language that a card may be written in."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from kitchentable.cards.language import morphology
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.words import SYNONYMS, Word

CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
LATIN = re.compile("[a-z]", re.IGNORECASE)
LONGEST_ENDING = 5
SAME_IN_BOTH_NUMBERS = ("armour", "equipment", "leadership")
PLURAL_WITHOUT_AN_S = re.compile("(men|mice|geese|folk|dead|fish|sheep)$")


def languages_of(words: Sequence[Word]) -> list[str]:
    """Those that some words could be in, the likelier first."""
    text = "".join(word.text for word in words if word.shape != "QUOTED")
    if text.isascii() or not (russian := len(CYRILLIC.findall(text))):
        return ["en"]
    english = len(LATIN.findall(text))
    return ["en", "ru"] if english > russian else ["ru", "en"] if english else ["ru"]


def exact_key(word: Word) -> str:
    return "=" + morphology.folded(word.text)


@lru_cache(maxsize=32768)
def keys_of(text: str, stem: str, language: str) -> frozenset[str]:
    """A word of a text matches one of a pattern if they have one of these in common."""
    if language == "en" or not CYRILLIC.search(text):
        return frozenset([SYNONYMS.get(stem, stem)])
    same = _same_in_russian()
    typed = morphology.folded(text)
    lemmas = [*morphology.lemmas(text), *[typed] * (typed in same), *_slang(typed)]
    return frozenset(same.get(lemma, lemma) for lemma in lemmas)


def _slang(word: str) -> list[str]:
    """The usual words for one that the dictionary lacks."""
    table = dictionary()["slang"].items()
    meant = [usual for usual, stems in table if word.startswith(tuple(stems))]
    if not meant or morphology.is_in_the_dictionary(word):
        return []
    if len(word) > LONGEST_ENDING + max(len(s) for _, stems in table for s in stems if s in word):
        return []
    return [usual + "ся" * word.endswith(("ся", "сь")) for usual in meant]


@cache
def _same_in_russian() -> dict[str, str]:
    pairs = ((other, word) for word, others in dictionary()["same"].items() for other in others)
    return {morphology.folded(other): morphology.folded(word) for other, word in pairs}


def agrees(words: Sequence[Word], grammemes: frozenset[str], language: str) -> bool:
    """Whether a noun, which may be of several words, or a verb can have some grammemes."""
    if language == "ru":
        word = next((word for word in words if morphology.is_a_noun(word.text)), words[0])
        return morphology.can_be(word.text, grammemes)
    text = words[-1].text.casefold()
    has_an_s = text.endswith("s") and not text.endswith("ss")
    if "3per" in grammemes:
        return has_an_s
    if words[-1].stem in SAME_IN_BOTH_NUMBERS:
        return True
    return ("plur" in grammemes) is bool(has_an_s or PLURAL_WITHOUT_AN_S.search(text))
