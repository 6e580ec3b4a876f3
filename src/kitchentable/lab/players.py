"""The bots of a simulation: ours by name, or a user's own as `package.module:Class`.

Only the command line and Python can name a module. The server asks `ai.bot`, which never imports.
"""

import inspect
import re
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Protocol

from kitchentable.ai import bot
from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.game import Game, well_formed
from kitchentable.core.steps import Action

USER_BOT = re.compile(r"(?P<module>\w+(\.\w+)*):(?P<name>[^\W\d]\w*)")


class Player(Protocol):
    def choose(self, game: Game) -> Action: ...


class UserBot:
    """A user's bot. It is handed resampled copies, so it can neither cheat nor harm the game."""

    def __init__(self, make: Callable[..., Player], seed: int) -> None:
        self._chance = Random(seed)
        takes_seed = "seed" in inspect.signature(make).parameters
        self._own = make(seed=self._chance.getrandbits(32)) if takes_seed else make()

    def choose(self, game: Game) -> Action:
        world = game.resample(game.to_move, self._chance.getrandbits(64))
        return well_formed(self._own.choose(world))


def is_user_bot(name: str) -> bool:
    return bool(USER_BOT.fullmatch(name)) and not name.startswith("hard:")


def player(name: str, seed: int) -> Player:
    return UserBot(imported(name), seed) if is_user_bot(name) else bot(name, seed)


def check(name: str) -> None:
    if not is_user_bot(name):
        try:
            bot(name)
        except CodedError as error:
            raise CodedError(error.reason.hinting(Reason("lab.name_your_own_bot"))) from None
        return
    make = imported(name)
    try:
        UserBot(make, 0)
    except Exception as error:
        raise CodedError("lab.bot_not_made", bot=name, error=_one_line(error)) from None


@cache
def imported(name: str) -> type[Player]:
    module, _, attribute = name.partition(":")
    # An installed command does not look in the folder that it is run from, as Python does.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = import_module(module)
    except Exception as error:
        raise CodedError(
            "lab.bot_not_imported", bot=name, error=_one_line(error), package=module.split(".")[0]
        ) from None
    make: type[Player] | None = getattr(found, attribute, None)
    if make is None or not callable(getattr(make, "choose", None)):
        raise CodedError("lab.bot_class_missing", module=module, name=attribute)
    return make


def _one_line(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
