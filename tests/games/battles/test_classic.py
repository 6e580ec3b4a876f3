"""F30-F39, and F43."""

from collections import Counter
from functools import partial
from itertools import combinations, product

import pytest

import kitchentable as kt
from kitchentable.games.battles.board.pieces import gap
from tests.games.battles import scenario
from tests.games.battles.scenario import Table, at, battery, off, started, wall

position = partial(scenario.position, rules="classic")
moving = partial(scenario.moving, rules="classic")
shooting = partial(scenario.shooting, rules="classic")


def at_home(table, sheet):
    piece = table[sheet]
    home = table.state.zone(piece.seat).holds(piece.at.x, piece.at.y)
    return home and (piece.status, piece.captor) == ("field", None)


@pytest.mark.parametrize(
    ("battlefield", "players"), [("siege", 2), ("two_forts", 2), ("usual", 3), ("crossroads", 4)]
)
def test_f30_armies_with_guns_start_a_metre_apart_and_one_is_fortified(battlefield, players):
    state = started(rules="classic", battlefield=battlefield, players=players).state
    zones = [state.zone(seat) for seat in range(players)]

    for one, other in combinations(zones, 2):
        assert (
            max(other.x0 - one.x1, one.x0 - other.x1, other.y0 - one.y1, one.y0 - other.y1) >= 1000
        )
    assert all(gap(a, b) >= 1000 for a, b in combinations(state.pieces, 2) if a.seat != b.seat)
    assert all(state.fielded(seat, "gun") for seat in range(players))
    assert any(zones[0].grown(50).holds(*s.rect.centre[:2]) for s in state.setup.battlefield.solids)
    assert {piece.sheet.kind for piece in state.pieces} == {"warrior", "gun"}


def test_f31_a_turn_is_manoeuvre_melee_shooting_magic_with_a_die_for_each():
    you = [*battery(shells=5), at("falcon.2", 700, 200)]
    table = moving(you, [at("skeletons.1", 750, 200)])

    table.do("done")
    assert table.asking == "duels"
    table.do("done", dice=[1])
    assert (table.asking, table.state.shots) == ("shooting", 1)
    table.do("aim", "bulldog", -1, 900, 900, 0, dice=[4, 5])

    rolls = [(event.key, event.values["seat"]) for event in table.events if "dice" in event.values]
    assert rolls == [("magic_die", 0), ("steps", 1)]


def squad():
    return [at(f"falcon.{number}", 500, 100 * number) for number in range(1, 6)]


@pytest.mark.parametrize("shares", [[4], [2, 2], [1, 1, 2], [1, 1, 1, 1]])
def test_f32_a_four_is_shared_out_in_steps_of_five_centimetres(shares):
    table = moving(squad(), roll=4)

    for number, steps in enumerate(shares, 1):
        table.do("move", f"falcon.{number}", 500 + 50 * steps, 100 * number, 0)

    table.refuses("move", "falcon.5", 501, 500, 0, because="no steps left")


def test_f32_a_step_begun_is_spent_and_the_rest_may_be_given_up():
    table = moving(squad(), roll=3)

    table.do("move", "falcon.1", 551, 100, 0)
    assert table.game.view(0)["steps"] == 1
    table.refuses("move", "falcon.2", 551, 200, 0, because="too far")
    table.do("move", "falcon.1", 600, 100, 0)
    assert table.game.view(0)["steps"] == 1
    table.do("done")

    assert table.game.to_move == 1


def test_f33_a_climb_fits_one_move_and_nobody_jumps():
    you = [at("falcon.1", 489, 500), at("falcon.2", 515, 600, 100)]
    short, long = (moving(you, solids=[wall(500, 530, 100)], roll=roll) for roll in (2, 3))

    short.refuses("move", "falcon.1", 515, 500, 100, because="too far")
    short.refuses("move", "falcon.2", 541, 600, 0, because="too far")
    short.refuses("jump", "falcon.2", 541, 600, 0, because="may not jump")
    long.refuses("move", "falcon.1", 541, 500, 0, because="too far")
    long.do("move", "falcon.1", 515, 500, 100)


@pytest.mark.parametrize(
    "moves",
    [
        [("bulldog", 400, 500)],
        [("bulldog", 350, 500), ("falcon.1", 315, 500)],
        [("bulldog", 350, 500), ("wasp", 350, 700)],
    ],
)
def test_f34_a_two_moves_a_gun_twice_or_a_gun_and_another_piece_once(moves):
    table = moving([*battery(shells=4), *battery("wasp", y=700, crew="falcon.2")], roll=2)

    for sheet, x, y in moves:
        table.do("move", sheet, x, y, 0)

    assert (table.game.view(0)["steps"], table["bulldog"].shells) == (0, 4)


def test_f34_a_gun_needs_a_warrior_beside_it_as_it_sets_off():
    table = moving([*battery(), at("wasp", 300, 700)])

    table.refuses("move", "wasp", 350, 700, 0, because="needs one of your warriors")
    table.refuses("tow", "falcon.1", "bulldog", 350, 500, 0, because="its own steps")
    table.do("move", "bulldog", 450, 500, 0)
    table.do("move", "bulldog", 450, 600, 0)


