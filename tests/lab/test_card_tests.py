"""Paired games, and the verdicts that they give."""

import random
from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games import library_of
from kitchentable.games.inputs import InputFile
from kitchentable.lab import stand_ins
from kitchentable.lab.balance.card_tests import CardTest, next_round
from kitchentable.lab.balance.pairs import Pairs
from kitchentable.lab.balance.playtest import Playtest
from kitchentable.lab.match import Match
from kitchentable.lab.workers import local
from tests.cli.test_simulate import HEADING
from tests.effort import rounds

RANDOM = ("random", "random")


def tried(gains, budget, seed):
    """Made-up tests of cards whose true gains are known. Luck decides 40% of the pairs."""
    chance = random.Random(seed)
    tests = {card: CardTest(card, 0.04 / len(gains)) for card in gains}
    while wanted := next_round([*tests.values()], budget):
        for card, number in wanted:
            test, gain = tests[card], gains[card]
            assert number == test.tries
            up, down = max(gain, 0.2 + gain / 2, 0), max(-gain, 0.2 - gain / 2, 0)
            test.tries += 1
            test.changes[chance.choices((1, -1, 0), (up, down, 1 - up - down))[0]] += 1
    return tests


def test_cards_on_the_very_edge_of_fair_are_seldom_flagged_however_many_there_are():
    gains = {f"Card {number}": 0.15 * (-1) ** number for number in range(6)}
    runs = [tried(gains, 200, seed).values() for seed in rounds(200)]
    flagged = [any(t.verdict in ("too strong", "too weak") for t in run) for run in runs]
    assert sum(flagged) <= 0.05 * len(runs)


@pytest.mark.parametrize(("gain", "verdict"), [(0.55, "too strong"), (-0.55, "too weak")])
def test_a_broken_card_is_found_among_ten_sound_ones(gain, verdict):
    gains = {f"Card {number}": 0 for number in range(10)} | {"Broken": gain}
    runs = [tried(gains, 200, seed) for seed in range(20)]

    assert sum(run["Broken"].verdict == verdict for run in runs) >= 19
    assert all(sum(test.tries for test in run.values()) <= 200 for run in runs)


@pytest.mark.parametrize(
    ("budget", "verdict"), [(10, "too few games"), (130, "not broken"), (5000, "fair")]
)
def test_more_games_say_more_of_a_sound_card(budget, verdict):
    (test,) = tried({"Sound": 0}, budget, 0).values()
    assert test.verdict == verdict
    assert test.gain.low < 0 < test.gain.high


def test_every_card_has_a_pair_however_small_the_allowance():
    assert {t.pairs for t in tried(dict.fromkeys("abcde", 0), 2, 0).values()} == {1}


def test_a_suspect_is_let_go_once_its_gain_is_too_small_to_prove_with_the_pairs_allowed():
    changes = Counter({1: 5, 0: 14, -1: 1})
    own, suspect = (CardTest("Card", 0.01, own, 20, changes) for own in (True, False))
    assert [own.is_over(200), suspect.is_over(200), suspect.is_over(2000)] == [False, True, False]


@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_a_stand_in_changes_one_seats_copies_and_nothing_else_of_the_deal(game):
    def piles(started):
        return [[card.name for card in side.deck + side.hand] for side in state_of(started).sides]

    library = library_of(game)
    deck = next(name for name, deck in library.decks.items() if deck.format == library.formats[0])
    real = Match(game, RANDOM, 3, decks=(deck, deck)).start(0)
    name = Counter(piles(real)[0]).most_common(1)[0][0]
    plain = stand_ins.stand_in(library.bundled.find(name), library.bundled)

    swapped = Match(game, RANDOM, 3, decks=(deck, deck), plain=name).start(0)

    own, rivals = piles(real)
    assert piles(swapped) == [[plain.name if card == name else card for card in own], rivals]
    assert (plain.cost, plain.row().get("text")) == (library.bundled.find(name).cost, None)
    assert kt.dumps(kt.loads(kt.dumps(swapped))) == kt.dumps(swapped)


@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_a_card_of_each_type_plays_its_pair(game):
    cards = {card.kind: card.name for card in library_of(game).bundled}.values()
    for name in cards:
        pairs = Pairs(Match(game, RANDOM, 0), tuple((name, number) for number in range(8)))
        real, plain = next(pair for pair in map(pairs.play, range(8)) if len(pair) == 2)
        assert min(real.decisions, plain.decisions) > 0


def test_a_card_that_is_as_plain_as_its_stand_in_changes_no_game():
    cards = InputFile("set", HEADING + "Mole,creature,,2,2,3,\n")
    pairs = Pairs(Match("heroes", RANDOM, 0, {"cards": cards}), (("Mole", 0), ("Mole", 1)))
    for real, plain in map(pairs.play, range(2)):
        assert real[:3] == plain[:3]


def test_the_trials_are_the_same_whatever_the_workers():
    cards = InputFile("set", HEADING + "Mole,creature,,1,2,2,\nVole,creature,,1,9,9,\n")

    def tested(count):
        playtest = Playtest(Match("heroes", RANDOM, 4, {"cards": cards}))
        with local(count) as workers:
            for _ in playtest.run(30, workers):
                pass
        return playtest.card_tests, playtest.cards(), playtest.counts[0].tally

    tests, _, tally = alone = tested(1)

    assert alone == tested(2)
    assert (tally.games, sum(test.tries for test in tests.values())) == (30, 30)
