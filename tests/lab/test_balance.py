"""What the counts say, on made-up games whose truth is known."""

import random

import pytest

from kitchentable.lab.balance import Ledger
from kitchentable.lab.playing import Played
from kitchentable.lab.watching import Part, Watched

CARDS = [f"Card {number}" for number in range(30)]


def ledger_of(games, chance_to_win, seed=0, unplayed=()):
    """`chance_to_win` takes the first seat's cards. The second seat's deck has none."""
    chance, ledger = random.Random(seed), Ledger(2)
    for _ in range(games):
        drawn = frozenset(chance.sample(CARDS, chance.randint(5, 20)))
        won = chance.random() < chance_to_win(drawn)
        parts = Part("a", won, drawn, drawn - set(unplayed)), Part("b", not won, *[frozenset()] * 2)
        ledger.add(Played((1 - won,), "won", 1, Watched(0, len(drawn), parts)))
    return ledger


def flags(ledger):
    return {card.name: card.flag for card in ledger.cards() if card.flag}


def test_a_cards_edge_is_what_it_adds_to_the_chance_to_win():
    ledger = ledger_of(
        2000, lambda drawn: 0.4 + 0.3 * ("Card 1" in drawn) - 0.25 * ("Card 2" in drawn)
    )

    best, *_, worst = ledger.cards()

    assert flags(ledger) == {"Card 1": "too strong", "Card 2": "too weak"}
    assert best.edge.low < 0.3 < best.edge.high
    assert worst.edge.low < -0.25 < worst.edge.high


def test_a_strong_deck_does_not_make_its_cards_look_strong():
    assert flags(ledger_of(1000, lambda drawn: 0.9)) == {}


def test_nor_does_a_deck_that_wins_the_long_games():
    assert flags(ledger_of(1000, lambda drawn: len(drawn) > 12)) == {}


def test_luck_alone_seldom_flags_any_card():
    assert sum(bool(flags(ledger_of(80, lambda drawn: 0.5, seed))) for seed in range(60)) <= 6


@pytest.mark.parametrize(("games", "expected"), [(10, {}), (100, {"Card 3": "never played"})])
def test_a_card_is_never_played_once_it_has_had_its_chances(games, expected):
    assert flags(ledger_of(games, lambda drawn: 0.5, unplayed=["Card 3"])) == expected


def test_the_first_player_the_meetings_and_the_lengths_are_counted():
    ledger = ledger_of(50, lambda drawn: 1)

    assert ledger.first_player.rate.value == 1
    assert (ledger.meetings["a", "b"].hits, ledger.meetings["b", "a"].hits) == (50, 0)
    assert ledger.length.total == sum(turns * games for turns, games in ledger.turns.items())
