import pytest

import kitchentable as kt
from kitchentable.ai.coach import Coach
from tests.ai.positions import FIRST_CREATURE, FOE_HERO, hero_with, position
from tests.games.large import LARGE_GAMES


def test_the_winning_move_comes_first_and_is_a_sure_thing():
    game = position(
        {"creatures": ["Ox"], "hero": hero_with(3)},
        {"hero": hero_with(3), "creatures": [{"card": "Ox", "closed": True}]},
    )

    best, *others = Coach(0, 100).advise(game)

    assert best == (("attack", FIRST_CREATURE, FOE_HERO), 1.0)
    assert all(other.chance < 1 for other in others)


def test_a_move_that_is_asked_about_is_judged_however_bad():
    game = position(
        {"creatures": ["Ox", "Fox"], "hand": ["Doom"], "coins": 5}, {"creatures": ["Ox"]}
    )
    blunder = ("play", "Doom", FIRST_CREATURE)

    *best, asked = Coach(0, 100).advise(game, also=blunder)

    assert len(best) == 3
    assert asked.action == blunder
    assert asked.chance < best[0].chance - 0.1


def test_the_side_that_is_ahead_has_the_better_chance():
    game = position({"creatures": ["Ox"] * 3}, {"hero": hero_with(10)})
    assert Coach(0).chance(game, 0) > 0.7 > 0.3 > Coach(0).chance(game, 1)


@pytest.mark.parametrize(
    "options",
    [
        *({"game": game} for game in kt.game_ids()),
        {"game": "tragic", "players": 4},
        {"game": "overworld", "players": 3},
        {"game": "battles", "rules": "empire"},
    ],
    ids=str,
)
def test_every_kind_of_question_gets_legal_advice_even_with_no_time(options):
    game, player, asked = kt.new_game(seed=3, **options), kt.bot("easy", seed=1), set()
    for _ in range(50 if options["game"] == "battles" else 200):
        if game.over:
            break
        if (kind := game.view(None)["asking"]["kind"]) not in asked:
            asked.add(kind)
            before, advice = kt.dumps(game), Coach(0).advise(game, deadline=0)
            chances = [chance for _, chance in advice]
            assert min(len(game.actions()), 2) <= len(advice) <= 3
            assert all(action in game.actions() for action, _ in advice)
            assert 1 >= chances[0] >= chances[-1] - 1e-9 and chances[-1] >= 0
            assert kt.dumps(game) == before
        game.apply(player.choose(game))
    assert len(asked) > (1 if options["game"] in LARGE_GAMES else 0)
