import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/lab.md"])
def test_the_examples_run_as_shown(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")

    assert result.attempted > 0
    assert result.failed == 0


def test_the_labs_own_bot_plays_by_the_command_that_is_shown(tmp_path):
    page = (ROOT / "docs/lab.md").read_text(encoding="utf-8")
    code, command = re.search(r"(class Eager.*?)```\s*```sh\n(.*?)\n", page, re.DOTALL).groups()
    (tmp_path / "eager.py").write_text(code)
    name, *arguments = command.split()

    program = Path(sys.executable).with_name(name)
    run = subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True, text=True)

    assert (run.returncode, run.stdout.split()[:2]) == (0, ["10", "games"]), run.stderr


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text(encoding="utf-8"))
    ]

    assert links
    assert [link for link in links if not link.exists()] == []