def test_f34_a_gun_is_lifted_on_to_a_tower_that_has_room():
    tower = [wall(330, 380, 100, 475, 525, kind="tower")]
    empty = moving(battery(), solids=tower)
    full = moving([*battery(), at("falcon.2", 355, 500, 100)], solids=tower)

    assert empty.cost("move", "bulldog", 355, 500, 100) == 155
    full.refuses("move", "bulldog", 345, 490, 100, because="overlap")


def duel(*dice):
    table = position([at("falcon.1", 500, 500)], [at("skeletons.1", 572, 500)], phase="melee")
    table.do("duel", "falcon.1", "skeletons.1", dice=dice)
    return tuple(table.statuses("falcon.1", "skeletons.1"))


@pytest.mark.parametrize(
    ("dice", "fates"),
    [
        ([6], ("field", "destroyed")),
        ([5, 4], ("field", "wounded")),
        ([3, 3], ("field", "held")),
        ([4, 5], ("wounded", "field")),
        ([5, 6], ("destroyed", "field")),
    ],
)
def test_f35_the_five_printed_duels(dice, fates):
    assert duel(*dice) == fates


def test_f35_the_thirty_six_duels():
    fates = Counter(
        duel(*dice[: 1 if dice[0] == 6 else 2]) for dice in product(range(1, 7), repeat=2)
    )

    assert fates == {
        ("field", "destroyed"): 6,
        ("destroyed", "field"): 5,
        ("field", "held"): 5,
        ("field", "wounded"): 10,
        ("wounded", "field"): 10,
    }


def test_f35_two_who_go_three_steps_each_fight_one_after_the_other():
    you = [at("falcon.1", 300, 500), at("falcon.2", 722, 500), at("falcon.3", 511, 573)]
    table = moving(you, [at("skeletons.1", 511, 500)])
    table.do("move", "falcon.1", 450, 500, 0)
    table.do("move", "falcon.2", 572, 500, 0)
    table.do("done")

    table.refuses("duel", "falcon.3", "skeletons.1", because="within a step")
    table.do("duel", "falcon.1", "skeletons.1", dice=[1, 2])
    table.do("duel", "falcon.2", "skeletons.1", dice=[6])

    assert table.statuses("falcon.1", "skeletons.1") == ["wounded", "destroyed"]


def test_f35_one_may_take_on_several():
    foe = [at("skeletons.1", 550, 500), at("skeletons.2", 450, 500)]
    table = position([at("falcon.1", 500, 500)], foe, phase="melee")

    table.do("duel", "falcon.1", "skeletons.1", dice=[6])
    table.do("duel", "falcon.1", "skeletons.2", dice=[6])

    assert table.statuses("skeletons.1", "skeletons.2") == ["destroyed", "destroyed"]


WIDE = (-1, 900, 900, 0)


def test_f36_the_roll_is_shared_among_served_guns_and_all_is_fired():
    you = [*battery(shells=5), *battery("wasp", y=700, crew="falcon.2", shells=5)]
    table = shooting([*you, at("bedbug", 300, 200, shells=5)], roll=3)

    table.refuses("aim", "bedbug", *WIDE, because="needs one of your warriors")
    table.do("aim", "bulldog", *WIDE)
    table.do("aim", "wasp", *WIDE)
    table.refuses("done", because="Every shot must be fired")
    table.do("aim", "bulldog", *WIDE)

    assert (table.game.to_move, table["bulldog"].shells, table["wasp"].shells) == (1, 3, 4)


def test_f36_the_phase_is_skipped_with_no_guns_and_ends_with_the_shells():
    unarmed, table = moving(squad()), shooting(battery(shells=1), roll=5)

    unarmed.do("done")
    table.do("aim", "bulldog", *WIDE)

    assert not unarmed.told("shots")
    assert unarmed.game.to_move == table.game.to_move == 1


@pytest.mark.parametrize(("height", "status"), [(35, "destroyed"), (13, "wounded")])
def test_f37_one_who_falls_is_killed_and_one_who_stands_is_wounded(height, status):
    table = shooting(battery(shells=2), [at("skeletons.1", 600, 500)], roll=2)

    table.do("aim", "bulldog", "skeletons.1", 600, 500, height)

    assert table["skeletons.1"].status == status
    table.refuses("fire", "bulldog", "skeletons.1", because="not an enemy on the field")


def test_f37_a_gun_that_is_hit_misses_its_next_phase():
    foe = [at("wasp", 600, 500, shells=5), at("skeletons.1", 600, 550)]
    table = shooting(battery(shells=1), foe, roll=1)

    table.do("aim", "bulldog", "wasp", 600, 500, 10)
    table.do("done")
    assert table.game.to_move == 0
    table.skip_to(1, "shooting")

    assert table.offers("fire", "wasp", "falcon.1")


def test_f38_each_side_starts_with_ten_shells_dealt_evenly():
    state = started(rules="classic").state

    assert [[gun.shells for gun in state.fielded(seat, "gun")] for seat in (0, 1)] == [[5, 5]] * 2


