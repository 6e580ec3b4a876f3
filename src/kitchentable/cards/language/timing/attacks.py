"""Which of Berserk's attacks and abilities some words mean: "weak simple strikes", "shots".

A `Sort` is one string, so that a trigger can hold it as its kind of damage: "weak:return simple".
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from kitchentable.cards.language.russian_words import Noun, agreeing
from kitchentable.core.errors import listed

Sort: TypeAlias = str

SIMPLE: Final = "simple"
RETURN: Final = "return"
SPECIAL: Final = "special"
MAGIC: Final = "magic"
LONG: Final = "long"
SHOT: Final = "shot"
THROW: Final = "throw"
DISCHARGE: Final = "discharge"
IMPACT: Final = "impact"
SPELL: Final = "spell"

SIMPLE_STRIKES: Final = frozenset([SIMPLE, RETURN])
MELEE: Final = SIMPLE_STRIKES | {SPECIAL, MAGIC}
STRIKES: Final = MELEE | {LONG}
MISSILES: Final = frozenset([SHOT, THROW, DISCHARGE])
RANGED: Final = MISSILES | {LONG}
ATTACKS: Final = MELEE | RANGED
MAGICAL: Final = frozenset([MAGIC, DISCHARGE, SPELL])
KINDS: Final = ATTACKS | {IMPACT, SPELL}

STRENGTHS: Final = ("weak", "medium", "strong")
DIRECTED: Final = "directed"
DIAGONAL: Final = "diagonal"
TRAITS: Final = dict(
    zip(
        (*STRENGTHS, DIRECTED, DIAGONAL),
        ("слабый", "средний", "сильный", "направленный", "диагональный"),
        strict=True,
    )
)
"""With their Russian. Any one of a sort's strengths will do, and all its other traits must hold."""

_STRIKE = Noun("m", ("удар", "удара", "удару", "удар", "удары", "ударов", "ударам", "удары"))
_ATTACK = Noun("f", ("атака", "атаки", "атаке", "атаку", "атаки", "атак", "атакам", "атаки"))


def _masculine(word: str) -> Noun:
    return Noun("m", tuple([word + end for end in ("", "а", "у", "", "ы", "ов", "ам", "ы")]))


def _neuter(word: str) -> Noun:
    return Noun("n", tuple([word[:-1] + end for end in ("е", "я", "ю", "е", "я", "й", "ям", "я")]))


class Name(NamedTuple):
    kinds: frozenset[str]
    english: str
    """With a place for the s of its plural."""
    adjective: str
    noun: Noun
    after: str = ""


NAMES: Final = (
    Name(ATTACKS, "attack{}", "", _ATTACK),
    Name(ATTACKS - MAGICAL, "non-magical attack{}", "немагический", _ATTACK),
    Name(STRIKES, "strike{} of any kind", "", _STRIKE, "любого вида"),
    Name(MELEE, "melee attack{}", "ближний", _ATTACK),
    Name(RANGED, "ranged attack{}", "дальний", _ATTACK),
    Name(SIMPLE_STRIKES, "simple strike{}", "простой", _STRIKE),
    Name(frozenset([RETURN]), "return strike{}", "ответный", _STRIKE),
    Name(frozenset([SPECIAL]), "special strike{}", "особый", _STRIKE),
    Name(frozenset([MAGIC]), "magic strike{}", "магический", _STRIKE),
    Name(frozenset([LONG]), "strike{} through a row", "", _STRIKE, "через ряд"),
    Name(frozenset([SHOT]), "shot{}", "", _masculine("выстрел")),
    Name(frozenset([THROW]), "throw{}", "", _neuter("метание")),
    Name(frozenset([DISCHARGE]), "discharge{}", "", _masculine("разряд")),
    Name(frozenset([IMPACT]), "impact{}", "", _neuter("воздействие")),
    Name(frozenset([SPELL]), "spell{}", "", _neuter("заклинание")),
)
"""The widest first."""


def strength_of(total: int) -> int:
    """B17. Of one die, as a place in STRENGTHS."""
    return 0 if total <= 3 else 1 if total <= 5 else 2


def sort_of(kinds: Iterable[str], traits: Iterable[str] = ()) -> Sort:
    return f"{' '.join(sorted(set(traits)))}:{' '.join(sorted(set(kinds)))}"


@lru_cache(maxsize=1024)
def kinds_of(sort: Sort) -> frozenset[str]:
    return frozenset(sort.partition(":")[2].split())


@lru_cache(maxsize=1024)
def traits_of(sort: Sort) -> frozenset[str]:
    return frozenset(sort.rpartition(":")[0].split())


@lru_cache(maxsize=4096)
def includes(wanted: Sort, one: Sort) -> bool:
    """Whether some words cover one attack."""
    asked, had = traits_of(wanted), traits_of(one)
    strengths = asked.intersection(STRENGTHS)
    is_as_strong = not strengths or bool(strengths & had)
    return bool(kinds_of(wanted) & kinds_of(one)) and is_as_strong and asked - strengths <= had


def _names(sort: Sort) -> list[Name]:
    found, left = [], kinds_of(sort)
    for name in NAMES:
        if name.kinds <= kinds_of(sort) and name.kinds & left:
            found.append(name)
            left -= name.kinds
    return found


def _traits(sort: Sort) -> tuple[list[str], list[str]]:
    """Its strengths, and the others."""
    own = [trait for trait in TRAITS if trait in traits_of(sort)]
    return [one for one in own if one in STRENGTHS], [one for one in own if one not in STRENGTHS]


def in_english(sort: Sort, plural: bool, first: str = "") -> str:
    """One alone has an article, unless something else comes `first`."""
    strengths, others = _traits(sort)
    names = [name.english.format("s" * plural) for name in _names(sort)]
    parts = [first, " or ".join(strengths), *others, listed(names, "and" if plural else "or")]
    words = " ".join(filter(None, parts))
    return words if plural or first else f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def in_russian(sort: Sort, case: int, plural: bool, first: Iterable[str] = ()) -> str:
    """`first` are some adjectives, in the masculine."""
    names, (strengths, others) = _names(sort), _traits(sort)

    def agreed(adjective: str, name: Name = names[0]) -> str:
        return adjective and agreeing(adjective, name.noun, case, plural)

    def said(name: Name) -> str:
        words = (agreed(name.adjective, name), name.noun.form(case, plural), name.after)
        return " ".join(filter(None, words))

    parts = [*map(agreed, first), " или ".join([agreed(TRAITS[one]) for one in strengths])]
    parts += [agreed(TRAITS[one]) for one in others]
    parts.append(listed([said(name) for name in names], "и" if plural else "или"))
    return " ".join(filter(None, parts))


def dice_in_russian(case: int, plural: bool, first: Iterable[str]) -> str:
    die = Noun("m", tuple(["кубик" + end for end in ("", "а", "у", "", "и", "ов", "ам", "и")]))
    words = [agreeing(one, die, case, plural) for one in first if one]
    return " ".join([*words, die.form(case, plural)])
