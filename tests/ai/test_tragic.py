"""How the bots play Tragic, in positions where the right choice is plain."""

from pathlib import Path

import pytest

import kitchentable as kt

CARDS = Path(__file__).with_name("tragic.csv")
thinkers = pytest.mark.parametrize("name", ["medium", "hard:60"])


def position(*sides, active=0):
    sides = [{"deck": ["Well"] * 20, "sources": ["Well"] * 2, **side} for side in sides]
    layout = {"sides": sides, "active": active}
    return kt.new_game("tragic", seed=0, cards=CARDS, players=len(sides), position=layout)


def play_turn(game, name, *script):
    """Seat 0 is the bot. The others follow a script, then their defaults. Gives its sentences."""
    bot, script, said = kt.bot(name, seed=0), list(script), []
    turn = game.view(None)["turn"]
    while not game.over and game.view(None)["turn"] == turn:
        if game.to_move == 0:
            action = bot.choose(game)
            said.append(game.describe(action))
        else:
            action = script.pop(0) if script and script[0] in game.actions() else None
        game.apply(action or game.default_action())
    assert script == []
    return said


def morgues(game):
    return [side["morgue"] for side in game.view(None)["sides"]]


@thinkers
def test_it_attacks_with_what_is_safe_and_keeps_back_what_would_die(name):
    said = play_turn(position({"units": ["Flash", "Runt"]}, {"units": ["Guard"]}), name)

    assert "Attack Commander 2 with Flash" in said
    assert "Attack Commander 2 with Runt" not in said


@thinkers
def test_it_throws_in_everything_when_enough_gets_through(name):
    game = position({"units": ["Runt"] * 5}, {"units": ["Giant"] * 2, "hp": 3})

    play_turn(game, name)

    assert game.result.winners == (0,)


@thinkers
def test_it_keeps_a_blocker_home_when_the_counterattack_would_kill(name):
    game = position({"units": ["Guard"], "hp": 4}, {"units": [{"card": "Brute", "tapped": True}]})

    assert "Hold Guard back" in play_turn(game, name)


@thinkers
def test_it_gangs_up_on_an_attacker_that_no_blocker_could_kill_alone(name):
    game = position({"units": ["Guard", "Guard"]}, {"units": ["Brute"]}, active=1)

    play_turn(game, name, ("combat",), ("attack", 6, 0))

    assert morgues(game) == [[], ["Brute"]]


@thinkers
@pytest.mark.parametrize(("hp", "lost"), [(20, []), (2, ["Runt"])])
def test_it_gives_up_a_unit_to_a_small_blow_only_to_live_and_then_the_cheapest(name, hp, lost):
    game = position({"units": ["Flash", "Runt"], "hp": hp}, {"units": ["Slug"]}, active=1)

    play_turn(game, name, ("combat",), ("attack", 6, 0))

    assert not game.over
    assert morgues(game) == [lost, []]


@thinkers
def test_it_divides_damage_to_kill_the_most(name):
    game = position({"units": ["Giant"]}, {"units": ["Runt", "Wall", "Guard", "Brute"]})
    for action in [("combat",), ("attack", 2, 1), *[("block", id, 2) for id in (5, 6, 7, 8)]]:
        game.apply(action)

    play_turn(game, name)

    assert sorted(morgues(game)[1]) == ["Brute", "Guard"]


@thinkers
def test_it_holds_a_drug_until_the_blocks_are_known_and_wins_the_fight_with_it(name):
    game = position({"units": ["Guard"], "hand": ["Rage"]}, {"units": ["Brute"]}, active=1)

    for action in [("combat",), ("attack", 5, 0)]:
        game.apply(action)
    assert kt.bot(name, seed=0).choose(game) == ("pass",)
    game.apply(("pass",))
    game.apply(("block", 2, 5))
    play_turn(game, name)

    assert morgues(game) == [["Rage"], ["Brute"]]


@thinkers
def test_it_does_not_waste_a_drug_on_a_little_damage(name):
    game = position({"units": ["Guard"], "hand": ["Rage", "Pill"]}, {})

    play_turn(game, name)

    assert morgues(game) == [[], []]
    assert game.view(0)["sides"][1]["hp"] == 18


@thinkers
def test_it_fights_before_it_spends_the_ap_that_its_drug_needs(name):
    said = play_turn(position({"units": ["Brute"], "hand": ["Rage", "Guard"]}, {}), name)

    assert said.index("Attack Commander 2 with Brute") < said.index("Play Guard")


@thinkers
@pytest.mark.parametrize("drug", ["Hide", "Rescue"])
def test_it_answers_a_drug_that_would_kill_its_best_unit(name, drug):
    game = position({"units": ["Brute"], "hand": [drug]}, {"hand": ["Venom"]}, active=1)

    play_turn(game, name, ("play", "Venom"), ("target", 2))

    assert morgues(game) == [[drug], ["Venom"]]


@thinkers
def test_it_arms_its_own_unit_and_chains_the_enemys(name):
    you = {"units": ["Rat", "Guard"], "hand": ["Chain", "Club"]}
    game = position(you, {"units": ["Brute"]})

    play_turn(game, name)

    own, foe = game.view(0)["sides"]
    assert [unit["stats"][0] for unit in own["units"] + foe["units"]] == [1, 4, 1]


@thinkers
def test_at_a_bigger_table_it_attacks_whoever_is_open_or_can_be_finished(name):
    guarded, you = {"units": ["Giant"]}, {"units": ["Brute", "Wall"]}

    assert "Attack Commander 3 with Brute" in play_turn(position(you, guarded, {}, guarded), name)
    assert "Attack Commander 4 with Brute" in play_turn(position(you, {}, {}, {"hp": 4}), name)


@pytest.mark.parametrize("name", ["easy", "medium", "hard:20"])
def test_a_bot_finishes_a_game_and_beats_random(name):
    game = kt.new_game("tragic", seed=4)
    bots = [kt.bot(name, seed=1), kt.bot("random", seed=2)]
    while not game.over:
        game.apply(bots[game.to_move].choose(game))

    assert game.result.winners == (0,)