def test_f38_spent_shells_go_to_the_nearest_enemy_gun_one_for_each_barrel():
    foe = [at("wasp", 1000, 800), at("bedbug", 1000, 200)]
    table = shooting(battery("hydra", shells=4), foe, roll=2)

    table.do("aim", "hydra", *WIDE)
    table.do("aim", "hydra", -1, 900, 100, 0)

    assert (table["hydra"].shells, table["wasp"].salvage, table["bedbug"].salvage) == (0, 3, 1)


def test_f38_enemy_shells_are_fired_once_your_own_are_gone():
    you = [*battery(shells=1), *battery("wasp", y=700, crew="falcon.2", salvage=2)]
    table = shooting(you, roll=3)

    table.refuses("aim", "wasp", *WIDE, because="Fire your own first")
    table.do("aim", "bulldog", *WIDE)
    table.refuses("aim", "bulldog", *WIDE, because="no shells")
    table.do("aim", "wasp", *WIDE)

    assert table["wasp"].salvage == 1


def magic_die(die, you=(), **more):
    """You roll that, and then the foe rolls 4 for manoeuvre."""
    table = moving(you, **more)
    table.do("done", dice=[die, 4])
    return table


def test_f39_a_one_kills_a_wounded_warrior_and_a_three_brings_one_back():
    wounded = [off("falcon.1", "wounded")]
    one, three = magic_die(1, wounded), magic_die(3, wounded)

    assert one["falcon.1"].status == "destroyed"
    assert at_home(three, "falcon.1")
    assert one.state.steps == three.state.steps == 4


def test_f39_a_warrior_who_comes_back_beside_an_unguarded_gun_takes_it():
    table = magic_die(3, [off("falcon.1", "wounded")], foe=[at("wasp", 100, 550)])

    assert table["wasp"].seat == 0


@pytest.mark.parametrize(("die", "steps"), [(1, 5), (3, 3), (2, 4), (4, 4), (6, 4)])
def test_f39_with_no_wounded_it_changes_the_opponents_next_roll_only(die, steps):
    table = magic_die(die)

    assert table.state.steps == steps
    table.skip_to(1, "manoeuvre", dice=[2, 2, 2, 4])
    assert table.state.steps == 4


def test_f39_a_five_carries_out_the_top_card_and_puts_it_under_the_deck():
    table = magic_die(5, deck=["mire"])

    assert (table.state.steps, table.state.deck[-1].key) == (2, "mire")
    table.skip_to(1, "manoeuvre", dice=[2, 2, 2, 4])
    assert table.state.steps == 4
    assert len(table.state.deck) == len(table.state.setup.cards)


def test_f43_the_wounded_and_prisoners_do_not_keep_a_side_in_the_game():
    foe = [at("skeletons.1", 550, 500), off("skeletons.2", "wounded"), off("skeletons.3", "held")]
    table = position([at("falcon.1", 500, 500)], foe, phase="melee", lookouts=False)

    table.do("duel", "falcon.1", "skeletons.1", dice=[2, 1])

    assert table.game.result == ((0,), "army destroyed")


def three_sides(**more):
    sides = [
        {"pieces": [at("falcon.1", 500, 500), at("bulldog", 300, 300, shells=5)]},
        {"pieces": [at("skeletons.1", 550, 500), off("skeletons.2", "held", captor=0)]},
        {"pieces": [at("hawk.1", 900, 900), at("wasp", 900, 400), off("hawk.2", "held", captor=0)]},
    ]
    data = {"sides": sides, **more}
    return Table(kt.new_game("battles", rules="classic", players=3, position=data)).load_dice()


def test_f43_a_side_that_falls_in_its_own_turn_is_out_and_the_others_play_on():
    table = three_sides(phase="melee")

    table.do("duel", "falcon.1", "skeletons.1", dice=[1, 6])

    assert (table.game.over, table.game.to_move) == (False, 1)
    assert at_home(table, "skeletons.2") and at_home(table, "hawk.2")
    table.skip_to(2, "manoeuvre")
    table.do("done", dice=[1, 3])
    assert (table.game.to_move, table.state.steps, table.state.round) == (1, 4, 2)


@pytest.mark.parametrize(("leaver", "next_to_move"), [(0, 1), (1, 2), (2, 0)])
def test_a_seat_that_leaves_during_an_offer_holds_nobody_up(leaver, next_to_move):
    table = three_sides(phase="manoeuvre", roll=3)
    table.state.change(table["wasp"], shells=3)
    table.do("ransom", "hawk.2")

    table.game.concede(leaver)

    assert table.game.to_move == next_to_move
    assert table.game.actions()
    with pytest.raises(kt.IllegalAction, match="already out"):
        table.game.concede(leaver)


def test_a_seat_that_leaves_during_deployment_is_passed_over():
    game = kt.new_game("battles", seed=1, rules="classic", players=4)
    leaver, asked = game.to_move, set()

    game.apply(game.default_action())
    game.concede(leaver)
    while game.view(None)["round"] < 3:
        asked.add(game.to_move)
        game.apply(game.default_action())

    assert asked == {0, 1, 2, 3} - {leaver}
    assert game.view(None)["turn"] == 7
