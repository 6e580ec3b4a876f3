"""T21 and T22."""

import pytest

from tests.games.scenario import FOE, YOU
from tests.games.tragic.scenario import (
    BRUTE,
    BUNKER,
    FOURTH,
    PLATE,
    RAT,
    SCOUT,
    THIRD,
    WALL,
    ZAP,
    dose,
    drug,
    position,
    side,
    technology,
    unit,
)

ENDLESS = ((), "endless chain")


@pytest.mark.parametrize("hp", [1, 2])
def test_t21_at_no_hp_or_less_you_are_out(hp):
    table = position([SCOUT], side(hp=hp))

    table.attack(SCOUT)

    assert table.result == ((YOU,), "commander defeated")


def test_t21_the_game_goes_on_until_one_is_left():
    table = position([SCOUT, RAT, BRUTE], side(hp=1), side(hp=1), side(hp=4))

    table.attack(SCOUT, RAT, BRUTE, at=[FOE, THIRD, FOURTH])
    table.end_turn()
    assert table.asked == (FOURTH, "main")
    table.end_turn()
    table.attack(RAT, at=FOURTH)

    assert table.result.winners == (YOU,)


def test_t21_a_losers_cards_and_bonuses_leave_without_dying():
    mourner = unit("Mourner", "1/1/1", "Whenever another unit dies, draw a card.")
    loser = side(WALL, technology("All units get +1 ST."), hand=[PLATE], morgue=[RAT])
    table = position([SCOUT, mourner], loser, players=4, active=FOE)
    table.play(PLATE, SCOUT)

    table.concede(FOE)

    assert (table[SCOUT].size, table[SCOUT].upgrades, table.you.hand) == ("2/2/2", [], [])
    assert (table.foe.in_play, table.foe.morgue, table.foe.deck_size) == ([], [], 0)


def test_t21_an_upgrade_on_a_losers_unit_goes_to_its_owners_morgue():
    table = position(side(hand=[PLATE]), [SCOUT], players=4)
    table.play(PLATE, SCOUT)

    table.concede(FOE)

    assert table.you.morgue == ["Plate"]


def test_t21_what_a_loser_had_waiting_goes_and_the_rest_takes_effect():
    table = position(side(hand=[ZAP]), side(hand=[ZAP]), side(WALL, SCOUT, hand=[ZAP]), [])
    table.play(ZAP, WALL)
    table.answer(ZAP, SCOUT)

    table.concede(FOE)
    table.no_answer(THIRD)

    assert (table[WALL].damage, table[SCOUT].damage) == (2, 0)


def test_t21_what_a_losers_card_has_done_stays_done():
    gift = unit("Gift", "1/1/1", "When this arrives, each other unit gets +1 ST.")
    table = position(side(hand=[gift]), [SCOUT], players=4)
    table.play(gift)

    table.concede(YOU)

    assert table[SCOUT].size == "3/2/2"


def test_t21_a_losers_turn_ends_at_once():
    table = position([BRUTE], [WALL(damage=2)], players=4)
    table.attack(BRUTE)

    table.concede(YOU)

    assert (table.asked, table.foe.hp, table[WALL].damage) == ((FOE, "main"), 20, 0)


def test_t21_others_cards_still_take_effect_when_the_turn_ends_so():
    snack = drug("Heal your Commander for 4.")
    table = position(side(hand=[SCOUT]), side(hand=[snack, snack], hp=1), players=4)
    table.play(SCOUT)
    table.answer(snack)

    table.concede(YOU)

    assert (table.asked, table.foe.hp) == ((FOE, "main"), 5)


def test_t21_the_rest_of_a_losers_own_effect_is_lost():
    text = "Deal 1 damage to your Commander. Destroy each unit."
    table = dose(text, None, side(hp=1), [SCOUT], players=4)

    assert (table.you.out, table.foe.in_play) == (True, ["Scout"])


def test_t21_an_attack_on_a_commander_who_has_left_strikes_nobody():
    table = position([SCOUT, BRUTE], [WALL], players=4)
    table.attack(SCOUT, BRUTE, at=[FOE, THIRD])

    table.concede(FOE)

    assert (table.hp, table[SCOUT].tapped) == ([20, 0, 17, 20], True)


@pytest.mark.parametrize(
    "text", ["Deal 20 damage to each Commander.", "Each player draws 9 cards."]
)
def test_t21_all_going_out_together_is_a_draw(text, players):
    assert dose(text, players=players).result.winners == ()


def test_t21_running_out_of_time_puts_out_the_seat_that_was_deciding():
    table = position([SCOUT], [WALL])
    table.attack(SCOUT)

    table.game.time_up()

    assert table.result == ((YOU,), "out of time")


def test_t21_a_move_that_sets_off_500_abilities_is_a_draw(players):
    phoenix = unit("Phoenix", "1/1/1", "When this dies, revive this.")
    table = position(side(technology("All units get -1 EN."), hand=[phoenix]), players=players)

    table.play(phoenix)

    assert table.result == ENDLESS


def test_t21_a_maximum_that_never_comes_to_rest_is_a_draw():
    seesaw = technology("While your Commander is damaged, your maximum HP is 5 lower.")

    assert dose("Deal 1 damage to your Commander.", you=[seesaw]).result == ENDLESS


def test_t21_a_thousand_moves_in_a_turn_is_a_draw():
    game = position(side(hand=[drug("Return this to its owner's hand.")])).game

    for _ in range(1000):
        game.apply(("play", "Drug"))
    assert not game.over
    game.apply(("play", "Drug"))

    assert game.result == ENDLESS


def test_t21_five_hundred_turns_each_is_a_draw():
    table = position(side(turns=500), side(turns=499))

    table.end_turn(2)

    assert table.result == ENDLESS


def test_worked_example_15_of_20_beats_18_of_25():
    table = position(side(BUNKER, hp=18), side(hp=15), turn_limit=1)

    table.end_turn()

    assert table.result == ((FOE,), "turn limit")


def test_t22_each_commander_gets_that_many_turns(players):
    table = position(side(turns=1), *[side(turns=0, hp=19)] * (players - 1), turn_limit=2)

    table.end_turn(2 * players - 1)
    assert table.result is None
    table.end_turn()

    assert table.result == ((YOU,), "turn limit")


def test_t22_equal_shares_share_the_win_among_those_still_in():
    table = position(side(hp=16), side(hp=20), side(BUNKER, hp=20), side(hp=15), turn_limit=1)
    table.concede(FOE)

    table.end_turn()

    assert table.result.winners == (YOU, THIRD)


def test_t22_without_a_limit_the_game_goes_on():
    table = position(side(turns=20), side(turns=20))

    table.end_turn(2)

    assert table.result is None


def test_t21_an_ability_being_aimed_is_dropped_if_a_loser_took_what_allowed_it():
    sniper = unit("Sniper", "1/1/1", "Tap: Deal 2 damage to target unit.")
    hurry = technology("All units get Dash.")
    table = position(side(hand=[sniper]), [SCOUT], [hurry], players=4)
    table.play(sniper)
    table.use(sniper)

    table.concede(THIRD)

    assert table.game.view(0)["asking"]["kind"] == "main"
    assert table.foe.morgue == []
