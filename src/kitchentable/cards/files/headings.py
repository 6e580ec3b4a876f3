"""The words that people put over a column, over a part of a deck, or over a group of cards."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal

from kitchentable.cards.card import name_key
from kitchentable.cards.language.russian_words import dictionary, noun, spellings
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import plain, stem

# The surest first, since only one of them heads the column: beside "Qty", "Number" is no count.
SYNONYMS = {
    "name": "card_name cardname card title card_title",
    "type": "card_type cardtype kind types",
    "element": "elements colour color colours colors faction",
    "class": "classes subtype subtypes sub_type creature_type creature_types minion_type tribe "
    "tribes race species",
    "cost": "card_cost mana_cost ap_cost coin_cost mana price coins ap cmc",
    "strike": "attack atk power damage",
    "life": "health hp hit_points toughness",
    "moves": "move movement speed",
    "weak": "weak_strike",
    "medium": "medium_strike",
    "strong": "strong_strike",
    "st": "strength str power attack atk",
    "ag": "agility agi",
    "en": "endurance toughness health",
    "text": "rules_text card_text ability_text oracle_text rules abilities ability effect effects "
    "description",
    "count": "quantity qty copies amount number #",
    "section": "board zone",
    "sideboard": "sideboarded is_sideboard in_sideboard side sb",
}

Section = Literal["main", "side", "out", "notes"]
"""Cards that are "out" are listed with a deck, and are no part of it."""
HERO_WORDS = ("hero", "commander", "leader", "герой")
MAYBE_WORDS = ("maybeboard", "maybe board", "maybe", "considering", "возможно", "кандидаты")
SECTIONS: dict[Section, tuple[str, ...]] = {
    "main": (
        *HERO_WORDS,
        *("deck", "main", "main deck", "maindeck", "mainboard", "main board", "decklist"),
        *("колода", "основная колода", "основная"),
    ),
    "side": (
        *("side", "sideboard", "side board", "side deck", "sb"),
        *("дополнительная", "дополнительная колода", "сайдборд", "сайд"),
    ),
    "out": (*MAYBE_WORDS, "tokens", "token", "wishlist", "scratchpad", "токены", "фишки"),
    "notes": (
        "metadata",
        "shop",
        "general",
        "about",
        "notes",
        "description",
        "описание",
        "заметки",
    ),
}
TOTALS = ("total", "totals", "sum", "average", "итого", "всего", "сумма")
GROUPS = ("land", "instant", "sorcery", "sorcerie", "artifact", "enchantment", "planeswalker")
OTHERS = ("other", "other spell", "card", "total card", "прочее", "остальное", "карты", "карт")


def heading_key(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", plain(cell[:200]).strip().casefold())


def column_named(cell: str, columns: Sequence[str]) -> str:
    """The column that a heading names, in either language; or else the heading, as a key."""
    return _ranked(cell, tuple(columns))[0]


def column_names(cells: Sequence[str], columns: Sequence[str]) -> list[str]:
    """Beside the surest word for a column, another word for it heads a column of notes."""
    ranked = [_ranked(cell, tuple(columns)) for cell in cells]
    best = dict(sorted(ranked, reverse=True))
    return [
        column if rank == best[column] else heading_key(cell)
        for cell, (column, rank) in zip(cells, ranked, strict=True)
    ]


def is_a_number(cell: str) -> bool:
    """Whether a heading may stand over the cards' numbers as well as over their counts."""
    return heading_key(cell) in ("number", "#")


def _ranked(cell: str, columns: tuple[str, ...]) -> tuple[str, int]:
    key, words = heading_key(cell), _words_for(columns)
    spelt = key if key.isascii() else key.replace("ё", "е").rstrip(".")
    if spelt in words:
        return words[spelt]
    # As in "Cost (AP)", "Name:" and "Name*". Any exact word is surer, and "Rarity (old)" is a note.
    column, rank = words.get(re.sub(r"_?\(.*\)$|[.:*]+$", "", spelt), (key, 0))
    return (column, rank + 100) if column in SYNONYMS else (key, 100)


@cache
def _words_for(columns: tuple[str, ...]) -> dict[str, tuple[str, int]]:
    words: dict[str, tuple[str, int]] = {}
    for column in reversed(columns):
        english = enumerate(SYNONYMS.get(column, "").split(), 2)
        words |= {word: (column, rank) for rank, word in english}
        words |= {heading_key(word): (column, 1) for word in spellings(column)}
    return words | {column: (column, 0) for column in columns}


def section_named(words: str) -> Section | None:
    key = name_key(words)
    return next((section for section, names in SECTIONS.items() if key in names), None)


def names_a_group(words: str, vocabulary: Vocabulary) -> bool:
    """As "Creatures" and "Weapons and armour" do, and the "Total" under them."""
    parts = re.split(r" ?[/&,] ?| and | и ", name_key(words))
    return all(stem(part) in _groups(vocabulary) for part in parts)


@cache
def _groups(vocabulary: Vocabulary) -> frozenset[str]:
    english = [*vocabulary.kinds, *vocabulary.nouns]
    nouns = [noun(word) for word in english if word in dictionary()["nouns"]]
    russian = [each.forms[form] for each in nouns for form in (0, 4)]
    russian += [word for kind in english for word in spellings(kind)]
    return frozenset(stem(name_key(w)) for w in (*english, *russian, *GROUPS, *OTHERS, *TOTALS))
