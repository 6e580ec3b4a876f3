"""How often, and when, an ability may be used or a card played."""

import pytest

from tests.cards.designer import mistakes_in, standard
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import WOLF, creature, gear, position, refused, side, spell
from tests.games.tragic import scenario as tragic

ZAP = spell("Destroy target creature.", "Zap")


def test_once_a_game_outlasts_the_turn_and_a_save():
    sage = creature("Sage", 1, 1, "Pay 0: Gain 1 prayer. Once a game.")
    table = position([sage])
    table.use(sage)
    table.end_turn(2)
    table.reload()

    with refused("again in this game"):
        table.use(sage)


def test_each_copy_comes_back_just_once():
    phoenix = creature("Phoenix", 1, 1, "The first time this dies, revive it.")
    table = position(side(phoenix, hand=[ZAP] * 4 + [phoenix]))
    alive = []

    for _ in range(2):
        for _ in range(2):
            table.play(ZAP, phoenix)
            table.reload()
            alive.append(len(table.you.creatures))
        if "Phoenix" in table.you.hand:
            table.play(phoenix)

    assert alive == [1, 0, 1, 0]


def test_a_trigger_that_is_declined_is_not_used_up():
    idol = gear("event", "Idol", "At the end of each turn, you may gain 1 prayer. Once a game.")
    table = position([idol])

    table.end_turn()
    table.decline()
    table.end_turn()
    table.accept()
    table.end_turn(2)

    assert table.you.prayers == 1


@pytest.mark.parametrize(("limit", "prayers"), [("", 0), (", counting only uses", 1)])
def test_a_limit_for_the_turn_may_count_only_uses(limit, prayers):
    text = f"Whenever a creature dies, you may gain 1 prayer. Once a turn{limit}."
    pack = [creature(name, 1, 1) for name in ("Ash", "Birch", "Cedar")]
    table = position(side(gear("event", "Idol", text), *pack, hand=[ZAP] * 3))

    table.play(ZAP, "Ash")
    table.decline()
    table.play(ZAP, "Birch")
    if prayers:
        table.accept()
    table.play(ZAP, "Cedar")

    assert table.you.prayers == prayers


def test_an_ability_waits_for_its_condition():
    sage = creature("Sage", 1, 1, "Pay 0: Gain 1 prayer. Use only if you have 2 or more creatures.")
    table = position(side(sage, hand=[WOLF]))
    with refused("only if you have 2 or more creatures"):
        table.use(sage)

    table.play(WOLF)
    table.use(sage)

    assert table.you.prayers == 1


def test_a_card_waits_for_its_condition():
    rite = spell("Play this only if you have a creature. Gain 1 prayer.")
    table = position(side(hand=[rite, WOLF]))
    with refused("only if you have a creature"):
        table.play(rite)

    table.play(WOLF)
    table.play(rite)

    assert table.you.prayers == 1


@pytest.mark.parametrize(
    ("limit", "asked"), [("during your turn", "main"), ("during combat", "answer")]
)
def test_an_ability_that_cannot_be_used_gives_no_chance_to_answer(limit, asked):
    machine = tragic.technology(f"Tap: Draw a card. Activate only {limit}.")
    table = tragic.position([tragic.SCOUT], [machine])

    table.attack(tragic.SCOUT)

    assert table.asked[1] == asked


def test_a_source_wears_out_though_it_is_tapped_for_you():
    cell = tragic.Card("Old Cell", "powersource", "Tap: Gain 2 AP. After 2 uses, destroy this.")
    table = tragic.position(tragic.side(cell, hand=[tragic.drug("Draw a card.", cost=2)] * 2))

    table.play("Drug")
    table.end_turn(2)
    assert len(table.you.sources) == 1

    table.play("Drug")
    assert table.you.sources == []


def test_twice_a_battle():
    medic = berserk.creature("Medic", "Close (twice per battle): Heal 1 wound from this.")
    table = berserk.duel(medic)
    for _ in range(2):
        table.use(medic)
        table.end_turn(2)

    with refused("again in this game"):
        table.use(medic)


@pytest.mark.parametrize(
    "typed",
    [
        "Once per game, pay 1: Draw a card.",
        "Pay 1 (once per game): Draw a card.",
        "Pay 1: Draw a card (only once).",
        "Once a game, you may pay 1 to draw a card.",
        "Pay 1: Draw a card. This ability can only be used once per game.",
        "Раз за игру можно заплатить 1 и взять карту.",
    ],
)
def test_a_limit_may_stand_anywhere(typed):
    assert standard(typed) == "Pay 1: Draw a card. Once a game."


def test_two_limits_for_the_game_are_refused():
    assert "one limit" in mistakes_in("Pay 1: Draw a card. Once a game. Twice a game.")[0]
