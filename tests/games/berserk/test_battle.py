"""The turn, attacks and winning (B13-B25)."""

import pytest

from tests.games.berserk.scenario import (
    ARCHER,
    BAT,
    CROW,
    GUARD,
    HAWK,
    HURLER,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    RUNNER,
    STINGER,
    VERBS,
    creature,
    duel,
    position,
)
from tests.games.scenario import FOE, YOU, refused

FAR = OGRE.at("E6")
WASP = creature("Wasp", STINGER.text)


def test_b13_only_the_players_own_cards_open_and_regain_their_moves():
    table = position([KNIGHT.at("C2")], [OGRE.at("C4", closed=True)])
    table.move(KNIGHT, "C3")
    table.strike(KNIGHT, OGRE)

    table.end_turn()
    assert table[KNIGHT].closed and not table[OGRE].closed
    table.end_turn()

    assert not table[KNIGHT].closed and table[KNIGHT].moves_left == 1


def test_b13_creatures_move_and_act_in_any_order():
    table = position([RUNNER.at("C1"), KNIGHT.at("D3")], [OGRE.at("C4")])

    table.move(RUNNER, "C2")
    table.strike(KNIGHT, OGRE)
    table.move(RUNNER, "C3")
    table.strike(RUNNER, OGRE)

    assert table.wounds(OGRE) == (2,)
    with refused("You have no card in play"):
        table.move(OGRE, "C5")


def test_b14_moves_are_orthogonal_and_go_round_other_creatures():
    table = position([RUNNER.at("A1"), KNIGHT.at("A2"), PAGE.at("C1")], [FAR])

    assert table.reach(KNIGHT) == {"A3", "B2"}
    assert table.reach(RUNNER) == {"B1", "B2", "B3", "C2"}
    with refused("cannot get to A3 in 3 moves"):
        table.move(RUNNER, "A3")
    with refused("A2 is taken"):
        table.move(RUNNER, "A2")


def test_b14_each_cell_takes_a_move_and_moving_does_not_close():
    table = position([RUNNER.at("A1")], [FAR])

    table.move(RUNNER, "B2")
    assert (table[RUNNER].moves_left, table[RUNNER].closed) == (1, False)
    table.move(RUNNER, "B3")

    with refused("no moves left"):
        table.move(RUNNER, "B4")


def test_b14_acting_ends_its_moving_even_if_it_is_opened_again():
    bard = creature("Bard", "Close: Open target friendly creature.")
    table = position([RUNNER.at("C3"), bard.at("A1")], [OGRE.at("C4")])
    table.strike(RUNNER, OGRE)
    with refused("Runner is closed"):
        table.move(RUNNER, "C2")

    table.use(bard, RUNNER)

    with refused("has acted"):
        table.move(RUNNER, "C2")
    assert table.targets("strike", RUNNER) == {"Ogre"}


def test_b15_a_strike_reaches_the_eight_neighbours():
    foes = [creature(c + r).at(c + r) for c in "ABCDE" for r in "2345" if c + r != "C3"]
    table = position([KNIGHT.at("C3")], foes)

    assert table.targets("strike", KNIGHT) == {"B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4"}
    with refused("only the 8 cells"):
        table.strike(KNIGHT, "C5")


def test_b15_a_strike_neither_wraps_round_the_edge_nor_hits_a_friend():
    table = position([KNIGHT.at("E3"), PAGE.at("E2")], [OGRE.at("A4"), GUARD.at("A3")])

    assert table.targets("strike", KNIGHT) == set()
    with refused("Only an enemy"):
        table.strike(KNIGHT, PAGE)


def test_b16_a_defender_is_open_and_next_to_both():
    foes = [
        OGRE.at("C4"),
        GUARD.at("B4"),
        PAGE.at("C5"),
        MOUSE.at("D4", closed=True),
        RUNNER.at("C2"),
    ]
    table = position([KNIGHT.at("C3")], foes)

    table.strike(KNIGHT, OGRE)

    assert table.asked == (FOE, "defend") and table.defenders() == {"Guard"}
    with refused("next to both"):
        table.defend(PAGE)


