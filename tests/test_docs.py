import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run_as_shown(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")

    assert result.attempted > 0
    assert result.failed == 0


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text(encoding="utf-8"))
    ]

    assert links
    assert [link for link in links if not link.exists()] == []
