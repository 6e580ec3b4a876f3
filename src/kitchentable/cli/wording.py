"""Refusals, problems and a game's own messages, in the user's language."""

from collections.abc import Callable
from pathlib import Path

from kitchentable.cli.glossary import Glossary, term
from kitchentable.cli.language import FOLDER, say, user_language
from kitchentable.core.errors import SLOT, CodedError, Detail, Reason, error_phrases, listed
from kitchentable.core.messages import Message, Phrasebook
from kitchentable.core.problems import BadFile

CAUSES = Phrasebook(FOLDER / "causes.ru.json")


def worded(reason: Reason, glossary: Glossary | None = None) -> str:
    if user_language() == "en":
        return str(reason)
    names = glossary or Glossary()
    return _in_russian(reason, lambda text: names(term(text))).worded("ru")


def worded_error(error: Exception, glossary: Glossary | None = None) -> str:
    if isinstance(error, BadFile):
        lines = [worded(problem.reason, glossary) for problem in error.problems]
        if len(lines) == 1:
            return f"{error.name}: {lines[0]}"
        return "\n  ".join([say("check.file_has", file=error.name, count=len(lines)), *lines])
    if isinstance(error, CodedError) and user_language() == "ru" and _phrase_of(error.reason):
        return worded(error.reason, glossary)
    return str(error)


def cause_of(error: Exception) -> str:
    """What the system or SQLite says, which Python always has in English."""
    english = str(getattr(error, "strerror", None) or error)
    return english if user_language() == "en" else _russian_cause(english)


class GameWording:
    """A game's phrases in Russian if the user reads it and the game has them, else in English."""

    def __init__(self, english: Phrasebook) -> None:
        self.english = english
        files = [file.with_name("ru.json") for file in english.files]
        in_russian = user_language() == "ru" and all(map(Path.exists, files))
        self.russian = Phrasebook(*files, language="ru") if in_russian else None

    def say(self, said: Message, localize: Callable[[str], str]) -> str:
        if self.russian is None:
            return self.english.say(said)
        values = {n: localize(v) if isinstance(v, str) else v for n, v in said["values"].items()}
        if said["key"].startswith("event.") and "dice" in values:
            # An event holds a roll of several dice as "6 5".
            values["dice"] = listed(str(values["dice"]).split(" "), say("list.and"))
        return self.russian.say({"key": said["key"], "values": values})


def _phrase_of(reason: Reason) -> str:
    phrases = error_phrases("ru")
    return phrases.get(f"{reason.code}_many") or phrases.get(reason.code, "")


def _russian_cause(english: str) -> str:
    return CAUSES.phrases.get(english, english)


def _in_russian(reason: Reason, localize: Callable[[str], str]) -> Reason:
    """With Russian values, but for those that a user typed or must type."""
    slots = SLOT.findall(_phrase_of(reason))
    verbatim = {name for name, formats in slots if "verbatim" in formats}

    def translated(name: str, value: Detail) -> Detail:
        if isinstance(value, Reason):
            return _in_russian(value, localize)
        if isinstance(value, str):
            if name == "cause":
                return _russian_cause(value)
            return value if name in verbatim else localize(value)
        if isinstance(value, int | float):
            return value
        return [translated(name, item) for item in value]

    return Reason(reason.code, **{n: translated(n, v) for n, v in reason.values.items()})
