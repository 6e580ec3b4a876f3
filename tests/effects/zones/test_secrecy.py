"""What is looked at stays secret, and what has been seen stays put."""

import random

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.effects.data.knowledge import IN_HAND
from tests.conformance import check_game
from tests.effects.zones.tables import AXE, ELK, OWL, SPARK, choose, known_deck, known_hand
from tests.effort import rounds
from tests.games.heroes import scenario as heroes
from tests.games.heroes.scenario import BEAR, WOLF, cast, creature, side, spell
from tests.games.scenario import FOE, YOU, deck_file, set_file
from tests.games.tragic import scenario as tragic

DECK = [ELK, AXE, OWL, SPARK, WOLF, BEAR]
SECRETIVE = [
    "Scry 3.",
    "Look at the top 3 cards of your deck. Put one into your hand and the rest on "
    "the bottom in a random order.",
    "Look at the top card of your deck. If it's a weapon, you may reveal it and put "
    "it into your hand.",
    "Search your deck for a creature, then put it on top of your deck.",
    "Search your deck for up to two cards and put them into your hand.",
    "Put a creature from your hand on top of your deck.",
    "Choose a card from your hand. Put it on the bottom.",
    "You may discard a creature. If you do, draw a card.",
    "Draw a creature.",
    "Discover a creature.",
]
OTHERS = [
    "Look at the top 2 cards of target opponent's deck, then put them back in any order.",
    "Look at target opponent's hand. Choose up to two cards from it. Put them on the "
    "bottom of the deck.",
    "Search target opponent's deck for two cards and exile them.",
    "Each player reveals the top 2 cards of their deck. Draw a card.",
    "Each opponent puts a card from their hand on top of their deck.",
    "Each player reveals their hand.",
    "Return target creature to its owner's deck.",
    "Put a random creature on top of its owner's deck.",
    "Reveal cards from the top of your deck until you reveal a creature. Put it into "
    "play and the rest on the bottom.",
    "Counter target creature unless its controller discards a creature.",
]


def known_to(table, seat):
    return table.asked, table.game.view(seat), table.events(seat)


@pytest.mark.parametrize("text", SECRETIVE)
def test_the_others_cannot_tell_two_deals_apart(text):
    """Each player takes the last answer, which does not depend on the cards."""
    deals = [
        {"hand": [ELK, OWL], "deck": [AXE, SPARK, WOLF, BEAR]},
        {"hand": [BEAR, WOLF], "deck": [OWL, ELK, SPARK, AXE]},
    ]
    one, other = (cast(text, you=side(**deal)) for deal in deals)
    while True:
        for seat in (FOE, None):
            assert known_to(one, seat) == known_to(other, seat)
        if one.asked[1] == "main":
            break
        for table in (one, other):
            table._answer(table.asked[1], *table.game.actions()[-1])


def test_being_asked_to_answer_does_not_tell_whether_a_cost_could_be_paid():
    junkie = tragic.unit("Junkie", "1/1/1", "Discard a critter: Gain 1 AP.")
    piles = ([tragic.RAT], [tragic.FILLER]), ([tragic.FILLER], [tragic.RAT])
    foes = [tragic.side(junkie, hand=hand, deck=deck) for hand, deck in piles]
    one, other = (tragic.dose("Gain 1 AP.", None, [], foe) for foe in foes)

    assert known_to(one, YOU) == known_to(other, YOU)


def test_only_the_seat_that_looks_is_shown_the_cards():
    table = cast(
        "Look at the top card of your deck. You may put it on the bottom.", you=side(deck=DECK)
    )

    assert [one["card"] for one in table.game.view(YOU)["handled"]] == ["Elk"]
    assert table.game.view(FOE)["handled"] == table.game.view(None)["handled"] == []


def test_what_was_seen_stays_put_for_that_seat_alone():
    text = "Look at the top 2 cards of your opponent's deck. Your opponent draws a card."
    table = cast(text, foe=side(deck=DECK))

    def deals(seat):
        sides = [state_of(table.game.resample(seat, seed)).sides[FOE] for seed in range(12)]
        return {(one.hand[0].name, one.deck[-1].name) for one in sides}

    assert (known_hand(table, FOE, YOU), known_deck(table, FOE, YOU)) == (["Elk"], {0: "Axe"})
    assert deals(YOU) == {("Elk", "Axe")}
    assert len(deals(FOE)) > 1
    assert len(deals(None)) > 1


def test_a_shuffle_makes_everyone_forget():
    table = cast("Reveal the top 2 cards of your deck. Shuffle your deck.", you=side(deck=DECK))

    assert known_deck(table, YOU, YOU) == known_deck(table, YOU, FOE) == {}


def test_cards_sorted_in_secret_are_known_only_to_the_sorter():
    table = cast("Reveal the top 2 cards of your deck. Scry 2.", you=side(deck=DECK))
    choose(table, AXE, ELK)

    assert known_deck(table, YOU, YOU) == {4: "Axe", 5: "Elk"}
    assert known_deck(table, YOU, FOE) == {}


@pytest.mark.parametrize(("played", "left"), [("Wolf", ["Lurker", "Wolf"]), ("Lurker", [])])
def test_a_hand_is_known_until_a_card_leaves_it_face_down(played, left):
    lurker = creature("Lurker", 1, 1, "Stealth.")
    table = cast("Reveal your hand.", you=side(hand=[WOLF, lurker, WOLF]))
    table.play(played)

    assert known_hand(table, YOU, FOE) == left


def secretive_game(name, players, seed):
    texts = random.Random(seed).sample(SECRETIVE + OTHERS, 12)
    if name == "heroes":
        cards = [spell(text, f"Spell {n}") for n, text in enumerate(texts)]
        cards += [
            ELK,
            OWL,
            AXE,
            creature("Lurker", 1, 1, "Stealth."),
            creature("Bones", 1, 1, "Unearth 1. Cycling 1."),
        ]
        lines = [heroes.YOUR_HERO.name, *(card.name for card in cards), "Elk", "Owl", "Lurker"]
        options = {"cards": set_file(heroes.YOUR_HERO, *cards), "format": "training"}
    else:
        cards = [tragic.drug(text, f"Drug {n}") for n, text in enumerate(texts)]
        cards += [tragic.SCOUT, tragic.RAT]
        lines = [f"3 {card.name}" for card in cards]
        options = {"cards": set_file(*cards), "players": players, "turn_limit": 2}
    return kt.new_game(name, seed=seed, decks=[deck_file(*lines)] * players, **options)


@pytest.mark.parametrize("seed", rounds(2))
@pytest.mark.parametrize(("name", "players"), [("heroes", 2), ("tragic", 3)])
def test_games_full_of_secrets_conform(name, players, seed):
    leaving = 0.01 * (players > 2)

    assert check_game(secretive_game(name, players, seed), seed, 0.2, leaving) > 0


@pytest.mark.parametrize("seed", rounds(3))
@pytest.mark.parametrize(("name", "players"), [("heroes", 2), ("tragic", 3)])
def test_a_card_that_is_known_to_be_in_a_hand_is_there(name, players, seed):
    game, chance = secretive_game(name, players, seed), random.Random(seed)
    while not game.over:
        game.apply(chance.choice(game.actions()))
        for one in state_of(game).sides:
            held = [card.name for card in one.hand]
            for seen in one.seen:
                assert seen.place < len(one.deck)
                assert seen.place != IN_HAND or one.seen.count(seen) <= held.count(seen.name)
