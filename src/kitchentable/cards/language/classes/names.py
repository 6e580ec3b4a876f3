"""When two words name the same class, whatever their number, case or language.

A class is one word. A card that is a "Dire Wolf" is both a Dire and a Wolf.
"""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from kitchentable.cards.language import morphology
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.words import plain, singular

CLASS = "class"
MOST_CLASSES = 6
MOST_LETTERS = 40
ONE_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)


@cache
def _words() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def classes_in(cell: str) -> tuple[str, ...]:
    """Those of a set's cell, as they were typed. A cell that reads like a remark has none."""
    words = [word for word in re.split(r"[\s,;/&+]+", plain(cell)) if word not in ("", "and", "и")]
    sound = all(ONE_WORD.fullmatch(word) and len(word) <= MOST_LETTERS for word in words)
    return tuple(dict.fromkeys(words)) if sound and len(words) <= MOST_CLASSES else ()


def keys_of_classes(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(class_key, words))


@lru_cache(maxsize=16384)
def class_key(word: str) -> str:
    """It is the same for every form of one class's name."""
    return _key(class_name(word))


@lru_cache(maxsize=16384)
def class_name(word: str) -> str:
    """The standard form: singular, with a capital, and in English if it is a usual class."""
    # A guess at a strange word's dictionary form may itself look like another form.
    for _ in range(3):
        word = _dictionary_form(word.lower())
    return usual_class(word) or word.capitalize()


def usual_class(word: str) -> str:
    """Its English name, if it is one of those that need no set to be known."""
    if not RUSSIAN.search(word):
        return _usual_in_english().get(_key(singular(word)), "")
    usual = _usual_in_russian()
    forms = [morphology.folded(word), *morphology.lemmas(word)]
    return next((usual[form] for form in forms if form in usual), "")


def in_russian(name: str) -> str:
    return str(_words()["usual"].get(name, name).split()[0])


def is_never_a_class(word: str) -> bool:
    forms = morphology.lemmas(word) if RUSSIAN.search(word) else [singular(word).casefold()]
    return not _never().isdisjoint(forms)


def _dictionary_form(word: str) -> str:
    if usual := usual_class(word):
        return usual
    if not RUSSIAN.search(word):
        return word if word.endswith(("is", "ops")) else singular(word)
    analyses = morphology.analyses(word)
    nouns = [one for one in analyses if one.tag.POS == "NOUN"] or analyses
    likely = [one for one in nouns if "anim" in one.tag] or nouns
    forms = [one.normal_form for one in likely]
    return word if morphology.folded(word) in map(morphology.folded, forms) else str(forms[0])


def _key(name: str) -> str:
    """Without the letters that a guess at the singular may leave on, or take off."""
    key = morphology.folded(name)
    if RUSSIAN.search(key):
        return key if morphology.is_in_the_dictionary(key) else key.rstrip("аяыиоеьйую") or key
    return re.sub("ie$", "y", re.sub("(?<!s)se?$|(?<=[ho])e$", "", key))


@cache
def _usual_in_english() -> dict[str, str]:
    return {_key(singular(name)): name for name in _words()["usual"]}


@cache
def _usual_in_russian() -> dict[str, str]:
    pairs = _words()["usual"].items()
    return {morphology.folded(word): name for name, words in pairs for word in words.split()}


@cache
def _never() -> frozenset[str]:
    """The types of every game are among them: a Commander is no class in Heroes."""
    nouns = dictionary()["nouns"]
    words = [*_words()["never"].split(), *nouns, *(forms.split()[1] for forms in nouns.values())]
    return frozenset(map(morphology.folded, words))
