"""Lessons and puzzles. Each is played at a table of its own."""

import asyncio
from http import HTTPStatus

from typing_extensions import TypedDict

from kitchentable.core.problems import excerpt
from kitchentable.games.school import Scene, School, school_of, staged
from kitchentable.server.http.dependencies import AllTables, new_router, rate_limited
from kitchentable.server.http.schemas import CreatedTable
from kitchentable.server.http.serializers import new_table
from kitchentable.server.refusal import Refusal
from kitchentable.server.tables import lifecycle

router = new_router()


class SceneInfo(TypedDict):
    id: str
    goals: list[list[str | int]]
    allowed: list[str]
    follow_ups: list[str]
    point: list[str]


class LessonList(TypedDict):
    lessons: list[SceneInfo]
    puzzles: list[SceneInfo]


@router.get("/school/{game}")
def read_syllabus(game: str) -> LessonList:
    """A game's lessons and puzzles."""
    lessons, puzzles = _school(game)
    return {"lessons": list(map(_info, lessons)), "puzzles": list(map(_info, puzzles))}


@router.post(
    "/school/{game}/{scene}",
    status_code=HTTPStatus.CREATED,
    dependencies=rate_limited("tables"),
    operation_id="lay_scene_api_school__game___scene__post",  # Generated clients call it by this.
)
async def start_scene(game: str, scene: str, tables: AllTables) -> CreatedTable:
    """Create a table for a lesson or a puzzle, with you in the first seat."""
    lessons, puzzles = _school(game)
    found = next((each for each in lessons + puzzles if each.id == scene), None)
    if found is None:
        raise Refusal(HTTPStatus.NOT_FOUND, "new_table.no_such_lesson", id=excerpt(scene))
    seats = ["me", "bot:medium" if found in puzzles else "bot:easy"]
    opening = await asyncio.to_thread(staged, game, found)
    return new_table(await lifecycle.create(tables, game, {}, seats, opening=opening))


def _school(game: str) -> School:
    try:
        return school_of(game)
    except ValueError as error:
        raise Refusal.from_error(error, HTTPStatus.NOT_FOUND) from None


def _info(scene: Scene) -> SceneInfo:
    return {
        "id": scene.id,
        "goals": scene.goals,
        "allowed": scene.allowed,
        "follow_ups": scene.follow_ups,
        "point": scene.point,
    }
