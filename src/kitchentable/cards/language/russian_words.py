"""The Russian dictionary, and the endings that make its words agree."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from kitchentable.core.messages import plural_class

NOMINATIVE, GENITIVE, DATIVE, ACCUSATIVE = range(4)
PLURAL = "p"

# By gender, for each case in turn. An accusative that follows the noun is left to `agreeing`.
HARD = {"m": "ый ого ому ый", "n": "ое ого ому ое", "f": "ая ой ой ую", "p": "ые ых ым ые"}
ENDINGS = {
    "ый": HARD,
    "ой": {"m": "ой ого ому ой", "n": "ое ого ому ое", "f": "ая ой ой ую", "p": "ие их им ие"},
    "кий": {"m": "кий кого кому кий", "n": "кое кого кому кое", "f": "кая кой кой кую"}
    | {"p": "кие ких ким кие"},
    "ний": {"m": "ний него нему ний", "n": "нее него нему нее", "f": "няя ней ней нюю"}
    | {"p": "ние них ним ние"},
    "щий": {"m": "щий щего щему щий", "n": "щее щего щему щее", "f": "щая щей щей щую"}
    | {"p": "щие щих щим щие"},
    "бой": {"m": "бой бого бому бой", "n": "бое бого бому бое", "f": "бая бой бой бую"}
    | {"p": "бые бых бым бые"},
    "ваш": {"m": "ваш вашего вашему ваш", "n": "ваше вашего вашему ваше"}
    | {"f": "ваша вашей вашей вашу", "p": "ваши ваших вашим ваши"},
    "весь": {"p": "все всех всем все"},
}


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
    ending = max((ending for ending in ENDINGS if adjective.endswith(ending)), key=len)
    if case == ACCUSATIVE and head.living(plural):
        case = GENITIVE
    endings = ENDINGS[ending][PLURAL if plural else head.gender].split()
    return adjective.removesuffix(ending) + endings[case]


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
