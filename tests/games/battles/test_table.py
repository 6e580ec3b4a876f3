"""The rules that every rule set shares (F1-F8), apart from shots."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import kitchentable as kt
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import gap
from kitchentable.games.battles.rules.deployment import roll_off
from tests.games.battles.scenario import (
    at,
    battery,
    moving,
    off,
    position,
    shooting,
    started,
    wall,
)


def test_f1_a_piece_moves_in_any_direction_to_the_millimetre():
    table = moving([at("falcon.1", 500, 500)], roll=5)

    table.refuses("move", "falcon.1", 591, 620, 0, because="takes 151 mm.*has 150 mm")
    table.do("move", "falcon.1", 590, 620, 0)

    assert table["falcon.1"].at == (590, 620, 0)


def test_f1_a_move_may_be_made_in_legs():
    table = moving([at("falcon.1", 500, 500)], roll=3)

    table.do("move", "falcon.1", 560, 500, 0)
    table.refuses("move", "falcon.1", 560, 531, 0, because="too far")
    table.do("move", "falcon.1", 560, 530, 0)

    table.refuses("move", "falcon.1", 560, 531, 0, because="no steps left")


@pytest.mark.parametrize(("x", "touching"), [(522, True), (524, True), (525, False)])
def test_f1_bases_two_millimetres_apart_are_touching(x, touching):
    table = moving([at("falcon.1", 500, 500)], [at("skeletons.1", x, 500)])

    assert bool(table.game.view(0)["fights"]) == touching


def test_f1_bases_never_overlap():
    table = moving([at("falcon.1", 500, 500), at("falcon.2", 560, 500)])

    table.refuses("move", "falcon.1", 539, 500, 0, because="would overlap Falcon 2")
    table.do("move", "falcon.1", 538, 500, 0)


def test_f1_a_route_passes_through_a_friend_and_round_an_enemy_or_a_gun():
    def cost(you, foe):
        return moving([at("falcon.1", 500, 500), *you], foe).cost("move", "falcon.1", 620, 500, 0)

    assert cost([at("falcon.2", 560, 500)], []) == 120
    assert 128 <= cost([], [at("skeletons.1", 560, 500)]) <= 132
    assert 134 <= cost([at("bulldog", 560, 500)], []) <= 140


def test_f1_a_ring_of_enemies_blocks_the_way():
    places = [(530, 500), (515, 526), (485, 526), (470, 500), (485, 474), (515, 474)]
    table = moving([at("falcon.1", 500, 500)], [at("skeletons.1", *spot) for spot in places])

    table.refuses("move", "falcon.1", 600, 500, 0, because="blocked")


def test_f1_a_wall_keeps_pieces_from_being_within_a_step():
    pieces = [at("falcon.1", 489, 500)], [at("skeletons.1", 541, 500)]

    assert moving(*pieces, rules="classic").game.view(0)["fights"]
    assert not moving(*pieces, rules="classic", solids=[wall(500, 530, 60)]).game.view(0)["fights"]


def test_range_and_contact_are_the_same_either_way_round():
    state, chance = started(battlefield="siege").state, random.Random(1)
    verdicts = Counter()

    def anywhere():
        spot = Spot(
            chance.randint(120, 260), chance.randint(380, 520), chance.choice([0, 0, 0, 70])
        )
        return replace(chance.choice(state.pieces), at=spot)

    for _ in range(3000):
        one, other, distance = anywhere(), anywhere(), chance.choice([2, 30, 50, 100])
        assert gap(one, other) == gap(other, one)
        assert state.within(distance, one, other) == state.within(distance, other, one)
        verdicts[state.within(distance, one, other)] += 1
    assert min(verdicts[True], verdicts[False]) > 500


@pytest.mark.parametrize(("x", "in_range"), [(1040, True), (1041, False)])
def test_two_equal_machines_have_each_other_in_range_or_neither_does(x, in_range):
    pieces = [at("strider", 300, 500)], [at("strider", x, 500)]

    for seat, own, other in ((0, 0, 2), (1, 2, 0)):
        assert shooting(*pieces, active=seat).offers("fire", own, other) == in_range


def test_f2_a_flyer_passes_over_walls_and_enemies_and_a_walker_does_not():
    machines = [at("dragonfly", 450, 500), at("strider", 450, 700)]
    table = moving(machines, [at("skeletons.1", 550, 500)], solids=[wall(500, 530, 200)])

    table.refuses("move", "strider", 600, 700, 0, because="blocked")
    assert table.cost("move", "dragonfly", 620, 500, 0) == 170


def test_f2_a_machine_carries_warriors_and_sets_them_down():
    table = moving([at("tortoise", 500, 500), at("falcon.1", 450, 500), at("falcon.2", 400, 500)])

    table.refuses("board", "falcon.2", "tortoise", because="within a step")
    table.do("board", "falcon.1", "tortoise")
    table.do("move", "tortoise", 680, 500, 0)
    table.refuses("alight", "falcon.1", 730, 500, 0, because="no steps left")
    table.skip_to(0, "manoeuvre")
    table.refuses("alight", "falcon.1", 760, 500, 0, because="within a step")
    table.do("alight", "falcon.1", 730, 500, 0)

    assert (table["falcon.1"].status, table["falcon.1"].at) == ("field", (730, 500, 0))
    table.refuses("move", "falcon.1", 740, 500, 0, because="no steps left")


def test_f2_a_machine_has_only_so_many_berths():
    riders = [off("falcon.1", "aboard", host=0), at("falcon.2", 450, 500)]
    table = moving([at("dragonfly", 500, 500), *riders])

    table.refuses("board", "falcon.2", "dragonfly", because="no place")


def test_f2_those_aboard_keep_their_side_in_the_game_and_are_lost_with_the_machine():
    you = [at("dragonfly", 500, 500), off("falcon.1", "aboard", host=0)]
    table = position(you, [at("star_marines.1", 532, 500)], phase="melee", lookouts=False)

    table.do("fight", "dragonfly", dice=[1, 6])

    assert table.statuses("dragonfly", "falcon.1") == ["destroyed", "destroyed"]
    assert table.game.result.winners == (1,)


GATEWAY = [
    wall(500, 540, 90, y1=470),
    wall(500, 540, 90, 470, 530, kind="gate", bottom=55),
    wall(500, 540, 90, y0=530),
]


def test_f2_a_gate_lets_through_what_fits_and_bears_those_on_the_wall():
    you = [at("falcon.1", 450, 500), at("falcon.2", 520, 440, 90), at("strider", 400, 500)]
    table = moving(you, solids=GATEWAY)

    assert table.cost("move", "falcon.1", 600, 500, 0) == 150
    assert table.cost("move", "falcon.2", 520, 560, 90) == 120
    table.refuses("move", "strider", 570, 500, 0, because="blocked")


def test_f2_one_warrior_stands_on_an_upper_floor_and_another_beneath_it():
    house = [wall(500, 530, 70), wall(530, 650, 70, kind="floor", bottom=60)]
    table = moving([at("falcon.1", 489, 500)], [at("skeletons.1", 560, 500)], solids=house)

    table.do("move", "falcon.1", 560, 500, 70)

    assert table["falcon.1"].spent == 70 + 71
    assert table.game.view(0)["fights"] == []


def test_f6_nothing_may_be_moved_off_the_table():
    table = moving([at("falcon.1", 1550, 500)])

    table.refuses("move", "falcon.1", 1590, 500, 0, because="off the table")
    table.do("move", "falcon.1", 1589, 500, 0)


def test_f7_the_higher_die_wins_a_roll_off_and_a_tie_is_rolled_again():
    state = position().state

    state.chance.dice = [4, 4, 2, 5]
    assert roll_off(state) == 1
    assert state.chance.dice == []


def test_f7_either_seat_may_start():
    firsts = Counter(kt.new_game("battles", seed=seed).to_move for seed in range(60))

    assert min(firsts[0], firsts[1]) >= 20


def last_turn(you, foe, **more):
    table = moving(you, foe, active=1, lookouts=False, **more)
    table.do("done")
    return table.game.result


def test_f8_fifteen_quiet_rounds_end_the_game_for_the_costlier_side():
    you, foe = [at("falcon.1", 100, 100)], [at("skeletons.1", 900, 900)]

    assert last_turn(you, foe, round=20, last_casualty=6) is None
    assert last_turn(you, foe, round=20, last_casualty=5) == ((0,), "stalemate")
    assert last_turn(you, [*foe, at("bedbug", 700, 700)], round=15, last_casualty=0).winners == (1,)


def test_f8_eighty_rounds_end_it_and_classic_counts_heads():
    you = [at("star_marines.1", 100, 100), at("bulldog", 500, 100), off("falcon.1", "wounded")]
    foe = [at("skeletons.4", 900, 900), at("skeletons.5", 800, 900)]

    assert last_turn(you, foe, rules="classic", round=79) is None
    assert last_turn(you, foe, rules="classic", round=80) == ((1,), "round limit")


def test_f8_level_sides_draw():
    you, foe = [at("falcon.1", 100, 100)], [at("hawk.1", 900, 900)]

    assert last_turn(you, foe, round=80) == ((), "round limit")


def test_f8_a_casualty_starts_the_count_again():
    pieces = [at("falcon.1", 500, 500)], [at("skeletons.1", 523, 500)]
    table = position(*pieces, phase="melee", round=14, last_casualty=0)
    assert table.game.view(0)["rounds_left"] == 1

    table.do("fight", "falcon.1", dice=[6, 1])

    assert table.game.view(0)["rounds_left"] == 15


def test_f8_it_is_a_draw_when_the_last_warriors_fall_together():
    towers = [wall(200, 400, 90), wall(800, 900, 90)]
    you, foe = battery(z=90), [at("skeletons.1", 850, 500, 90)]
    table = position(you, foe, solids=towers, lookouts=False, supply=["earthquake"])

    table.do("cast", "earthquake", dice=[5, 6])

    assert table.game.result == ((), "army destroyed")
