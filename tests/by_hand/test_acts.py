"""What each act by hand does."""

import pytest

import kitchentable as kt
from tests.by_hand.tables import (
    DRUMMER,
    PIPER,
    SINGER,
    berserk_game,
    by_hand,
    game_at,
    heroes_game,
)
from tests.games.berserk.scenario import HAWK, KNIGHT, OGRE
from tests.games.heroes.scenario import BEAR, OX, WOLF, creature, side
from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import CELL

OWN, THEIRS = 2, 3


def seen(game, seat=YOU, viewer=None):
    return game.view(viewer)["sides"][seat]


def hand(game, seat=YOU):
    return [held["card"] for held in seen(game, seat, seat)["hand"]]


@pytest.mark.parametrize(
    ("act", "after"),
    [
        (("wound", 2), {"wounds": 3}),
        (("heal", 1), {"wounds": 0}),
        (("close",), {"closed": True}),
        (("poison", 2), {"poison": 2}),
        (("bonus", "strike", -2, "for good"), {"strike": 1, "life": 5}),
        (
            ("keyword", "Regeneration", 2, "for good"),
            {"keywords": {"Armour": 1, "Regeneration": 2}},
        ),
        (("add counters", "+1/+1", 2), {"strike": 5, "life": 7}),
    ],
)
def test_an_act_on_a_card_does_just_what_it_says(act, after):
    game = heroes_game(side(SINGER), side(creature("Crab", 3, 5, "Armour 1.")(wounds=1)))

    assert by_hand(game, YOU, "card", THEIRS, *act)[0] == "by_hand"

    [crab] = seen(game, FOE)["creatures"]
    assert {key: crab[key] for key in after} == after


def test_a_bonus_for_the_turn_ends_with_it():
    game = heroes_game(side(SINGER), side(deck=[OX]))
    by_hand(game, YOU, "card", OWN, "bonus", "strike", 3, "this turn")
    by_hand(game, YOU, "card", OWN, "bonus", "strike", 1, "for good")
    assert seen(game)["creatures"][0]["strike"] == 6

    game.apply(("end",))

    assert seen(game)["creatures"][0]["strike"] == 3


def test_deaths_and_triggers_follow_and_a_seat_may_act_out_of_turn():
    martyr = creature("Martyr", 1, 2, "When this dies, draw a card.")
    game = heroes_game(side(martyr, deck=[OX]), side(SINGER))

    keys = by_hand(game, FOE, "card", OWN, "wound", 2)

    assert keys == ["by_hand", "wound", "dies", "trigger", "draw_unseen"]
    assert (hand(game), game.to_move) == (["Ox"], YOU)


def test_cards_go_between_zones():
    game = heroes_game(side(SINGER, deck=[OX, BEAR], graveyard=[WOLF]), side(BEAR))

    by_hand(game, YOU, "card", THEIRS, "put", "hand")
    by_hand(game, YOU, "player", YOU, "take", "graveyard", "Wolf", "play")
    search = by_hand(game, YOU, "player", YOU, "take", "deck", "Bear", "hand")
    by_hand(game, YOU, "player", YOU, "draw", 1)

    assert [piece["card"] for piece in seen(game)["creatures"]] == ["Singer", "Wolf"]
    assert (hand(game), hand(game, FOE)) == (["Bear", "Ox"], ["Bear"])
    assert search == ["by_hand", "show", "put_hand", "shuffle"]


def test_hidden_cards_stay_hidden():
    spy = creature("Spy", 1, 1, "Stealth.")
    game = heroes_game(side(SINGER), side(spy(hidden=True), hand=[WOLF], deck=[OX, BEAR]))
    events = []

    assert THEIRS not in game.by_hand_choices(YOU, ["card"])
    assert game.by_hand_choices(YOU, ["player", FOE, "take", "hand"]) == [""]
    assert game.by_hand_choices(YOU, ["player", FOE, "take", "deck"]) == [""]
    game.by_hand(YOU, ["player", FOE, "take", "hand", "", "bottom"], events)
    game.by_hand(YOU, ["player", FOE, "draw", 1], events)
    assert not any("card" in event.values for event in events if event.seen_by(YOU))

    by_hand(game, YOU, "player", FOE, "look", 1)
    assert game.by_hand_choices(YOU, ["player", FOE, "take", "deck"]) == ["", "Bear"]


def test_coins_prayers_and_dice():
    game, events = heroes_game(side(SINGER, coins=3), side()), []

    by_hand(game, YOU, "player", YOU, "pay", 2)
    by_hand(game, YOU, "player", YOU, "gain", "prayer", 3)
    by_hand(game, YOU, "player", YOU, "spend", "prayer", 1)
    game.by_hand(YOU, ["roll"], events)

    assert [seen(game)[key] for key in ("coins", "open_coins", "prayers")] == [3, 1, 2]
    assert events[1].surprise
    assert events[1].values["number"] in range(1, 7)


def test_in_berserk_cards_move_and_come_from_the_piles_onto_cells():
    game = berserk_game([PIPER.at("A1")], [KNIGHT.at("E6")], deck=[OGRE], graveyard=[HAWK])

    by_hand(game, YOU, "card", THEIRS, "move", 1)
    by_hand(game, YOU, "card", THEIRS, "swap", OWN)
    by_hand(game, YOU, "player", YOU, "take", "graveyard", "Hawk", "play")
    with refused("not something that can be done"):
        by_hand(game, YOU, "player", YOU, "take", "deck", "Ogre", "play", 0)
    by_hand(game, YOU, "player", YOU, "take", "deck", "Ogre", "play", 7)

    cells = {piece["card"]: piece["cell"] for piece in game.view(None)["pieces"]}
    assert cells == {"Piper": 1, "Knight": 0, "Hawk": None, "Ogre": 7}


def test_in_tragic_paying_taps_sources():
    game = game_at("tragic", [{"units": [DRUMMER], "sources": [CELL]}, {}])

    by_hand(game, YOU, "player", YOU, "pay", 1)

    assert seen(game)["sources"][0]["tapped"]


def test_nothing_is_done_by_hand_in_mid_attack_or_at_another_table():
    game = heroes_game(side(WOLF), side(BEAR))
    game.apply(("attack", OWN, FOE))

    with refused("until the question"):
        game.by_hand(FOE, ["roll"])
    for other in ("heroes", "overworld"):
        with refused("not started with by_hand"):
            kt.new_game(other, 1).by_hand(0, ["roll"])
