import ast
import random
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import kitchentable as kt
from kitchentable.lab import Overflow, env
from tests.effort import rounds
from tests.games.large import LARGE_GAMES

VARIANTS = [
    *({"game": game} for game in ("heroes", "tragic", "berserk", "overworld")),
    {"game": "heroes", "format": "sealed"},
    {"game": "tragic", "players": 3},
    {"game": "berserk", "draft": True, "size": "mini"},
    {"game": "overworld", "players": 4},
    {"game": "battles", "rules": "castle"},
    {"game": "battles", "rules": "empire"},
]
each_variant = pytest.mark.parametrize(
    "options", VARIANTS, ids=lambda options: "-".join(map(str, options.values()))
)
each_game = pytest.mark.parametrize("game", kt.game_ids())

# PettingZoo advises against dictionaries for all but its own games, which use them as these do.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)")


def own_side(side):
    hero = {"hero": "Hrothgar"}
    return kt.new_game("heroes", position={"sides": [hero | side, hero]})


def steps(table, seed, most=400):
    table.reset(seed=seed)
    chance = random.Random(seed)
    for agent in table.agent_iter(most):
        observation, _, over, _, _ = table.last()
        if not over:
            yield agent, observation
        table.step(None if over else chance.randrange(observation["action_mask"].sum()))


@each_game
def test_it_passes_pettingzoos_own_tests(game):
    api_test(env(game), num_cycles=30)
    seed_test(lambda: env(game), num_cycles=30)


def check_a_game(options, seed, most):
    table = env(**options)
    for agent, observation in steps(table, seed, most):
        actions = table.game.actions()
        assert table.observation_space(agent).contains(observation)
        assert list(np.flatnonzero(observation["action_mask"])) == list(range(len(actions)))
        for action, row in zip(actions, observation["action_features"].astype(int), strict=False):
            read = [
                table.words[n] if type(p) is str else n for p, n in zip(action, row, strict=False)
            ]
            assert tuple(read) == action
        assert not observation["action_features"][len(actions) :].any()
        asked = observation["observation"][table.labels.index("asking.kind")]
        assert table.words[int(asked)] == table.game.view(0)["asking"]["kind"]


@each_variant
def test_action_i_is_the_games_and_its_row_spells_it(options):
    check_a_game(options, 1, len(rounds(100 if options["game"] == "battles" else 300)))


@pytest.mark.parametrize("game", LARGE_GAMES)
def test_every_verb_that_the_rules_answer_has_a_code(game):
    """Some are too rare for a random game to meet, so they are read from the source."""
    folder = Path(kt.__file__).parent / "games" / game
    verbs = {
        verb.value
        for file in folder.rglob("*.py")
        for match in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(match, ast.Match) and ast.unparse(match.subject) in ("action", "list(action)")
        for pattern in ast.walk(match)
        if isinstance(pattern, ast.MatchSequence)
        for verb in ast.walk(pattern.patterns[0])
        if isinstance(verb, ast.Constant)
    }

    assert verbs
    assert verbs <= set(env(game).words)


def test_an_appended_word_moves_no_other():
    words = env("battles").words

    assert [words.index(word) for word in ("fight", "wounded", "duel")] == [26, 79, 80]


@pytest.mark.soak
@pytest.mark.parametrize(
    "options",
    VARIANTS + [{"game": "battles", "rules": r} for r in ("tradition", "classic", "ultra")],
)
def test_whole_games_fit_the_usual_sizes(options):
    for seed in range(2 if options["game"] == "battles" else 20):
        check_a_game(options, seed, 5000)


@each_variant
def test_an_observation_is_the_same_when_the_unseen_cards_are_swapped(options):
    table = env(**options)
    for number, _ in enumerate(steps(table, 2, 60)):
        if number % 10 == 0:
            real = table.game
            for seat, agent in enumerate(table.possible_agents):
                seen = table.observe(agent)
                table.game = real.resample(seat, number)
                assert all(
                    np.array_equal(seen[key], swapped)
                    for key, swapped in table.observe(agent).items()
                )
                table.game = real


def test_the_numbers_are_those_of_the_view():
    table = env("heroes")
    table.reset(seed=0)
    table.game = own_side({"creatures": [{"card": "Pif", "wounds": 1}], "hand": ["Pif"] * 2})

    seen = dict(zip(table.labels, table.observe("player_0")["observation"], strict=True))

    assert table.words[int(seen["sides.0.creatures.0.card"])] == "Pif"
    assert seen["sides.0.creatures.0.wounds"] == 1
    assert (seen["sides.0.creatures.0.present"], seen["sides.0.creatures.1.present"]) == (1, 0)
    assert (seen["sides.0.hand.Pif"], seen["sides.1.hand.Pif"]) == (2, -1)
    assert not table.observe("player_1")["action_mask"].any()


def test_the_winner_gets_one_and_the_loser_minus_one():
    table, rewards = env("heroes", format="training", render_mode="ansi"), {}
    table.reset(seed=3)
    assert kt.dumps(table.game) == kt.dumps(kt.new_game("heroes", 3, format="training"))
    for agent in table.agent_iter():
        _, rewards[agent], over, _, _ = table.last(observe=False)
        table.step(None if over else len(table.game.actions()) - 1)

    (winner,) = table.game.result.winners
    assert rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}
    assert table.render()


def test_too_many_actions_raise_and_are_never_cut_short():
    with pytest.raises(Overflow, match=r"room for 3\. Give env a greater most_actions"):
        list(steps(env("heroes", most_actions=3), 0))


def test_too_many_pieces_raise_too():
    table = env("heroes")
    table.game = own_side({"creatures": ["Pif"] * 51})
    with pytest.raises(Overflow, match="51 creatures, and there is room for 50"):
        table.observe("player_0")


@pytest.mark.parametrize("action", [-1, 2, None, 0.0, "end"])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    table = env("heroes")
    table.reset(seed=0)
    before = kt.dumps(table.game)
    with pytest.raises(kt.IllegalAction, match="0 to 1"):
        table.step(action)
    assert kt.dumps(table.game) == before


def test_without_pettingzoo_one_line_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"^env needs PettingZoo.*: pip install .*learning\]'$"):
        env("heroes")
