"""T5-T7."""

import pytest

from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import (
    BRUTE,
    CELL,
    FILLER,
    PLATE,
    SCOUT,
    WALL,
    ZAP,
    Card,
    dose,
    drug,
    keep_all,
    new_table,
    position,
    side,
    technology,
    unit,
)

REACTOR = Card("Reactor", "powersource", "Tap: Gain 2 AP.")
CLINIC = Card("Clinic", "powersource", "Tap: Heal your Commander for 1.")
MULE = unit("Mule", "0/0/2", "Tap: Gain 1 AP.")
MEDIC = unit("Medic", "0/0/2", "Tap: Heal your Commander for 1.")


def costing(cost):
    return unit(f"Costs {cost}", "1/1/1", cost=cost)


def tapped(table):
    return [piece.card for piece in table.you.pieces if piece.tapped]


def test_t5_a_turn_begins_by_untapping_then_abilities_then_a_draw(players):
    alarm = technology("At the start of your turn, you may tap this.")
    table = position([], [SCOUT(tapped=True), alarm], players=players)

    table.end_turn()
    assert (table.asked, table[SCOUT].tapped, table.foe.hand) == ((FOE, "may"), False, [])
    table.decline()

    assert (table.asked, table.foe.hand) == ((FOE, "main"), ["Filler"])


def test_t5_turns_go_round_the_table(players):
    table = position(players=players)

    for seat in (*range(1, players), YOU):
        table.end_turn()
        assert table.asked == (seat, "main")


@pytest.mark.parametrize(("players", "cards"), [(2, 7), (3, 8), (4, 8)])
def test_t5_the_first_draw_is_skipped_only_with_two_players(players, cards):
    table = new_table(players)

    keep_all(table)

    assert table.side(table.game.to_move).hand_size == cards


def test_t5_one_combat_comes_between_two_main_phases(players):
    table = position(side(SCOUT, BRUTE, hand=[WALL]), players=players)

    table.attack(SCOUT)
    table.play(WALL)

    assert (table.view.phase, table.you.hand) == ("second main", [])
    with refused("one combat a turn"):
        table.combat()


def test_t5_the_end_has_abilities_then_drugs_then_discarding_to_seven(players):
    press = technology("At the end of your turn, draw a card.")
    table = position(
        side(press, hand=[FILLER] * 7 + [SCOUT]), side(hand=[drug("Draw a card.")]), players=players
    )

    table.end_turn()
    assert (table.asked, table.you.hand_size) == ((FOE, "answer"), 9)
    table.no_answer(FOE)
    table.discard(SCOUT, FILLER)

    assert (table.you.hand_size, table.you.morgue) == (7, ["Scout", "Filler"])


def test_t5_an_empty_deck_loses_only_when_a_card_must_be_drawn():
    table = position([], side(deck=[FILLER]))

    table.end_turn(2)
    assert table.result is None
    table.end_turn()

    assert table.result == ((YOU,), "out of cards")


def test_t5_at_a_larger_table_the_next_commander_takes_over():
    table = position([], side(deck=[]), players=4)

    table.end_turn()

    assert (table.foe.out, table.asked) == (True, (2, "main"))


def test_t5_a_draw_by_an_effect_loses_too():
    assert dose("Draw 2 cards.", you=side(deck=[FILLER])).result == ((FOE,), "out of cards")


def test_t6_one_powersource_a_turn_is_free_and_works_at_once(players):
    table = position(side(hand=[CELL, CELL, costing(1)]), players=players)

    table.play(CELL)
    table.play(costing(1))
    with refused("already played a Powersource"):
        table.play(CELL)
    table.end_turn(players)
    table.play(CELL)

    assert table.you.ap == 2


@pytest.mark.parametrize(
    "card",
    [
        costing(2),
        drug("Draw a card.", cost=2),
        technology("", cost=2),
        Card("Speech", "leadership", cost=2),
        Card("Knife", "weapon", cost=2),
    ],
    ids=lambda card: card.type,
)
def test_t6_every_other_card_costs_ap(card):
    with refused("costs 2 AP, and you have 1"):
        position(side(CELL, SCOUT, hand=[card])).play(card)


def test_t6_a_source_stays_tapped_until_its_owners_next_turn(players):
    table = position(side(CELL, CELL, CELL, hand=[costing(2)]), players=players)

    table.play(costing(2))
    table.end_turn(players - 1)
    assert table.you.ap == 1
    table.end_turn()

    assert table.you.ap == 3


