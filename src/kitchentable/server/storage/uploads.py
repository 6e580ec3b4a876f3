"""Texts that players upload. Each is known by its hash, so it is kept once and never changes."""

import time
from contextlib import suppress

import sqlalchemy as sa

from kitchentable.cards.problems import listed, quoted
from kitchentable.core.saving import to_json
from kitchentable.games import spec_of
from kitchentable.server.tokens import hashed

UPLOADS = sa.table("uploads", *map(sa.column, ("id", "game", "kind", "text", "created")))
ID_LENGTH = 24


class Uploads:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def add(self, game: str, kind: str, text: str) -> str:
        """Gives its id. Whether it is legal depends on the table, so it is judged there."""
        if kind not in (kinds := spec_of(game).uploads):
            taken = listed(kinds, "and") if kinds else "none"
            raise ValueError(
                f"{game} takes no upload of the kind {quoted(kind)}. It takes {taken}."
            )
        id = hashed(to_json([game, kind, text]))[:ID_LENGTH]
        row = {"id": id, "game": game, "kind": kind, "text": text, "created": time.time()}
        with suppress(sa.exc.IntegrityError), self.engine.begin() as connection:
            connection.execute(UPLOADS.insert(), row)
        return id

    def read(self, game: str, kind: str, id: object) -> str | None:
        if not (isinstance(id, str) and id.isascii() and id.isalnum()):
            return None
        wanted = (UPLOADS.c.id == id) & (UPLOADS.c.game == game) & (UPLOADS.c.kind == kind)
        with self.engine.begin() as connection:
            text: str | None = connection.scalar(sa.select(UPLOADS.c.text).where(wanted))
            return text
