"""What the package says of itself."""

import json
import re
import subprocess
import tomllib

import pytest
from typer.testing import CliRunner

from kitchentable.cli import app
from kitchentable.server.app import STATIC
from tests.test_docs import ROOT


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_version_is_the_packages_and_the_changelog_begins_with_it():
    version = tomllib.loads(read("pyproject.toml"))["project"]["version"]

    assert CliRunner().invoke(app, ["--version"]).stdout == f"kitchentable {version} (plain)\n"
    assert re.search("^## (.*)", read("CHANGELOG.md"), re.MULTILINE)[1] == version


def test_the_page_carries_a_notice_for_each_library_font_and_icon():
    notices = (STATIC / "notices.txt").read_text(encoding="utf-8")
    # `motion` only passes on the exports of `framer-motion`.
    used = json.loads(read("web/package.json"))["dependencies"].keys() - {"motion"}

    assert [name for name in used if f"\n{name} " not in notices] == []
    assert all(part in notices for part in (read("LICENSE"), "framer-motion", "game-icons.net"))
    assert "SIL OPEN FONT LICENSE" in notices


def test_nothing_advises_installing_from_an_index_which_does_not_have_it():
    files = [*ROOT.glob("src/**/*.py"), *ROOT.glob("docs/*.md"), *ROOT.glob("*.md")]
    advice = re.compile(r"pip install\W+kitchentable")

    assert [file.name for file in files if advice.search(read(file))] == []


@pytest.mark.parametrize(
    ("version", "fits"),
    [
        ("20.18.3", False),
        ("20.19.0", True),
        ("21.7.0", False),
        ("22.11.0", False),
        ("22.12.0", True),
    ],
)
def test_make_takes_the_versions_of_node_that_vite_takes(version, fits):
    pretend = f"Object.defineProperty(process.versions, 'node', {{value: '{version}'}});"
    check = re.search("NODE_IS_RECENT := (.*)", read("Makefile"))[1]
    engines = [
        json.loads(read(f"web/{at}package.json"))["engines"] for at in ("", "node_modules/vite/")
    ]

    assert (subprocess.run(["node", "-e", pretend + check]).returncode == 0) == fits
    assert engines[0] == engines[1]
