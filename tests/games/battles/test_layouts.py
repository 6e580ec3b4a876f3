"""Reading a battlefield, and saying what is wrong with it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kitchentable as kt
from kitchentable.games.battles.armies.layout_checks import layout_problems
from kitchentable.games.battles.armies.layout_files import KINDS
from kitchentable.games.battles.armies.ready import ready_layouts
from kitchentable.games.battles.view.reports import report_layout
from tests.conformance import check_game
from tests.games.battles.scenario import written

CAMPS = ("camp 0 0 400 1000", "camp 1200 0 1600 1000")


@pytest.mark.parametrize("layout", ready_layouts().values(), ids=lambda layout: layout.name)
def test_each_ready_battlefield_is_sound(layout):
    report = report_layout(layout.text)

    assert (report["problems"], report["blind"]) == ([], [])
    assert report["field"]["name_ru"] != report["field"]["name"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("tower 620 90 700 200", "The tower overlaps the wall of line 3"),
        ("river 500 0 610 1000", "The river overlaps the wall of line 3"),
        ("ford 800 0 900 100", "not on a river"),
        ("wall 1500 0 1700 30", "off the table"),
        ("wall -5 0 100 30", "off the table"),
        ("wal 1 2 3 4", 'Did you mean "wall"?'),
        ("wall 700 0 800", "Give two opposite corners"),
        ("wall 700 0 800.5 30", "whole millimetres"),
        ("hill 700 0 900 200 height 50", "Give two opposite corners"),
        ("stairs 700 0 800 60", "rises east"),
        ("stairs 700 0 800 60 rises up", "the direction"),
        ("wall 700 0 705 100", "at least 20 mm each way"),
        ("gate 700 0 740 70 height 60", "75 to 300 mm high"),
        ("camp 700 0 900 200", "two camps, and this has 3"),
        ("Table: 10 x 10", "A table is from 800 x 500"),
        ("forest 0 150 1600 1000", "too much forest"),
    ],
)
def test_each_fault_is_named_with_its_line(line, reason):
    (problem,) = layout_problems("\n".join([*CAMPS, "wall 600 100 630 140", line]))[:1]

    assert problem.line == 4 and reason in problem.message


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        ([CAMPS[0]], None, "two camps, and this has 1"),
        ([CAMPS[0], "camp 899 0 1600 1000"], 2, "499 mm apart"),
        ([*CAMPS, "river 1200 0 1580 1000"], 2, "no room to deploy"),
        (["camp 0 0 100 100", CAMPS[1]], 1, "no room to deploy: it holds 4"),
        ([*CAMPS, "wall 380 0 420 99", "wall 1180 0 1220 99"], 4, "760 mm apart, not 800 to 1500"),
    ],
)
def test_the_camps_must_suit_f67(lines, line, reason):
    (problem,) = layout_problems("\n".join(lines))

    assert problem.line == line and reason in problem.message


def test_an_army_too_large_for_its_camp_is_refused(tmp_path):
    field = written(tmp_path, "Name: Nook", "camp 0 0 160 160", CAMPS[1])

    with pytest.raises(
        ValueError, match="first camp on Nook leaves no room to deploy: it holds 16"
    ):
        kt.new_game("battles", rules="empire", layout=field, budget=1000)


def test_a_fortification_with_no_site_is_refused(tmp_path):
    field = written(tmp_path, "camp 0 0 200 1000", CAMPS[1], name="field.txt")
    decks = [written(tmp_path, "Hawk", "Wasp", "Keep"), None]

    with pytest.raises(ValueError, match="no site for a Keep"):
        kt.new_game(
            "battles", rules="empire", layout=field, decks=decks, fortifications="siege", budget=600
        )


def test_pieces_that_touch_are_priced_as_one_and_blind_stairs_are_noticed():
    keep = ["tower 100 100 200 200 height 180", "wall 200 100 350 130", "wall 100 200 130 500"]
    lines = [*CAMPS, *keep, "stairs 700 0 790 60 rises east"]

    report = report_layout("\n".join(lines))

    assert [(w["seat"], w["size"], w["price"]) for w in report["works"]] == [
        (0, [400, 250, 180], 250),
        (None, [90, 60, 90], 70),
    ]
    assert (report["problems"], report["blind"]) == ([], [6])


def test_a_battle_is_fought_on_a_field_whose_camps_are_north_and_south(tmp_path):
    lines = ["Table: 900 x 1400", "camp 0 1100 900 1400", "camp 0 0 900 300", "river 0 680 900 740"]
    lines += ["bridge 400 680 500 740", "floor 100 400 250 520", "hill 600 850 850 1050"]
    options = {"layout": written(tmp_path, *lines), "fortifications": "bought", "budget": 600}

    game = kt.new_game("battles", 1, rules="empire", victory="turns", turns=3, **options)

    assert [side["edge"] for side in game.view(None)["sides"]] == ["north", "south"]
    assert check_game(game, seed=1, probe_rate=0.05) > 10


FEATURES = st.builds(
    lambda kind, corners: (
        f"{kind} {' '.join(map(str, corners))}" + " rises north" * (kind == "stairs")
    ),
    st.sampled_from(KINDS),
    st.lists(st.integers(0, 1000), min_size=4, max_size=4),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(FEATURES | st.sampled_from(CAMPS) | st.text(max_size=9), max_size=6))
def test_no_text_breaks_the_report(lines):
    report = report_layout("\n".join(lines))

    assert report["problems"] or len(report["room"]) == 2


def test_a_problem_has_a_code_and_names_its_pieces_in_either_language():
    text = "camp 0 0 300 1000\ncamp 1300 0 1600 1000\nhill 600 0 800 200\ntower 700 50 760 110"

    (problem,) = layout_problems(text)

    assert (problem.line, problem.reason.code) == (4, "battles.layout.overlap")
    assert problem.message == "line 4: The tower overlaps the hill of line 3."
    assert "«башня» накладывается на объект «холм»" in problem.reason.worded("ru")
