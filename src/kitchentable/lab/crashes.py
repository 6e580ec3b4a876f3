"""A game that raised in a simulation, and the file that plays it again."""

import json
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Strict

from kitchentable.ai import bot
from kitchentable.core.errors import CodedError
from kitchentable.core.game import Game
from kitchentable.core.messages import Message, message
from kitchentable.core.saving import dumps
from kitchentable.core.steps import Action
from kitchentable.core.validation import Model, validated
from kitchentable.games import loads, new_game
from kitchentable.lab.match import Match
from kitchentable.lab.players import is_user_bot

FORMAT = 1
MARK = re.compile(rb'"kitchentable"\s*:\s*"crash"')


class Crash(NamedTuple):
    number: int
    seed: int
    """The game's own, as `new_game` takes it."""
    error: str
    file: str
    """The text of the file that replays it."""


class _File(Model):
    kitchentable: Literal["crash"] = "crash"
    format: int = FORMAT
    game: str
    seed: int
    options: dict[str, Any]
    bots: list[Annotated[tuple[str, int], Strict(False)]]
    """Each seat's, with its seed. JSON has a list in place of the tuple."""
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


def replay(data: bytes, describe: Callable[[Game, list[str | int]], str]) -> Iterator[Message]:
    """A line for each action as it is played again, and then whether the game still raises."""
    file = _read(data)
    # Whoever opens a file has not agreed to run the modules that it names.
    bots = [None if is_user_bot(name) else bot(name, seed) for name, seed in file.bots]
    game = loads(file.start) if file.start else None
    yield message("crash.start", game=file.game, seed=file.seed, error=file.error)
    try:
        game = game or new_game(file.game, file.seed, **file.options)
        for action in [*file.actions, None]:
            if not game.over and (player := bots[game.to_move]):
                player.choose(game)
            if action is not None:
                yield message("crash.action", seat=game.to_move, action=describe(game, action))
                game.apply(action)
    except Exception as error:
        yield message("crash.raises", error=described(error))
        return
    yield message("crash.gone")
    if not game.over and bots[game.to_move] is None:
        yield message("crash.own_bot", bot=file.bots[game.to_move][0])


def _read(data: bytes) -> _File:
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        raise CodedError("lab.crash_file_not_json") from None
    version = fields.get("format") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise CodedError("lab.crash_file_too_new")
    try:
        return validated(_File, fields, "file")
    except CodedError as error:
        raise CodedError("lab.crash_file_damaged", cause=error.reason) from None
