"""The parts of the Python interface that a random game does not reach."""

import json
import os
import pickle
import subprocess
import sys
from copy import deepcopy

import pytest

import kitchentable as kt
from tests.positions import position


def test_the_list_of_actions_is_the_callers_to_change():
    game = kt.new_game("heroes", seed=1)
    actions = game.actions()
    actions.append(("cheat",))

    with pytest.raises(kt.IllegalAction):
        game.apply(actions[-1])
    assert game.actions() == actions[:-1]


def test_conceding_and_the_clock_work_in_the_middle_of_an_attack():
    game = position({"creatures": ["Knight"]}, {"creatures": ["Pawn"]})
    game.apply(("attack", 2, 1))
    timed_out = game.clone()

    game.concede(0)
    timed_out.time_up()

    assert game.result == ((1,), "conceded")
    assert timed_out.result == ((0,), "out of time")
    assert kt.loads(kt.dumps(game)).result == game.result
    assert [game.evaluate(seat) for seat in (0, 1)] == [0, 1]
    with pytest.raises(kt.IllegalAction, match="over"):
        game.concede(1)


@pytest.mark.parametrize("seat", [2, -1, True, "0"])
def test_a_seat_that_is_not_there_is_refused(seat):
    game = kt.new_game("heroes", seed=1)

    for call in (game.view, game.concede, game.evaluate, lambda seat: game.resample(seat, 1)):
        with pytest.raises(ValueError, match="seats are 0 to 1"):
            call(seat)


@pytest.mark.parametrize("seed", ["7", 1.5, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(ValueError, match="whole number"):
        kt.new_game("heroes", seed=seed)


def test_an_unknown_game_names_the_choices():
    with pytest.raises(ValueError, match="heroes"):
        kt.new_game("chess")


def test_nothing_depends_on_the_hash_seed():
    script = """if True:
        import kitchentable as kt
        game, bot = kt.new_game("heroes", seed=3, format="sealed"), kt.bot("medium", seed=1)
        while not game.over:
            game.apply(bot.choose(game))
        print(kt.dumps(game))
    """
    saves = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": n}
        )
        for n in "12"
    }

    assert len(saves) == 1


def damaged(change):
    data = json.loads(kt.dumps(position({"creatures": ["Knight"]}, {})))
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data.update(format=99), "Upgrade kitchentable"),
        (lambda data: data.update(game="chess"), "no game 'chess'"),
        (lambda data: data.pop("state"), "not a saved"),
        (lambda data: data["state"].update(pending=[]), "damaged"),
        (lambda data: data["state"].update(pending=[["dance", {}]]), "damaged"),
        (lambda data: data["state"]["pieces"][2].update(wounds="two"), "damaged"),
        (lambda data: data["state"]["sides"][0].update(hand=["Nobody"]), "damaged"),
        (lambda data: data["setup"]["cards"][0].update(text="Dance."), "damaged"),
    ],
)
def test_a_damaged_save_says_so(change, words):
    with pytest.raises(ValueError, match=words):
        kt.loads(damaged(change))


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000], ids=len)
def test_other_text_is_not_a_save(text):
    with pytest.raises(ValueError, match="not a saved"):
        kt.loads(text)


@pytest.mark.parametrize("game_id", kt.game_ids())
def test_a_game_can_be_pickled_or_deeply_copied(game_id):
    game = kt.new_game(game_id, seed=1)
    game.apply(game.default_action())

    for copy in (pickle.loads(pickle.dumps(game)), deepcopy(game)):
        assert kt.dumps(copy) == kt.dumps(game)
        copy.apply(copy.default_action())
        assert kt.dumps(copy) != kt.dumps(game)


@pytest.mark.parametrize("game_id", kt.game_ids())
def test_a_game_that_is_over_can_be_pickled(game_id):
    game = kt.new_game(game_id, seed=1)
    while not game.over:
        game.concede(game.to_move)

    assert pickle.loads(pickle.dumps(game)).result == game.result
