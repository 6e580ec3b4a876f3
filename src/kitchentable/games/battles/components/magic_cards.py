"""What a magic card may say. content/magic.toml explains each effect."""

from dataclasses import dataclass

from kitchentable.games.battles.board.sheets import Sheet

# These hold for as long as the card does. The rules that they bend ask `state.spell_bonus`.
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
