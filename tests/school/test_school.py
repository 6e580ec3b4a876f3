import json
import random
from pathlib import Path

import pytest

import kitchentable as kt
from kitchentable.games.school import school_of, staged
from tests.games.large import LARGE_GAMES
from tests.school.solver import is_won

GAMES = Path(__file__).parents[2] / "web/src/games"
CARD_GAMES = ("heroes", "tragic", "berserk")
# Lessons are optional.
TAUGHT = [game for game in kt.game_ids() if game in LARGE_GAMES or any(school_of(game))]


def scenes(kind, wanted=bool):
    every = [(game, scene) for game in kt.game_ids() for scene in getattr(school_of(game), kind)]
    found = [(game, scene) for game, scene in every if wanted(scene)]
    return pytest.mark.parametrize(
        ("game_id", "scene"), found, ids=[f"{game}-{scene.id}" for game, scene in found]
    )


def test_each_game_has_a_lesson_that_ends_in_a_win_and_each_card_game_five_puzzles():
    for game in TAUGHT:
        *steps, last = school_of(game).lessons
        assert len(steps) >= 4
        assert all(step.goals and step.point for step in steps)
        assert not last.goals
        assert len(school_of(game).puzzles) >= 5 * (game in CARD_GAMES)


@scenes("lessons")
def test_each_step_of_a_lesson_plays_through(game_id, scene):
    game = staged(game_id, scene)
    assert game.to_move == 0

    for action in scene.answer:
        game.apply(action)
    bots = [kt.bot("medium", seed=0), kt.bot("easy", seed=0)]
    while not (scene.goals or game.over):
        game.apply(bots[game.to_move].choose(game))

    if scene.goals:
        reached = [any(a[: len(goal)] == goal for goal in scene.goals) for a in scene.answer]
        assert all(action[0] in scene.allowed for action in scene.answer[: reached.index(True)])
    else:
        assert game.result.winners == (0,)


@scenes("puzzles")
def test_each_puzzle_can_be_won_this_turn_but_seldom_by_luck(game_id, scene):
    assert is_won(staged(game_id, scene), {})
    assert sum(is_blundered_through(staged(game_id, scene), seed) for seed in range(20)) < 10


def is_blundered_through(game, seed):
    """By one who does things at random, for as long as there are things to do."""
    chance, foe = random.Random(seed), kt.bot("medium", seed=seed)
    game = game.resample(0, seed)
    while not game.over and game.view(None)["active"] == 0:
        deeds = [action for action in game.actions() if action != ("end",)] or [("end",)]
        game.apply(foe.choose(game) if game.to_move else chance.choice(deeds))
    return game.over


def test_the_solver_does_not_count_on_luck_or_on_a_kind_defender():
    blade = {"card": "Hired Blade", "cell": "C4", "wounds": 7}
    sides = [{"creatures": [{"card": "Yew Bowman", "cell": "A1"}]}, {"creatures": [blade]}]
    assert not is_won(kt.new_game("berserk", position={"sides": sides}), {})

    foe = {"hero": {"card": "Hrothgar", "wounds": 27}, "creatures": ["Pif"]}
    assert not is_won(kt.new_game("heroes", position={"sides": [{"creatures": ["Puf"]}, foe]}), {})


@pytest.mark.parametrize("game", TAUGHT)
def test_each_scene_has_its_words_and_no_others(game):
    lessons, puzzles = school_of(game)
    parts = {True: ("title", "ask", "wrong", "done"), False: ("title", "ask", "done")}
    wanted = {f"school.{s.id}.{part}" for s in lessons + puzzles for part in parts[bool(s.goals)]}
    wanted |= {f"school.{scene.id}.finish" for scene in lessons if scene.follow_ups}

    words = GAMES / game / "locales/school.en.json"
    assert words.exists(), f"lessons need a table of their own, and their words in {words}"
    assert set(json.loads(words.read_text("utf-8"))) == wanted
