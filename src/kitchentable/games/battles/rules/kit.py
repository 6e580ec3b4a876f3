"""All that is taken out of the box for one game: its rules, battlefield, sheets and magic cards.

A save holds the kit as the data files gave it, so it opens whatever later becomes of those files.
"""

import json
import tomllib
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kitchentable.core.errors import listed
from kitchentable.core.saving import to_json
from kitchentable.core.state import Json
from kitchentable.games.battles.rules.battlefield import Battlefield, read_battlefield
from kitchentable.games.battles.rules.forts import Fort, Site, read_fort
from kitchentable.games.battles.rules.rule_sets import RULE_SETS, RuleSet
from kitchentable.games.battles.rules.sheets import ARMLIST_KEYS, Sheet, read_unit
from kitchentable.games.battles.rules.spellbook import MagicCard, read_card
from kitchentable.games.battles.rules.terms import Terms

DATA = Path(__file__).parents[1] / "content"
BATTLEFIELDS = ("meadow", "siege", "two_forts", "crossroads", "dragon_mountain")
LAYOUTS = ("heath", "ford", "marches", "citadel")
"""The battlefields of Empire and Ultra."""
NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
MOST_COPIES = len(NUMERALS) + 1


class Host(NamedTuple):
    """What a bought army has besides its pieces."""

    name: str = ""
    name_ru: str = ""
    fort: Fort | None = None


@dataclass(frozen=True, eq=False)
class Kit:
    source: str
    """All the rest, as JSON."""
    rules: RuleSet
    battlefield: Battlefield
    units: dict[str, tuple[Sheet, ...]]
    sheets: dict[str, Sheet]
    cards: dict[str, MagicCard]
    artifacts: dict[str, MagicCard]
    terms: Terms
    hosts: tuple[Host, ...]

    def host(self, seat: int) -> Host:
        return self.hosts[seat] if self.hosts else Host()


@cache
def bundled(name: str) -> Json:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def known_units() -> Json:
    return bundled("squads") | bundled("characters") | bundled("guns") | bundled("machines")


def copy_key(key: str, number: int) -> str:
    """An army's second squad of Falcons is the unit `falcon-2`."""
    return f"{key}-{number}" if number > 1 else key


def pack(
    rules: RuleSet,
    battlefield: object,
    units: Iterable[str],
    terms: Terms | None = None,
    hosts: Iterable[Json] = (),
) -> Kit:
    """A kit with these bundled units, and the rule set's magic cards."""
    chosen = {key: _unit(key) if rules.armlists else _plain(_unit(key)) for key in units}
    cards = {key: card for key, card in bundled("magic").items() if rules.key in card["rules"]}
    setup = {"rules": rules.key, "battlefield": battlefield, "units": chosen, "cards": cards}
    if terms:
        kept = [unit["artifact"] for unit in chosen.values() if "artifact" in unit]
        artifacts = {key: bundled("artifacts")[key] for key in kept}
        setup |= {"terms": asdict(terms), "hosts": list(hosts), "artifacts": artifacts}
    return unpack(setup)


def unpack(setup: Json) -> Kit:
    return _read(to_json(setup))


@lru_cache(maxsize=32)
def fortified(source: str, sites: tuple[Site, ...]) -> Kit:
    """A kit whose battlefield has the fortifications that the sides have built (F67)."""
    kit = _read(source)
    field, solids = kit.battlefield, list(kit.battlefield.solids)
    for site in sites:
        fort = kit.host(site.seat).fort
        assert fort
        solids += fort.at(site.x, site.y, field.camps[site.seat].edge)
    return replace(kit, battlefield=replace(field, solids=tuple(solids))) if sites else kit


def _unit(key: str) -> Json:
    known, (base, _, number) = known_units(), key.partition("-")
    numerals = {"": "", **{str(n): f" {numeral}" for n, numeral in enumerate(NUMERALS, 2)}}
    if base not in known or number not in numerals:
        raise ValueError(f"There is no unit {key!r}. The units are {listed(known, 'and')}.")
    unit: Json = known[base]
    return unit | {name: unit[name] + numerals[number] for name in ("name", "name_ru")}


def _plain(entry: Json) -> Json:
    """A unit as the rules without Armlists know it."""
    plain = {key: value for key, value in entry.items() if key not in ARMLIST_KEYS}
    if "warriors" in plain:
        plain["warriors"] = list(map(_plain, plain["warriors"]))
    return plain


# Games with equal kits share one, and so share what has been worked out about its battlefield.
@lru_cache(maxsize=32)
def _read(source: str) -> Kit:
    setup = json.loads(source)
    units = {key: read_unit(key, unit) for key, unit in setup["units"].items()}
    return Kit(
        source=source,
        rules=RULE_SETS[setup["rules"]],
        battlefield=battlefield_from(to_json(setup["battlefield"])),
        units=units,
        sheets={sheet.key: sheet for unit in units.values() for sheet in unit},
        cards={key: read_card(key, card) for key, card in setup["cards"].items()},
        artifacts={key: read_card(key, card) for key, card in setup.get("artifacts", {}).items()},
        terms=Terms(**setup.get("terms", {})),
        hosts=tuple(
            Host(host["name"], host["name_ru"], host["fort"] and read_fort("fort", host["fort"]))
            for host in setup.get("hosts", ())
        ),
    )


@lru_cache(maxsize=32)
def battlefield_from(source: str) -> Battlefield:
    return read_battlefield(json.loads(source), "battlefield")
