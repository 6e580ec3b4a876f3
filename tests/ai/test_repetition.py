"""A bot wins with a move that it may make again and again, and does not make it for ever."""

from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from tests.ai.tireless import TIRELESS, with_engines
from tests.effort import repeat

thinkers = pytest.mark.parametrize("name", ["easy", "medium", repeat("hard:8")])


def play(game, name, turns):
    """The bot is in both seats. Gives how often each seat played a card or ability in each turn."""
    bot, made, last = kt.bot(name, seed=0), Counter(), state_of(game).turn + turns
    while not game.over and state_of(game).turn < last:
        action, when = bot.choose(game), (state_of(game).turn, game.to_move)
        made[when] += action[0] in ("use", "play", "strike")
        assert made[when] <= 120
        game.apply(action)
    return made


@thinkers
@pytest.mark.parametrize(
    ("game_id", "text"),
    [
        ("tragic", "Pay 0: This gets +1 ST."),
        ("tragic", "Pay 0: Deal 1 damage to target enemy Commander."),
        ("tragic", f"Pay 0: Gain 1 AP.{TIRELESS} Pay 1: This gets +1 ST."),
        repeat("tragic", "Pay 0: Summon a 1/1/1 Rat critter."),
        ("heroes", "Pay 0: This gets +1/+0."),
        ("heroes", "Pay 0: Deal 1 wound to the enemy hero."),
        ("berserk", "Close: Deal 1 wound to target enemy creature. Open this."),
        ("berserk", "Sudden: This gets +1 strike. Open this."),
    ],
)
def test_it_uses_a_free_ability_enough_to_win(game_id, text, name, tmp_path):
    game = with_engines(game_id, tmp_path, text + TIRELESS)

    made = play(game, name, turns=16)

    assert game.result.winners == (0,)
    assert 5 < made.total() < 100
    assert max(made.values()) <= 40


@thinkers
@pytest.mark.parametrize(
    ("game_id", "text"),
    [
        ("tragic", "Pay 0: This gets +1 EN."),
        ("tragic", "Pay 0: Heal your Commander for 1."),
        repeat("tragic", "Pay 0: Untap target unit."),
        ("heroes", "Pay 0: Your hero gets +0/+1."),
        ("heroes", "Pay 0: Gain 1 prayer."),
        repeat("heroes", "Pay 0: Open target creature."),
        repeat("heroes", f"Pay 0: Gain 1 prayer.{TIRELESS} Spend 1 prayer: This gets +0/+1."),
        ("berserk", "Sudden: This gets +1 life. Open this."),
        ("berserk", "Sudden: Open each creature."),
    ],
)
def test_it_tires_of_an_ability_that_wins_nothing(game_id, text, name, tmp_path):
    game = with_engines(game_id, tmp_path, text + TIRELESS, 2, 2, text + TIRELESS)

    made = play(game, name, turns=10)

    assert not game.over or game.result.winners
    assert max(made.values()) <= 45
    assert made.total() < 250


@thinkers
@pytest.mark.parametrize("game_id", ["heroes", "tragic"])
def test_it_does_not_draw_its_whole_deck(game_id, name, tmp_path):
    game = with_engines(game_id, tmp_path, "Pay 0: Draw a card." + TIRELESS)

    play(game, name, turns=1)

    assert 15 < len(state_of(game).sides[0].deck) < 25


@pytest.mark.parametrize("game_id", ["heroes", "tragic"])
def test_hard_wins_with_a_free_ability_too(game_id, tmp_path):
    gift = "+1/+0." if game_id == "heroes" else "+1 ST."
    game = with_engines(game_id, tmp_path, f"Pay 0: This gets {gift}{TIRELESS}")

    made = play(game, "hard:8", turns=8)

    assert game.result.winners == (0,)
    assert 5 < made.total() < 100


def test_it_tires_of_a_card_that_comes_back_to_its_hand(tmp_path):
    text = "When this arrives, your hero gets +0/+1. Return this to its owner's hand."
    game = with_engines("heroes", tmp_path, text + " Pay 0: Return this to its owner's hand.")
    game.apply(("use", 2, 1))

    made = play(game, "medium", turns=5)

    assert not game.over
    assert 5 < made.total() < 100


def test_it_tires_of_an_attack_that_is_always_healed(tmp_path):
    healing = "When this is wounded, heal 9 wounds from this. Close each friendly creature."
    game = with_engines("berserk", tmp_path, "When this attacks, open this.", 1, 1, healing)

    made = play(game, "medium", turns=1)

    assert not game.over
    assert made.total() > 5
