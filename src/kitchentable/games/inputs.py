"""Texts that players write, such as an army or a battlefield: bundled, in a file, or uploaded."""

import os
import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from kitchentable.cards.card import name_key
from kitchentable.cards.files.encodings import decode
from kitchentable.cards.files.published.database import read_cards_file
from kitchentable.cards.files.reading import read_bytes
from kitchentable.core.errors import CodedError, Detail
from kitchentable.core.problems import BadFile, Mistake, Problem


class InputFile(NamedTuple):
    name: str
    """What to call it in an error."""
    text: str
    data: bytes = b""
    """In place of the text, the bytes of a file that may be a workbook."""

    @property
    def content(self) -> str | bytes:
        return self.data or self.text


class BundledDeck(NamedTuple):
    name: str
    title: str
    format: str
    about: str
    text: str


class ArmyCheck(NamedTuple):
    """What `deck check` reports."""

    problems: list[Problem]
    counts: dict[str, int]
    summary: str


class Armies(Protocol):
    """What a game with armies has in place of a library of cards."""

    @property
    def decks(self) -> Mapping[str, BundledDeck]: ...

    def check(
        self, source: str, budget: int | None, rival: str | None, forts: bool
    ) -> ArmyCheck: ...


def find_bundled(decks: Mapping[str, BundledDeck], name: str) -> BundledDeck | None:
    """By its name or its title."""
    key = name_key(name)
    return next((d for d in decks.values() if key in (d.name, name_key(d.title))), None)


def named_content(source: str | InputFile) -> tuple[str, str | bytes]:
    """Of a set or a card database. Raises `BadFile`."""
    if isinstance(source, InputFile):
        return source.name, source.content
    try:
        return source, read_cards_file(source)
    except Mistake as mistake:
        raise BadFile(source, [Problem(None, mistake.reason)]) from None


def fetch(source: object, bundled: Mapping[str, BundledDeck], what: Detail) -> InputFile:
    """`what` is the kind of thing that the source should name."""
    if isinstance(source, InputFile):
        return InputFile(source.name, decode(source.data)) if source.data else source
    if not isinstance(source, str | os.PathLike):
        raise CodedError("option.not_a_name_or_path", what=what, value=reprlib.repr(source))
    name = os.fsdecode(source)
    if found := isinstance(source, str) and find_bundled(bundled, name):
        return InputFile(found.name, found.text)
    try:
        if not os.path.lexists(name):
            raise Mistake("file.not_found", what=what, bundled=list(bundled))
        return InputFile(Path(name).name, decode(read_bytes(name)))
    except Mistake as mistake:
        raise BadFile(name, [Problem(mistake.line, mistake.reason)]) from None
