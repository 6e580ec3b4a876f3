"""Which words of a sentence can be taken for classes.

A word that is taken for one by mistake makes a card that is accepted and does nothing, so a word
that neither the set nor the list of usual classes has must look like nothing else.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from kitchentable.cards.language import morphology
from kitchentable.cards.language.classes.names import (
    MOST_LETTERS,
    RUSSIAN,
    class_key,
    class_name,
    is_never_a_class,
    usual_class,
)
from kitchentable.cards.language.parsing.trie import Grammar
from kitchentable.cards.language.parsing.unsupported import FOREIGN_KEYWORDS
from kitchentable.cards.language.words import Word, stem

SUFFIX = "-class"
"""It makes a class of any word."""
YIELDING = 2
"""The penalty for one that is also a word of the language, or of the card's own name."""
PARTICIPLE = re.compile("[^e]ed$|(?<![kl])(?<!w)ing$")
NAMES_OF_ONE = frozenset(["Name", "Surn", "Patr", "Geox"])


def classes_among(
    words: Sequence[Word], grammar: Grammar, own_name: Collection[str]
) -> Iterator[tuple[int, str, int]]:
    """The place, name and penalty of each. `own_name` has the words of the card's name."""
    for place, word in enumerate(words):
        if word.shape != "NAME":
            continue
        opens = word.starts_line or words[place - 1].text in (":", ";")
        before_a_type = (
            word.text.istitle() and not opens and _is_a_type(words[place + 1 : place + 2], grammar)
        )
        if not (name := class_meant(word, opens, grammar, before_a_type)):
            continue
        own = any(class_key(one) == class_key(name) for one in own_name)
        # "Когда Иссара атакует" is about a card that is called so.
        alone = grammar.language == "ru" and _is_one_alone(words, place)
        if alone and (own or not _is_sure(word.text, grammar)):
            continue
        yield place, name, YIELDING * (own or grammar.knows(word))


def _is_a_type(words: Sequence[Word], grammar: Grammar) -> bool:
    types = {stem(grammar.vocabulary.term(noun)) for noun in grammar.vocabulary.all_nouns()}
    return any(word.text.islower() and word.stem in types for word in words)


@lru_cache(maxsize=32768)
def class_meant(word: Word, opens: bool, grammar: Grammar, before_a_type: bool = False) -> str:
    """Its standard name, if it is one. A capital says nothing of a word that `opens` a sentence.

    The standard wording has a class `before_a_type`. Saves hold that, so it must stay a class
    whatever words the language comes to know.
    """
    text = word.text
    if text.endswith(SUFFIX):
        return class_name(text.removesuffix(SUFFIX))
    if usual := usual_class(text):
        return usual
    capital, classes = text[0].isupper(), grammar.vocabulary.classes
    is_of_the_set = bool(classes) and class_key(text) in classes
    if is_of_the_set and (capital or not grammar.knows(word)):
        return class_name(text)
    if grammar.knows(word) and not before_a_type:
        return ""
    if not 2 < len(text) <= MOST_LETTERS or text.isupper() or is_never_a_class(text):
        return ""
    if RUSSIAN.search(text):
        if _is_a_being(text):
            return class_name(text)
        likely = capital and not opens and morphology.analyses(text)[0].tag.POS == "NOUN"
    else:
        foreign = re.fullmatch(FOREIGN_KEYWORDS, text.casefold()) or PARTICIPLE.search(text)
        likely = capital and not foreign and (not opens or text.endswith("s"))
    return class_name(text) if likely and (before_a_type or not _is_a_slip(text, grammar)) else ""


def _is_sure(text: str, grammar: Grammar) -> bool:
    return (
        bool(usual_class(text))
        or class_key(text) in grammar.vocabulary.classes
        or _is_a_being(text)
    )


def _is_a_being(text: str) -> bool:
    """Whether the dictionary has it for a kind of person or animal, above all else."""
    if not RUSSIAN.search(text) or not morphology.is_in_the_dictionary(text):
        return False
    tag = morphology.analyses(text)[0].tag
    return bool(tag.POS == "NOUN" and "anim" in tag and NAMES_OF_ONE.isdisjoint(tag.grammemes))


def _is_one_alone(words: Sequence[Word], place: int) -> bool:
    """Whether a Russian noun is singular, with no "другой" or the like before it."""
    if (
        not RUSSIAN.search(words[place].text)
        or "plur" in morphology.analyses(words[place].text)[0].tag
    ):
        return False
    if not place or words[place].starts_line:
        return True
    before = words[place - 1]
    if before.shape != "NAME":
        return before.shape != "DIGITS" and before.text != "-"
    described = morphology.analyses(before.text)[0].tag.POS in ("ADJF", "PRTF", "NUMR")
    return not described and before.text not in ("класса", "не")


def _is_a_slip(text: str, grammar: Grammar) -> bool:
    """Whether it is nearly a word that can stand where a class can."""
    from rapidfuzz.distance import OSA  # Slow to import, and few cards need it.

    typed = text.casefold()
    forms = morphology.lemmas(text) if RUSSIAN.search(text) else [typed.removesuffix("s")]
    for key in grammar.first("selector") | grammar.first("action"):
        allowed = 2 if len(typed) > 6 and key[0] == typed[0] else 1
        if len(key) > 3 and any(OSA.distance(form, key) <= allowed for form in (typed, *forms)):
            return True
    return False
