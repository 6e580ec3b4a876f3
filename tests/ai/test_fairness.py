"""What every bot promises, however well it plays."""

from itertools import islice

import pytest

import kitchentable as kt
from kitchentable.ai.coach import Coach
from kitchentable.core.chance import Chance
from kitchentable.core.game import state_of
from kitchentable.effects.state import CardState
from tests.ai.positions import EVERY_BOT, THINKERS, position
from tests.effort import THOROUGH
from tests.games.large import LARGE_GAMES


def decisions(seed, game="heroes", every=5 if THOROUGH else 13, **options):
    """Every few decisions of a random game, which is brief and gets into odd corners."""
    game, player = kt.new_game(game, seed=seed, **options), kt.bot("random", seed=seed)
    count = 0
    while not game.over:
        if count < 4 or count % every == 0:
            yield game
        game.apply(player.choose(game))
        count += 1


@pytest.mark.parametrize(
    "options",
    [{}, {"format": "training"}, {"format": "sealed"}, {"game": "tragic"}, {"game": "berserk"}],
)
@pytest.mark.parametrize("name", EVERY_BOT)
def test_a_choice_is_legal_and_changes_nothing(name, options):
    bot = kt.bot(name, seed=1)
    for game in decisions(1, **options):
        before = kt.dumps(game)
        assert bot.choose(game) in game.actions()
        assert kt.dumps(game) == before


@pytest.mark.parametrize(
    "options",
    [
        {"decks": ["swamps", "mountains"]},
        {"format": "sealed"},
        {"game": "tragic", "players": 3},
        {"game": "berserk", "draft": True},
    ],
)
@pytest.mark.parametrize("name", EVERY_BOT)
def test_a_choice_does_not_depend_on_unseen_cards(name, options):
    for number, game in enumerate(decisions(2, **options)):
        swapped = game.resample(game.to_move, number)
        assert kt.dumps(swapped) != kt.dumps(game)
        assert kt.bot(name, seed=number).choose(swapped) == kt.bot(name, seed=number).choose(game)


def next_seat(game):
    return (game.to_move + 1) % game.players


def with_unseen_cards_swapped(game):
    """By hand, and not by `resample`: the other seat's cards for those at the end of its deck."""
    twin = game.clone()
    state, other = state_of(twin), next_seat(game)
    state.chance = Chance.from_seed(99)
    if state.game_id == "battles":
        held = state.sides[other].supply
        pile = state.deck[::-1] + held
        state.change_side(other, supply=pile[: len(held)])
        state.deck = pile[len(held) :]
    elif state.game_id == "overworld":
        held = state.seats[other].hand
        pile = [*state.deck, *held]
        state.seats[other].hand, state.deck = tuple(pile[: len(held)]), pile[len(held) :][::-1]
    elif isinstance(state, CardState):
        side = state.sides[other]
        pile = side.deck + side.hand
        side.hand, side.deck = pile[: len(side.hand)], pile[len(side.hand) :]
        state.sides[game.to_move].deck.reverse()
    else:
        # Only its own `redeal` knows what it hides, and the conformance suite checks that.
        return game.resample(game.to_move, 99)
    return twin


@pytest.mark.parametrize("game_id", kt.game_ids())
def test_every_bot_and_the_coach_choose_alike_when_unseen_cards_are_swapped(game_id):
    swaps = 0
    for seed, game in enumerate(islice(decisions(5, game_id, every=5), 14)):
        swapped = with_unseen_cards_swapped(game)
        assert swapped.view(game.to_move) == game.view(game.to_move)
        swaps += swapped.view(next_seat(game)) != game.view(next_seat(game))
        for name in ("random", "easy", "medium", "hard:20"):
            assert kt.bot(name, seed=seed).choose(swapped) == kt.bot(name, seed=seed).choose(game)
        if seed % 6 == 1:
            assert Coach(seed, 5).advise(swapped) == Coach(seed, 5).advise(game)
    assert swaps or game_id not in LARGE_GAMES


@pytest.mark.parametrize("name", ["easy", "medium", "hard:999999999"])
def test_past_its_deadline_a_bot_gives_the_default_action(name):
    for game in decisions(3):
        assert kt.bot(name, seed=1).choose(game, deadline=0) == game.default_action()


@pytest.mark.parametrize("name", EVERY_BOT)
def test_a_bot_copes_with_fifty_creatures_a_side(name):
    army = {"creatures": ["Fox", "Mouse"] * 25, "hand": ["Bolt"], "coins": 2}
    game, bot = position(army, army), kt.bot(name, seed=1)
    assert len(game.actions()) > 2500

    for _ in range(3):
        game.apply(bot.choose(game))


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_finishes_a_game_and_beats_random(name):
    game = kt.new_game("heroes", seed=4, format="training")
    bots = [kt.bot(name, seed=1), kt.bot("random", seed=2)]
    while not game.over:
        game.apply(bots[game.to_move].choose(game))

    assert game.result.winners == (0,)
    with pytest.raises(kt.IllegalAction, match="over"):
        bots[0].choose(game)


@pytest.mark.parametrize("name", ["", "Medium", "hard:", "hard:0", "hard:-1", "easy:5", None, []])
def test_an_unknown_name_is_refused_with_the_choices(name):
    with pytest.raises(ValueError, match="random, easy, medium, hard and hard:N"):
        kt.bot(name)
