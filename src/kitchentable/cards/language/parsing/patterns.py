"""The notation of a rule's patterns.

    deal <amount> wounds to <target:recipient>

A word matches in any form: singular or plural, and in Russian in any case, person or aspect.
Words that words.py and words.ru.toml list as the same match each other too.

    =has            just that form
    (from|out of)   one of these; the first is the one to offer
    [the]           this or nothing
    \\( and \\)       a bracket itself
    <amount>        a slot: whatever some rule of that name reads. Its value is labelled "amount".
    <n:amount>      one with the label "n"
    <_then>         one whose value is dropped, as is that of <_:amount>
    <group/plur>    one whose noun, or else its first word, can have these grammemes

Words that follow an <amount> may come before it instead, if it is said with "equal to": the first
pattern above also reads "deal wounds equal to its strike to target creature".

The grammemes are pymorphy3's, joined by commas: sing, plur, 3per, nomn, gent, datv, accs, ablt,
loct. English has the first three. A pattern cannot match nothing. It may begin with its own rule's
slot, which is how a list is read, but two rules cannot begin with each other's.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from kitchentable.cards.language.words import Word, split_words

PART = re.compile(r"<(?:(\w+):)?(\w+)(?:/([\w,]+))?>|\\[()]|[][()|]|[^][()|<\s]+")
CLOSERS = {"(": ")", "[": "]"}


class Literal(NamedTuple):
    word: Word
    exact: bool


class Slot(NamedTuple):
    label: str
    name: str
    grammemes: frozenset[str]


class Choice(NamedTuple):
    options: tuple[Pattern, ...]
    """The last is empty, if it is optional."""


Pattern: TypeAlias = tuple[Literal | Slot | Choice, ...]


@cache
def compiled(pattern: str) -> Pattern:
    options = _options(PART.finditer(pattern), "", pattern)
    return options[0] if len(options) == 1 else (Choice(options),)


def _options(parts: Iterator[re.Match[str]], closer: str, source: str) -> tuple[Pattern, ...]:
    options: list[Pattern] = [()]
    for part in parts:
        text = part[0]
        if text == closer:
            return tuple(options)
        if text == "|":
            options.append(())
        elif text in CLOSERS:
            inner = _options(parts, CLOSERS[text], source)
            options[-1] += (Choice(inner if text == "(" else (*inner, ())),)
        elif text in CLOSERS.values():
            break
        elif name := part[2]:
            label, grammemes = part[1] or name.lower(), part[3].split(",") if part[3] else ()
            options[-1] += (Slot("" if label[0] == "_" else label, name, frozenset(grammemes)),)
        else:
            options[-1] += _literals(text.removeprefix("\\"))
    else:
        if not closer:
            return tuple(options)
    raise ValueError(f"the brackets of {source!r} do not match")


@cache
def _literals(text: str) -> Pattern:
    exact = len(text) > 1 and text.startswith("=")
    return tuple(Literal(word, exact) for word in split_words(text[exact:]))


def literals_in(pattern: Pattern) -> Iterator[Literal]:
    for item in pattern:
        if isinstance(item, Literal):
            yield item
        elif isinstance(item, Choice):
            for option in item.options:
                yield from literals_in(option)


@cache
def with_amount_later(pattern: Pattern) -> tuple[Pattern, ...]:
    """It with an "equal to" for its amount, at each place after what is counted."""
    for place, item in enumerate(pattern):
        slot = (
            item.options[0][0] if isinstance(item, Choice) and len(item.options[0]) == 1 else item
        )
        if isinstance(slot, Slot) and slot.name == "amount":
            before = (*pattern[:place], *compiled("[<_a_number_of>]"))
            later, after = slot._replace(name="amount_later"), pattern[place + 1 :]
            # Something must come first that is sure to take a word.
            if after and isinstance(noun := after[0], Choice) and all(map(_is_optional, after)):
                after = (Choice(noun.options[:-1]), *after[1:])
            first = next((n for n, one in enumerate(after) if not _is_optional(one)), len(after))
            places = range(first + 1, len(after) + 1)
            return tuple((*before, *after[:n], later, *after[n:]) for n in places)
    return ()


def _is_optional(item: Literal | Slot | Choice) -> bool:
    return isinstance(item, Choice) and not item.options[-1]
