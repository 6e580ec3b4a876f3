"""The bots use all of Heroes, and do what a decent player would."""

import pytest

import kitchentable as kt
from tests.ai.positions import FIRST_CREATURE, FOE_HERO, THINKERS, hero_with, play_turn, position

every_thinker = pytest.mark.parametrize("name", THINKERS)
medium_and_hard = pytest.mark.parametrize("name", THINKERS[1:])


def attacked(attacker, defender):
    """Seat 1 must answer an attack on its hero."""
    game = position({"creatures": [attacker]}, defender)
    game.apply(("attack", FIRST_CREATURE, FOE_HERO))
    assert game.to_move == 1
    return game


@every_thinker
def test_it_takes_a_lethal_attack_through_a_defender(name):
    game = position({"creatures": ["Fox"] * 3}, {"hero": hero_with(6), "creatures": ["Ox"]})
    play_turn(game, name)
    assert game.result.winners == (0,)


@medium_and_hard
def test_it_clears_the_way_for_a_lethal_attack(name):
    game = position(
        {"creatures": ["Ox"], "hand": ["Bolt"], "coins": 2},
        {"hero": hero_with(5), "creatures": ["Mouse"]},
    )
    play_turn(game, name)
    assert game.result.winners == (0,)


@every_thinker
def test_it_gives_up_a_defender_to_stop_a_lethal_attack(name):
    game = attacked("Ox", {"hero": hero_with(5), "creatures": ["Fox"]})
    assert kt.bot(name, seed=0).choose(game)[0] == "defend"


@every_thinker
def test_it_keeps_its_only_defender_open_against_a_lethal_attack(name):
    foe = {"creatures": [{"card": "Ox", "closed": True}]}
    assert play_turn(position({"hero": hero_with(5), "creatures": ["Fox"]}, foe), name) == []


@every_thinker
def test_it_defends_when_the_fight_is_good(name):
    assert kt.bot(name, seed=0).choose(attacked("Fox", {"creatures": ["Ox"]}))[0] == "defend"


@medium_and_hard
def test_it_springs_an_ambush(name):
    game = attacked("Ox", {"hand": ["Snare"], "coins": 1})
    assert kt.bot(name, seed=0).choose(game) == ("ambush", "Snare", FIRST_CREATURE)


@medium_and_hard
def test_it_keeps_a_coin_open_for_an_ambush(name):
    you = {"hero": "Slinger", "hand": ["Snare"], "coins": 1}
    assert play_turn(position(you, {"creatures": ["Ox"]}), name) == []


@every_thinker
def test_it_reveals_a_hidden_creature(name):
    game = position({}, {"creatures": [{"card": "Lurker", "hidden": True}]})
    game.apply(("end",))
    assert kt.bot(name, seed=0).choose(game) == ("reveal", FIRST_CREATURE)


@medium_and_hard
def test_it_shoots_what_it_can_kill(name):
    game = position({"creatures": ["Archer"]}, {"creatures": ["Herald"]})
    assert play_turn(game, name) == [("shoot", FIRST_CREATURE, FIRST_CREATURE + 1)]


@medium_and_hard
def test_it_uses_its_heros_ability(name):
    game = position({"hero": "Slinger", "coins": 1}, {"creatures": ["Mouse"]})
    assert play_turn(game, name) == [("use", 0, 0, FIRST_CREATURE)]


@every_thinker
@pytest.mark.parametrize("card", ["Fox", "Lurker", "Shield", "Festival"])
def test_it_plays_creatures_equipment_and_events(name, card):
    assert play_turn(position({"hand": [card], "coins": 3}), name) == [("play", card)]


@every_thinker
def test_it_does_not_replace_equipment_with_the_same(name):
    assert play_turn(position({"gear": ["Shield"], "hand": ["Shield"], "coins": 3}), name) == []


@medium_and_hard
def test_it_casts_at_the_best_target(name):
    game = position({"hand": ["Doom"], "coins": 5}, {"creatures": ["Mouse", "Ox"]})
    assert play_turn(game, name) == [("play", "Doom", FIRST_CREATURE + 1)]


@every_thinker
@pytest.mark.parametrize("seed", range(3))
def test_it_never_harms_its_own_side_for_want_of_a_target(name, seed):
    you = {"creatures": ["Ox"], "hand": ["Doom"], "coins": 10}
    assert play_turn(position(you), name, seed) == [("attack", FIRST_CREATURE, FOE_HERO)]


@medium_and_hard
def test_it_aims_an_arrival_ability(name):
    game = position({"hand": ["Assassin"], "coins": 4}, {"creatures": ["Mouse", "Ox"]})
    assert play_turn(game, name) == [("play", "Assassin"), ("target", FIRST_CREATURE + 1)]


@medium_and_hard
def test_it_plays_two_cards_that_use_its_coins_rather_than_the_dearest(name):
    game = position({"hand": ["Ox", "Fox", "Fox"], "coins": 6})
    assert play_turn(game, name) == [("play", "Fox")] * 2


@medium_and_hard
def test_it_plays_a_bonus_before_it_attacks(name):
    game = position({"creatures": ["Ox", "Ox"], "hand": ["Herald"], "coins": 4})
    assert play_turn(game, name)[0] == ("play", "Herald")


@medium_and_hard
def test_it_boosts_a_creature_to_win_a_fight(name):
    game = position({"creatures": ["Fox"], "hand": ["Frenzy"], "coins": 1}, {"creatures": ["Ox"]})
    assert [move[0] for move in play_turn(game, name)] == ["play", "attack"]


@medium_and_hard
def test_it_keeps_a_boost_that_no_attack_could_use(name):
    you = {"creatures": [{"card": "Fox", "fresh": True}], "hand": ["Frenzy"], "coins": 1}
    assert play_turn(position(you), name) == []


@pytest.mark.parametrize("name", ["easy", "medium"])
@pytest.mark.parametrize("seed", range(5))
def test_its_mulligan_is_not_swayed_by_an_imagined_draw(name, seed):
    game, bot = kt.new_game("heroes", seed=seed), kt.bot(name, seed=seed)
    game.apply(bot.choose(game))
    while ("keep",) in game.actions():
        assert bot.choose(game) == game.default_action()
        game.apply(game.default_action())


@every_thinker
def test_it_replaces_dear_cards_in_its_opening_hand(name, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("1 Hrothgar\n15 Pif\n15 The Last Dragon\n", encoding="utf-8")
    game, bot = kt.new_game("heroes", seed=1, format="sealed", decks=[deck] * 2), kt.bot(name, 0)
    game.apply(bot.choose(game))
    choices = []
    while ("keep",) in game.actions():
        choices.append(bot.choose(game))
        game.apply(choices[-1])

    assert set(choices) == {("replace", "The Last Dragon"), ("keep",)}


@medium_and_hard
def test_it_attacks_rather_than_wait_to_run_out_of_cards(name):
    you, foe = {"creatures": ["Fox"]}, {"creatures": [{"card": "Ox", "closed": True}]}
    attack = ("attack", FIRST_CREATURE, FOE_HERO)

    assert attack not in play_turn(position(you, foe), name)
    assert attack in play_turn(position({**you, "deck": []}, foe), name)
