"""Whole games with random awkward cards.

A loaded game derives every bonus from scratch, so comparing it with the game that was played
checks the shortcuts that keep bonuses up to date.
"""

import random

import pytest

from kitchentable.core.game import state_of
from tests.conformance import check_game
from tests.effects.awkward import awkward_game
from tests.effects.node_trials import derived
from tests.effort import rounds


def check_bonuses(seed):
    """Gives the number of decisions checked."""
    game, chance, decisions = awkward_game(seed), random.Random(seed), 0
    while not game.over:
        game.apply(chance.choice(game.actions()))
        played, afresh = state_of(game), state_of(game.clone())
        afresh.rederive()
        assert derived(played) == derived(afresh)
        assert game.over or all(p.health > 0 for p in played.pieces.values() if p.card.mortal)
        decisions += 1
    return decisions


@pytest.mark.parametrize("seed", range(40))
def test_bonuses_are_as_if_derived_afresh_at_every_decision(seed):
    assert check_bonuses(seed)


@pytest.mark.parametrize("seed", rounds(12))
def test_a_game_of_awkward_cards_conforms(seed):
    assert check_game(awkward_game(seed), seed, probe_rate=0.15)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100, 600))
def test_many_games_of_awkward_cards(seed):
    assert check_bonuses(seed)
    assert check_game(awkward_game(seed), seed, probe_rate=0.15)
