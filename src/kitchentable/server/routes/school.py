"""Lessons and puzzles. Each is played at a table of its own."""

import asyncio
from http import HTTPStatus

from fastapi import Depends
from typing_extensions import TypedDict

from kitchentable.core.problems import quoted
from kitchentable.games.school import Scene, School, school_of, staged
from kitchentable.server import hosting, schemas
from kitchentable.server.refusal import Refusal
from kitchentable.server.routes.access import AllTables, limited, new_router

router = new_router()


class SceneInfo(TypedDict):
    id: str
    goals: list[list[str | int]]
    allowed: list[str]
    follow_ups: list[str]
    point: list[str]


class Syllabus(TypedDict):
    lessons: list[SceneInfo]
    puzzles: list[SceneInfo]


@router.get("/school/{game}")
def read_syllabus(game: str) -> Syllabus:
    lessons, puzzles = _school(game)
    return {"lessons": list(map(_info, lessons)), "puzzles": list(map(_info, puzzles))}


@router.post(
    "/school/{game}/{scene}",
    status_code=HTTPStatus.CREATED,
    dependencies=[Depends(limited("tables"))],
)
async def lay_scene(game: str, scene: str, tables: AllTables) -> schemas.Laid:
    """A table with a lesson or a puzzle on it, and you in the first seat."""
    lessons, puzzles = _school(game)
    found = next((each for each in lessons + puzzles if each.id == scene), None)
    if found is None:
        raise Refusal(HTTPStatus.NOT_FOUND, f"There is no lesson or puzzle {quoted(scene)}.")
    seats = ["me", "bot:medium" if found in puzzles else "bot:easy"]
    opening = await asyncio.to_thread(staged, game, found)
    return await hosting.create(tables, game, {}, seats, None, None, opening)


def _school(game: str) -> School:
    try:
        return school_of(game)
    except ValueError as error:
        raise Refusal(HTTPStatus.NOT_FOUND, str(error)) from None


def _info(scene: Scene) -> SceneInfo:
    return {
        "id": scene.id,
        "goals": scene.goals,
        "allowed": scene.allowed,
        "follow_ups": scene.follow_ups,
        "point": scene.point,
    }
