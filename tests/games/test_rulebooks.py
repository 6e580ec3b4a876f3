"""Each numbered rule and each keyword in a game's rulebook has a test that bears its name."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

import kitchentable as kt

ROOT = Path(__file__).parents[2]


def rulebook(game):
    book = ROOT / "docs" / "rules" / f"{game}.md"
    assert book.exists(), f"add docs/rules/{game}.md, with a line for each rule: - **A1** …"
    return book.read_text(encoding="utf-8")


def rule_numbers(text):
    return re.findall(r"^- \*\*([A-Z]+[0-9]+)\*\* ", text, re.MULTILINE)


def keywords(text):
    """The first column of the table in the chapter on keywords, without any X."""
    chapter = text.partition("\n## Keywords\n")[2].partition("\n## ")[0]
    cells = re.findall(r"^\| *([^|]+?) *\|", chapter, re.MULTILINE)[2:]
    return [cell.removesuffix(" X") for cell in cells]


def names_of_tests(game):
    files = (ROOT / "tests" / "games" / game).rglob("test_*.py")
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return re.findall(r"^def (test_\w+)", source, re.MULTILINE)


def untested(text, names):
    """H22 needs a test_h22_..., and First strike a test_keyword_first_strike_..."""
    wanted = {number: number.lower() for number in rule_numbers(text)}
    wanted |= {word: "keyword_" + re.sub(r"\W+", "_", word.lower()) for word in keywords(text)}
    return [
        what
        for what, stem in wanted.items()
        if not any(f"{name}_".startswith(f"test_{stem}_") for name in names)
    ]


@pytest.mark.parametrize("game", kt.game_ids())
def test_no_rule_or_keyword_lacks_a_test(game):
    assert untested(rulebook(game), names_of_tests(game)) == [], (
        f"add a test for each to tests/games/{game}/, named as test_a1_… is for the rule A1"
    )


@pytest.mark.parametrize("game", kt.game_ids())
def test_the_rules_are_numbered_from_one_without_a_gap(game):
    numbers = [int(re.sub(r"\D", "", number)) for number in rule_numbers(rulebook(game))]

    assert numbers, "write each rule as: - **A1** …"
    if game == "battles":  # Each of its chapters begins at a round ten.
        assert numbers[0] == 1
        assert all(b == a + 1 or (b > a and b % 10 == 0) for a, b in pairwise(numbers))
    else:
        assert numbers == list(range(1, len(numbers) + 1))


def test_a_missing_test_is_noticed():
    text = (
        "- **H1** One.\n- **H2** Two.\n## Keywords\n"
        "| Keyword | Meaning |\n|---|---|\n| Shot X | Far. |\n| First strike | Soon. |\n"
    )
    names = ["test_h1_one", "test_h22_two", "test_keyword_first_strike_is_soon"]

    assert untested(text, names) == ["H2", "Shot"]
