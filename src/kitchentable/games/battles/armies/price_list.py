"""All that an army may buy (F63, F64), and the names that a file may call it by."""

from functools import cache
from typing import NamedTuple

from kitchentable.cards.card import name_key
from kitchentable.games.battles.board.forts import price
from kitchentable.games.battles.board.sheets import CHARACTERS, WARRIOR, Sheet
from kitchentable.games.battles.components.bundled import bundled, known_units
from kitchentable.games.battles.components.models import read_fort, read_unit
from kitchentable.games.battles.components.setup import MOST_COPIES

FORT = "fortification"


class Item(NamedTuple):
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
def price_list() -> dict[str, Item]:
    found = {}
    for key, unit in known_units().items():
        sheets = read_unit(key, unit)
        cost, army = sum(sheet.cost for sheet in sheets), sheets[0].army
        found[key] = Item(key, unit["kind"], unit["name"], unit["name_ru"], cost, army, sheets)
    for key, data in bundled("fortifications").items():
        fort = read_fort(key, data)
        found[key] = Item(key, FORT, fort.name, fort.name_ru, price(fort.solids))
    return found


def find_item(name: str) -> Item | None:
    return _by_name().get(name_key(name))


def army_name(key: str) -> str:
    name: str = bundled("armies")[key]["name"]
    return name


@cache
def _by_name() -> dict[str, Item]:
    return {
        name_key(name): item
        for item in price_list().values()
        for name in (item.key, f"{item.name}s", item.name_ru, item.name)
    }
