"""Russian words in all their forms, by pymorphy3."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

GENITIVE = frozenset(["NOUN", "gent"])
PROPER = frozenset(["Name", "Surn", "Patr", "Geox", "Orgn"])
DESCRIBING = ("ADJF", "PRTF")
DICTIONARY_PARTICIPLE = frozenset(["PRTF", "masc", "sing", "nomn"])
ENDINGS = (
    *("а", "я", "у", "ю", "е", "ом", "ем", "ой", "ей", "ью", "ою"),
    *("ого", "его", "ому", "ему", "ым", "им", "ую", "юю"),
)
"""Those of the singular's other cases."""


@cache
def _analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer  # Slow to load, and English never needs it.

    return MorphAnalyzer()


@lru_cache(maxsize=16384)
def analyses(word: str) -> tuple[Any, ...]:
    """All that a word could be, the likeliest first."""
    return tuple(_analyzer().parse(word))


def folded(word: str) -> str:
    return word.casefold().replace("ё", "е")


@lru_cache(maxsize=32768)
def lemmas(word: str) -> tuple[str, ...]:
    """Its dictionary forms. A participle is a word apart: "закрытое" is no order to close."""
    return tuple(dict.fromkeys(folded(_lemma(analysis)) for analysis in analyses(word)))


def _lemma(analysis: Any) -> str:
    if analysis.tag.POS in ("PRTF", "PRTS"):
        return str((analysis.inflect(DICTIONARY_PARTICIPLE) or analysis).word)
    return str(analysis.normal_form)


def can_be(word: str, grammemes: frozenset[str]) -> bool:
    """Whether it could be, say, both "plur" and "accs". An indeclinable word could be anything."""
    return any(
        grammemes <= analysis.tag.grammemes or {"Fixd", "LATN"} & analysis.tag.grammemes
        for analysis in analyses(word)
    )


@lru_cache(maxsize=4096)
def inflected(word: str, parts: tuple[str, ...], grammemes: frozenset[str]) -> str:
    """A masculine of one of these parts of speech, in another form. Any other word is left."""
    for one in analyses(word):
        if one.tag.POS in parts and "masc" in one.tag and one.tag.case in (None, "nomn"):
            return str((one.inflect(grammemes) or one).word)
    return word


def following(word: str, before: str) -> str | None:
    """An adjective or a noun in its dictionary form, made to agree with the adjective before it.

    It is None for a noun that cannot. Any other word, or after any other, is left as it is.
    """
    leading = [one.tag for one in analyses(before) if one.tag.POS in DESCRIBING]
    parts = (*DESCRIBING, "NOUN")
    own = next((one for one in analyses(word) if one.tag.POS in parts and "nomn" in one.tag), None)
    if not own or not leading or analyses(before)[0].tag.POS not in DESCRIBING:
        return word
    for tag in leading:
        wanted = {tag.case, tag.number} | {tag.gender, tag.animacy} - {None}
        if own.tag.POS == "NOUN":
            form = own.inflect({tag.case, tag.number})
            fits = form and wanted <= form.tag.grammemes
        else:
            fits = form = own.inflect(wanted - {None})
        if fits:
            return str(form.word)
    return None


def forms_of(word: str) -> list[str]:
    """Every case, number and person of it."""
    return list(dict.fromkeys(form.word for one in analyses(word)[:2] for form in one.lexeme))


def is_in_the_dictionary(word: str) -> bool:
    return bool(_analyzer().word_is_known(word))


def as_a_name(words: Sequence[str]) -> tuple[str, ...] | None:
    """Any adjectives, a noun and perhaps a genitive, in the dictionary form: "лютых волков"."""
    for place, word in enumerate(words):
        found, rest = analyses(word), tuple(words[place + 1 :])
        if rest and _first(found, ("ADJF", "PRTF")):
            continue
        head = _first(found, ("NOUN",))
        if not head or len(rest) > 1 or not all(can_be(one, GENITIVE) for one in rest):
            return None
        form = {"sing", "nomn", head.tag.gender or "masc"}
        adjectives = [_first(analyses(one), ("ADJF", "PRTF")) for one in words[:place]]
        noun = head.inflect({"sing", "nomn"}) or head
        return (*((one.inflect(form) or one).word for one in adjectives), noun.word, *rest)
    return None


def _first(found: Sequence[Any], parts: tuple[str, ...]) -> Any:
    """A common noun before a surname, then a living thing, then an accusative."""
    fitting = [one for one in found if one.tag.POS in parts]
    common = [one for one in fitting if PROPER.isdisjoint(one.tag.grammemes)] or fitting
    return max(common, key=lambda one: ("anim" in one.tag, "accs" in one.tag), default=None)


def is_a_noun(word: str) -> bool:
    return any(analysis.tag.POS == "NOUN" for analysis in analyses(word))


def infinitive(order: str) -> str:
    """Of a verb in the imperative."""
    forms = (analysis.normal_form for analysis in analyses(order) if "impr" in analysis.tag)
    return str(next(forms, order))


@lru_cache(maxsize=16384)
def forms_of_a_name(word: str) -> frozenset[str]:
    """With any ending, since the dictionary can only guess how an invented name declines."""
    word = folded(word)
    first, hyphen, rest = word.partition("-")
    if hyphen and "-" not in rest:
        return frozenset(f"{a}-{b}" for a in forms_of_a_name(first) for b in forms_of_a_name(rest))
    stem = re.sub("(?:[ыио]й|[ая]я|[оеыи]е|[аяоеыиьй])$", "", word)
    stems = {stem, re.sub("[ео]([кцнл])$", r"\1", stem)} if len(stem) > 2 else ()
    endings = (*ENDINGS, "и", "ы") if word.endswith(("а", "я", "и", "ы")) else ENDINGS
    return frozenset([word, *(one + ending for one in stems for ending in endings)])


def is_a_form(word: str, name: str) -> bool:
    return folded(word) in forms_of_a_name(name) or not set(lemmas(name)).isdisjoint(lemmas(word))


def is_the_name(words: Sequence[str], name: Sequence[str], same_lemmas: bool) -> bool:
    """Whether a published text means its own card by some words. In the plural they mean others."""
    if not (same_lemmas or (words[0][0].isupper() and all(map(is_a_form, words, name)))):
        return False
    first, own = words[0], name[0]
    if folded(first) == folded(own) or "plur" in analyses(own)[0].tag:
        return True
    if is_in_the_dictionary(first):
        return can_be(first, frozenset(["sing"]))
    return folded(first) in forms_of_a_name(own)
