"""All that an army may buy (F63, F64), and the names that a file may call it by."""

from functools import cache
from typing import NamedTuple

from kitchentable.cards.card import name_key
from kitchentable.games.battles.rules.forts import price, read_fort
from kitchentable.games.battles.rules.kit import MOST_COPIES, bundled, known_units
from kitchentable.games.battles.rules.rule_sets import WARRIOR
from kitchentable.games.battles.rules.sheets import CHARACTERS, Sheet, read_unit

FORT = "fortification"


class Ware(NamedTuple):
    key: str
    kind: str
    """squad, mage, hero, gun, machine or fortification."""
    name: str
    name_ru: str
    cost: int
    army: str = ""
    sheets: tuple[Sheet, ...] = ()

    @property
    def warriors(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.kind == WARRIOR]

    @property
    def most(self) -> int:
        """How many of it one army may have."""
        return 1 if self.kind in (*CHARACTERS, FORT) else MOST_COPIES


@cache
def wares() -> dict[str, Ware]:
    found = {}
    for key, unit in known_units().items():
        sheets = read_unit(key, unit)
        cost, army = sum(sheet.cost for sheet in sheets), sheets[0].army
        found[key] = Ware(key, unit["kind"], unit["name"], unit["name_ru"], cost, army, sheets)
    for key, data in bundled("fortifications").items():
        fort = read_fort(key, data)
        found[key] = Ware(key, FORT, fort.name, fort.name_ru, price(fort.solids))
    return found


def find_ware(name: str) -> Ware | None:
    return _by_name().get(name_key(name))


def army_name(key: str) -> str:
    name: str = bundled("armies")[key]["name"]
    return name


@cache
def _by_name() -> dict[str, Ware]:
    return {
        name_key(name): ware
        for ware in wares().values()
        for name in (ware.key, f"{ware.name}s", ware.name_ru, ware.name)
    }
