"""The games on offer. Each is imported when it is first asked for."""

from __future__ import annotations

import json
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from kitchentable.core.errors import CodedError, Unavailable
from kitchentable.core.game import Game
from kitchentable.core.saving import check_envelope

if TYPE_CHECKING:
    from kitchentable.games.library import Library
    from kitchentable.games.spec import GameSpec

GAMES = ("heroes", "tragic", "battles", "overworld", "berserk")


def game_ids() -> list[str]:
    """The games on offer."""
    return list(GAMES)


def new_game(game: str, seed: int | None = None, **options: object) -> Game:
    """Start a game. One seed always gives one game; with none, nobody can foresee it."""
    spec = spec_of(game)
    return Game(spec, spec.new_state(seed, options))


def loads(text: str | bytes) -> Game:
    """Open a game that `dumps` saved."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise CodedError("save.not_json") from None
    return restore(data)


def restore(data: object) -> Game:
    from kitchentable.games.migrations import migrated  # It brings in the card language.

    saved = check_envelope(data)
    spec = spec_of(saved["game"])
    try:
        game = Game(spec, spec.load(*migrated(spec, saved)))
        # Damage that the types do not show would surface here, and not in the middle of a move.
        game.actions()
        game.view(game.to_move)
    except Unavailable:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError) as error:
        cause = error.reason if isinstance(error, CodedError) else str(error)
        raise CodedError("save.damaged", error=type(error).__name__, cause=cause) from error
    return game


def spec_of(game: object) -> GameSpec:
    if game not in GAMES:
        raise CodedError("game.unknown", game=str(game)[:100], games=GAMES)
    return _imported(game)


def library_of(game: object) -> Library:
    spec = spec_of(game)
    if spec.library is None:
        raise CodedError("game.has_no_cards", game=spec.id)
    return spec.library


@cache
def _imported(game: str) -> GameSpec:
    spec: GameSpec = import_module(f"{__name__}.{game}").SPEC
    return spec
