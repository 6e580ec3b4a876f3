"""Bots use the whole game. tests/soak measures how well."""

import pytest

import kitchentable as kt
from tests.effort import repeat
from tests.games.battles.scenario import at, battery, moving, off, position, shooting, started, wall
from tests.games.battles.test_table import GATEWAY


def play_phase(table, name="medium"):
    """The verbs of the bot's actions."""
    bot, asked, verbs = kt.bot(name, seed=1), (table.game.to_move, table.asking), []
    while not table.game.over and (table.game.to_move, table.asking) == asked:
        action = bot.choose(table.game)
        table.do(*action)
        verbs.append(action[0])
    return verbs


def choice(table):
    return kt.bot("medium", seed=1).choose(table.game)


def test_a_bot_advances_through_a_gate_and_not_into_the_wall():
    you, foe = [at("falcon.1", 470, 430)], [at("skeletons.1", 900, 430)]
    table = moving(you, foe, solids=GATEWAY, lookouts=False)

    play_phase(table)

    assert table["falcon.1"].at.x > 560


def test_a_bot_climbs_a_wall_that_has_no_way_round():
    table = moving([at("falcon.1", 470, 500)], solids=[wall(500, 530, 90)], roll=5)

    play_phase(table)

    assert table["falcon.1"].at.z == 90


def test_a_bot_stops_in_cover_when_it_is_under_fire():
    guns = [*battery(x=800, crew="skeletons.1"), *battery("wasp", 800, 550, crew="skeletons.2")]
    table = moving([at("falcon.1", 420, 540)], guns, 3, solids=[wall(490, 520, 90, 470, 520)])

    play_phase(table)

    assert table["falcon.1"].at.x < 490 and 470 < table["falcon.1"].at.y < 520


def test_a_bot_crews_its_gun_and_does_not_walk_away_from_it():
    you = [at("bulldog", 300, 500), at("falcon.1", 300, 620)]
    table = moving(you, [at("skeletons.1", 900, 500)], lookouts=False, rules="classic", roll=3)
    table.state.change(table["bulldog"], shells=5)

    play_phase(table)

    assert table.asking == "shooting"


def test_a_bot_hauls_its_gun_nearer():
    table = moving(battery(), [at("skeletons.1", 1200, 500)], lookouts=False)

    assert "tow" in play_phase(table)
    assert table["bulldog"].at.x > 450


@pytest.mark.parametrize("rules", ["tradition", "classic"])
def test_a_bot_captures_an_unguarded_gun(rules):
    table = moving([at("falcon.1", 500, 500)], [at("bulldog", 400, 400)], rules=rules)

    play_phase(table)

    assert table["bulldog"].seat == 0


@pytest.mark.parametrize(
    ("own", "foe", "fights"), [("falcon.1", "hawk.4", 1), ("hawk.4", "falcon.1", 0)]
)
def test_a_bot_picks_fights_that_it_should_win(own, foe, fights):
    table = moving([at(own, 500, 500)], [at(foe, 600, 500)])

    play_phase(table)

    assert (table.asking == "fights") == fights


def test_a_bot_skips_a_melee_that_it_would_lose():
    table = position([at("hawk.4", 500, 500)], [at("star_marines.1", 523, 500)], phase="melee")

    assert choice(table) == ("done",)


def test_a_bot_shoots_at_what_it_can_hit_and_not_through_its_own():
    foe = [at("skeletons.1", 600, 500), at("skeletons.2", 600, 700), at("skeletons.3", 800, 250)]
    you = [*battery(), at("falcon.2", 450, 600)]
    table = shooting(you, foe, solids=[wall(540, 570, 90, 450, 550)])

    assert choice(table) == table.action("fire", "bulldog", "skeletons.3")


def test_a_bot_casts_what_helps_now_and_otherwise_does_research():
    near = [at("falcon.1", 500, 500)], [at("skeletons.1", 600, 500)]

    assert choice(position(*near, supply=["rust", "battle_fury"])) == ("cast", "battle_fury")
    assert choice(position(supply=["rust", "battle_fury"])) == ("research",)


def test_a_bot_brings_back_its_best_warrior():
    fallen = [off("falcon.4", "destroyed"), off("falcon.1", "destroyed")]
    table = position(fallen, supply=["second_life"])

    table.do(*choice(table))

    assert choice(table) == table.action("target", "falcon.1")


def test_a_bot_takes_an_empty_castle_and_runs_to_save_its_own():
    raid = moving(
        [at("falcon.1", 1300, 500)], [at("hawk.1", 700, 900)], rules="castle", lookouts=False
    )
    rescue = moving(
        [at("falcon.1", 300, 900)], [at("hawk.1", 50, 50)], rules="castle", lookouts=False
    )

    play_phase(raid)
    play_phase(rescue)

    assert raid["falcon.1"].at.x >= 1400
    assert rescue["falcon.1"].at.x <= 200


@pytest.mark.parametrize("name", ["easy", "medium", "hard:10"])
@pytest.mark.parametrize("rules", ["tradition", "classic"])
def test_a_choice_is_listed_changes_nothing_and_owes_nothing_to_hidden_cards(name, rules):
    game = started(rules=rules).game

    for seed in range(12):
        before, other = kt.dumps(game), game.resample(game.to_move, seed)
        action = kt.bot(name, seed=seed).choose(game)
        assert action in game.actions()
        assert action == kt.bot(name, seed=seed).choose(other)
        assert kt.dumps(game) == before != kt.dumps(other)
        assert kt.bot(name, seed=seed).choose(game, deadline=0) in game.actions()
        game.apply(action)


@pytest.mark.parametrize("rules", ["tradition", repeat("classic"), "castle"])
def test_medium_finishes_a_game_and_beats_random(rules):
    game = kt.new_game("battles", seed=1, rules=rules)
    bots = [kt.bot("medium", seed=1), kt.bot("random", seed=2)]

    while not game.over:
        game.apply(bots[game.to_move].choose(game))

    assert game.result.winners == (0,)
    assert game.result.reason in ("army destroyed", "castle taken")
