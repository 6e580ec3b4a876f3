"""All that is fixed for one game: its rule set, battlefield, sheets, magic cards and terms.

A save holds the set-up as the data files gave it, so it opens whatever becomes of those files.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from kitchentable.core.errors import CodedError
from kitchentable.core.problems import excerpt
from kitchentable.core.saving import to_json
from kitchentable.core.state import Json
from kitchentable.games.battles.board.battlefield import Battlefield, Solid
from kitchentable.games.battles.board.forts import Fort, Site
from kitchentable.games.battles.board.sheets import Sheet
from kitchentable.games.battles.components.bundled import bundled, known_units
from kitchentable.games.battles.components.magic_cards import MagicCard
from kitchentable.games.battles.components.models import (
    read_battlefield,
    read_card,
    read_fort,
    read_unit,
)
from kitchentable.games.battles.components.terms import Terms

NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
MOST_COPIES = len(NUMERALS) + 1
ARMLIST_KEYS = frozenset(
    (
        "army",
        "artifact",
        "keeper",
        "points",
        "mobility",
        "crew",
        "manoeuvre",
        "serves",
        "protection",
    )
)
"""The parts of a unit's entry that only Empire and Ultra use."""


class ArmyDetails(NamedTuple):
    """What a bought army has besides its pieces."""

    name: str = ""
    name_ru: str = ""
    fort: Fort | None = None


@dataclass(frozen=True, eq=False)
class Setup:
    source: str
    """All the rest, as JSON."""
    rules: str
    """The key of its rule set."""
    battlefield: Battlefield
    units: dict[str, tuple[Sheet, ...]]
    sheets: dict[str, Sheet]
    cards: dict[str, MagicCard]
    artifacts: dict[str, MagicCard]
    terms: Terms
    armies: tuple[ArmyDetails, ...]

    def army(self, seat: int) -> ArmyDetails:
        return self.armies[seat] if self.armies else ArmyDetails()


def copy_key(key: str, number: int) -> str:
    """An army's second squad of Falcons is the unit `falcon-2`."""
    return f"{key}-{number}" if number > 1 else key


def make_setup(
    rules: str,
    battlefield: object,
    units: Iterable[str],
    terms: Terms | None = None,
    armies: Iterable[Json] = (),
) -> Setup:
    """With these bundled units, and the rule set's magic cards. Bought armies come with terms."""
    chosen = {key: _unit(key) if terms else _without_armlist(_unit(key)) for key in units}
    cards = {key: card for key, card in bundled("magic").items() if rules in card["rules"]}
    setup = {"rules": rules, "battlefield": battlefield, "units": chosen, "cards": cards}
    if terms:
        kept = [unit["artifact"] for unit in chosen.values() if "artifact" in unit]
        artifacts = {key: bundled("artifacts")[key] for key in kept}
        setup |= {"terms": asdict(terms), "hosts": list(armies), "artifacts": artifacts}
    return load_setup(setup)


def load_setup(setup: Json) -> Setup:
    return _read(to_json(setup))


@lru_cache(maxsize=32)
def fortified(source: str, sites: tuple[Site, ...]) -> Setup:
    """A set-up whose battlefield has the fortifications that the sides have built (F67)."""
    setup, built = _read(source), list[Solid]()
    for site in sites:
        fort = setup.army(site.seat).fort
        assert fort
        built += fort.at(site.x, site.y, setup.battlefield.camps[site.seat].edge)
    return replace(setup, battlefield=setup.battlefield.with_solids(built)) if sites else setup


def _unit(key: str) -> Json:
    known, (base, _, number) = known_units(), key.partition("-")
    numerals = {"": "", **{str(n): f" {numeral}" for n, numeral in enumerate(NUMERALS, 2)}}
    if base not in known or number not in numerals:
        raise CodedError("battles.unknown_unit", unit=excerpt(key), known=list(known))
    unit: Json = known[base]
    return unit | {name: unit[name] + numerals[number] for name in ("name", "name_ru")}


def _without_armlist(entry: Json) -> Json:
    plain = {key: value for key, value in entry.items() if key not in ARMLIST_KEYS}
    if "warriors" in plain:
        plain["warriors"] = list(map(_without_armlist, plain["warriors"]))
    return plain


# Games with equal set-ups share one, and so share what has been worked out about its battlefield.
@lru_cache(maxsize=32)
def _read(source: str) -> Setup:
    setup = json.loads(source)
    units = {key: read_unit(key, unit) for key, unit in setup["units"].items()}
    return Setup(
        source=source,
        rules=setup["rules"],
        battlefield=battlefield_from(to_json(setup["battlefield"])),
        units=units,
        sheets={sheet.key: sheet for unit in units.values() for sheet in unit},
        cards={key: read_card(key, card) for key, card in setup["cards"].items()},
        artifacts={key: read_card(key, card) for key, card in setup.get("artifacts", {}).items()},
        terms=Terms(**setup.get("terms", {})),
        armies=tuple(
            ArmyDetails(
                army["name"], army["name_ru"], army["fort"] and read_fort("fort", army["fort"])
            )
            for army in setup.get("hosts", ())
        ),
    )


@lru_cache(maxsize=32)
def battlefield_from(source: str) -> Battlefield:
    return read_battlefield(json.loads(source))
