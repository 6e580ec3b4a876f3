"""What keeps large armies quick: a trial move is judged without looking at every piece again."""

import cProfile
import pstats

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.battles.ai import piece_features
from kitchentable.games.battles.board.sheets import GUN, WARRIOR
from kitchentable.games.battles.measuring.queries import measure
from kitchentable.games.battles.rules import guns
from tests.effort import repeat, rounds


def manoeuvring(budget):
    game = kt.new_game("battles", seed=1, rules="empire", budget=budget)
    while state_of(game).question.tag != "manoeuvre":
        game.apply(game.default_action())
    return game


def measurements_a_move(budget):
    """How often advice looks from one piece to another, for each move that it gives."""
    game = manoeuvring(budget)
    with cProfile.Profile() as profile:
        moves = measure(game, [], ["advise"])["actions"]
    calls = pstats.Stats(profile).get_stats_profile().func_profiles
    looks = ("rough_chance", "wanted_at", "divides")
    return sum(int(calls[name].ncalls) for name in looks) / len(moves)


def test_advice_looks_again_only_at_what_has_moved():
    small, large = measurements_a_move(500), measurements_a_move(1500)

    assert large < 3 * small


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "empire", "victory": "fell_the_leader"},
        *(repeat({"rules": rules}) for rules in ("tradition", "classic", "castle")),
        *(repeat({"rules": "ultra", "victory": v}) for v in ("capture_the_flag", "fallen_star")),
    ],
    ids=str,
)
def test_what_is_remembered_is_what_would_be_worked_out_afresh(options, monkeypatch):
    game = kt.new_game("battles", seed=3, **options).resample(0, 3)
    bot = kt.bot("easy", seed=3)

    for _ in rounds(500):
        if game.over:
            break
        state, fresh = state_of(game), kt.loads(kt.dumps(game))
        with monkeypatch.context() as forgetting:
            forgetting.setattr(piece_features, "_latest", {})
            expected = [fresh.evaluate(seat) for seat in (0, 1)]
        assert [game.evaluate(seat) for seat in (0, 1)] == expected
        warriors = [*state.fielded(0, WARRIOR), *state.enemies(0, WARRIOR)]
        for gun in (*state.fielded(0, GUN), *state.enemies(0, GUN)):
            beside = {w for w in warriors if state.within(state.variant.step, w, gun)}
            assert set(guns.warriors_beside(state, gun)) == beside
        game.apply(bot.choose(game))
