"""Random games in which many cards are by hand, and the players act on a whim."""

import random

import pytest

import kitchentable as kt
from kitchentable.core.game import menu_by_hand, state_of
from kitchentable.effects.pauses import GO_ON
from tests import conformance
from tests.by_hand.tables import half_by_hand, random_act

GAMES = [("heroes", {}), ("berserk", {"size": "mini"}), ("tragic", {"players": 3})]
each_game = pytest.mark.parametrize(("game_id", "options"), GAMES, ids=[id for id, _ in GAMES])


def check_act(game, seat, act, seed):
    saved, phrases = kt.dumps(game), state_of(game).phrasebook
    guess = game.resample(seat, seed)
    for length in range(len(act)):
        menu = menu_by_hand(game, seat, act[:length])
        assert menu_by_hand(guess, seat, act[:length]) == menu, "a menu tells a secret"
        assert f"by_hand.ask.{menu.asked}" in phrases.phrases
        assert all(label["key"] in phrases.phrases for label in menu.options.values())
    for bad in (act[:-1], [*act, 1], [*act[:-1], 10**6], [*act[:-1], True], None):
        with pytest.raises(kt.IllegalAction):
            game.by_hand(seat, bad)
    assert kt.dumps(game) == saved
    clone, loaded, events = game.clone(), kt.loads(saved), []
    clone.by_hand(seat, act)
    loaded.by_hand(seat, act, events)
    assert kt.dumps(clone) == kt.dumps(loaded)
    assert conformance.views(kt.loads(kt.dumps(clone))) == conformance.views(clone)
    assert events[0] == kt.Event("by_hand", {"seat": seat})
    conformance.check_events(game, events)
    if not clone.over:
        conformance.check_secrets(clone, seed)


def play_with_acts(game_id, options, seed, probe_rate, decisions):
    game = kt.new_game(game_id, seed, by_hand=True, cards=half_by_hand(game_id), **options)
    chance, owned, acts = random.Random(seed), conformance.cards_owned(game), 0
    for decision in range(decisions):
        if game.over:
            break
        probing = chance.random() < probe_rate
        if game.view(None)["by_hand"]["open"] and chance.random() < 0.4:
            seat = chance.choice(conformance.seats_left(game))
            act = random_act(game, seat, chance)
            if probing:
                check_act(game, seat, act, decision)
            game.by_hand(seat, act)
            acts += 1
        else:
            action = chance.choice(game.actions())
            if probing:
                assert game.default_action() in game.actions()
                conformance.check_refusals(game, action)
                conformance.check_copies(game, kt.dumps(game), action)
                conformance.check_secrets(game, decision)
                conformance.check_leaving(game, chance.choice(conformance.seats_left(game)))
                assert 0 <= game.evaluate(game.to_move) <= 1
            game.apply(action)
        assert conformance.cards_owned(game) == owned, "a card was made or lost"
    return acts


@each_game
def test_acts_copy_save_and_keep_secrets(game_id, options):
    assert sum(play_with_acts(game_id, options, seed, 0.03, decisions=120) for seed in (1, 2)) > 10


@each_game
def test_with_no_act_the_pauses_change_nothing(game_id, options):
    game = kt.new_game(game_id, 2, by_hand=True, cards=half_by_hand(game_id), **options)
    plain, chance, pauses = game.clone(), random.Random(2), 0
    state_of(plain).stop_pausing()
    while not game.over:
        if game.actions() == [GO_ON]:
            game.apply(GO_ON)
            pauses += 1
            continue
        assert game.actions() == plain.actions()
        action = chance.choice(game.actions())
        game.apply(action)
        plain.apply(action)

    assert game.result == plain.result
    assert pauses > 1
