"""`simulate --report`, on real games."""

import csv
import json
import re
from functools import partial

import pytest

from kitchentable.games import library_of
from kitchentable.lab.balance import deck_variants
from kitchentable.lab.balance.playtest import Playtest
from kitchentable.lab.match import Match, entrant
from kitchentable.lab.playing import Played, play
from kitchentable.lab.report import writing
from kitchentable.lab.tracking import GameStats, SeatStats
from tests.cli.test_simulate import HEADING, simulate
from tests.effort import repeat

PLANTED = HEADING + "Titan,creature,,1,9,12,Dash.\nDud,creature,,10,0,1,\n"


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Runs a simulation. Gives its JSON, its page and the rows of its CSV, if it wrote one."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, game="heroes", **sets):
        for name, text in sets.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        result = simulate(*arguments, "--report", "out.html", "--json", game=game)
        assert result.exit_code == 0, result.stderr
        rows = None
        if (tmp_path / "out.csv").exists():
            with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
                rows = list(csv.DictReader(file))
        return json.loads(result.stdout), (tmp_path / "out.html").read_text("utf-8"), rows

    return run


@pytest.mark.parametrize(("bots", "cost"), [("random,random", 20), repeat("medium,medium", 10)])
def test_a_planted_overpowered_card_and_a_useless_one_are_both_flagged(report, bots, cost):
    games = ("--bots", bots, "--games", 100, "--option", "format=training")
    planted = PLANTED.replace(",10,", f",{cost},")

    facts, page, rows = report(*games, "--set", "planted.csv", planted=planted)

    assert facts["flags"]["Dud"] in ("never played", "seldom played")
    assert [card for card, flag in facts["flags"].items() if flag == "too strong"] == ["Titan"]
    assert re.search(r"too strong</span>\s*<b>Titan", page)
    assert re.search(r"played</span>\s*<b>Dud", page)
    assert (rows[0]["card"], rows[0]["flag"]) == ("Titan", "too strong")
    assert float(rows[0]["edge_low"]) < float(rows[0]["edge"]) < float(rows[0]["edge_high"])
    assert 0.15 < float(rows[0]["gain_low"]) < float(rows[0]["gain"]) < float(rows[0]["gain_high"])
    assert (facts["games"], facts["verdicts"]["Titan"]) == (100, "too strong")


@pytest.mark.parametrize(
    ("game", "more"),
    [
        ("heroes", ()),
        ("tragic", ("--option", "players=3", "--bots", "random,random,random")),
        ("berserk", ()),
        ("overworld", ()),
        ("battles", ("--option", "rules=castle", "--games", 1)),
    ],
)
def test_every_game_has_a_report_that_stands_alone_and_changes_no_result(report, game, more):
    facts, page, rows = report(*more, game=game)

    has_cards = "rules=castle" not in more
    assert (rows is not None, "any card" in page, "A card is" in page) == (has_cards,) * 3
    del facts["flags"]
    assert facts == json.loads(simulate(*more, "--json", game=game).stdout)
    assert all(part in page for part in ("Match-ups", "The first player", "How games end", "<svg"))
    assert not re.search(r"<script|<link|src=|href=|url\(|\{\{", page)


def test_two_versions_of_a_set_are_compared_on_the_same_seeds(report):
    frail = HEADING + "Hrothgar,hero,mountains,,,1,\n"
    decks = ("--deck", "mountains", "--deck", "steppes", "--games", 10)

    _, page, rows = report(*decks, "--set", "new.csv", "--against", "bundled", new=frail)

    assert {row["version"] for row in rows} == {"this", "other"}
    comparison = page[page.index("Against the bundled set") : page.index("Match-ups")]
    assert "Hrothgar" in comparison
    assert re.search(r"mountains</th>.*?<b>0%</b>.*?<b>−\d+</b>", comparison, re.DOTALL)


def test_a_set_compared_with_itself_changes_nothing_at_all(tmp_path):
    (tmp_path / "set.csv").write_text(PLANTED)
    options = {"cards": tmp_path / "set.csv"}
    playtest = Playtest(
        Match("heroes", ("random", "random"), 0, options), str(tmp_path / "set.csv")
    )

    for number in range(8):
        playtest.add([play(match, number, track=True) for match in playtest.experiment.matches])

    assert playtest.length_shift.estimate == (0, 0, 0)
    assert {shift.squares for shift in playtest.shifts.values()} == {0}


def test_a_cards_name_stays_text_in_both_files(report):
    cards = HEADING + "<b>Imp</b>,creature,,1,1,1,\n'=1+1,creature,,1,1,1,\n"

    _, page, rows = report("--set", "odd.csv", odd=cards)

    assert "&lt;b&gt;Imp" in page
    assert "<b>Imp" not in page
    assert "'=1+1" in [row["card"] for row in rows]


