"""What the counts say, on made-up games whose truth is known."""

import random

import pytest

from kitchentable.lab.balance.counts import Counts
from kitchentable.lab.intervals import Count, gap
from kitchentable.lab.playing import Played
from kitchentable.lab.tracking import EARLY, GameStats, SeatStats

CARDS = [f"Card {number}" for number in range(30)]


def counts_of(games, chance_to_win, seed=0, unplayed=(), deck=CARDS):
    """`chance_to_win` takes the first seat's cards as drawn. The second seat's deck has none."""
    chance, counts = random.Random(seed), Counts(2)
    for _ in range(games):
        order = chance.sample(deck, chance.randint(EARLY, 20))
        won, drawn = chance.random() < chance_to_win(order), frozenset(order)
        part = SeatStats("a", won, drawn, drawn - set(unplayed), frozenset(order[:EARLY]))
        parts = part, SeatStats("b", not won, *[frozenset()] * 2)
        counts.add(Played((1 - won,), "won", 1, GameStats(0, len(drawn), parts)))
    return counts


def flags(counts):
    return {card.name: card.flag for card in counts.cards() if card.flag}


def test_a_cards_edge_is_what_it_adds_to_the_chance_to_win_and_only_makes_it_a_suspect():
    counts = counts_of(
        2000, lambda order: 0.4 + 0.3 * ("Card 1" in order[:8]) - 0.25 * ("Card 2" in order[:8])
    )

    best, *_, worst = counts.cards()

    assert (counts.suspects(), flags(counts)) == (["Card 1", "Card 2"], {})
    assert best.edge.low < 0.3 < best.edge.high
    assert worst.edge.low < -0.25 < worst.edge.high


def test_a_strong_deck_does_not_make_its_cards_look_strong():
    assert counts_of(1000, lambda order: 0.9).suspects() == []


def test_nor_does_a_deck_that_wins_the_long_games_however_many_copies_it_has():
    counts = counts_of(2000, lambda order: len(order) > 14, deck=CARDS + CARDS[:3] * 5)
    common = [card.edge for card in counts.cards() if card.name in CARDS[:3]]
    assert [abs(edge.value) < 0.08 for edge in common] == [True] * 3


def test_a_few_games_that_were_all_lost_are_not_a_sure_thing():
    """Where a deck wins half its games, one card in 32 is missed in five that it loses."""
    difference, variance = gap(Count(40, 75), Count(0, 5))
    assert difference / variance**0.5 < 2.5


@pytest.mark.parametrize(("games", "expected"), [(30, {}), (100, {"Card 3": "never played"})])
def test_a_card_is_never_played_once_it_has_had_its_chances(games, expected):
    assert flags(counts_of(games, lambda drawn: 0.5, unplayed=["Card 3"])) == expected


def test_the_first_player_the_meetings_and_the_lengths_are_counted():
    counts = counts_of(50, lambda drawn: 1)

    assert counts.first_player.rate.value == 1
    assert (counts.meetings["a", "b"].hits, counts.meetings["b", "a"].hits) == (50, 0)
    assert counts.length.total == sum(turns * games for turns, games in counts.turns.items())
