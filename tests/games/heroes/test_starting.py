"""The options of `new_game`, and the position format."""

import pytest

import kitchentable as kt
from kitchentable.games.heroes.rules.decks import LIBRARY
from tests.games.heroes.scenario import BEAR, FOE, FOE_HERO, WOLF, creature, gear, position, side


def first_side(**fields):
    return {"sides": [fields, {}]}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"players": 3}, "no option 'players'.*format, by_hand, decks, cards and position"),
        ({"format": "draft"}, "standard.*training.*sealed"),
        ({"decks": "forest"}, "a list of 2 decks"),
        ({"decks": ["forest"]}, "a list of 2 decks"),
        ({"decks": ["forest", 7]}, "name or the path"),
        ({"decks": ["forest", "no such deck"]}, "no such bundled deck.*forest"),
        ({"decks": ["forest", "forest"], "format": "training"}, "H7"),
        ({"decks": ["forest", "forest"], "position": first_side()}, "cannot go with decks"),
        ({"cards": 7}, "path of a set file"),
        ({"seed": "seven"}, "whole number"),
    ],
)
def test_a_wrong_option_is_refused_with_the_choices(options, complaint):
    with pytest.raises(ValueError, match=complaint):
        kt.new_game("heroes", **options)


def test_one_seed_gives_one_game():
    saves = [kt.dumps(kt.new_game("heroes", seed=seed)) for seed in (1, 1, 2)]

    assert saves[0] == saves[1] != saves[2]


@pytest.mark.parametrize("field", ["name", "title"])
def test_a_seat_that_names_no_deck_gets_one_that_the_other_has_not(field):
    taken = getattr(LIBRARY.decks["forest"], field)
    for seed in range(20):
        sides = kt.new_game("heroes", seed=seed, decks=[None, taken]).view(None)["sides"]
        assert sides[0]["deck_list"] != sides[1]["deck_list"]


def test_a_position_sets_every_field():
    spy, club = creature("Spy", 1, 1, "Stealth."), gear("weapon", "Club")
    foe = side(
        BEAR(wounds=2, poison=1, closed=True, fresh=True),
        spy(hidden=True),
        club(closed=True),
        hero=FOE_HERO(wounds=7),
        hand=[WOLF],
        deck=[BEAR, WOLF],
        graveyard=[club],
        coins=5,
        open_coins=3,
        prayers=4,
        missed_draws=1,
    )

    table = position(foe=foe, active=FOE, turn=9)

    seen, bear = table.foe, table[BEAR]
    assert (table.asked, table.game.view(None)["turn"]) == ((FOE, "main"), 9)
    assert (bear.wounds, bear.poison, bear.closed, bear.fresh) == (2, 1, True, True)
    assert (table[spy].hidden, table[club].closed, seen.hero.wounds) == (True, True, 7)
    assert (seen.hand, seen.deck_size, seen.graveyard) == (["Wolf"], 2, ["Club"])
    assert (seen.coins, seen.open_coins, seen.prayers, seen.missed_draws) == (5, 3, 4, 1)


def test_a_position_needs_nothing_but_two_sides():
    assert kt.new_game("heroes", position={"sides": [{}, {}]}).actions() == [("end",)]


def test_a_position_may_wound_the_default_hero_without_naming_it():
    game = kt.new_game("heroes", position=first_side(hero={"wounds": 3}))

    assert game.view(None)["sides"][0]["hero"]["wounds"] == 3


def test_a_position_sets_off_no_arrival_but_buries_its_dead():
    herald = creature("Herald", 1, 1, "When this arrives, gain 1 prayer.")

    table = position(you=[herald, WOLF(wounds=2)])

    assert (table.you.prayers, table.you.graveyard) == (0, ["Wolf"])


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ([], "position: This should be a mapping"),
        ({}, "two sides"),
        ({"sides": [{}]}, "two sides"),
        ({"sides": "ab"}, r"position\.sides: This should be of type list"),
        ({"sides": [{}, 3]}, r"sides\[1\]: This should be a mapping"),
        ({**first_side(), "round": 1}, "no 'round'. It takes sides, active and turn"),
        ({**first_side(), "active": 2}, "active: This should be from 0 to 1"),
        ({**first_side(), "active": True}, "active: This should be of type int"),
        ({**first_side(), "turn": 0}, "turn: This should be from 1"),
        (first_side(mana=1), r"sides\[0\]: This has no 'mana'"),
        (first_side(coins=11), "coins: This should be from 0 to 10"),
        (first_side(coins=2, open_coins=3), "open_coins: This should be from 0 to 2"),
        (first_side(prayers=-1), "prayers: This should be from 0"),
        (first_side(missed_draws=3), "missed_draws: This should be from 0 to 2"),
        (first_side(hand="Pif"), "hand: This should be of type list"),
        (first_side(hand=["Piranah"]), 'hand: .*Did you mean "Piranha"'),
        (first_side(hand=["Higarth"]), "of the type hero"),
        (first_side(hero="Pif"), "of the type creature"),
        (first_side(creatures=["Cave Echo"]), "of the type spell"),
        (first_side(gear=["Pif"]), "of the type creature"),
        (first_side(creatures=[{"wounds": 1}]), "creatures.*names no card"),
        (first_side(creatures=[{"card": "Pif", "tapped": True}]), "no 'tapped'"),
        (
            first_side(creatures=[{"card": "Pif", "closed": 1}]),
            "closed: This should be of type bool",
        ),
        (first_side(creatures=[{"card": "Pif", "hidden": True}]), "Stealth"),
    ],
)
def test_a_wrong_position_is_refused_and_the_place_is_named(data, complaint):
    with pytest.raises(ValueError, match=complaint):
        kt.new_game("heroes", position=data)


@pytest.mark.parametrize("mark", [{"wounds": 1}, {"poison": 1}, {"closed": True}])
def test_nothing_can_have_befallen_a_hidden_creature(mark):
    with pytest.raises(ValueError, match="can be hidden"):
        position(you=[creature("Spy", 1, 3, "Stealth.")(hidden=True, **mark)])
