"""H30, and the other ways that a game ends."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    FOE_HERO,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)


@pytest.mark.parametrize(("wounds", "over"), [(17, False), (18, True), (19, True)])
def test_h30_a_hero_whose_wounds_reach_its_life_loses(wounds, over):
    table = position(you=[WOLF], foe=side(hero=FOE_HERO(wounds=wounds)))

    table.attack(WOLF)

    assert table.result == (((YOU,), "hero defeated") if over else None)


def test_h30_both_at_once_is_a_draw():
    assert cast("Deal 20 wounds to each hero.").result == ((), "hero defeated")


def test_h30_losing_a_life_bonus_can_defeat_a_hero():
    charm = gear("amulet", "Charm", "Your hero gets +5 life.")
    table = cast("Destroy target amulet.", charm, foe=side(charm, hero=FOE_HERO(wounds=22)))

    assert table.result.winners == (YOU,)


def test_h30_a_waiting_trigger_is_too_late_to_save_a_hero():
    salve = gear("amulet", "Salve", "Whenever your hero is wounded, heal 9 wounds from your hero.")
    table = cast("Deal 20 wounds to the enemy hero.", foe=[salve])

    assert table.result.winners == (YOU,)


def test_h30_nothing_can_be_done_afterwards():
    table = cast("Deal 20 wounds to the enemy hero.", you=[WOLF])

    assert table.game.actions() == []
    with refused("over"):
        table.attack(WOLF)


def test_h30_the_final_position_shows_no_bonus_from_the_dead():
    lord = creature("Lord", 1, 1, "Other friendly creatures get +3/+0.")
    foe = side(lord, BEAR, hero=FOE_HERO(wounds=19))

    table = cast("Deal 1 wound to each creature and hero.", foe=foe)

    assert (table.result.winners, table[BEAR].strike) == ((YOU,), 3)


@pytest.mark.parametrize("seat", [YOU, FOE])
def test_h30_either_player_may_concede_in_the_middle_of_an_attack(seat):
    table = position(you=[WOLF], foe=[BEAR])
    table.attack(WOLF)

    table.game.concede(seat)

    assert table.result == ((1 - seat,), "conceded")


def test_h30_running_out_of_time_loses_for_the_seat_to_decide():
    table = position(you=[WOLF], foe=[BEAR])
    table.attack(WOLF)

    table.game.time_up()

    assert table.result == ((YOU,), "out of time")


def test_h30_the_game_is_drawn_after_500_turns():
    table = position(turn=499)

    table.end_turn()
    assert table.result is None
    table.end_turn()

    assert table.result == ((), "endless chain")


def test_h30_a_turn_of_more_than_1000_moves_draws_the_game():
    boomerang = spell("Return this to its owner's hand.")
    table = position(side(hand=[boomerang], hero=YOUR_HERO))
    for _ in range(1000):
        table.game.apply(("play", "Spell"))
    assert table.result is None

    table.play(boomerang)

    assert table.result == ((), "endless chain")
