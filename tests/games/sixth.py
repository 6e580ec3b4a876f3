"""The game of docs/adding-a-game.md, added to a copy of the package as the doc says."""

import re
import shutil
from pathlib import Path

import kitchentable

DOC = Path(__file__).parents[2] / "docs/adding-a-game.md"


def with_the_docs_game(folder, evaluator=False):
    """Gives what to put first on Python's path."""
    package = shutil.copytree(Path(kitchentable.__file__).parent, folder / "kitchentable")
    files = dict(re.findall(r"```\w+\n(?:#|//) (\S+)\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL))
    if evaluator:
        spec = files["__init__.py"].replace("    save=save,\n", "    save=save,\n    ai=AI,\n")
        files["__init__.py"] = f"from kitchentable.games.matches.ai import AI\n{spec}"
    else:
        del files["ai.py"]
    for name, text in files.items():
        file = package / "games/matches" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    registry = package / "games/__init__.py"
    text = re.sub(r"(GAMES = \(.*)\)", r'\1, "matches")', registry.read_text(encoding="utf-8"))
    registry.write_text(text, encoding="utf-8")
    return str(folder)
