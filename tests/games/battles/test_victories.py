"""Each way to win Empire (F66): from a position, and by real play between bots."""

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from tests.games.battles.scenario import at, battery, empire, off


def playing(victory, you=(), foe=(), turns=None, **more):
    return empire(you, foe, terms={"victory": victory, "turns": turns}, **more)


def walk(table, sheet, x, y):
    table.do("give", sheet, table.state.dice[0])
    table.do("move", sheet, x, y, 0)


def test_f66_a_rout_leaves_no_warrior_on_the_field_and_the_wounded_do_not_count():
    foe = [at("skeletons.1", 322, 500), off("skeletons.2", "wounded"), at("strider", 900, 900)]
    table = playing("rout", [at("falcon.2", 300, 500)], foe, phase="melee", lookouts=False)

    table.do("fight", "falcon.2", dice=[3, 2])

    assert table.game.result == ((0,), "army destroyed")


@pytest.mark.parametrize(
    ("lost", "winners"),
    [
        ([off("hawk.2", "destroyed")], (0,)),
        ([off("hawk.1", "destroyed"), off("hawk.4", "wounded")], (1,)),
        ([off("hawk.2", "destroyed"), off("hawk.3", "wounded")], ()),
    ],
)
@pytest.mark.parametrize("victory", ["turns", "time"])
def test_f66_damage_is_the_cost_of_the_killed_and_half_that_of_the_wounded(victory, lost, winners):
    foe = [off("star_marines.3", "destroyed"), off("star_marines.4", "wounded")]
    table = playing(victory, lost, foe, turns=3 if victory == "turns" else None, round=3, active=1)
    assert table.game.view(None)["sides"][0]["damage"] == 60

    table.game.time_up() if victory == "time" else table.do("done")

    assert table.game.result == (winners, "most damage")


def test_f66_an_agreed_limit_replaces_that_of_f8():
    table = playing("turns", turns=30, round=20, last_casualty=1, active=1)

    table.do("done", dice=[6, 1])

    assert (table.game.over, table.game.view(None)["rounds_left"]) == (False, 9)


def test_f66_a_line_is_held_until_the_set_turn():
    table = playing("hold_the_ford", round=8, active=1, foe=[at("skeletons.1", 250, 500)])

    walk(table, "skeletons.1", 150, 500)
    table.do("done")

    assert table.game.result == ((0,), "line held")


def test_f66_or_lost_when_the_attackers_turn_begins_with_a_warrior_over_it():
    table = playing("hold_the_ford", foe=[at("skeletons.1", 200, 500)])
    assert not table.game.over

    table.do("done")

    assert table.game.result == ((1,), "line crossed")


@pytest.mark.parametrize("topples", [True, False])
def test_f66_a_leader_is_felled_by_a_kill_or_a_wound(shell, topples):
    foe = [at("skeletons.1", 900, 900), at("morvane", 900, 700), at("hollow_king", 700, 500)]
    table = playing("fell_the_leader", battery(crew="falcon.4"), foe, phase="shooting")
    shell(table, "hollow_king", topples)

    table.do("fire", "bulldog", "hollow_king")

    assert table.game.result == ((0,), "leader felled")


def test_f66_a_guard_takes_the_shell_for_his_leader(shell):
    foe = [at("morvane", 700, 500), at("skeletons.1", 740, 500)]
    table = playing("fell_the_leader", battery(crew="falcon.4"), foe, phase="shooting")
    shell(table, "morvane", topples=True)

    table.do("fire", "bulldog", "morvane")

    assert table.statuses("morvane", "skeletons.1") == ["field", "destroyed"]


@pytest.mark.parametrize(("guard", "result"), [(541, None), (542, ((0,), "flag taken"))])
def test_f66_a_flag_is_taken_from_within_a_step_unless_it_is_guarded(guard, result):
    table = playing("capture_the_flag", [at("hawk.1", 1400, 500)], [at("skeletons.1", 1500, guard)])
    assert table.game.view(None)["goal"]["flags"] == [[100, 500, 0], [1500, 500, 0]]

    walk(table, "hawk.1", 1458, 500)
    assert not table.game.over
    table.do("move", "hawk.1", 1459, 500, 0)

    assert table.game.result == result


def test_a_move_that_would_end_the_battle_is_kept_out_of_the_draft():
    table = playing("capture_the_flag", [at("hawk.1", 1400, 500), at("hawk.2", 1400, 560)])
    table.do("give", "hawk.1", 4)

    for query in (["advise"], ["group", 1500, 530, 0, "hawk.1", "hawk.2"]):
        answer = table.measure(*query)
        assert answer["risky"] and answer["view"]["asking"]["kind"] == "manoeuvre"
    assert table.measure("try", "move", "hawk.1", 1459, 500, 0)["route"]["ends"]
    assert not table.measure("try", "move", "hawk.1", 1458, 500, 0)["route"]["ends"]


def test_f66_a_prize_is_picked_up_and_carried_home():
    table = playing("fallen_star", [at("hawk.1", 700, 500)], dice=[6])
    walk(table, "hawk.1", 760, 500)
    assert table.told("prize_taken")

    for x in (600, 440, 280, 190):
        assert not table.game.over
        table.state.change(table["hawk.1"], spent=0)
        table.do("move", "hawk.1", x, 500, 0)

    assert table.game.result == ((0,), "prize won")


def test_f66_a_prize_stays_where_its_bearer_falls_and_the_enemy_may_take_it():
    table = playing("fallen_star", [at("hawk.4", 790, 500)], [at("skeletons.1", 790, 400)])
    walk(table, "hawk.4", 790, 422)
    table.do("done")

    table.do("fight", "hawk.4", dice=[1, 6])

    goal = table.game.view(None)["goal"]
    assert table.told("prize_dropped")[0]["y"] == 422
    assert goal["bearer"] == table["skeletons.1"].id


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ({"victory": "rout"}, "army destroyed"),
        ({"victory": "rout", "rules": "ultra"}, "army destroyed"),
        ({"victory": "turns", "turns": 2}, "most damage"),
        ({"victory": "time"}, "most damage"),
        ({"victory": "hold_the_ford", "turns": 4}, "line held"),
        ({"victory": "hold_the_ford"}, "line crossed"),
        ({"victory": "fell_the_leader"}, "leader felled"),
        ({"victory": "capture_the_flag"}, "flag taken"),
        ({"victory": "fallen_star"}, "prize won"),
    ],
    ids=lambda value: value if isinstance(value, str) else value["victory"],
)
def test_f66_bots_reach_each_kind_of_victory_by_real_play(options, ending):
    def played(seed):
        game, bot = (
            kt.new_game("battles", seed, **{"rules": "empire", "budget": 300} | options),
            kt.bot("medium", seed),
        )
        while not game.over:
            late = options["victory"] == "time" and state_of(game).round > 2
            game.time_up() if late else game.apply(bot.choose(game))
        return game.result

    # A real shot may fall otherwise on another machine, so no one seed is relied on.
    assert any(r.winners and r.reason == ending for r in map(played, range(3, 43)))
