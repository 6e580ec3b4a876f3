"""The menu, the view and the bots all agree with the one check that `apply` makes."""

import random
from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.ai.lines import candidates
from kitchentable.core.game import state_of
from kitchentable.games.battles.components.terms import RULE_SETS
from kitchentable.games.battles.variants import VARIANTS
from tests.effort import repeat

GAMES = [
    {"rules": "tradition"},
    {"rules": "classic"},
    {"rules": "castle"},
    {"rules": "ultra", "victory": "capture_the_flag"},
    {"rules": "empire", "victory": "hold_the_ford", "fortifications": "bought"},
    repeat({"rules": "classic", "players": 3}),
    repeat({"rules": "empire", "victory": "fell_the_leader", "budget": 1000}),
    repeat({"rules": "empire", "victory": "fallen_star"}),
]
DECISIONS = 160
LOOK_EVERY = 8
OFF_THE_TABLE = (-50, -50, 0)
# What completes the start of an action so that only its spot or its aim is at fault.
ENDINGS = dict.fromkeys(("place", "move", "jump", "crawl", "tow", "alight"), OFF_THE_TABLE)


def decisions(options, seed):
    game, chance = kt.new_game("battles", seed=seed, **options), random.Random(seed)
    game = game.resample(None, seed)  # So that shots are estimated, which is quicker.
    for number in range(DECISIONS):
        if game.over:
            return
        yield game, number % LOOK_EVERY == 0
        game.apply(chance.choice(game.actions()))


def refusal(game, action):
    try:
        game.clone().apply(action)
    except kt.IllegalAction as error:
        return {"key": error.code, "values": error.values}
    return None


def refusal_of_start(game, start):
    """What `apply` has against any action that begins so."""
    verb, *named = start
    if verb == "fire":
        found, at_fault = refusal(game, ("aim", *named, -1, *OFF_THE_TABLE)), "refuse.aim_off_table"
    else:
        found, at_fault = refusal(game, (*start, *ENDINGS.get(verb, ()))), "refuse.off_table"
    return None if found and found["key"] == at_fault else found


@pytest.mark.parametrize("options", GAMES, ids=lambda options: "-".join(map(str, options.values())))
def test_the_menu_the_view_and_the_bots_agree_with_apply(options):
    seen = Counter()
    for game, closely in decisions(options, seed=3):
        state, menu = state_of(game), game.actions()
        assert [action for action in menu if not state.question.check(state, action)] == []
        assert {game.default_action(), *candidates(game)} <= set(menu)
        for piece in game.view(game.to_move)["pieces"] if closely else ():
            for shown in piece["deeds"]:
                assert shown["refusal"] == refusal_of_start(game, shown["action"]), shown
                seen[shown["refusal"] is None] += 1

    assert seen[True] and seen[False]


def test_the_data_files_know_the_same_rule_sets():
    assert tuple(VARIANTS) == RULE_SETS