def test_t6_what_a_source_gives_beyond_the_price_is_lost():
    table = position(side(REACTOR, hand=[costing(1), costing(1)]))

    table.play(costing(1))

    with refused("you have 0"):
        table.play(costing(1))


@pytest.mark.parametrize("card", [SCOUT, CELL, PLATE, technology("")], ids=lambda card: card.type)
def test_t6_only_drugs_are_played_with_something_pending_or_out_of_turn(card):
    table = position(side(hand=[WALL]), side(BRUTE, hand=[card, ZAP]))
    table.play(WALL)

    with refused("Only drugs"):
        table.answer(card)


@pytest.mark.parametrize(
    ("sources", "cost", "used"),
    [
        ([REACTOR, CELL], 1, ["Cell"]),
        ([CELL, CELL, REACTOR], 2, ["Reactor"]),
        ([REACTOR, REACTOR], 1, ["Reactor"]),
        ([CLINIC, MULE, CELL], 1, ["Cell"]),
        ([CLINIC, MULE], 2, ["Mule", "Clinic"]),
        ([CLINIC, CLINIC], 1, ["Clinic"]),
    ],
)
def test_t6_sources_are_tapped_unasked_when_one_way_is_plainly_best(sources, cost, used):
    table = position(side(*sources, hand=[costing(cost)]))

    table.play(costing(cost))

    assert table.asked[1] != "tap"
    assert tapped(table) == used


@pytest.mark.parametrize("other", [MULE, REACTOR])
def test_t6_you_are_asked_which_source_when_it_matters(other):
    table = position(side(CLINIC, other, hand=[costing(1)]))

    table.play(costing(1))
    table.tap(other)
    table.no_answer(YOU)

    assert tapped(table) == [other.name]


def test_t6_ap_from_an_effect_is_spent_first_and_lost_with_the_turn():
    table = dose("Gain 3 AP.", you=side(CELL, hand=[costing(2)]))

    table.play(costing(2))
    assert (table.you.ap, tapped(table)) == (2, [])
    table.end_turn()

    assert table.you.ap == 1


def test_t6_a_source_cannot_pay_for_its_own_tapping_ability():
    pump = Card("Pump", "powersource", "Pay 1, tap: Draw a card.")

    with refused("too little AP"):
        position([pump]).use(pump)


def test_t6_the_price_is_what_the_card_cost_in_hand():
    sale = technology("Your cards cost 1 less for each card in your hand.")
    dart = drug("Deal 1 damage to target unit.", cost=2)
    table = position(side(sale, CELL, CELL, hand=[dart]), [WALL])

    table.play(dart, WALL)

    assert table.you.ap == 1


def test_t7_a_new_unit_attacks_only_once_its_commander_has_begun_a_turn(players):
    table = position(side(hand=[SCOUT]), players=players)

    table.play(SCOUT)
    with refused("no unit that can attack"):
        table.combat()
    table.end_turn(players)
    table.attack(SCOUT)

    assert table.foe.hp == 18


def test_t7_a_new_unit_cannot_tap_for_an_ability_even_in_the_next_players_turn():
    table = position([MEDIC(fresh=True), MULE(fresh=True)])

    with refused("only just arrived"):
        table.use(MEDIC)
    table.end_turn()

    assert table.you.ap == 0


def test_t7_a_new_unit_may_pay_for_an_ability_once_a_turn():
    monk = unit("Monk", "1/1/1", "Pay 0: This gets +1 ST.")
    table = position([monk(fresh=True)])

    table.use(monk)

    assert table[monk].size == "2/1/1"
    with refused("again this turn"):
        table.use(monk)


def test_t7_a_new_unit_can_block():
    table = position([SCOUT], [WALL(fresh=True)])

    table.attack(SCOUT)
    table.block((WALL, SCOUT))

    assert table[WALL].damage == 2


def test_t7_an_ability_is_used_whenever_a_drug_could_be_and_works_again_each_turn(players):
    radio = technology("Pay 0: Heal your Commander for 1.")
    table = position(side(radio, hp=10), players=players)

    table.use(radio)
    table.end_turn(2)
    table.use(radio, when="answer")

    assert table.you.hp == 12


def test_t7_an_ability_cannot_be_answered():
    table = position(side(MEDIC, hp=10), side(hand=[ZAP]))

    table.use(MEDIC)

    assert table.you.hp == 11