def test_b16_the_defender_fights_in_its_own_cell_and_then_closes():
    table = position([KNIGHT.at("C3")], [OGRE.at("C4", closed=True), GUARD.at("B4")])

    table.strike(KNIGHT, OGRE, (3, 1))
    table.defend(GUARD)
    table.do("weaken", "full")

    assert table.wounds(OGRE, GUARD, KNIGHT) == (0, 2, 1)
    assert table[GUARD].closed and table[GUARD].cell == table.cell("B4")


def test_b16_a_player_may_name_no_defender():
    table = position([KNIGHT.at("C3")], [OGRE.at("C4"), GUARD.at("B4")])

    table.strike(KNIGHT, OGRE)
    table.do("defend", "allow")

    assert table.wounds(OGRE, GUARD) == (1, 0) and not table[GUARD].closed


@pytest.mark.parametrize(("card", "verb"), VERBS)
def test_b16_nobody_defends_against_a_missile(card, verb):
    table = position([card.at("C2")], [OGRE.at("C4"), GUARD.at("C3")])

    table.attack(verb, card, OGRE)

    assert table.wounds(OGRE, GUARD) == (2, 0) and table[card].closed


@pytest.mark.parametrize(("card", "verb"), VERBS)
def test_b20_a_missile_hits_flyers_but_no_neighbour(card, verb):
    table = position([card.at("C3")], [OGRE.at("B4"), GUARD.at("C5"), HAWK])

    assert table.targets(verb, card) == {"Guard", "Hawk"}
    with refused("cannot hit a neighbour"):
        table.attack(verb, card, OGRE)


def test_b20_range_counts_orthogonal_steps_and_without_one_there_is_no_limit():
    foes = [GUARD.at("B3"), PAGE.at("C3"), FAR]
    table = position([HURLER.at("A1"), ARCHER.at("B1")], foes)

    assert table.targets("throw", HURLER) == {"Guard"}
    assert table.targets("shoot", ARCHER) == {"Guard", "Page", "Ogre"}
    with refused("range 3, and that target is 4 steps away"):
        table.attack("throw", HURLER, PAGE)
    with refused("Archer has no Throw"):
        table.attack("throw", ARCHER, PAGE)


def test_b21_a_flyer_strikes_anyone_and_is_answered():
    table = position([HAWK], [FAR, CROW])
    assert table.targets("strike", HAWK) == {"Ogre", "Crow"}

    table.strike(HAWK, OGRE, (1, 6))

    assert table.wounds(HAWK) == (5,)


@pytest.mark.parametrize(("target", "defenders"), [(CROW, {"Bat"}), (OGRE, {"Guard"})])
def test_b21_a_flyer_defends_a_flyer_and_a_neighbour_the_ground(target, defenders):
    table = position([HAWK], [CROW, BAT, FAR, GUARD.at("D5"), PAGE.at("A4")])

    table.strike(HAWK, target)

    assert table.defenders() == defenders


def test_b21_the_ground_cannot_strike_a_flyer_or_prepare_while_another_enemy_stands():
    table = position([KNIGHT.at("C3")], [HAWK, FAR])

    with refused("Hawk is flying"):
        table.strike(KNIGHT, HAWK)
    with refused("nothing but flyers"):
        table.prepare(KNIGHT)


def test_b21_a_prepared_creature_strikes_a_flyer_in_its_next_turn_only():
    table = position([KNIGHT.at("C3"), PAGE.at("A1")], [HAWK])
    table.prepare(KNIGHT)
    table.prepare(PAGE)
    assert table[KNIGHT].closed

    table.end_turn(2)
    table.strike(KNIGHT, HAWK)
    table.end_turn(2)

    assert table.wounds(HAWK) == (1,)
    assert table.targets("strike", KNIGHT) == table.targets("strike", PAGE) == set()


def test_b22_wounds_stay_and_kill_when_they_reach_life():
    table = position([KNIGHT.at("C3")], [PAGE.at("C4", wounds=18), FAR])

    table.strike(KNIGHT, PAGE)
    table.end_turn(2)
    assert table.wounds(PAGE) == (19,)
    table.strike(KNIGHT, PAGE)

    assert table.foe.graveyard == ["Page"]


