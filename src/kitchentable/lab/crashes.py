"""A game that raised in a simulation, and the file that plays it again."""

import json
import re
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, StrictInt, ValidationError

from kitchentable.ai import bot
from kitchentable.core.saving import dumps
from kitchentable.core.steps import Action
from kitchentable.games import loads, new_game
from kitchentable.lab.match import Match
from kitchentable.lab.players import is_own

FORMAT = 1
MARK = re.compile(rb'"kitchentable"\s*:\s*"crash"')


class Crash(NamedTuple):
    number: int
    seed: int
    """The game's own, as `new_game` takes it."""
    error: str
    file: str
    """The text of the file that replays it."""


class _File(BaseModel):
    kitchentable: Literal["crash"] = "crash"
    format: int = FORMAT
    game: str
    seed: StrictInt
    options: dict[str, Any]
    bots: list[tuple[str, StrictInt]]
    start: str | None
    """The saved game, unless setting it up is what failed."""
    actions: list[list[str | int]]
    error: str
    traceback: str


def crash_of(match: Match, number: int, actions: list[Action], error: Exception) -> Crash:
    start = None
    with suppress(Exception):
        start = dumps(match.start(number))
    plain = (str, int, bool, type(None))
    file = _File(
        game=match.game,
        seed=match.game_seed(number),
        options={name: value for name, value in match.options.items() if isinstance(value, plain)},
        bots=match.players_in(number),
        start=start,
        actions=[list(action) for action in actions],
        error=described(error),
        traceback="".join(traceback.format_exception(error)),
    )
    return Crash(number, file.seed, file.error, file.model_dump_json())


def described(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    text = f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
    return " ".join(text.split())


def is_crash_file(data: bytes) -> bool:
    return MARK.search(data) is not None


def replay(data: bytes) -> Iterator[str]:
    """Tell the game as it is played again, and then how it ends now."""
    file = _read(data)
    # Whoever opens a file has not agreed to run the modules that it names.
    bots = [None if is_own(name) else bot(name, seed) for name, seed in file.bots]
    game = loads(file.start) if file.start else None
    yield f"{file.game} with the seed {file.seed}. It raised {file.error}"
    try:
        game = game or new_game(file.game, file.seed, **file.options)
        for action in [*file.actions, None]:
            if not game.over and (thinker := bots[game.to_move]):
                thinker.choose(game)
            if action is not None:
                yield f"Seat {game.to_move}: {game.describe(action)}"
                game.apply(action)
    except Exception as error:
        yield f"Played again, it raises {described(error)}"
        return
    yield "Played again, neither the rules nor a bundled bot raises."
    if not game.over and bots[game.to_move] is None:
        yield f"{file.bots[game.to_move][0]} was to decide next. A replay never imports a bot."


def _read(data: bytes) -> _File:
    try:
        fields = json.loads(data)
        version = fields.get("format") if isinstance(fields, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise ValueError("This file is of a later format. Upgrade kitchentable to open it.")
        return _File.model_validate(fields)
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
        raise ValueError("This file of a failed game is cut short or damaged.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise ValueError(
            f"This file of a failed game is damaged ({place}: {fault['msg']})."
        ) from None
