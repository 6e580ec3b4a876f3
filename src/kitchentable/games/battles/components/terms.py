"""What the players agree before a game of Empire or Ultra (F63-F68)."""

from dataclasses import dataclass

RULE_SETS = ("tradition", "classic", "castle", "ultra", "empire")
USUAL = "usual"

ROUT = "rout"
TURNS = "turns"
TIME = "time"

# What wins, besides a rout. The last four are the tasks of scenarios.
DAMAGE = "damage"
LINE = "line"
LEADER = "leader"
FLAG = "flag"
PRIZE = "prize"

ALTERNATE = "alternate"
DEPLOYMENTS = (ALTERNATE, "loser_first")

FREE = "free"
BOUGHT = "bought"
SIEGE = "siege"
FORTIFICATIONS = (FREE, BOUGHT, SIEGE)

DEFENDER = 0  # The seat that is besieged, or that holds the line.
ATTACKER = 1

BUDGETS = range(300, 5001)
USUAL_BUDGETS = (500, 1000)
TURN_COUNTS = range(1, 81)
MINUTES = range(1, 601)
POINTS_A_DIE = 300  # F65
POINTS_A_DIE_WITH_FORTIFICATIONS = 400


@dataclass(frozen=True, slots=True)
class Terms:
    """The defaults are how the other rule sets are played."""

    budget: int = 0
    """0 where armies are not bought."""
    victory: str = ROUT
    task: str = ROUT
    name: str = ""
    """This and the next three are a scenario's."""
    name_ru: str = ""
    about: str = ""
    about_ru: str = ""
    turns: int = 0
    minutes: int = 0
    deployment: str = ""
    fortifications: str = FREE
    command: bool = False
    crawling: bool = False
    terrain: bool = False

    @property
    def dice(self) -> int:
        """F65."""
        each = POINTS_A_DIE if self.fortifications == FREE else POINTS_A_DIE_WITH_FORTIFICATIONS
        return max((2 * self.budget + each) // (2 * each), 1)