def test_b23_a_sudden_action_works_in_its_owners_turn():
    table = position([STINGER.at("A1")], [FAR])

    table.use(STINGER, OGRE)

    assert table.wounds(OGRE) == (1,) and table[STINGER].closed


def test_b23_players_alternate_after_the_defender_is_named_until_both_pass():
    hornet = creature("Hornet", STINGER.text)
    foes = [OGRE.at("C4"), GUARD.at("B4"), WASP.at("A6"), hornet.at("B6")]
    table = position([KNIGHT.at("C3"), STINGER.at("A1")], foes)

    table.strike(KNIGHT, OGRE)
    table.defend(GUARD)
    assert table.asked == (FOE, "sudden")
    table.do("sudden", "pass")
    assert table.asked == (YOU, "sudden")
    table.use(STINGER, OGRE, "sudden")
    assert table.asked == (FOE, "sudden") and table.wounds(OGRE, GUARD) == (1, 0)
    table.use(WASP, KNIGHT, "sudden")
    table.do("sudden", "pass")

    assert table.wounds(GUARD, KNIGHT) == (1, 1) and not table[hornet].closed


def test_b23_only_a_sudden_ability_of_an_open_creature_cuts_in():
    healer = creature("Healer", "Close: Heal 1 wound from target creature.")
    foes = [OGRE.at("C4"), healer.at("A6"), WASP.at("B6"), STINGER.at("C6", closed=True)]
    table = position([ARCHER.at("C1")], foes)

    table.attack("shoot", ARCHER, OGRE)

    with refused("not sudden"):
        table.use(healer, OGRE, "sudden")
    with refused("Stinger is closed"):
        table.use(STINGER, ARCHER, "sudden")


def test_b23_the_attack_ends_if_the_attacker_dies():
    table = position([MOUSE.at("C3"), KNIGHT.at("A1")], [OGRE.at("C4"), WASP.at("A6")])

    table.strike(MOUSE, OGRE)
    table.use(WASP, MOUSE, "sudden")

    assert table.wounds(OGRE) == (0,) and table.you.graveyard == ["Mouse"]


def test_b23_the_attack_ends_if_the_target_dies_and_its_defender_still_closes():
    table = position([KNIGHT.at("C3"), STINGER.at("A1")], [MOUSE.at("C4"), GUARD.at("B4")])

    table.strike(KNIGHT, MOUSE)
    table.defend(GUARD)
    table.use(STINGER, MOUSE, "sudden")

    assert table.wounds(GUARD) == (0,) and table[GUARD].closed and table[KNIGHT].closed


def test_b23_a_target_that_closes_for_a_sudden_action_is_hit_without_an_answer():
    table = duel(target=WASP)

    table.strike(KNIGHT, WASP, (1, 6))
    table.use(WASP, KNIGHT, "sudden")

    assert table.wounds(WASP, KNIGHT) == (1, 1)


def test_b24_the_last_squad_standing_wins():
    table = duel(target=MOUSE)

    table.strike(KNIGHT, MOUSE)

    assert table.result == ((YOU,), "squad destroyed")


def test_b24_both_squads_at_once_is_a_draw():
    table = duel(MOUSE, creature("Rat", life=1))

    table.strike(MOUSE, "Rat", (3, 1))
    table.do("weaken", "full")

    assert table.result == ((), "squad destroyed")


@pytest.mark.parametrize(("cost", "winners"), [(2, (YOU,)), (3, ()), (4, (FOE,))])
def test_b25_after_twenty_quiet_rounds_the_dearer_squad_wins(cost, winners):
    table = position([KNIGHT.at("A1", wounds=19)], [creature("Foe", cost=cost).at("E6")], turn=1)

    table.end_turn(39)
    assert table.result is None
    table.end_turn()

    assert table.result == (winners, "stalemate")


def test_b25_a_death_starts_the_count_again():
    table = position([KNIGHT.at("C3")], [MOUSE.at("C4"), FAR], turn=41, quiet_rounds=19)
    assert table.seen("rounds_left") == 1

    table.strike(KNIGHT, MOUSE)
    table.end_turn(2)

    assert table.result is None and table.seen("rounds_left") == 20
