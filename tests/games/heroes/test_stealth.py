import pytest

from tests.games.heroes.scenario import (
    FOE,
    OX,
    WOLF,
    YOU,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)

SPY = creature("Spy", 2, 2, "Stealth. Pay 0: Gain 1 prayer.")


def test_keyword_stealth_enters_face_down():
    table = position(side(hand=[SPY]))

    table.play(SPY)

    assert table[SPY].hidden
    assert table.game.view(FOE)["sides"][YOU]["creatures"] == [{"id": table[SPY].id, "card": None}]


def test_keyword_stealth_cannot_be_attacked_shot_or_targeted():
    archer = creature("Archer", 1, 1, "Shot 1.")
    table = position(side(archer, hand=[spell("Close target creature.")]), [SPY(hidden=True)])

    for move, card in ((table.attack, archer), (table.shoot, archer), (table.play, "Spell")):
        with refused("face-down"):
            move(card, SPY)


@pytest.mark.parametrize(
    "text",
    [
        "Deal 5 wounds to each creature.",
        "Destroy a random creature.",
        "Poison each creature for 1.",
        "Close each creature.",
        "Each creature gets +1/+1.",
        "Return each creature to its owner's hand.",
    ],
)
def test_keyword_stealth_is_touched_by_no_effect(text):
    untouched = position(foe=[SPY(hidden=True)])[SPY]

    assert cast(text, foe=[SPY(hidden=True)])[SPY] == untouched


def test_keyword_stealth_is_not_counted_and_gets_no_bonus():
    lord = creature("Lord", 1, 1, "Other friendly creatures get +1/+1.")
    table = cast("Gain 1 prayer for each creature.", you=[lord, SPY(hidden=True)])
    assert (table.you.prayers, table[SPY].size) == (1, (2, 2))

    table.end_turn(2)
    table.reveal(SPY)

    assert table[SPY].size == (3, 3)


def test_keyword_stealth_does_not_act():
    table = position(you=[SPY(hidden=True)])

    for move in (table.attack, table.use):
        with refused("hidden"):
            move(SPY)


def test_keyword_stealth_does_not_defend():
    table = position(you=[WOLF], foe=[SPY(hidden=True)])

    table.attack(WOLF)

    assert table.foe.hero.wounds == 2


def test_keyword_stealth_turns_abilities_off():
    text = "Stealth. Friendly creatures get +1/+0. At the end of your turn, gain 1 prayer."
    table = position(side(OX, hand=[creature("Plotter", 1, 1, text)]))

    table.play("Plotter")
    table.end_turn()

    assert (table[OX].strike, table.you.prayers) == (1, 0)


def test_keyword_stealth_acts_at_once_when_revealed():
    table = position(side(hand=[SPY]))
    table.play(SPY)
    table.end_turn(2)

    table.reveal(SPY)
    table.attack(SPY)

    assert table.foe.hero.wounds == 2


def test_keyword_stealth_arrives_when_it_is_revealed():
    mole = creature("Mole", 1, 1, "Stealth. When this arrives, gain 1 prayer.")
    gate = gear("event", "Gate", "Whenever an enemy creature arrives, gain 1 prayer.")
    table = position(side(hand=[mole]), foe=[gate])
    table.play(mole)
    assert (table.you.prayers, table.foe.prayers) == (0, 0)

    table.end_turn(2)
    table.reveal(mole)

    assert (table.you.prayers, table.foe.prayers) == (1, 1)


@pytest.mark.parametrize(("what", "prayers"), [("a creature", 1), ("a creature with strike 2", 0)])
def test_keyword_stealth_is_played_as_a_creature_of_which_nothing_else_is_known(what, prayers):
    gate = gear("event", "Gate", f"Whenever your opponent plays {what}, gain 1 prayer. Destroy it.")
    table = position(side(hand=[SPY]), foe=[gate])

    table.play(SPY)

    assert (table.foe.prayers, table.you.in_play) == (prayers, ["Spy"])


def test_keyword_stealth_hides_again_when_played_again():
    table = cast("Return target creature to its owner's hand.", SPY, you=[SPY])

    table.play(SPY)

    assert table[SPY].hidden
