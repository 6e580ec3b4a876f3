"""The shape of the source. import-linter checks its layers."""

from collections import Counter
from functools import cache
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent
MOST_IN_A_CIRCLE = 15
MOST_IN_A_FOLDER = 22


@cache
def circles():
    """The groups of modules that each import one another, if only for their types."""
    graph = grimp.build_graph("kitchentable", cache_dir=None)
    reached = {module: graph.find_upstream_modules(module) for module in graph.modules}
    groups = {
        frozenset([module, *(other for other in reached[module] if module in reached[other])])
        for module in reached
    }
    return [sorted(group) for group in groups if len(group) > 1]


def folder_of(module):
    path = ROOT / "src" / module.replace(".", "/")
    return path if path.is_dir() else path.parent


def test_no_import_circle_crosses_a_folders_edge():
    assert [circle for circle in circles() if len(set(map(folder_of, circle))) > 1] == []


def test_no_import_circle_is_large():
    assert circles(), "a state and its steps do refer to each other"
    assert [circle for circle in circles() if len(circle) > MOST_IN_A_CIRCLE] == []


def test_no_folder_of_source_is_crowded():
    files = [*(ROOT / "src").rglob("*.*"), *(ROOT / "web/src").rglob("*.*")]
    written = [file for file in files if not {"static", "__pycache__"} & set(file.parts)]
    sizes = Counter(str(file.parent.relative_to(ROOT)) for file in written)

    assert len(sizes) > 50
    assert {folder: size for folder, size in sizes.items() if size > MOST_IN_A_FOLDER} == {}
