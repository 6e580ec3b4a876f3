"""Numbers that a player or luck settles: "up to", dividing, repeating, dice and coins."""

import pytest

from tests.effects.amounts import codes_of
from tests.games.heroes.scenario import BEAR, OX, WOLF, cast, side
from tests.games.scenario import YOU
from tests.games.tragic import scenario as tragic

DIVIDE = "Deal 5 damage divided as you choose among {} target creatures."


def test_up_to_can_stop_early():
    table = cast("Close up to two target creatures. Gain that many prayers.", foe=[WOLF, BEAR, OX])
    table.another(BEAR)
    table.no_more()

    assert [piece.closed for piece in table.foe.creatures] == [False, True, False]
    assert table.you.prayers == 1


def test_up_to_stops_at_its_limit_and_needs_no_target():
    text = "Destroy up to one target creature. Draw a card."
    table = cast(text, foe=[WOLF, BEAR])
    table.another(WOLF)

    assert (table.foe.in_play, len(table.you.hand)) == (["Bear"], 1)
    assert len(cast(text).you.hand) == 1


def test_one_or_two_needs_one():
    table = cast("Close one or two target creatures.", foe=[WOLF, BEAR])

    assert ("done",) not in table.game.actions()
    table.another(WOLF)
    assert ("done",) in table.game.actions()


def test_any_number_is_no_more_than_could_be_done():
    text = "Discard any number of cards, then draw that many cards."
    table = cast(text, you=side(hand=[WOLF, BEAR]))
    assert table.game.actions() == [("number", 0), ("number", 1), ("number", 2)]

    table.number(1)
    table.discard(WOLF)
    assert table.you.hand == ["Bear", "Filler"]


def test_a_bot_stops_before_it_harms_its_own():
    table = cast("Destroy up to two target creatures.", you=[BEAR], foe=[WOLF])

    assert table.game.default_action() == (
        "target",
        table.game.view(0)["sides"][1]["creatures"][0]["id"],
    )
    table.another(WOLF)
    assert table.game.default_action() == ("done",)


def test_shares_are_named_in_turn_and_the_last_takes_the_rest():
    table = cast(DIVIDE.format("one or two"), foe=[WOLF, BEAR, OX])
    table.share(WOLF, 2)
    table.share(OX)

    assert (table.foe.graveyard, table[BEAR].wounds, table[OX].wounds) == (["Wolf"], 0, 3)


def test_a_bot_shares_out_just_enough_to_kill():
    table = cast(DIVIDE.format("any number of"), foe=[WOLF, BEAR(wounds=1)])
    while table.asked != (YOU, "main"):
        table.game.apply(table.game.default_action())

    assert table.foe.in_play == []


@pytest.mark.parametrize("seed", range(3))
def test_a_random_split_wastes_nothing_on_the_dead(seed):
    table = cast(
        "Deal 10 damage randomly split among all enemy creatures.", foe=[WOLF, OX], seed=seed
    )

    assert table.foe.in_play in (["Wolf"], ["Ox"])
    assert table.foe.creatures[0].life - table.foe.creatures[0].wounds == 1


def test_a_living_shield_takes_a_commander_s_share():
    text = "Deal 2 damage divided as you choose among any number of target enemy Commanders."
    table = tragic.dose(text, None, [], [tragic.GUARD])

    assert (table.hp, table[tragic.GUARD].damage) == ([20, 20], 2)


def test_a_repeat_keeps_its_target():
    assert cast("Deal 2 damage to a creature three times.", OX, foe=[OX, BEAR])[OX].wounds == 6


def test_a_repeat_picks_at_random_among_the_living():
    assert cast("Destroy a random creature twice.", foe=[OX, BEAR]).foe.in_play == []


def test_a_die_decides_by_its_result():
    text = "Roll a die. Gain that many prayers. On 1-2, draw a card. On a 6, draw 2 cards."
    tables = [cast(text, seed=seed) for seed in range(20)]

    drawn = {table.you.prayers: len(table.you.hand) for table in tables}
    assert drawn == {1: 1, 2: 1, 3: 0, 4: 0, 5: 0, 6: 2}


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("Flip a coin. Heads: gain 1 prayer. Tails: gain 2 prayers.", {1, 2}),
        ("Flip a coin. Heads gain 1 prayer, tails gain 2 prayers.", {1, 2}),
        ("50% chance to gain 3 prayers.", {0, 3}),
        ("Gain 2-3 prayers.", {2, 3}),
    ],
)
def test_luck_goes_either_way(text, results):
    assert {cast(text, seed=seed).you.prayers for seed in range(8)} == results


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("If you win the flip, draw a card.", "amount.no_flip"),
        ("Flip a coin. On a 6, draw a card.", "amount.no_roll"),
        ("Roll a die. On a 7, draw a card.", "check.does_nothing"),
        ("Your opponent discards up to two cards.", "x.up_to_for_another"),
        ("Draw a card 100 times.", "check.number_too_large"),
    ],
)
def test_refusals(text, code):
    assert codes_of(text, "spell") == [code]


def test_what_is_chosen_is_what_follows_is_done_to():
    table = cast("Choose up to two target creatures. Deal 1 damage to them.", foe=[WOLF, BEAR, OX])
    table.another(WOLF)
    table.another(OX)

    assert [piece.wounds for piece in table.foe.creatures] == [1, 0, 1]


def test_odd_and_even():
    text = "Roll a die. Gain that many prayers. If the result is even, draw a card."

    for table in (cast(text, seed=seed) for seed in range(6)):
        assert len(table.you.hand) == 1 - table.you.prayers % 2


def test_every_result_has_the_same_target():
    text = "Roll a die. On 1-3, target creature gets -1/-1. On 4-6, it gets +1/+1."

    assert {cast(text, foe=[BEAR], seed=seed)[BEAR].size for seed in range(6)} == {(2, 3), (4, 5)}
