"""H10-H12."""

import json

import pytest

import kitchentable as kt
from tests.games.heroes.scenario import (
    FOE,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    new_table,
    position,
    refused,
    side,
)


def deck_from_the_bottom(table, seat):
    return json.loads(kt.dumps(table.game))["state"]["sides"][seat]["deck"]


def test_h10_heroes_start_face_up():
    sides = new_table().game.view(None)["sides"]

    assert [seen["hero"]["card"] for seen in sides] == [YOUR_HERO.name] * 2


def test_h10_either_player_may_win_the_toss():
    assert {new_table(seed).asked for seed in range(12)} == {(YOU, "first"), (FOE, "first")}


@pytest.mark.parametrize("first", [YOU, FOE])
def test_h10_the_winner_of_the_toss_may_name_either_player(first):
    table = new_table()

    table.go_first(first)
    table.mulligan()
    table.mulligan()

    assert table.asked == (first, "main")


def test_h11_each_player_draws_four_from_a_shuffled_deck():
    table = new_table()

    table.go_first(YOU)

    assert table.asked == (YOU, "mulligan")
    assert (table.you.hand_size, table.foe.hand_size, table.you.deck_size) == (4, 4, 16)
    assert table.you.hand != table.foe.hand


@pytest.mark.parametrize("count", [0, 1, 4])
def test_h11_replaced_cards_go_under_the_deck_and_as_many_are_drawn(count):
    table = new_table()
    table.go_first(YOU)
    assert table.asked == (YOU, "mulligan")
    hand, deck = table.you.hand, deck_from_the_bottom(table, YOU)

    table.mulligan(*hand[:count])

    assert table.asked == (FOE, "mulligan")
    assert table.you.hand == hand[count:] + deck[::-1][:count]
    assert set(deck_from_the_bottom(table, YOU)[:count]) == set(hand[:count])


def test_h11_the_first_player_decides_first_and_each_only_once():
    table = new_table()
    table.go_first(FOE)

    assert table.asked == (FOE, "mulligan")
    table.mulligan(table.foe.hand[0])
    assert table.asked == (YOU, "mulligan")
    table.mulligan(table.you.hand[0])
    assert table.asked == (FOE, "main")


def test_h11_a_replacement_is_not_seen_until_the_choice_is_made():
    table = new_table()
    table.go_first(YOU)
    assert table.asked == (YOU, "mulligan")

    table.game.apply(("replace", table.you.hand[0]))

    assert table.you.hand_size == 3
    with refused("not one of the choices"):
        table.mulligan(deck_from_the_bottom(table, YOU)[-1])


def test_h12_players_start_with_no_coins_and_no_prayers():
    sides = new_table().game.view(None)["sides"]

    assert [(seen["coins"], seen["prayers"]) for seen in sides] == [(0, 0), (0, 0)]


def test_h12_the_second_player_gets_nothing_extra():
    table = new_table()
    table.go_first(YOU)
    table.mulligan()
    table.mulligan()

    table.end_turn()

    assert (table.foe.coins, table.foe.prayers, table.foe.hand_size) == (1, 0, 5)


def test_h12_a_hand_has_no_limit():
    table = position(side(hand=[WOLF] * 30))

    table.end_turn(2)

    assert table.you.hand_size == 31


def test_h12_summoning_stops_at_50_creatures_a_side():
    table = cast("Summon five 1/1 Ant creatures.", you=[WOLF] * 48, foe=[WOLF] * 3)

    assert table.you.in_play[47:] == ["Wolf", "Ant", "Ant"]
    assert "crowded" in [event.key for event in table.events(None)]


def test_h12_creatures_played_from_the_hand_have_no_limit():
    table = position(side(*[WOLF] * 50, hand=[WOLF]))

    table.play(WOLF)

    assert len(table.you.creatures) == 51
