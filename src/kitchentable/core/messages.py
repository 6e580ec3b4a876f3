"""Things to tell a player, as keys and values, and their wording."""

import json
import re
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from typing_extensions import TypedDict

Value: TypeAlias = str | int


class Message(TypedDict):
    key: str
    values: dict[str, Value]


def message(key: str, **values: Value) -> Message:
    return {"key": key, "values": values}


def plural_class(number: int, language: str = "ru") -> str:
    """Which form of a word goes with a number, as i18next names it."""
    if language != "ru":
        return "one" if number == 1 else "other"
    if number % 10 == 1 and number % 100 != 11:
        return "one"
    return "few" if 2 <= number % 10 <= 4 and not 12 <= number % 100 <= 14 else "many"


class Phrasebook:
    """Words messages from files in i18next's format, which the page reads too."""

    def __init__(self, *files: Path, language: str = "en") -> None:
        self.files = files
        self.language = language

    @cached_property
    def phrases(self) -> dict[str, str]:
        phrases: dict[str, str] = {}
        for file in self.files:
            phrases |= json.loads(file.read_text(encoding="utf-8"))
        return phrases

    def say(self, said: Message) -> str:
        key, values = said["key"], said["values"]
        count = values.get("count")
        plural = f"{key}_{plural_class(count if isinstance(count, int) else 0, self.language)}"
        phrase = self.phrases.get(plural) or self.phrases[key]
        return re.sub(r"\{\{(\w+)\}\}", lambda slot: str(values[slot[1]]), phrase)
