"""What sets the rule sets apart. They share one table, and differ in their phases."""

from typing import NamedTuple

WARRIOR = "warrior"
GUN = "gun"
MACHINE = "machine"

DEPLOYMENT = "deployment"
INITIATIVE = "initiative"
RESUSCITATION = "resuscitation"
MAGIC = "magic"
MANOEUVRE = "manoeuvre"
MELEE = "melee"
SHOOTING = "shooting"


class RuleSet(NamedTuple):
    key: str
    phases: tuple[str, ...]
    step: int
    """In millimetres."""
    kinds: tuple[str, ...]
    """The kinds of piece that take part."""
    battlefields: dict[int, str]
    """The usual battlefield, for each number of players that may play."""
    deploys: bool = True
    """The players set out their own armies."""
    at_edge: bool = False
    """F10: armies start along their own edge, whatever the battlefield's zones."""
    supply: bool = False
    """F12: magic cards are held and cast, and not left to the magic die (F39)."""
    jumps: bool = False
    """F17."""
    pool: bool = False
    """F32, F34, F36: each die is shared out, and guns move by themselves."""
    duels: bool = False
    """F35, F41: melee is declared, one against one, and takes prisoners."""
    hospital: bool = False
    """F37: a warrior who is hit and stands is wounded."""
    shells: int = 0
    """F38: what each side starts with, if shells are counted."""
    costs: bool = False
    """F8: armies are weighed by cost, and not by the head."""
    castles: bool = False
    """F54."""
    armlists: bool = False
    """F60-F67, F72, F73, F76-F78: armies are bought, and play by all that their sheets say."""
    initiative: bool = False
    """F70."""
    extras: bool = False
    """F68: the optional rules may be switched on."""


TRADITION = RuleSet(
    "tradition",
    (MAGIC, MANOEUVRE, MELEE, SHOOTING),  # F11
    step=30,
    kinds=(WARRIOR, GUN, MACHINE),
    battlefields={2: "meadow"},
    at_edge=True,
    supply=True,
    jumps=True,
    costs=True,
)
CLASSIC = RuleSet(
    "classic",
    (MANOEUVRE, MELEE, SHOOTING, MAGIC),  # F31
    step=50,
    kinds=(WARRIOR, GUN),
    battlefields={2: "siege", 3: "crossroads", 4: "crossroads"},
    pool=True,
    duels=True,
    hospital=True,
    shells=10,
)
CASTLE = RuleSet(
    "castle",
    (MANOEUVRE, MELEE),  # F50
    step=30,
    kinds=(WARRIOR,),
    battlefields={2: "dragon_mountain"},
    deploys=False,
    castles=True,
)
ULTRA = RuleSet(
    "ultra",
    (SHOOTING, MANOEUVRE, MELEE, MAGIC),  # F80
    step=30,
    kinds=(WARRIOR, GUN, MACHINE),
    battlefields={2: "heath"},
    supply=True,
    jumps=True,
    costs=True,
    armlists=True,
)
EMPIRE = ULTRA._replace(
    key="empire",
    phases=(RESUSCITATION, *ULTRA.phases),  # F70
    hospital=True,
    initiative=True,
    extras=True,
)
RULE_SETS = {rules.key: rules for rules in (TRADITION, CLASSIC, CASTLE, ULTRA, EMPIRE)}
