"""Each game's guided first game and its puzzles: set positions, in content/school.toml.

Their words are with the page, under `school.ID`.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from kitchentable.core.game import Game
from kitchentable.games import new_game, spec_of

Words = list[str | int]


class Scene(BaseModel):
    """The learner has seat 0."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    position: dict[str, Any]
    before: list[Words] = []
    """What is played before the learner sits down."""
    goals: list[Words] = []
    """The scene asks for an action that begins with one of these. With none, it must be won."""
    allowed: list[str] = []
    """The verbs of the actions that may come on the way."""
    follow_ups: list[str] = []
    """The kinds of question that a goal may lead to. The scene goes on until they are answered."""
    point: list[str] = []
    """What to touch, in order: `piece:ID`, `card:NAME`, `deed:VERB`, or the confirming `answer`."""
    answer: list[Words] = []
    """A way to do it, which the tests follow."""


class School(NamedTuple):
    lessons: list[Scene]
    puzzles: list[Scene]
    """Each can be won within the turn, whatever the dice and the other seat do."""


@cache
def school_of(game: str) -> School:
    spec_of(game)
    file = Path(__file__).parent / game / "content" / "school.toml"
    data = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return School(*([Scene(**scene) for scene in data.get(kind, ())] for kind in School._fields))


def staged(game_id: str, scene: Scene) -> Game:
    game = new_game(game_id, 0, position=scene.position)
    for action in scene.before:
        game.apply(action)
    return game
