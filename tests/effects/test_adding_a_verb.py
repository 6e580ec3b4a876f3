"""docs/adding-a-verb.md is followed to the letter, in a copy of the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from kitchentable.core.errors import PACKAGE

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "adding-a-verb.md").read_text(encoding="utf-8")
CARELESS = """\
--- effects/verbs/registry.py
     "verbs.zones.recover",
+    "verbs.zones.careless_shuffle",
"""
TRIALS = """
import kitchentable as kt
from kitchentable.cards.language.parsing.editing import completions
from kitchentable.effects.verbs.players import recycle
from tests.cards.designer import BERSERK, HEROES, mistakes_in, standard
from tests.effects import careless_trials
from tests.effects.node_checks import check_node
from tests.games.heroes.scenario import creature, position, spell

test_recycling_takes_the_top_of_the_graveyard()
check_node(recycle.SPEC, PAGE)
assert standard("each player recycles 1 card and recycles two cards", "spell") == (
    "Each player recycles a card, then each player recycles 2 cards."
)
assert [offer.words for offer in completions("Close: recy", HEROES)] == ["Recycle"]
assert 'Did you mean "recycle"?' in str(mistakes_in("Recyle a card.", "spell")[0])
assert mistakes_in("Close: Recycle a card.", vocabulary=BERSERK)
tinker = creature("Tinker", 3, 3, "When this arrives, you may have your opponent recycle a card.")
game = position(side(hand=[tinker])).game
assert kt.bot("medium", seed=1).choose(game) == ("play", "Tinker")

careless_trials.try_all()
"""


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def apply(diff, package):
    for hunk in diff.split("--- ")[1:]:
        name, *lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        file = package / name.strip()
        text = file.read_text(encoding="utf-8")
        assert text.count(old) == 1, hunk
        file.write_text(text.replace(old, new), encoding="utf-8")


def test_the_pages_verb_works_and_a_careless_verb_is_caught(tmp_path):
    package = tmp_path / "kitchentable"
    shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns("static", "*.so"))
    (module, test), (diff,) = blocks("python"), blocks("diff")
    (package / re.search("`(.*)`:\n\n```python", PAGE)[1]).write_text(module, encoding="utf-8")
    shutil.copy(Path(__file__).with_name("careless_shuffle.py"), package / "effects/verbs/zones")
    apply(diff + CARELESS, package)
    script = tmp_path / "trials.py"
    script.write_text(f"PAGE = {PAGE!r}\n{test}{TRIALS}", encoding="utf-8")

    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    run = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True)

    assert run.returncode == 0, run.stderr
