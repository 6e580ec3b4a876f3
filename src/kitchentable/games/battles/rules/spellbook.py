"""What a magic card may say. content/magic.toml explains each effect."""

from dataclasses import dataclass

from kitchentable.games.battles.rules.entries import Entry
from kitchentable.games.battles.rules.rule_sets import RULE_SETS
from kitchentable.games.battles.rules.sheets import GUN_TYPES, SCHOOLS, Sheet

# These hold for as long as the card does. The rules that they bend ask `Battles.charm`.
STEPS = "steps"
STRENGTH = "strength"
SCATTER = "scatter"
RANGE = "range"
VOLLEYS = "volleys"
BARRELS = "barrels"
SHELL_WEIGHT = "shell_weight"
FOOTING = "footing"
WARD = "ward"
MISFIRE = "misfire"
GHOST_CREW = "ghost_crew"
WINGS = "wings"
GRIP = "grip"
RUST = "rust"
TRUCE = "truce"
HUSH = "hush"
LASTING = (
    *(STEPS, STRENGTH, SCATTER, RANGE, VOLLEYS, BARRELS, SHELL_WEIGHT, FOOTING),
    *(WARD, MISFIRE, GHOST_CREW, WINGS, GRIP, RUST, TRUCE, HUSH),
)

# These happen once, in spells.py.
SMITE = "smite"
JAM = "jam"
RAISE = "raise"
RECALL = "recall"
QUAKE = "quake"
MEND = "mend"
DISPEL = "dispel"
STUDY = "study"
HEAL = "heal"
RESUPPLY = "resupply"
RELEASE = "release"
INSTANT = (SMITE, JAM, RAISE, RECALL, QUAKE, MEND, DISPEL, STUDY, HEAL, RESUPPLY, RELEASE)

OWN = "own"
ENEMY = "enemy"
ALL = "all"
KEYS = ("name", "name_ru", "text", "text_ru", "school", "rules", "effect", "amount", "whom", "guns")


@dataclass(frozen=True, slots=True, eq=False)
class MagicCard:
    key: str
    name: str
    name_ru: str
    text: str
    text_ru: str
    school: str
    rules: tuple[str, ...]
    """The rule sets whose deck it is in."""
    effect: str
    amount: int
    whom: str
    guns: tuple[str, ...]
    """The only types of gun that it touches, if it names any."""


@dataclass(frozen=True, slots=True)
class Spell:
    """A card that has been cast, and lies face up until its caster's next magic phase."""

    card: MagicCard
    seat: int
    unit: str = ""
    """F78: the squad whose artifact it is. Such a one lasts until its side's next turn."""

    def spares(self, seat: int, sheet: Sheet) -> bool:
        """F77, F78: whether a piece is left out, of those that it would touch."""
        if self.unit:
            return seat == self.seat and sheet.unit != self.unit
        return self.card.school in sheet.protection

    def touches(self, seat: int) -> bool:
        return self.card.whom == ALL or (self.card.whom == OWN) == (seat == self.seat)


def read_card(key: str, data: object) -> MagicCard:
    entry = Entry(data, key, KEYS)
    return MagicCard(
        key=key,
        name=entry.get("name", key),
        name_ru=entry.get("name_ru", key),
        text=entry.get("text", ""),
        text_ru=entry.get("text_ru", ""),
        school=entry.word("school", SCHOOLS),
        rules=entry.words("rules", RULE_SETS),
        effect=entry.word("effect", (*LASTING, *INSTANT)),
        amount=entry.number("amount", 1, -90, 900),
        whom=entry.word("whom", (OWN, ENEMY, ALL), OWN),
        guns=entry.words("guns", GUN_TYPES),
    )
