"""Counters: those that change stats, and those with names."""

import pytest

import kitchentable as kt
from tests.cards.designer import mistakes_in, standard
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import (
    BEAR,
    OX,
    WOLF,
    YOU,
    cast,
    creature,
    gear,
    position,
    side,
)
from tests.games.tragic import scenario as tragic


def counters(piece):
    return {one["name"]: one["number"] for one in (piece.altered or {}).get("counters", ())}


def uses(table):
    return [action for action in table.game.actions() if action[0] == "use"]


def test_counters_change_stats_and_opposite_ones_cancel():
    table = cast(
        "Put three +1/+1 counters on target creature. Put a -1/-1 counter on it.", OX, [OX]
    )
    table.end_turn()
    table.reload()

    assert (table[OX].size, counters(table[OX])) == ((3, 11), {"+1/+1": 2})


def test_losing_the_counters_that_kept_it_alive_kills_a_creature():
    wolf = WOLF(wounds=3, counters={"+1/+1": 2})

    assert cast("Remove all counters from each creature.", you=[wolf]).you.in_play == []


def test_counters_are_a_cost_that_must_be_paid_in_full():
    text = "Remove two charge counters from this: Draw a card. 3 times a turn."
    wand = gear("amulet", "Wand", text)
    table = position([wand(counters={"charge": 3, "rust": 5})])
    table.use(wand)

    assert (counters(table[wand]), table.you.hand) == ({"charge": 1, "rust": 5}, ["Filler"])
    assert uses(table) == []


def test_the_player_chooses_which_kind_to_remove():
    ox = OX(counters={"charge": 2, "+1/+1": 1})
    table = cast("Remove two counters from target creature. Draw a card.", OX, foe=[ox])
    assert table.asked == (YOU, "counter")
    table.reload()
    assert kt.bot("easy", seed=1).choose(table.game) in table.game.actions()

    table.game.apply(("mode", 1))

    assert (counters(table[OX]), table.you.hand) == ({"charge": 1}, ["Filler"])


def test_a_card_with_no_life_of_its_own_arrives_with_the_x_that_was_paid():
    eel = creature("Eel", 0, 0, "This enters with X +1/+1 counters on it.", cost="X")
    table = position(side(hand=[eel], coins=5))
    table.play(eel)
    table.number(3)

    assert table[eel].size == (3, 3)


def test_a_card_arrives_with_so_many_for_each_other():
    hive = creature("Hive", 0, 1, "This enters with two +1/+1 counters for each other creature.")
    table = position(side(WOLF, hand=[hive, OX]), [BEAR])
    table.play(hive)
    table.play(OX)

    assert table[hive].size == (4, 5)


def test_bonuses_follow_the_counters():
    text = (
        "Pay 0: Put a rage counter on this. This gets +2/+0 for each rage counter on it.\n"
        "Creatures with a rage counter on them get +0/+1."
    )
    brute = creature("Brute", 1, 1, text)
    table = position([brute(counters={"rage": 1}), WOLF])
    table.use(brute)

    assert (table[brute].size, table[WOLF].size) == ((5, 2), (2, 2))


def test_a_dead_card_hands_on_its_counters_and_is_asked_about_them():
    text = (
        "When this dies, draw a card for each counter on it. Put its counters on target creature."
    )
    drone = creature("Drone", 1, 1, text)
    table = cast("Destroy target creature.", drone, [drone(counters={"+1/+1": 2}), OX])

    assert (table[OX].size, len(table.you.hand)) == ((3, 11), 2)


def test_counters_are_moved_doubled_and_capped():
    text = "Close: Move all counters from target creature onto this. Double the counters on this."
    thief = creature("Thief", 1, 1, text)
    table = position([thief], [OX(counters={"+1/+1": 1, "charge": 600})])
    table.use(thief, OX)

    assert (counters(table[thief]), counters(table[OX])) == ({"+1/+1": 2, "charge": 999}, {})


def test_a_trigger_waits_for_its_own_kind():
    sage = creature("Sage", 1, 1, "Whenever a +1/+1 counter is put on this, draw a card.")
    text = "Put two +1/+1 counters on target creature. Put a charge counter on it."

    assert cast(text, sage, [sage]).you.hand == ["Filler"]


def test_a_drug_s_counters_outlast_the_turn_and_a_commander_can_have_some():
    text = "Put a +1 AG counter on target unit. Each opponent gets two doom counters."
    table = tragic.dose(text, tragic.SCOUT, [tragic.SCOUT], players=3)
    sides = table.game.view(0)["sides"]
    table.end_turn()

    assert table[tragic.SCOUT].stats == [2, 3, 2]
    assert [seen["altered"] and seen["altered"]["counters"][0]["number"] for seen in sides] == [
        *(None, 2, 2)
    ]


def test_plain_counters_are_gathered_and_spent_in_berserk():
    mage = berserk.creature("Mage", "Закрыть, потерять 2 фишки: нанесите 2 раны каждому врагу.")
    table = berserk.position([mage.at("A1", counters={"": 3})], [berserk.KNIGHT.at("B4")])
    table.use(mage)

    assert (counters(table[mage]), table[berserk.KNIGHT].wounds) == ({"": 1}, 2)


def test_a_bot_gives_good_counters_to_its_own():
    wand = gear("amulet", "Wand", "Close: Put two +1/+1 counters on target creature.")
    table = position([wand, OX(closed=True)], [BEAR])

    assert kt.bot("easy", seed=1).choose(table.game) == ("use", table[wand].id, 0, table[OX].id)


def test_a_usual_name_is_the_same_in_both_languages():
    meant = "Close: Put two charge counters on this."

    assert standard("Закройте: получите 2 жетона заряда.") == meant
    assert standard("Close: Gain 2 charge markers.") == meant


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Put a stun counter on target creature.", "does nothing by itself"),
        ("Put a +1/+1 counter on target amulet.", "cannot work for amulets"),
        ("Move a counter from target creature onto target hero.", "must be known"),
    ],
)
def test_what_would_not_work_is_refused(text, said):
    assert said in mistakes_in(text, "spell")[0]


def test_a_position_may_not_give_a_card_counters_that_it_cannot_have():
    with pytest.raises(ValueError, match="Wand can have no"):
        position([gear("amulet", "Wand")(counters={"+1/+1": 1})])
