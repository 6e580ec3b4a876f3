"""Tabletop games with every rule enforced.

The names exported here are the Python interface. Everything in the subpackages is internal.
"""

from kitchentable.ai import Bot, bot
from kitchentable.core.errors import IllegalAction
from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.saving import dumps
from kitchentable.core.state import Result
from kitchentable.games import game_ids, loads, new_game

__all__ = [
    "Bot",
    "Event",
    "Game",
    "IllegalAction",
    "Result",
    "bot",
    "dumps",
    "game_ids",
    "loads",
    "new_game",
]
