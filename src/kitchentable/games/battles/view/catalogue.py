"""The Armlists, Techlists and ready things, as the army builder shows them."""

from functools import cache

from typing_extensions import TypedDict

from kitchentable.games.battles.armies.army_files import read_army
from kitchentable.games.battles.armies.layout_checks import ENEMIES_APART, field_of
from kitchentable.games.battles.armies.layout_files import DEPTHS, WIDTHS, read_layout
from kitchentable.games.battles.armies.price_list import FORT, Item, price_list
from kitchentable.games.battles.armies.ready import ready_armies, ready_layouts
from kitchentable.games.battles.board import forts
from kitchentable.games.battles.board.sheets import Sheet
from kitchentable.games.battles.components import terms
from kitchentable.games.battles.components.bundled import bundled
from kitchentable.games.battles.components.models import read_card, read_fort
from kitchentable.games.battles.view.outline import BattlesLine, outline
from kitchentable.games.battles.view.seat import card_view, field_view, solids_view, weapon_view
from kitchentable.games.battles.view.types import (
    BattlesCard,
    BattlesField,
    BattlesSolid,
    BattlesWeapon,
)
from kitchentable.games.inputs import BundledDeck


class BattlesSheet(TypedDict):
    """One warrior's row of an Armlist, or a gun's or a machine's Techlist."""

    look: str
    arms: str
    cost: int
    manoeuvre: int
    melee: int
    serves: list[str]
    protection: list[str]
    artifact: BattlesCard | None
    weapon: BattlesWeapon | None
    mobility: int
    points: float
    crew: int
    hits: int
    berths: int


class BattlesItem(TypedDict):
    key: str
    kind: str
    name: str
    name_ru: str
    army: str
    cost: int
    most: int
    sheets: list[BattlesSheet]
    solids: list[BattlesSolid]
    """A fortification's."""
    size: list[int]
    """Its length, width and height, from which its price follows."""


class BattlesNamed(TypedDict):
    key: str
    name: str
    name_ru: str


class BattlesScenario(BattlesNamed):
    about: str
    about_ru: str
    task: str
    turns: int
    battlefield: str


class BattlesReady(TypedDict):
    key: str
    name: str
    about: str
    text: str
    lines: list[BattlesLine]


class BattlesReadyArmy(BattlesReady):
    name_ru: str
    about_ru: str
    budget: int


class BattlesReadyField(BattlesReady):
    field: BattlesField


class BattlesCatalogue(TypedDict):
    armies: list[BattlesNamed]
    wares: list[BattlesItem]
    ready: list[BattlesReadyArmy]
    battlefields: list[BattlesReadyField]
    scenarios: list[BattlesScenario]
    budget_span: list[int]
    """The least and the most, here and in the other spans."""
    turn_span: list[int]
    minute_span: list[int]
    width_span: list[int]
    depth_span: list[int]
    camps_apart: int
    """The least that they may be, in millimetres."""


@cache
def catalogue() -> BattlesCatalogue:
    return {
        "armies": [
            BattlesNamed(key=key, name=army["name"], name_ru=army["name_ru"])
            for key, army in bundled("armies").items()
        ],
        "wares": [_item(item) for item in price_list().values()],
        "ready": [_ready_army(ready) for ready in ready_armies().values()],
        "battlefields": [
            BattlesReadyField(
                key=key,
                name=title,
                about=about,
                text=text,
                lines=outline("fields", text),
                field=field_view(field_of(read_layout(text))),
            )
            for key, title, _, about, text in ready_layouts().values()
        ],
        "scenarios": [_scenario(key) for key in bundled("scenarios")],
        "budget_span": [terms.BUDGETS[0], terms.BUDGETS[-1]],
        "turn_span": [terms.TURN_COUNTS[0], terms.TURN_COUNTS[-1]],
        "minute_span": [terms.MINUTES[0], terms.MINUTES[-1]],
        "width_span": [WIDTHS[0], WIDTHS[-1]],
        "depth_span": [DEPTHS[0], DEPTHS[-1]],
        "camps_apart": ENEMIES_APART,
    }


def _ready_army(ready: BundledDeck) -> BattlesReadyArmy:
    army = read_army(ready.text)
    return {
        "key": ready.name,
        "name": army.name,
        "name_ru": army.name_ru,
        "about": army.about,
        "about_ru": army.about_ru,
        "text": ready.text,
        "lines": outline("armies", ready.text),
        "budget": int(ready.format),
    }


def _scenario(key: str) -> BattlesScenario:
    data = bundled("scenarios")[key]
    return {
        "key": key,
        "name": data["name"],
        "name_ru": data["name_ru"],
        "about": data["about"],
        "about_ru": data["about_ru"],
        "task": data["task"],
        "turns": data.get("turns", 0),
        "battlefield": data["battlefield"],
    }


def _item(item: Item) -> BattlesItem:
    key = item.key
    solids = read_fort(key, bundled("fortifications")[key]).solids if item.kind == FORT else ()
    return {
        "key": key,
        "kind": item.kind,
        "name": item.name,
        "name_ru": item.name_ru,
        "army": item.army,
        "cost": item.cost,
        "most": item.most,
        "sheets": [_sheet(sheet) for sheet in item.sheets],
        "solids": solids_view(solids),
        "size": list(forts.size(solids)) if solids else [],
    }


def _sheet(sheet: Sheet) -> BattlesSheet:
    kept = sheet.artifact
    return {
        "look": sheet.look,
        "arms": sheet.arms,
        "cost": sheet.cost,
        "manoeuvre": sheet.manoeuvre,
        "melee": sheet.melee,
        "serves": list(sheet.serves) if sheet.army else [],
        "protection": list(sheet.protection),
        "artifact": card_view(read_card(kept, bundled("artifacts")[kept])) if kept else None,
        "weapon": weapon_view(sheet.weapon) if sheet.weapon else None,
        "mobility": sheet.mobility,
        "points": sheet.half_points / 2,
        "crew": sheet.crew,
        "hits": sheet.hits,
        "berths": sheet.berths,
    }
