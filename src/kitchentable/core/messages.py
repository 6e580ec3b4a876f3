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


class Phrasebook:
    """Words messages from files in i18next's format, which the page reads too."""

    def __init__(self, *files: Path) -> None:
        self.files = files

    @cached_property
    def phrases(self) -> dict[str, str]:
        phrases: dict[str, str] = {}
        for file in self.files:
            phrases |= json.loads(file.read_text(encoding="utf-8"))
        return phrases

    def say(self, said: Message) -> str:
        key, values = said["key"], said["values"]
        plural = f"{key}_one" if values.get("count") == 1 else f"{key}_other"
        phrase = self.phrases.get(plural) or self.phrases[key]
        return re.sub(r"\{\{(\w+)\}\}", lambda slot: str(values[slot[1]]), phrase)
