"""Otherwise, instead, unless, modes, and the choices of other players."""

import pytest

from tests.cards.designer import mistakes_in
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
    position,
    side,
)
from tests.games.tragic import scenario as tragic

AXE = gear("weapon", "Axe")
HARE = creature("Hare", 1, 9, "Dash.")
STING = "deal {} wounds to the enemy hero"


def answer(table, word):
    table.reload()
    table._answer("accept", word)


def test_only_the_first_case_that_holds_is_done():
    text = (
        f"If you have a weapon, {STING.format(1)}. Otherwise, if you have a creature, "
        f"{STING.format(2)}. Otherwise {STING.format(4)}."
    )

    assert [cast(text, you=you)[FOE_HERO].wounds for you in ([AXE, OX], [OX], [])] == [1, 2, 4]


def test_instead_keeps_the_target_that_was_named_as_the_card_was_played():
    text = "Deal 2 wounds to target creature. If it has Dash, deal 5 instead."

    assert cast(text, HARE, foe=[OX, HARE])[HARE].wounds == 5
    assert cast(text, OX, foe=[OX, HARE])[OX].wounds == 2


def test_instead_tests_before_either_effect():
    text = "Deal 2 wounds to target creature. If it is wounded, destroy it instead."

    assert cast(text, OX, foe=[OX]).foe.in_play == ["Ox"]
    assert cast(text, OX, foe=[OX(wounds=1)]).foe.in_play == []


def test_instead_keeps_the_duration():
    text = "Give a creature +1/+0 this turn. If you have a weapon, +3/+0 instead."
    table = cast(text, OX, you=[OX, WOLF, AXE])
    assert table[OX].strike == 4
    table.end_turn()
    assert table[OX].strike == 1


def test_instead_replaces_only_the_effect_with_its_verb():
    table = cast(
        f"Draw a card and {STING.format(1)}. If you have a weapon, draw 2 instead.", you=[AXE]
    )

    assert (len(table.you.hand), table[FOE_HERO].wounds) == (2, 1)


@pytest.mark.parametrize("pays", [True, False])
def test_unless_asks_the_controller_of_the_target(pays):
    text = "Destroy target creature unless its controller discards a card. Draw a card."
    table = cast(text, OX, [WOLF], side(OX, hand=[BEAR]))
    assert table.asked == (FOE, "accept")
    answer(table, "yes" if pays else "no")

    assert table.foe.graveyard == ["Bear" if pays else "Ox"]
    assert table.you.hand == ["Filler"]


def test_a_player_who_cannot_pay_is_not_asked():
    table = cast("Destroy target creature unless its controller discards a card.", OX, foe=[OX])

    assert table.foe.graveyard == ["Ox"]


def test_being_asked_tells_nothing_of_a_hand():
    text = "Destroy target creature unless its controller discards a weapon."
    for held, actions in ((AXE, [("yes",), ("no",)]), (BEAR, [("no",)])):
        table = cast(text, OX, foe=side(OX, hand=[held]))

        assert table.asked == (FOE, "accept")
        assert table.game.actions() == actions


def test_they_are_the_player_that_the_effect_names():
    text = "When an enemy attacks, its controller loses 3 life unless they discard a card."
    table = position([WOLF], side(gear("event", "Toll", text), hand=[OX]))
    table.attack(WOLF)

    assert table[YOUR_HERO].wounds == 3


def test_each_opponent_decides_alone():
    foe = tragic.side(hand=[tragic.SCOUT])
    text = "Each opponent takes 2 damage unless they discard a card."
    table = tragic.dose(text, None, [], foe, foe, [])
    answer(table, "yes")
    answer(table, "no")

    you, *others = table.hp
    assert others == [you, you - 2, you - 2]


def test_each_player_counts_their_own():
    text = "Each player draws a card for each unit they control."
    table = tragic.dose(text, None, [tragic.SCOUT], [], [tragic.SCOUT, tragic.BRUTE])

    assert [len(table.side(seat).hand) for seat in range(3)] == [1, 0, 2]


def test_only_those_who_cannot_are_punished():
    text = "Each opponent sacrifices a unit. Each opponent who can't loses 3 life."
    table = tragic.dose(text, None, [], [tragic.SCOUT], [])

    you, *others = table.hp
    assert others == [you, you - 3]


