"""Each game's guided first game and its puzzles: set positions, in content/school.toml.

Their words are with the page, under `school.ID`. A game with no such file has none.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from kitchentable.core.game import Game
from kitchentable.core.validation import Model, validated
from kitchentable.games import new_game, spec_of

Words = list[str | int]


class Scene(Model):
    """The learner has seat 0."""

    id: str
    position: dict[str, Any]
    before: list[Words] = Field([])
    """What is played before the scene is shown."""
    goals: list[Words] = Field([])
    """The scene asks for an action that begins with one of these. With none, it must be won."""
    allowed: list[str] = Field([])
    """The verbs of the actions that may come on the way."""
    follow_ups: list[str] = Field([])
    """The kinds of question that a goal may lead to. The scene goes on until they are answered."""
    point: list[str] = Field([])
    """What to touch, in order: `piece:ID`, `card:NAME`, `deed:VERB`, or the confirming `answer`."""
    answer: list[Words] = Field([])
    """A way to do it, which the tests follow."""


class School(NamedTuple):
    lessons: list[Scene]
    puzzles: list[Scene]
    """Each can be won within the turn, whatever the dice and the other seat do."""


class _SchoolFile(Model):
    lessons: list[Scene] = Field([])
    puzzles: list[Scene] = Field([])


@cache
def school_of(game: str) -> School:
    path = Path(__file__).parent / spec_of(game).id / "content" / "school.toml"
    data = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    file = validated(_SchoolFile, data, path.name)
    return School(file.lessons, file.puzzles)


def staged(game_id: str, scene: Scene) -> Game:
    game = new_game(game_id, 0, position=scene.position)
    for action in scene.before:
        game.apply(action)
    return game
