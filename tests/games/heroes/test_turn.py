"""H13-H20."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    FOE_HERO,
    OX,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    creature,
    gear,
    hero,
    new_table,
    position,
    refused,
    side,
    spell,
)

MONK = creature("Monk", 1, 3, "Close: Gain 1 prayer.")
BEGGAR = creature("Beggar", 1, 3, "Pay 1: Gain 1 prayer.")
SPY = creature("Spy", 2, 2, "Stealth.")
ROUSE = spell("Open target creature.", "Rouse")


def test_h13_recovery_opens_the_players_cards_hero_and_coins():
    club = gear("weapon", "Club")
    closed = side(WOLF(closed=True), club(closed=True), hero=FOE_HERO(closed=True))
    table = position(foe={**closed, "coins": 3, "open_coins": 0})

    table.end_turn()

    assert not (table[WOLF].closed or table[club].closed or table[FOE_HERO].closed)
    assert table.foe.open_coins == table.foe.coins


def test_h13_the_other_players_cards_stay_closed():
    table = position(you=[WOLF(closed=True)])

    table.end_turn()

    assert table[WOLF].closed


def test_h13_limits_start_again():
    table = position(side(BEGGAR, coins=1))
    table.use(BEGGAR)

    table.end_turn(2)
    table.use(BEGGAR)

    assert table.you.prayers == 2


def test_h13_a_limit_starts_again_in_the_opponents_turn_too():
    martyr = creature("Martyr", 0, 9, "When this is wounded, gain 1 prayer. Once a turn.")
    table = cast("Deal 1 wound to target creature.", martyr, you=[martyr], foe=[WOLF])

    table.end_turn()
    table.attack(WOLF, martyr)

    assert table.you.prayers == 2


@pytest.mark.parametrize(("before", "after"), [(0, 1), (9, 10), (10, 10)])
def test_h14_a_coin_is_gained_up_to_ten(before, after):
    table = position(foe=side(coins=before))

    table.end_turn()

    assert (table.foe.coins, table.foe.open_coins, table.you.coins) == (after, after, 0)


def test_h14_a_coin_from_a_card_is_open_and_the_cap_holds():
    table = cast("Gain 3 coins.", you=side(coins=8, open_coins=1))

    assert (table.you.coins, table.you.open_coins) == (10, 3)


def test_h14_the_top_card_is_drawn():
    table = position(foe=side(deck=[WOLF, BEAR]))

    table.end_turn()

    assert (table.foe.hand, table.you.hand) == (["Wolf"], [])


def test_h14_only_the_first_players_first_turn_has_no_draw():
    table = new_table()
    table.go_first(YOU)
    table.mulligan()
    table.mulligan()
    assert (table.you.hand_size, table.you.coins) == (4, 1)

    table.end_turn(2)

    assert (table.you.hand_size, table.foe.hand_size) == (5, 5)


def test_h14_coin_and_draw_come_before_revealing_and_abilities_after():
    priest = creature("Priest", 1, 1, "Stealth. At the start of your turn, gain 1 prayer.")
    table = position(foe=[priest(hidden=True)])

    table.end_turn()
    assert table.asked == (FOE, "reveal")
    assert (table.foe.coins, table.foe.hand_size, table.foe.prayers) == (1, 1, 0)
    table.reveal(priest)

    assert table.foe.prayers == 1


def test_h14_any_hidden_cards_may_stay_hidden():
    mole = creature("Mole", 1, 1, "Stealth.")
    table = position(foe=[SPY(hidden=True), mole(hidden=True)])

    table.end_turn()
    table.reveal(SPY)

    assert (table[SPY].hidden, table[mole].hidden) == (False, True)


def test_h14_cards_are_revealed_all_at_once():
    text = "Stealth. Whenever another friendly creature is revealed, gain 1 prayer."
    twins = [creature(name, 1, 1, text) for name in ("Castor", "Pollux")]
    table = position(foe=[twin(hidden=True) for twin in twins])

    table.end_turn()
    table.reveal(*twins)
    table.resolve_first("Pollux")

    assert table.foe.prayers == 2


def test_h14_only_your_own_hidden_cards_and_only_in_your_turn():
    table = position(you=[SPY(hidden=True)])

    table.end_turn()

    assert table.asked == (FOE, "main")


def test_h15_the_third_missed_draw_loses():
    table = position(foe=side(deck=[]))

    table.end_turn(4)
    assert (table.result, table.foe.missed_draws, table.foe.hero.wounds) == (None, 2, 0)
    table.end_turn()

    assert table.result == ((YOU,), "out of cards")


def test_h15_the_misses_need_not_be_in_a_row():
    table = cast(
        "Return target creature to its owner's deck.", WOLF, foe=side(WOLF, deck=[], missed_draws=2)
    )

    table.end_turn(2)
    assert table.result is None
    table.end_turn()

    assert table.result.winners == (YOU,)


def test_h15_a_draw_from_a_card_never_counts():
    table = cast("Draw 5 cards.", you=side(deck=[WOLF], missed_draws=2))

    assert (table.result, table.you.hand, table.you.missed_draws) == (None, ["Wolf"], 2)


def test_h16_a_card_closes_coins_equal_to_its_cost():
    boar = creature("Boar", 1, 1, cost=3)
    table = position(side(hand=[boar, boar], coins=5))

    table.play(boar)

    assert (table.you.coins, table.you.open_coins) == (5, 2)
    with refused("costs 3, and you have 2 open coins"):
        table.play(boar)


def test_h16_only_a_card_in_hand_can_be_played():
    table = position(side(deck=[WOLF], graveyard=[WOLF]))

    with refused("You hold no card"):
        table.play(WOLF)


def test_h16_moves_come_in_any_order():
    table = position(side(WOLF, BEAR, MONK, hand=[OX, OX]))

    table.attack(WOLF)
    table.play(OX)
    table.use(MONK)
    table.attack(BEAR)
    table.play(OX)

    assert (table.foe.hero.wounds, table.you.prayers, len(table.you.creatures)) == (5, 1, 5)


def test_h16_coins_stay_closed_through_the_opponents_turn():
    table = position(side(BEGGAR, coins=1))
    table.use(BEGGAR)

    table.end_turn()

    assert table.you.open_coins == 0


def test_h16_the_opponents_cards_are_not_yours_to_use():
    table = position(foe=[MONK])

    with refused("You have no card in play"):
        table.use(MONK)


def test_h17_a_creature_attacks_once_even_if_opened_again():
    table = position(side(WOLF, hand=[ROUSE]))
    table.attack(WOLF)
    table.play(ROUSE, WOLF)

    with refused("H17"):
        table.attack(WOLF)


def test_h17_each_ability_is_used_once_a_turn():
    sage = creature("Sage", 1, 1, "Pay 1: Gain 1 prayer. Pay 1: Draw a card.")
    table = position(side(sage, coins=5))

    table.use(sage, ability=0)
    table.use(sage, ability=1)

    for ability in (0, 1):
        with refused("H17"):
            table.use(sage, ability=ability)


def test_h17_each_copy_has_its_own_limit():
    table = position(side(BEGGAR, BEGGAR, coins=2))

    for beggar in table.you.creatures:
        table.use(beggar)

    assert table.you.prayers == 2


def test_h17_a_card_may_allow_more():
    zealot = creature("Zealot", 1, 1, "Pay 1: Gain 1 prayer. Twice a turn.")
    table = position(side(zealot, coins=5))

    table.use(zealot)
    table.use(zealot)

    with refused("H17"):
        table.use(zealot)


def test_h18_a_closing_ability_closes_the_card_which_then_cannot_attack():
    table = position(you=[MONK])

    table.use(MONK)

    assert table[MONK].closed
    with refused("H18"):
        table.attack(MONK)


def test_h18_a_closed_card_cannot_use_a_closing_ability():
    table = position(you=[MONK])
    table.attack(MONK)

    with refused("H18"):
        table.use(MONK)


def test_h18_a_closed_card_may_use_other_abilities():
    table = position(side(BEGGAR(closed=True), coins=1))

    table.use(BEGGAR)

    assert table.you.prayers == 1


def test_h19_a_new_creature_neither_attacks_nor_closes_until_its_next_turn():
    table = position(side(hand=[MONK]))
    table.play(MONK)

    with refused("H19"):
        table.attack(MONK)
    with refused("H19"):
        table.use(MONK)
    table.end_turn(2)
    table.attack(MONK)

    assert table.foe.hero.wounds == 1


def test_h19_a_summoned_creature_waits_too():
    table = cast("Summon a 1/1 Ant creature.")

    with refused("H19"):
        table.attack("Ant")


def test_h19_a_new_creature_may_use_an_ability_that_does_not_close_it():
    table = position(side(hand=[BEGGAR], coins=1))

    table.play(BEGGAR)
    table.use(BEGGAR)

    assert table.you.prayers == 1


@pytest.mark.parametrize("kind", ["weapon", "armour", "amulet", "event"])
def test_h19_equipment_and_events_work_at_once(kind):
    relic = gear(kind, "Relic", "Close: Gain 1 prayer.")
    table = position(side(hand=[relic]))

    table.play(relic)
    table.use(relic)

    assert table.you.prayers == 1


def test_h19_a_hero_works_on_the_first_turn():
    abbot = hero("Abbot", "Close: Gain 1 prayer.")
    table = position(side(hero=abbot), turn=1)

    table.use(abbot)

    assert table.you.prayers == 1


def test_h19_a_creature_arrives_open_and_can_defend():
    table = position(side(hand=[BEAR]), foe=[WOLF])
    table.play(BEAR)
    table.end_turn()

    table.attack(WOLF, YOUR_HERO)
    table.defend(BEAR)

    assert table.foe.graveyard == ["Wolf"]


def test_h20_end_of_turn_abilities_come_before_effects_expire():
    text = "At the end of your turn, gain 1 prayer for each creature with strike 5 or more."
    table = cast(
        "Target creature gets +3/+0 until end of turn.", WOLF, [WOLF, gear("event", "Rite", text)]
    )

    table.end_turn()

    assert (table.you.prayers, table[WOLF].strike) == (1, 2)


def test_h20_effects_on_both_sides_expire_and_lasting_ones_stay():
    text = "Each creature gets +1/+1. Each creature gets +2/+0 and Dash until end of turn."
    table = cast(text, you=[WOLF], foe=[BEAR])

    table.end_turn()

    assert (table[WOLF].size, table[BEAR].size, table[BEAR].keywords) == ((3, 3), (4, 5), {})


def test_h20_what_a_death_at_expiry_grants_also_ends_with_this_turn():
    text = "When this dies, each creature gets +5/+0 until end of turn."
    martyr = creature("Martyr", 1, 1, text)
    swell = "Target creature gets +0/+2 until end of turn, then deal 1 wound to it."
    table = cast(swell, martyr, you=[martyr, WOLF])

    table.end_turn()

    assert (table.you.graveyard[-1], table[WOLF].strike) == ("Martyr", 2)
