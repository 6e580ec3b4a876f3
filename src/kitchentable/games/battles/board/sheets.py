"""What is printed about each warrior, gun and machine (F2, F3, F60, F62)."""

from dataclasses import dataclass
from typing import NamedTuple

WARRIOR = "warrior"
GUN = "gun"
MACHINE = "machine"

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


class Weapon(NamedTuple):
    type: str
    barrels: int
    least_range: int
    range: int
    speed: int
    """Of a flat shot, in millimetres a second."""
    elevation: int
    """Of a lob, in degrees. A catapult finds its range by the strength of its throw."""
    shell_radius: int
    shell_grams: float
    yaw_scatter: float
    """F4. This and the next are standard deviations, in degrees."""
    pitch_scatter: float
    speed_scatter: float
    """In hundredths of the speed."""

    def reaches(self, distance: float) -> bool:
        return self.least_range <= distance <= self.range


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
