"""The rules compile with mypyc, and then play as they do in plain Python."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.soak

ROOT = Path(__file__).parents[2]
COMPILED = ("core", "effects", "games/heroes/rules")
# A compiled class can inherit only from a compiled one, and the verbs inherit from these.
BASES = ("cards/language/effect.py", "cards/language/amount.py", "cards/language/parts.py")
# Pydantic reads the annotations of models and typed dicts, which compiling erases. Errors and
# previews are not hot, and their classes are inherited by plain ones.
PLAIN = re.compile(r"TypedDict|pydantic|core\.validation|Previewer|class CodedError")
CHECKS = ("tests/games/test_conformance.py", "tests/effects", "tests/games/heroes")
# It reads annotations, and puts stubs in the place of methods.
UNCOMPILED_ONLY = "tests/effects/test_verbs.py"


def is_compiled(file):
    return file.name != "__init__.py" and not PLAIN.search(file.read_text(encoding="utf-8"))


def compiled_copy(folder):
    package = shutil.copytree(
        ROOT / "src/kitchentable",
        folder / "kitchentable",
        ignore=shutil.ignore_patterns("__pycache__", "static"),
        dirs_exist_ok=True,
    )
    files = [file for name in COMPILED for file in sorted((package / name).rglob("*.py"))]
    files += [package / name for name in BASES]
    names = [str(file.relative_to(folder)) for file in files if is_compiled(file)]
    command = [sys.executable, "-m", "mypyc", "--config-file", ROOT / "pyproject.toml", *names]
    subprocess.run(command, cwd=folder, env={"MYPYC_OPT_LEVEL": "0", **os.environ}, check=True)
    return {**os.environ, "PYTHONPATH": str(folder)}


def output_of(environment, *words):
    return subprocess.check_output([sys.executable, *words], cwd=ROOT, env=environment, text=True)


def test_the_compiled_rules_conform_and_play_the_same_games(tmp_path):
    compiled = compiled_copy(tmp_path)
    where = "import kitchentable.effects.state as module; print(module.__file__)"
    games = ("-m", "tests.ai.digests", "heroes", "medium", "3", "tragic", "easy", "1")
    schema = ("-m", "kitchentable.server.describe")

    assert output_of(compiled, "-c", where).strip().endswith((".so", ".pyd"))
    assert output_of(compiled, *games) == output_of(None, *games)
    assert output_of(compiled, *schema) == output_of(None, *schema)
    output_of(compiled, "-m", "pytest", "-q", "--ignore", UNCOMPILED_ONLY, *CHECKS)
