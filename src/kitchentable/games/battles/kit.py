"""All that is taken out of the box for one game: its rules, battlefield, sheets and magic cards.

A save holds the kit as the data files gave it, so it opens whatever later becomes of those files.
"""

import json
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from kitchentable.cards.problems import listed
from kitchentable.core.saving import to_json
from kitchentable.core.state import Json
from kitchentable.games.battles.battlefield import Battlefield, read_battlefield
from kitchentable.games.battles.rule_sets import RULE_SETS, RuleSet
from kitchentable.games.battles.sheets import Sheet, read_unit
from kitchentable.games.battles.spellbook import MagicCard, read_card

DATA = Path(__file__).parent / "data"
BATTLEFIELDS = ("meadow", "siege", "two_forts", "crossroads", "dragon_mountain")


@dataclass(frozen=True, eq=False)
class Kit:
    source: str
    """All the rest, as JSON."""
    rules: RuleSet
    battlefield: Battlefield
    units: dict[str, tuple[Sheet, ...]]
    sheets: dict[str, Sheet]
    cards: dict[str, MagicCard]


@cache
def bundled(name: str) -> Json:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def pack(rules: RuleSet, battlefield: object, units: Iterable[str]) -> Kit:
    """A kit with these bundled units, and the rule set's magic cards."""
    known = bundled("squads") | bundled("guns") | bundled("machines")
    chosen = {}
    for key in units:
        if key not in known:
            raise ValueError(f"There is no unit {key!r}. The units are {listed(known, 'and')}.")
        chosen[key] = known[key]
    cards = {key: card for key, card in bundled("magic").items() if rules.key in card["rules"]}
    return unpack({"rules": rules.key, "battlefield": battlefield, "units": chosen, "cards": cards})


def unpack(setup: Json) -> Kit:
    return _read(to_json(setup))


# Games with equal kits share one, and so share what has been worked out about its battlefield.
@lru_cache(maxsize=32)
def _read(source: str) -> Kit:
    setup = json.loads(source)
    units = {key: read_unit(key, unit) for key, unit in setup["units"].items()}
    return Kit(
        source=source,
        rules=RULE_SETS[setup["rules"]],
        battlefield=read_battlefield(setup["battlefield"], "battlefield"),
        units=units,
        sheets={sheet.key: sheet for unit in units.values() for sheet in unit},
        cards={key: read_card(key, card) for key, card in setup["cards"].items()},
    )
