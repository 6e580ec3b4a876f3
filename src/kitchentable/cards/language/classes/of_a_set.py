"""The classes that a set has, which its texts may then name in any way."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from kitchentable.cards.language.classes.names import ONE_WORD, class_key, usual_class
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary

Classes: TypeAlias = frozenset[tuple[str, str]]
"""The key of each, with the noun that it stands for when it has none after it."""

TOKEN_NAME = re.compile(r"(?<![+\d-])\d+/\d+ ((?:[A-Z][\w'-]* ?){1,3})")


def classes_of(cards: Iterable[tuple[Iterable[str], str, str]], game: Vocabulary) -> Classes:
    """From each card's classes, type and text. Those that a parser knows anyway are left out."""
    creature = game.term("creature")
    kinds: dict[str, set[str]] = {}
    usual = set()
    for classes, kind, text in cards:
        summoned = [word for name in TOKEN_NAME.findall(text) for word in name.split()]
        own_kinds = dict.fromkeys(summoned, game.summoned[0]) | dict.fromkeys(classes, kind)
        for word, own in own_kinds.items():
            kinds.setdefault(class_key(word), set()).add(own)
            usual |= {class_key(word)} if usual_class(word) else set()
    nouns = {key: _noun_for(own - {""}, game) for key, own in kinds.items()}
    return frozenset(pair for pair in nouns.items() if pair[0] not in usual or pair[1] != creature)


def _noun_for(kinds: set[str], game: Vocabulary) -> str:
    creature = game.term("creature")
    if not kinds or (kinds & game.kinds_of(creature) and not (game.has_grid and len(kinds) > 1)):
        return creature
    return min(kinds) if len(kinds) == 1 else ANY_CARD


def knowing(game: Vocabulary, classes: Classes, text: str) -> Vocabulary:
    """The words to read one text with. A text that names no class needs no grammar of its own."""
    if not classes:
        return game
    wider = _with_classes(game, classes)
    words = (part for word in ONE_WORD.findall(text) for part in (word, word.split("-", 1)[-1]))
    return wider if any(class_key(word) in wider.classes for word in words) else game


@lru_cache(maxsize=16)
def _with_classes(game: Vocabulary, classes: Classes) -> Vocabulary:
    return replace(game, classes=dict(classes))
