"""Texts that players upload. Each is known by its hash, so it is kept once and never changes."""

import time
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa

from kitchentable.cards.migrations import TEXT_FORMAT, migrated_set
from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import excerpt
from kitchentable.core.saving import to_json
from kitchentable.games import library_of
from kitchentable.games.inputs import InputFile
from kitchentable.server.refusal import Label
from kitchentable.server.tokens import hashed

UPLOADS = sa.table("uploads", *map(sa.column, ("id", "game", "kind", "text", "format", "created")))
ID_LENGTH = 24
CARDS = "cards"
DECK = "deck"
REWORDINGS = "rewordings"

UploadReader = Callable[[str, str, object], str | None]
"""Gives an upload's text, from its game, its kind and its id."""


class Uploads:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def add(self, game: str, kind: str, text: str) -> str:
        """Gives its id. Whether it is legal depends on the table, so it is checked there."""
        # The same words in another format are another set, with an id of its own.
        format = {"format": TEXT_FORMAT} if kind == CARDS else {}
        id = hashed(to_json([game, kind, text, *format.values()]))[:ID_LENGTH]
        row = {"id": id, "game": game, "kind": kind, "text": text, "created": time.time(), **format}
        with suppress(sa.exc.IntegrityError), self.engine.begin() as connection:
            connection.execute(UPLOADS.insert().values(row))
        return id

    def read(self, game: str, kind: str, id: object) -> str | None:
        if not (isinstance(id, str) and id.isascii() and id.isalnum()):
            return None
        wanted = (UPLOADS.c.id == id) & (UPLOADS.c.game == game) & (UPLOADS.c.kind == kind)
        with self.engine.begin() as connection:
            row = connection.execute(UPLOADS.select().where(wanted)).first()
        if row and kind == CARDS and row.format < TEXT_FORMAT:
            return migrated_set(row.text, row.format, library_of(game).vocabulary)
        return str(row.text) if row else None


def uploaded_file(read: UploadReader, game: str, kind: str, id: object) -> InputFile:
    """The upload that an option names, as the engine takes it."""
    if (text := read(game, kind, id)) is None:
        code = "upload.no_such_set" if kind == CARDS else "upload.no_such"
        raise CodedError(code, kind=kind, id=excerpt(str(id)))
    name = Reason("upload.the_set") if kind == CARDS else Reason("upload.the_file", kind=kind)
    return InputFile(Label.of(name), text)
