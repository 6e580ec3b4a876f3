"""Python 3.12 changed how `sum` rounds floats, so bots use `math.fsum`, which is exact on any."""

import builtins
import sys

import pytest

import kitchentable as kt
from kitchentable.ai.coach import Coach
from tests.ai.digests import digest
from tests.effort import THOROUGH, repeat

STEPS = {"battles": 50}


@pytest.fixture
def float_sums(monkeypatch):
    """The lines of the package and of its tests that give a float to `sum`."""
    lines, plain_sum = set(), sum

    def watched(terms, /, start=0):
        total, caller = plain_sum(terms, start), sys._getframe(1)
        module = caller.f_globals["__name__"]
        if isinstance(total, float) and module.startswith(("kitchentable.", "tests.")):
            lines.add(f"{module}:{caller.f_lineno}")
        return total

    # What an earlier test has left in a cache would not be added up again.
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("kitchentable.games.") else ():
            getattr(value, "cache_clear", tuple)()
    monkeypatch.setattr("kitchentable.games.berserk.ai.tactics._gains", {})
    monkeypatch.setattr(builtins, "sum", watched)
    return lines


def test_a_sum_of_floats_is_noticed_and_one_of_whole_numbers_is_not(float_sums):
    assert (sum([1, True]), float_sums) == (2, set())
    assert (sum([1, 0.5]), len(float_sums)) == (1.5, 1)


@pytest.mark.parametrize(
    "options",
    [
        *({"game": game} for game in kt.game_ids()),
        {"game": "berserk", "draft": True},
        {"game": "battles", "rules": "empire", "budget": 300},
        repeat({"game": "battles", "rules": "empire", "budget": 800, "victory": "turns"}),
        repeat({"game": "battles", "rules": "ultra"}),
        repeat({"game": "battles", "rules": "classic"}),
        repeat({"game": "tragic", "players": 4, "turn_limit": 4}),
        repeat({"game": "overworld", "players": 4}),
    ],
    ids=str,
)
def test_no_bot_and_no_rule_gives_a_float_to_sum(options, float_sums):
    game, medium, hard = kt.new_game(seed=2, **options), kt.bot("medium", 1), kt.bot("hard:6", 1)
    for step in range(STEPS.get(options["game"], 120) * (3 if THOROUGH else 1)):
        if game.over:
            break
        if step % 50 == 49:
            Coach(step, 4).advise(game)
        game.apply((hard if step % 10 == 9 else medium).choose(game))

    assert float_sums == set()


def test_a_digest_is_the_same_for_a_seed_and_differs_for_another():
    first, again, other = (digest("heroes", "easy", seed) for seed in (0, 0, 1))
    assert first == again != other
