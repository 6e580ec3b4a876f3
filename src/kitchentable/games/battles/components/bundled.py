"""The data files in content/."""

import tomllib
from functools import cache
from pathlib import Path

from kitchentable.core.state import Json

DATA = Path(__file__).parents[1] / "content"
BATTLEFIELDS = ("meadow", "siege", "two_forts", "crossroads", "dragon_mountain")
LAYOUTS = ("heath", "ford", "marches", "citadel")
"""The battlefields of Empire and Ultra."""


@cache
def bundled(name: str) -> Json:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def known_units() -> Json:
    return bundled("squads") | bundled("characters") | bundled("guns") | bundled("machines")