@pytest.mark.parametrize(("hand", "wounds"), [([OX, BEAR], 1), ([OX], 2)])
def test_an_order_is_done_only_if_all_of_it_is(hand, wounds):
    text = f"Discard 2 cards. If you do, {STING.format(1)}. If you can't, {STING.format(2)}."
    table = cast(text, you=side(hand=hand))

    assert (table.you.hand, table[FOE_HERO].wounds) == ([], wounds)


@pytest.mark.parametrize(("word", "wounds"), [("yes", 1), ("no", 2)])
def test_if_you_dont(word, wounds):
    text = f"You may draw a card. If you do, {STING.format(1)}. If you don't, {STING.format(2)}."
    table = cast(text)
    answer(table, word)

    assert table[FOE_HERO].wounds == wounds


def test_two_modes_are_done_in_their_written_order():
    table = cast("Choose two: draw a card; gain 1 coin; discard a card.", you=side(hand=[OX]))
    table.mode(2)
    table.reload()
    assert table.game.actions() == [("mode", 0), ("mode", 1)]
    table.mode(0)
    table.discard("Filler")

    assert table.you.hand == ["Ox"]


def test_one_or_both_can_stop_at_one():
    table = cast(f"Choose one or both: {STING.format(1)}; or {STING.format(2)}.")
    assert ("done",) not in table.game.actions()
    table.mode(1)
    table._answer("mode", "done")

    assert table[FOE_HERO].wounds == 2


def test_an_opponent_chooses_but_the_mode_is_yours():
    table = cast("An opponent chooses one: draw 2 cards; or gain 3 coins.")
    assert table.asked == (FOE, "mode")
    table.mode(0)

    assert (len(table.you.hand), table.foe.hand) == (2, [])


def test_a_random_mode_may_be_any():
    text = f"Choose one at random: {STING.format(1)}; or {STING.format(2)}."

    assert {cast(text, seed=seed)[FOE_HERO].wounds for seed in range(8)} == {1, 2}


def test_a_bullet_may_have_several_sentences():
    text = f"Choose one —\n• Gain 1 coin.\n• You may discard a card. Then {STING.format(3)}."
    table = cast(text, you=side(hand=[OX]))
    table.mode(1)
    table.decline()

    assert table[FOE_HERO].wounds == 3


def test_a_choice_inside_a_choice():
    table = cast(
        f"Choose one: (choose one: {STING.format(1)}; or {STING.format(2)}); or draw a card."
    )
    table.mode(0)
    assert table.asked == (YOU, "mode")
    table.reload()
    table.mode(1)

    assert table[FOE_HERO].wounds == 2


def test_each_card_is_tested_in_turn():
    table = cast(
        "For each creature, if it is wounded, destroy it.", you=[WOLF], foe=[OX(wounds=1), BEAR]
    )

    assert (table.you.in_play, table.foe.in_play) == (["Wolf"], ["Bear"])


def test_a_card_that_is_chosen_stays_it():
    table = cast("Choose a creature. Draw a card. It gets +1/+1.", OX, foe=[OX, WOLF])

    assert (table[OX].size, table.you.hand) == ((2, 10), ["Filler"])


def nested(depth):
    inner = f"({nested(depth - 1)})" if depth else "draw a card"
    return f"choose one: {inner}; or gain 1 coin"


def test_nesting_has_a_limit():
    assert mistakes_in(nested(3), "spell") == []
    assert "more than 3 brackets" in mistakes_in(nested(4), "spell")[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Draw a card. Otherwise, gain 1 coin.", "goes straight after"),
        ("Draw a card. If you have a weapon, deal 4 instead.", 'what "instead" replaces'),
        ("Choose two: draw a card; or gain 1 coin.", "leaves no choice"),
        ("Draw a card and gain 1 coin or discard a card.", "part of one choice"),
        ("Your opponent discards a card or loses 2 life.", "who chooses"),
        ("Draw a card and gain 1 coin unless your opponent pays 1.", "its last effect alone"),
        ("For each creature, for each weapon, close it.", "inside another"),
        ("Target player draws a card if they control a weapon.", "before the player is picked"),
        ("Choose target creature.", "nothing"),
    ],
)
def test_what_is_unclear_is_refused(text, said):
    assert said in " ".join(mistakes_in(text, "spell"))
