"""Where a game's tables come from: the bundled files, a player's file, or a save.

A test validates the bundled rows, so that a game with no others need not import pydantic.
"""

import json
import os
import reprlib
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from kitchentable.cards.files.encodings import decode
from kitchentable.cards.files.reading import read_bytes
from kitchentable.core.errors import CodedError
from kitchentable.core.saving import to_json
from kitchentable.core.state import Json
from kitchentable.games.overworld.rules.tables.data_tables import TABLES, DataTables, build

CONTENT = Path(__file__).parents[2] / "content"


@cache
def bundled() -> DataTables:
    return build(_bundled_source())


def with_changes(path: object) -> DataTables:
    """The bundled tables, with each row of a player's file added or put in another's place."""
    from kitchentable.games.overworld.rules.tables.validation import validated_rows

    if not isinstance(path, str | os.PathLike):
        raise CodedError("overworld.tables_not_a_path", value=reprlib.repr(path))
    try:
        changes = _parsed(decode(read_bytes(path)))
        return build(to_json(validated_rows(changes, base=json.loads(_bundled_source()))))
    except CodedError as error:
        raise CodedError(error.reason.at(os.fsdecode(path))) from None


def from_save(rows: Json) -> DataTables:
    """A save holds its own rows, so it opens whatever later becomes of the files."""
    source = to_json(rows)
    return bundled() if source == _bundled_source() else _from_other_source(source)


@lru_cache(maxsize=8)
def _from_other_source(source: str) -> DataTables:
    from kitchentable.games.overworld.rules.tables.validation import validated_rows

    validated_rows(json.loads(source), base={})
    return build(source)


@cache
def _bundled_source() -> str:
    texts = [(CONTENT / f"{table}.toml").read_text(encoding="utf-8") for table in TABLES]
    return to_json(tomllib.loads("\n".join(texts)))


def _parsed(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise CodedError("overworld.toml_too_deep") from None
    except ValueError as error:
        raise CodedError("overworld.not_toml", fault=str(error)) from None
