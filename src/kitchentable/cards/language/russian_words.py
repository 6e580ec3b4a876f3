"""The Russian dictionary, and how its words are made to agree."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from kitchentable.cards.language.morphology import inflected
from kitchentable.core.messages import plural_class

NOMINATIVE, GENITIVE, DATIVE, ACCUSATIVE = range(4)
PLURAL = "p"

CASES = ("nomn", "gent", "datv", "accs")
GENDERS = {"m": "masc", "f": "femn", "n": "neut", PLURAL: "plur"}


@cache
def dictionary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.ru.toml").read_text(encoding="utf-8"))


class Noun(NamedTuple):
    gender: str
    forms: tuple[str, ...]

    def form(self, case: int, plural: bool = False) -> str:
        return self.forms[case + 4 * plural]

    def living(self, plural: bool) -> bool:
        """Its accusative is its genitive."""
        return self.form(ACCUSATIVE, plural) == self.form(GENITIVE, plural) != self.forms[0]


def noun(english: str) -> Noun:
    gender, *forms = dictionary()["nouns"][english].split()
    return Noun(gender, tuple(forms))


def agreeing(adjective: str, head: Noun, case: int, plural: bool) -> str:
    """Only a feminine adjective has an accusative of its own."""
    gender = PLURAL if plural else head.gender
    if case == ACCUSATIVE and gender != "f":
        case = GENITIVE if head.living(plural) else NOMINATIVE
    return in_gender(adjective, gender, case)


def in_gender(adjective: str, gender: str, case: int = NOMINATIVE) -> str:
    return inflected(adjective, ("ADJF", "PRTF"), frozenset([GENDERS[gender], CASES[case]]))


def as_said_of(predicate: str, gender: str) -> str:
    """A short participle or a past tense, from its masculine: "ранен", "получил урон"."""
    words = predicate.split()
    return " ".join(
        inflected(word, ("PRTS", "VERB"), frozenset([GENDERS[gender]])) for word in words
    )


def after_number(number: int, head: Noun, case: int) -> tuple[tuple[int, bool], tuple[int, bool]]:
    """The case and number of a noun that is counted, and those of its adjectives."""
    kind = plural_class(number)
    if kind == "one":
        return (case, False), (case, False)
    if case in (GENITIVE, DATIVE):
        return (case, True), (case, True)
    if kind == "many" or (case == ACCUSATIVE and head.living(True) and number < 5):
        return (GENITIVE, True), (GENITIVE, True)
    return (GENITIVE, False), (NOMINATIVE if head.gender == "f" else GENITIVE, True)


def counted_noun(english: str, number: int | None) -> str:
    """In the accusative, after a number, or with None after words such as "столько же"."""
    head = noun(english)
    if number is None:
        return head.form(GENITIVE, plural=True)
    return head.form(*after_number(number, head, ACCUSATIVE)[0])


@cache
def spellings(english: str) -> frozenset[str]:
    """What a Russian spreadsheet may put for a column, a type, an element or a rarity."""
    words = dictionary()
    found = [*words["headings"].get(english, ()), *words["cells"].get(english, ())]
    found += [
        words[table][english][0] for table in ("stats", "elements") if english in words[table]
    ]
    found += [noun(english).forms[0]] if english in words["nouns"] else []
    return frozenset(word.casefold().replace("ё", "е") for word in found)
