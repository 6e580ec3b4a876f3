"""What is printed about each warrior, gun and machine (F2, F3, F60, F62)."""

from dataclasses import dataclass
from typing import NamedTuple

from kitchentable.games.battles.rules.entries import LONGEST, Entry
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR

FIGURE_RADIUS = 11  # F1
FIGURE_HEIGHT = 50
GUN_RADIUS = 18
GUN_HEIGHT = 30

CATAPULT = "catapult"
GUN_TYPES = (CATAPULT, "crossbow", "cannon", "multibarrel")
FLIES = "flies"
GAITS = ("walks", "rolls", FLIES)
ARMS = ("sword", "spear", "axe", "club", "bow", "musket", "banner", "staff")
SCHOOLS = ("fire", "water", "air", "earth", "spirit")

SQUAD = "squad"
COMMANDER = "commander"
MAGE = "mage"
HERO = "hero"
CHARACTERS = (MAGE, HERO)

NAMES = ("kind", "name", "name_ru")
ENGINE = (*NAMES, "cost", "weapon", "points")
KEYS = {
    **dict.fromkeys(
        (SQUAD, *CHARACTERS), (*NAMES, "look", "warriors", "army", "artifact", "keeper")
    ),
    GUN: (*ENGINE, "mobility", "crew"),
    MACHINE: (*ENGINE, "gait", "melee", "hits", "berths", "radius", "height"),
}
WARRIOR_KEYS = ("arms", "melee", "cost", "manoeuvre", "serves", "protection")
ARMLIST_KEYS = ("army", "artifact", "keeper", "points", "mobility", "crew", *WARRIOR_KEYS[3:])
"""What only Empire and Ultra take notice of."""
MOST = 999


class Weapon(NamedTuple):
    type: str
    barrels: int
    least_range: int
    range: int
    speed: float
    """Of a flat shot, in millimetres a second."""
    elevation: float
    """Of a lob, in degrees. A catapult finds its range by the strength of its throw."""
    shell_radius: int
    shell_grams: float
    yaw_scatter: float
    """F4. This and the next are standard deviations, in degrees."""
    pitch_scatter: float
    speed_scatter: float
    """In hundredths of the speed."""


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    key: str
    """A gun's or a machine's own, or a squad's with the warrior's number: `falcon.2`."""
    unit: str
    kind: str
    name: str
    name_ru: str
    cost: int
    look: str
    arms: str = ""
    radius: int = FIGURE_RADIUS
    height: int = FIGURE_HEIGHT
    melee: int = 0
    gait: str = ""
    hits: int = 1
    """The hits that destroy a machine (F23)."""
    berths: int = 0
    weapon: Weapon | None = None
    army: str = ""
    rank: str = ""
    manoeuvre: int = 0
    serves: tuple[str, ...] = GUN_TYPES
    protection: tuple[str, ...] = ()
    """The schools of magic that he ignores."""
    artifact: str = ""
    """His squad's, if he is its keeper."""
    mobility: int = 0
    half_points: int = 0
    """What a shot costs, in halves of a shooting point."""
    crew: int = 1


def read_unit(key: str, data: object) -> tuple[Sheet, ...]:
    """A sheet for each piece of a squad, a single character, a gun or a machine."""
    kind = Entry(data, key, (*KEYS[SQUAD], *KEYS[GUN], *KEYS[MACHINE])).word("kind", KEYS)
    entry = Entry(data, key, KEYS[kind])
    name, name_ru = entry.get("name", key), entry.get("name_ru", key)
    if kind not in (GUN, MACHINE):
        warriors = enumerate(entry.entries("warriors", WARRIOR_KEYS), 1)
        return tuple(_warrior(entry, warrior, number) for number, warrior in warriors)
    weapon = _weapon(Entry(entry.data.get("weapon"), f"{key}.weapon", Weapon._fields))
    gait = entry.word("gait", GAITS) if kind == MACHINE else ""
    sheet = Sheet(
        key,
        key,
        kind,
        name,
        name_ru,
        entry.number("cost", 0, 0, MOST),
        look=gait or weapon.type,
        radius=entry.number("radius", GUN_RADIUS, 1, MOST),
        height=entry.number("height", GUN_HEIGHT, 1, MOST),
        melee=entry.number("melee", 0, 0, MOST),
        gait=gait,
        hits=entry.number("hits", 1, 1, MOST),
        berths=entry.number("berths", 0, 0, MOST),
        weapon=weapon,
        mobility=entry.number("mobility", 0, 0, MOST),
        half_points=round(2 * entry.get("points", 0.0)),
        crew=entry.number("crew", 1, 1, 9),
    )
    return (sheet,)


def _warrior(unit: Entry, entry: Entry, number: int) -> Sheet:
    key, kind, army = unit.where, unit.get("kind", ""), unit.get("army", "")
    suffix = f" {number}" if kind == SQUAD else ""
    return Sheet(
        f"{key}.{number}" if kind == SQUAD else key,
        key,
        WARRIOR,
        unit.get("name", key) + suffix,
        unit.get("name_ru", key) + suffix,
        entry.number("cost", 0, 0, MOST),
        look=unit.get("look", ""),
        arms=entry.word("arms", ARMS),
        melee=entry.number("melee", 0, 0, MOST),
        army=army,
        rank=kind if kind != SQUAD else COMMANDER if army and number == 1 else "",
        manoeuvre=entry.number("manoeuvre", 0, 0, MOST),
        serves=entry.words("serves", GUN_TYPES) if army else GUN_TYPES,
        protection=entry.words("protection", SCHOOLS),
        artifact=unit.get("artifact", "") if unit.get("keeper", 1) == number else "",
    )


def _weapon(entry: Entry) -> Weapon:
    return Weapon(
        type=entry.word("type", GUN_TYPES),
        barrels=entry.number("barrels", 1, 1, 9),
        least_range=entry.number("least_range", 0, 0, LONGEST),
        range=entry.number("range", 0, 1, LONGEST),
        speed=entry.number("speed", 5000, 1000, LONGEST),
        elevation=entry.number("elevation", 45, 30, 80),
        shell_radius=entry.number("shell_radius", 4, 2, 10),
        shell_grams=entry.get("shell_grams", 0.4),
        yaw_scatter=entry.get("yaw_scatter", 1.5),
        pitch_scatter=entry.get("pitch_scatter", 1.2),
        speed_scatter=entry.get("speed_scatter", 3.0),
    )
