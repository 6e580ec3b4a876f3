"""Every refusal has a code, and every code has its words in both languages."""

import ast
import json
import pickle
import re
from collections import Counter
from functools import cache

import pytest

import kitchentable as kt
from kitchentable.core.errors import PACKAGE, SLOT, CodedError, Reason, error_phrases
from kitchentable.core.problems import BadFile, Mistake, Problem, unknown_word

PLURAL = re.compile(r"_(one|few|many|other)$")
FORMATS = {"", "or", "and", "commas", "verbatim", "number"}
# By the place of the code among their arguments.
REFUSERS = {"Refusal": 1, "Problem": 1} | dict.fromkeys(
    ("Reason", "CodedError", "IllegalAction", "Unavailable", "Mistake"), 0
)


def slots(language):
    found = {}
    for key, phrase in error_phrases(language).items():
        found.setdefault(PLURAL.sub("", key), set()).update(n for n, _ in SLOT.findall(phrase))
    return found


@cache
def nodes():
    return [
        (f"{file.relative_to(PACKAGE)}:{getattr(node, 'lineno', 0)}", node)
        for file in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call | ast.Constant)
    ]


def refusals():
    """Each call that names its code, or that gives a sentence in place of one."""
    for where, node in nodes():
        name = isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1]
        if name in REFUSERS and len(node.args) > REFUSERS[name]:
            code = node.args[REFUSERS[name]]
            if isinstance(code, ast.Constant):
                yield where, code.value, node
            elif isinstance(code, ast.JoinedStr) and " " in ast.unparse(code):
                yield where, ast.unparse(code), node


def test_each_refusal_names_a_known_code_and_gives_its_values():
    known, wrong = slots("en"), []
    for where, code, call in refusals():
        given = {keyword.arg for keyword in call.keywords}
        if code not in known or (None not in given and not known[code] <= given):
            wrong.append(f"{where} {code}")

    assert len(list(refusals())) > 10
    assert wrong == []


def test_each_code_is_used():
    written = {node.value for _, node in nodes() if isinstance(node, ast.Constant)}
    stems = tuple(text for text in written if re.fullmatch(r"\w+\.[\w.]*[._]|\w+\.", str(text)))

    assert [
        code for code in slots("en") if code not in written and not code.startswith(stems)
    ] == []


def test_both_languages_have_the_same_codes_and_values():
    english, russian = slots("en"), slots("ru")

    assert english.keys() ^ russian.keys() == set()
    assert [
        code for code in english if english[code] - {"count"} != russian[code] - {"count"}
    ] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_code_is_worded_twice_or_with_an_unknown_format(language):
    files = PACKAGE.rglob(f"errors.{language}.json")
    keys = Counter(key for file in files for key in json.loads(file.read_text(encoding="utf-8")))
    text = " ".join(error_phrases(language).values())

    assert [key for key, times in keys.items() if times > 1] == []
    assert {name for _, names in SLOT.findall(text) for name in names.split(", ")} <= FORMATS
    assert "{{" not in SLOT.sub("", text)


def test_a_reason_is_worded_with_its_places_lists_and_hints():
    reason = unknown_word("size", "{{what}}", ["mini", "full", "vast"]).at("row 3").at("set.csv")

    assert str(reason) == (
        'set.csv: row 3: I don\'t know the size "{{what}}". It can be mini, full or vast.'
    )
    assert reason.worded("ru").endswith("mini, full или vast.")
    assert reason.as_json()["values"]["hints"] == [
        {"code": "word.can_be", "values": {"known": ["mini", "full", "vast"]}}
    ]


def test_an_illegal_action_has_the_code_of_the_games_own_reason():
    sides = [{"hand": ["Pif"], "coins": 0}, {}]
    with pytest.raises(kt.IllegalAction, match="Pif costs") as refused:
        kt.new_game("heroes", position={"sides": sides}).apply(("play", "Pif"))

    assert (refused.value.code, refused.value.values["card"]) == ("why.too_dear", "Pif")
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)


@pytest.mark.parametrize(
    "error",
    [
        CodedError("game.already_out", seat=2),
        Mistake("game.already_out", 7, seat=2),
        BadFile("set.csv", [Problem(7, Reason("game.already_out", seat=2))]),
    ],
)
def test_an_error_comes_whole_from_another_process(error):
    copy = pickle.loads(pickle.dumps(error))

    assert "Seat 2 is already out" in str(copy)
    assert vars(copy) == vars(error)
