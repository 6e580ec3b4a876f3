"""A short form of `benchmarks.verdicts`: the lab's runs, as the page makes them."""

import pytest

from benchmarks import verdicts
from kitchentable.lab.workers import local
from tests.soak.rates import FIRST_SEED, WORKERS

pytestmark = pytest.mark.soak


def runs(game, kind, count):
    with local(WORKERS) as workers:
        return [verdicts.run(game, kind, FIRST_SEED + n, workers) for n in range(count)]


@pytest.mark.parametrize(("game", "count"), [("heroes", 2), ("tragic", 1), ("berserk", 1)])
def test_a_planted_card_is_flagged_and_no_other(game, count):
    for run in runs(game, verdicts.PLANTED, count):
        assert (verdicts.found(run), verdicts.false_flags(run), run["failures"]) == (True, [], 0)


@pytest.mark.parametrize(("kind", "count"), [(verdicts.LONG, 3), (verdicts.SHORT, 5)])
def test_no_bundled_card_is_flagged(kind, count):
    assert [run["flags"] for run in runs("heroes", kind, count)] == [{}] * count


def test_nor_in_a_run_whose_games_make_three_cards_look_broken():
    with local(WORKERS) as workers:
        assert verdicts.run("heroes", verdicts.LONG, 649_145, workers)["flags"] == {}
