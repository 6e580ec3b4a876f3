"""Why something is refused: a stable code and its values, which any language can word.

The words are in files named errors.en.json and errors.ru.json, beside the code that refuses. They
are in i18next's format, since the page reads them too. A value is a string, a number, another
`Reason`, or a list of those. In a phrase:

    {{name}}            the value; a list's items are joined by spaces, as sentences are
    {{name, or}}        a list, as "a, b or c"; likewise `and`, and `commas`
    {{name, verbatim}}  what a user typed, or must type, which is never translated
    {{name, verbatim, or}}
    {{name, number}}    a whole number, with its thousands set apart

A value named `count` picks among the phrases CODE_one, CODE_few, CODE_many and CODE_other. Two
lists need no place in a phrase: each of `where` goes before it, with a colon, and `hints` after it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from kitchentable.core.messages import plural_class

Detail: TypeAlias = "str | int | float | Reason | Sequence[Detail]"

PACKAGE = Path(__file__).parents[1]
SLOT = re.compile(r"\{\{(\w+)((?:, \w+)*)\}\}")
CONJUNCTIONS = {"en": {"or": "or", "and": "and"}, "ru": {"or": "или", "and": "и"}}
THOUSANDS = {"en": ",", "ru": "\xa0"}


class Reason:
    def __init__(self, code: str, /, **values: Detail) -> None:
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return self.worded()

    def __repr__(self) -> str:
        return f"Reason({self.code!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reason) and self.as_json() == other.as_json()

    def __hash__(self) -> int:
        return hash(repr(self.as_json()))

    def at(self, *places: Detail) -> Reason:
        """With these before it, such as a row and a card."""
        return self._with("where", [*places, *self._list("where")])

    def hinting(self, *hints: Reason) -> Reason:
        """With these sentences after it."""
        return self._with("hints", [*self._list("hints"), *hints])

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "values": {n: _as_json(v) for n, v in self.values.items()}}

    def worded(self, language: str = "en", phrases: Mapping[str, str] | None = None) -> str:
        phrases = error_phrases(language) if phrases is None else phrases
        count = self.values.get("count")
        plural = plural_class(count if isinstance(count, int) else 0, language)
        phrase = phrases.get(f"{self.code}_{plural}") or phrases.get(self.code, self.code)

        def word(value: Detail, formats: Sequence[str] = ()) -> str:
            if isinstance(value, Reason):
                return value.worded(language, phrases)
            if isinstance(value, int) and "number" in formats:
                return f"{value:,}".replace(",", THOUSANDS[language])
            if isinstance(value, str | int | float):
                return str(value)
            items = [word(item) for item in value]
            last = next((w for name, w in CONJUNCTIONS[language].items() if name in formats), "")
            return (
                listed(items, last) if last else (", " if "commas" in formats else " ").join(items)
            )

        text = SLOT.sub(lambda slot: word(self.values[slot[1]], slot[2].split(", ")), phrase)
        places = [f"{word(place)}:" for place in self._list("where")]
        return " ".join([*places, text, *map(word, self._list("hints"))])

    def _list(self, name: str) -> Sequence[Detail]:
        items = self.values.get(name)
        return items if isinstance(items, list | tuple) else ()

    def _with(self, name: str, items: list[Detail]) -> Reason:
        return Reason(self.code, **(self.values | {name: items} if items else self.values))


class CodedError(ValueError):
    """Takes a `Reason`, or the code and the values of one."""

    def __init__(self, reason: Reason | str, /, **values: Detail) -> None:
        self.reason = Reason(reason, **values) if isinstance(reason, str) else reason
        super().__init__(self.reason)

    def __str__(self) -> str:
        return str(self.reason)

    @property
    def code(self) -> str:
        return self.reason.code

    @property
    def values(self) -> dict[str, Any]:
        values: dict[str, Any] = self.reason.as_json()["values"]
        return values


class IllegalAction(CodedError):
    """An action that the rules refuse. The game is unchanged.

    Its code may be a key of the game's own phrases, which `phrases` then holds.
    """

    phrases: Mapping[str, str] | None = None

    def __str__(self) -> str:
        return self.reason.worded("en", self.phrases and {**error_phrases("en"), **self.phrases})


class Unavailable(CodedError):
    """Something that needs a library which this computer does not have."""


@cache
def error_phrases(language: str) -> dict[str, str]:
    phrases: dict[str, str] = {}
    for file in sorted(PACKAGE.rglob(f"errors.{language}.json")):
        phrases |= json.loads(file.read_text(encoding="utf-8"))
    return phrases


def listed(items: Iterable[str], last: str = "or") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def _as_json(value: Detail) -> object:
    if isinstance(value, Reason):
        return value.as_json()
    return value if isinstance(value, str | int | float) else [_as_json(item) for item in value]
