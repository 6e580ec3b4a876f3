import pytest

import kitchentable as kt
from kitchentable.games import spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.lab.intervals import interval, win_rate
from kitchentable.lab.match import Match, entrant
from kitchentable.lab.playing import Played
from kitchentable.lab.simulation import Tally, play_all, simulate
from tests.cli.test_simulate import HEADING

RANDOM_PAIR = ("random", "random")


def test_seats_rotate_every_game():
    match = Match("heroes", ("a", "b", "c"), 0)
    assert [match.seating(number) for number in range(4)] == [
        [0, 1, 2],
        [1, 2, 0],
        [2, 0, 1],
        [0, 1, 2],
    ]


def test_a_deck_moves_with_its_bot():
    match = Match("heroes", RANDOM_PAIR, 0, decks=("mountains", "forest"))
    for number, decks in enumerate([["mountains", "forest"], ["forest", "mountains"]]):
        expected = kt.new_game("heroes", seed=match.seed_for(0, "deal"), decks=decks)
        assert kt.dumps(match.start(number)) == kt.dumps(expected)


def test_one_deal_lasts_one_rotation():
    first, second, third = (kt.dumps(Match("heroes", RANDOM_PAIR, 0).start(n)) for n in range(3))
    assert first == second != third


def test_among_some_decks_each_meets_each_from_both_seats_with_both_bots():
    decks = ["forest", "swamps", "steppes"]
    match = Match("heroes", RANDOM_PAIR, 0, among=tuple(map(entrant, decks)))

    games = {(*(deck for deck, _ in match.decks_in(n)), *match.seating(n)) for n in range(12)}

    assert len(games) == 12
    assert all(one != other for one, other, *_ in games)


def test_a_portable_match_needs_its_files_no_longer(tmp_path):
    cards, deck = tmp_path / "set.csv", tmp_path / "mine.txt"
    cards.write_text(
        "name,type,element,cost,strike,life,text\nЛесной ёж,creature,,1,1,1,\n", "cp1251"
    )
    deck.write_text(spec_of("heroes").decks["forest"].text + "\n3 Лесной ёж\n", "utf-16")
    match = Match("heroes", RANDOM_PAIR, 0, {"cards": cards}, (str(deck), "swamps"))
    expected, portable = kt.dumps(match.start(0)), match.portable()

    cards.unlink()
    deck.unlink()

    assert kt.dumps(portable.start(0)) == expected


def test_wins_go_to_the_contestant_and_not_the_seat():
    assert simulate(Match("heroes", ("random", "medium"), 0), 4).wins == [0, 4]


def test_each_game_is_the_same_whatever_the_workers():
    match = Match("heroes", RANDOM_PAIR, 5)
    assert list(play_all(match, 9, workers=2)) == list(play_all(match, 9))


def test_another_seed_gives_other_games():
    first, second = (list(play_all(Match("heroes", RANDOM_PAIR, seed), 4)) for seed in (1, 2))
    assert first != second


def test_a_tally_counts_wins_draws_and_reasons():
    tally = Tally([0, 0])
    for played in (Played((1,), "won", 10), Played((), "drawn", 5), Played((1,), "won", 1)):
        tally.add(played)

    assert (tally.games, tally.wins, tally.draws, tally.decisions) == (3, [0, 2], 1, 16)
    assert tally.reasons == {"won": 2, "drawn": 1}


@pytest.mark.parametrize(
    ("match", "complaint"),
    [
        (Match("heroes", ("random",), 0), "2 seats"),
        (Match("heroes", ("random", "genius"), 0), "no bot 'genius'"),
        (Match("heroes", RANDOM_PAIR, 0, decks=("forest",)), "Name 2 decks"),
        (Match("heroes", RANDOM_PAIR, 0, {"format": "draft"}), "standard"),
    ],
)
def test_a_wrong_match_is_refused_before_any_game(match, complaint):
    with pytest.raises(ValueError, match=complaint):
        match.check()


def test_a_set_may_spoil_bundled_decks_that_are_not_played():
    elements = ("steppes", "mountains", "forest", "swamps")
    cards = [c for c in spec_of("heroes").library.bundled if c.kind == "hero"]
    rows = [f"{c.name},hero,darkness,,,25,\n" for c in cards if c.elements[0] in elements]
    options = {"cards": InputFile("set", HEADING + "".join(rows))}

    Match("heroes", RANDOM_PAIR, 0, options, ("darkness", "darkness")).check()
    with pytest.raises(ValueError, match="forest has"):
        Match("heroes", RANDOM_PAIR, 0, options, ("darkness", "forest")).check()


def test_the_interval_is_wilsons():
    assert win_rate(50, 100) == "50.0% (40.4% to 59.6%)"
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    ("bots", "decks", "deals"),
    [
        (("medium", "medium"), (), 6),
        (("medium", "medium"), ("forest", "forest"), 6),
        (("medium", "medium"), ("forest", "swamps"), 3),
        (("medium", "easy"), (), 3),
    ],
)
def test_a_deal_is_played_again_only_by_contestants_that_differ(bots, decks, deals):
    match = Match("heroes", bots, 1, decks=decks)

    assert len({match.game_seed(number) for number in range(6)}) == deals