@pytest.mark.parametrize("more", [(), ("--deck", "forest"), ("--option", "format=sealed")])
def test_every_own_card_is_played_though_no_deck_holds_it_and_few_games_flag_none(report, more):
    cards = (
        PLANTED
        + "Hill Giant,creature,,1,12,12,\nShade,creature,darkness,1,1,1,\nNomad,hero,,,,30,\n"
    )

    facts, page, rows = report("--set", "planted.csv", *more, planted=cards)

    own = ["Hill Giant", "Titan", "Dud", "Shade", "Nomad"]
    assert (facts["games"], facts["flags"]) == (6, {})
    assert facts["verdicts"] == dict.fromkeys(own, "too few games")
    assert {row["card"] for row in rows if row["pairs"] not in ("", "0")} == set(own)
    assert "too few games to judge any card" in page


def test_an_edited_card_that_no_deck_holds_joins_the_decks_of_both_versions(report):
    edited = HEADING + "Hill Giant,creature,,1,12,12,\n"

    _, _, rows = report("--set", "new.csv", "--against", "bundled", new=edited)

    drawn = {row["version"]: row["games_drawn"] for row in rows if row["card"] == "Hill Giant"}
    assert min(int(drawn["this"]), int(drawn["other"])) > 0


def test_loot_that_works_by_being_held_is_not_flagged_as_idle():
    playtest, curse = Playtest(Match("overworld", ("random", "random"), 0)), "Curse of Vanishing"
    part = SeatStats("", True, frozenset([curse]), frozenset())
    for _ in range(100):
        playtest.add([Played((0,), "attack", 1, GameStats(0, 1, (part, part)))])

    assert [(line.name, line.flag) for line in playtest.cards()] == [(curse, None)]


def test_a_card_that_only_looks_different_is_not_tried(report):
    row = HEADING.replace("\n", ",class\n") + "Hill Giant,creature,,6,6,7,,Giant\n"
    facts, _, _ = report("--set", "same.csv", same=row)
    assert "verdicts" not in facts


def test_a_card_that_no_deck_may_hold_is_named(report):
    rainbow = HEADING + "Iris,hero,forest,,,30,\nPif,creature,darkness,1,1,3,\n"
    rainbow += "Wood Ant,creature,darkness,1,1,1,Horde.\nPuf,creature,darkness,2,2,3,\n"
    rainbow += "Highway Robber,creature,darkness,2,3,2,\nSellsword,creature,darkness,3,3,4,\n"

    facts, page, _ = report("--set", "odd.csv", "--deck", "darkness", odd=rainbow)

    assert facts["verdicts"]["Iris"] == "no deck"
    assert re.search(r"<b>Iris</b> was not tried", page)


@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_new_cards_take_turns_in_legal_decks(game, tmp_path):
    library, file = library_of(game), tmp_path / "set.csv"
    name = next(n for n, deck in library.decks.items() if deck.format == library.formats[0])
    own = library.read(name, library.bundled).cards()
    rows = [
        card.row() | {"name": f"New {card.name}", "name_ru": ""}
        for card in sorted(set(own), key=own.index)[:5]
    ]
    with file.open("w", encoding="utf-8", newline="") as sheet:
        writer = csv.DictWriter(sheet, list({key: 0 for row in rows for key in row}))
        writer.writeheader()
        writer.writerows(rows)
    cards = library.cards(file)

    names = {row["name"] for row in rows}
    lists = deck_variants.variants_with(
        library, cards, library.formats[0], entrant(name), names
    ).lists

    decks = [library.legal(paper, cards, library.formats[0]).cards for paper in lists]
    assert [len(deck) for deck in decks] == [len(own)] * 3
    assert {c.name for deck in decks for c in deck} - {c.name for c in own} == names


def test_a_card_that_is_given_back_was_not_drawn_and_one_that_is_played_was():
    match = Match("berserk", ("medium", "medium"), 0, decks=("ashes", "wildwood"))
    for part in play(match, 0, track=True).stats.seats:
        assert 4 <= len(part.played) < len(part.drawn) <= 15
        assert part.played < part.drawn


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (("--report", "set.html", "--set", "set.csv"), 1, "written over set.csv"),
        (("--report", "set.html"), 1, "written over set.csv"),
        (("--report", "nowhere/out.html"), 1, "a folder that exists"),
        (("--report", "out.csv"), 1, "Name an .html file"),
        (("--report", "out.html", "--against", "lost.csv"), 1, "lost.csv"),
        (("--against", "bundled"), 2, "needs --report"),
        (("--among", "forest", "--deck", "forest"), 2, "not both"),
        (("--among", "forest", "--among", "forest"), 2, "one name"),
        (("--workers", 2, "--cluster", "tcp://127.0.0.1:1"), 2, "not both"),
    ],
)
def test_what_would_go_wrong_is_refused_before_any_game(
    tmp_path, monkeypatch, arguments, status, complaint
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "set.csv").write_text(PLANTED)

    result = simulate(*arguments)

    assert (result.exit_code, result.stdout) == (status, "")
    assert complaint in result.stderr
    assert (tmp_path / "set.csv").read_text() == PLANTED


def test_a_russian_report_names_cards_and_endings_in_russian(report, monkeypatch):
    monkeypatch.setattr(writing, "html", partial(writing.html, language="ru"))

    _, page, rows = report("--bots", "easy,random", "--games", 4, "--option", "format=training")

    name = rows[0]["card"]
    assert next(c.name_ru for c in library_of("heroes").bundled if c.name == name) in page
    assert (name in page, "hero defeated" in page, "герой повержен" in page) == (False, False, True)
