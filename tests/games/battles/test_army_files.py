"""Reading an army, saying what is wrong with it, and buying the rest."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from kitchentable.cli import app
from kitchentable.core.chance import Chance
from kitchentable.games.battles.armies.army_files import (
    Allowance,
    Army,
    Purchase,
    army_problems,
    idle_guns,
    read_army,
)
from kitchentable.games.battles.armies.buying import buy_army
from kitchentable.games.battles.armies.layout_files import read_layout
from kitchentable.games.battles.armies.price_list import price_list
from kitchentable.games.battles.armies.ready import ready_armies, ready_layouts
from tests.effort import rounds
from tests.games.battles.scenario import written


def problems(*lines, budget=1000, **allowed):
    return army_problems(read_army("\n".join(lines)), Allowance(budget, **allowed))


def run(*words):
    result = CliRunner().invoke(app, ["deck", *map(str, words)], catch_exceptions=False)
    return result.exit_code, result.output


@pytest.mark.parametrize("deck", ready_armies().values(), ids=lambda deck: deck.name)
def test_each_ready_army_is_legal_crewed_and_spends_its_budget(deck):
    army = read_army(deck.text)

    assert army_problems(army, Allowance(army.budget)) == []
    assert idle_guns(army.items) == []
    assert army.cost >= 0.95 * army.budget
    assert army.name_ru != army.name and army.about_ru != army.about


def test_each_of_the_four_has_a_ready_army_at_each_usual_budget():
    armies = [read_army(deck.text) for deck in ready_armies().values()]

    assert len({(army.budget, *army.allegiances) for army in armies}) == 8


@pytest.mark.parametrize(
    "line",
    ["2 Huron", "2x Hurons", "huron x2", " 2\tHURON  # fast", "2 Гурон", "\ufeff2\u00a0Huron"],
)
def test_a_line_may_be_written_in_several_ways(line):
    army = read_army(f"Name: Ours\r\n{line}\rWasp\n")

    assert (army.name, army.counts(), army.problems) == ("Ours", {"Huron": 2, "Wasp": 1}, ())


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        *[(part, "part of a squad") for part in ("Falcon 3", "1 Falcon 1-3", "Falcon (1, 2)")],
        *[(part, "part of a squad") for part in ("3 of Falcon", "0.5 Falcon", "1/2 Falcon")],
        *[(row, "a whole number and then") for row in ("Huron\t#DIV/0!", "Huron,about 2")],
        ("1.5 Bulldog", "a whole number and then a name"),
        ("1 Falkon", 'name "Falkon". Did you mean "Falcon"?'),
        ("0 Falcon", "Buy 1 or more"),
        ("-2 Falcon", "Buy 1 or more"),
        ("11 Bedbug", "at most 10"),
        ("9" * 200 + " Bedbug", "at most 10"),
        ("2 Dame Oriel", "only once"),
        ("Ilmar the Grey", "only once"),
        ("Budget: lots", "A budget is a whole number from 300 to 5000"),
        ("Budget: ５００", "A budget is a whole number"),
        ("Budgte: 500", 'Did you mean "Budget"?'),
        ("Name: Again", "given already, on line 1"),
        ("x" * 301, "at most 300 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_each_fault_is_named_with_its_line(line, reason):
    (problem,) = problems("Name: Ours", "Hawk", "Ilmar the Grey", "", line, "Bulldog")

    assert problem.line == 5
    assert problem.message.startswith("line 5: ") and reason in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "Name: Ours\nBudget: 1000\nHawk\t2\nBedbug\t1\n",
        "Name: Ours\nBudget: 1 000 points\nHawk     2\nBedbug   1\n",
        'sep=;\nName: Ours;;\nBudget:;1000\n;;\nНазвание;Количество\n"Ястреб";"2";\nКлоп;1.0;\n',
        '"Name: Ours",\n"Budget: 1,000",\nCount,Name\n2,Hawk\n,Bedbug\n',
    ],
)
def test_an_army_may_be_in_columns(text):
    army = read_army(text)

    assert (army.name, army.budget, army.problems) == ("Ours", 1000, ())
    assert army.counts() == {"Hawk": 2, "Bedbug": 1}


def test_a_renamed_copy_keeps_no_ready_russian_name_but_a_players_own_stays():
    ready = ready_armies()["guard_patrol"].text

    copy = read_army(ready.replace("Guard Patrol", "Night Watch"))
    field = read_layout(ready_layouts()["ford"].text.replace("The Ford", "Mill Lane"))

    assert (copy.name_ru, copy.about_ru) == ("Night Watch", read_army(ready).about_ru)
    assert field.titles["name_ru"] == "Mill Lane"
    assert read_army("Name: Night Watch\nName (ru): Ночной дозор").name_ru == "Ночной дозор"


def test_every_reason_is_given_at_once_in_the_order_of_the_lines():
    lines = ["Falcon", "Hawk 2", "Skeleton", "Dragon", "Anvil", "Palisade", "Keep"]

    found = problems(*lines, budget=500, forts=True, barred=frozenset({"legion"}))

    reasons = [
        "part of a squad",
        "other side",
        "No Armlist",
        "over the budget",
        "one fort",
        "no gun",
    ]
    assert [problem.line for problem in found] == [2, 3, 4, 5, 7, None]
    assert all(reason in problem.message for reason, problem in zip(reasons, found, strict=True))


def test_a_gun_with_nobody_to_serve_it_is_legal_but_noticed():
    army = read_army("Wraith\nBulldog\nWasp")

    assert army_problems(army, Allowance(500)) == []
    assert [gun.name for gun in idle_guns(army.items)] == ["Bulldog"]


@settings(max_examples=len(rounds(150)), derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=12) | st.sampled_from([*price_list(), "Budget:", "2 ", "\n"])))
def test_no_text_breaks_the_reader(parts):
    text = "".join(parts)

    for line, message in army_problems(read_army(text), Allowance(500)):
        assert message and (line is None or 1 <= line <= len(text) + 1)


@pytest.mark.parametrize("budget", [300, 500, 1000, 2500])
@pytest.mark.parametrize("begun", ["", "Wraith", "Hydra", "Hawk\nOld Heron"])
def test_the_rest_is_bought_within_the_budget_and_from_the_same_armies(budget, begun):
    bought = read_army(begun).items
    limit = Allowance(budget, forts=True, barred=frozenset({"sorcerer"}))

    whole = [*bought, *buy_army(bought, limit, Chance.from_seed(budget))]

    army = Army(purchases=tuple(Purchase(None, 1, item) for item in whole))
    assert army_problems(army, limit) == [] and idle_guns(whole) == []
    assert army.cost > budget - 125
    assert len(army.allegiances) == max(len(read_army(begun).allegiances), 1)


def test_deck_check_reads_the_same_file_in_any_encoding(tmp_path):
    path = tmp_path / "army.txt"
    path.write_bytes("Name: Крыло Сокола\r\n1 Сокол\r\n2 Клоп\r\n".encode("cp1251"))

    status, output = run("check", "battles", path, "--json")

    cards = {"Falcon": 1, "Bedbug": 2}
    assert (status, json.loads(output)) == (
        0,
        {"ok": True, "hero": None, "cards": cards, "problems": []},
    )


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        (["--fortifications"], 0, "for a budget of 600"),
        ([], 1, "line 4: This side buys no fortifications"),
        (["--fortifications", "--budget", "300"], 1, "over the budget of 300"),
        (["--fortifications", "--against", "guard_host"], 1, "line 2: Falcon belongs to"),
        (["--fortifications", "--against", "nobody"], 1, "nobody: There is no such file"),
        (["--budget", "7"], 2, "A budget is from 300"),
        (["--format", "standard"], 2, "takes no --set or --format"),
    ],
)
def test_deck_check_takes_the_terms_as_flags(tmp_path, flags, status, said):
    army = written(tmp_path, "Budget: 600", "Falcon", "Bedbug", "Palisade")

    found, output = run("check", "battles", army, *flags)

    assert found == status and said in output


def test_ready_armies_are_listed_and_shown_and_decks_take_no_budget():
    assert "guild_posse" in run("list", "battles")[1]
    assert run("show", "battles", "Guild Posse") == (0, ready_armies()["guild_posse"].text)
    assert run("check", "battles", "no-such-file")[0] == 1
    assert run("check", "heroes", "forest", "--budget", "500")[0] == 2
