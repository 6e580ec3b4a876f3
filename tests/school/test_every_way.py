"""Each scene over every roll and every move, with the judge that the page uses."""

import random

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.school import school_of, staged
from tests.effort import rounds
from tests.school.chances import results
from tests.school.solver import is_won
from tests.school.test_school import scenes
from tests.school.tutor import Tutor


@pytest.fixture(scope="module")
def tutor():
    with Tutor() as tutor:
        yield tutor


def endings(tutor, scene, game, reached=False, seen=None):
    """The positions at which the lesson is done, by every line that the tutor lets through."""
    seen = {} if seen is None else seen
    standing, verdicts = tutor.look(scene, game, reached)
    if standing == "done":
        return [game]
    assert standing != "lost"
    if game.to_move != 0:
        verdicts = dict.fromkeys(game.actions(), "fine")
    found = []
    for action in (action for action, verdict in verdicts.items() if verdict != "wrong"):
        made = reached or verdicts[action] == "goal"
        for save, result in results(game, action).items():
            if (save, made) not in seen:
                seen[save, made] = endings(tutor, scene, result, made, seen)
            found += seen[save, made]
    assert found, f"Nothing can be done at {game.view(0)['asking']}"
    return list(dict.fromkeys(found))


@scenes("lessons", lambda scene: scene.goals)
def test_a_guided_lesson_ends_only_once_its_move_has_played_out(tutor, game_id, scene):
    for game in endings(tutor, scene, staged(game_id, scene)):
        setting_up = state_of(game).turn_number == 0
        turn_is_over = state_of(game).active != scene.position.get("active", 0)
        assert game.settled or setting_up or turn_is_over, game.view(0)["asking"]


def test_every_fall_of_two_dice_is_tried():
    strike = next(scene for scene in school_of("berserk").lessons if scene.id == "strike")
    games = results(staged("berserk", strike), ("strike", 2, 3)).values()

    asked = {(game.to_move, game.view(0)["asking"]["kind"]) for game in games}
    assert asked == {(0, "main"), (0, "weaken"), (1, "weaken")}


@scenes("lessons", lambda scene: not scene.goals)
def test_the_last_lesson_refuses_nothing_and_ends_with_its_game(tutor, game_id, scene):
    for seed in rounds(5):
        game, chance = staged(game_id, scene).resample(0, seed), random.Random(seed)
        for _ in range(40):
            standing, verdicts = tutor.look(scene, game)
            if game.over:
                assert standing == ("done" if game.result.winners == (0,) else "lost")
                break
            assert standing == "ask"
            assert set(verdicts.values()) <= {"fine"}
            game.apply(chance.choice(game.actions()))


@scenes("puzzles")
def test_a_puzzle_stays_lost_when_the_turn_comes_round_again(tutor, game_id, scene):
    game, foe = staged(game_id, scene), kt.bot("easy", seed=0)
    opening = game.view(0)
    assert tutor.look(scene, game, opening=opening)[0] == "ask"

    game.apply(("end",))
    while not (game.over or (game.to_move == 0 and game.view(0)["turn"] > opening["turn"] + 1)):
        game.apply(foe.choose(game))

    assert tutor.look(scene, game, opening=opening)[0] == "lost"


@pytest.mark.parametrize("scene", school_of("tragic").puzzles, ids=lambda scene: scene.id)
def test_tragics_puzzles_are_solved_with_every_stop_switched_off(tutor, scene):
    assert is_won(staged("tragic", scene), {}, lambda game: tutor.look(scene, game)[1])
