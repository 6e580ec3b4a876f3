"""The shape of a view. The page's types are generated from these."""

from typing import Literal

from typing_extensions import TypedDict

from kitchentable.core.asking import Asking
from kitchentable.core.messages import Message


class BattlesPieceAction(TypedDict):
    """Something that a piece can do in this phase: the start of an action."""

    action: list[str | int]
    refusal: Message | None


class BattlesWeapon(TypedDict):
    type: str
    barrels: int
    least_range: int
    range: int


class BattlesCard(TypedDict):
    key: str
    name: str
    name_ru: str
    text: str
    text_ru: str
    school: str
    lasting: bool


class BattlesPiece(TypedDict):
    id: int
    seat: int
    kind: str
    unit: str
    """Its squad's key, or a gun's or machine's own."""
    name: str
    name_ru: str
    look: str
    arms: str
    radius: int
    height: int
    melee: int
    cost: int
    status: str
    at: list[int] | None
    facing: int
    reach: int
    """The millimetres that it may still move in this phase."""
    moved: bool
    weapon: BattlesWeapon | None
    jammed: bool
    hits: int
    most_hits: int
    berths: int
    shells: int
    salvage: int
    captor: int | None
    host: int | None
    deeds: list[BattlesPieceAction]
    army: str
    """This and the rest are for Empire and Ultra."""
    rank: str
    manoeuvre: int
    serves: list[str]
    protection: list[str]
    artifact: BattlesCard | None
    """The one that he keeps, until it is used."""
    mobility: int
    points: float
    crew: int
    die: int
    steps: int
    marched: bool
    prone: bool
    in_command: bool | None
    """None where F74 does not apply."""


class BattlesSpell(TypedDict):
    seat: int
    card: BattlesCard


class BattlesSolid(TypedDict):
    kind: str
    rect: list[int]
    bottom: int
    top: int
    rises: str


class BattlesFort(TypedDict):
    name: str
    name_ru: str
    solids: list[BattlesSolid]
    """Centred on the origin."""


class BattlesSide(TypedDict):
    edge: str
    zone: list[int]
    supply: list[BattlesCard] | None
    supply_size: int
    warriors: int
    strength: int
    omen: int
    out: bool
    name: str
    """A bought army's."""
    name_ru: str
    damage: float
    """F66: what it has done."""
    fort: BattlesFort | None
    """The one that it has still to build."""


class BattlesGround(TypedDict):
    kind: str
    rect: list[int]


class BattlesField(TypedDict):
    name: str
    name_ru: str
    about: str
    about_ru: str
    width: int
    depth: int
    solids: list[BattlesSolid]
    grounds: list[BattlesGround]


class BattlesFight(TypedDict):
    action: list[str | int]
    attackers: list[int]
    defenders: list[int]
    odds: float
    """The chance that the attackers win."""


class BattlesTerms(TypedDict):
    budget: int
    dice: int
    victory: str
    task: str
    name: str
    """This and the next three are a scenario's."""
    name_ru: str
    about: str
    about_ru: str
    turns: int
    minutes: int
    deployment: str
    fortifications: str
    command: bool
    crawling: bool
    terrain: bool


class BattlesGoal(TypedDict):
    """What a scenario is played for. Flags and leaders are by seat."""

    flags: list[list[int]]
    leaders: list[int]
    prize: list[int] | None
    bearer: int | None
    line: list[int] | None
    """The area that must be held."""


class BattlesView(TypedDict):
    game: Literal["battles"]
    rules: str
    seat: int | None
    turn: int
    round: int
    active: int
    phases: list[str]
    phase: str
    step: int
    """Its length, in millimetres."""
    steps: int
    """This turn's manoeuvre roll. Of a pool, what is left."""
    shots: int
    rounds_left: int
    """Until the agreed limit, or until F8 ends the game if nobody falls."""
    counts_shells: bool
    has_hospital: bool
    terms: BattlesTerms | None
    goal: BattlesGoal
    dice: list[int]
    """F73: those still to be given."""
    points: float
    """F72: the shooting points that are left."""
    battlefield: BattlesField
    pieces: list[BattlesPiece]
    sides: list[BattlesSide]
    deck_size: int
    spells: list[BattlesSpell]
    fights: list[BattlesFight]
    """Those that the active seat could fight as things stand."""
    asking: Asking | None
