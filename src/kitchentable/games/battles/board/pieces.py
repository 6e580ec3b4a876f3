"""Pieces in play, and the one way to measure between them (F1)."""

from dataclasses import dataclass
from math import hypot

from kitchentable.core.messages import Value
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.sheets import Sheet

TOUCHING = 2  # F1
PRONE_HEIGHT = 20  # F75
NOWHERE = Spot(0, 0, 0)

RESERVE = "reserve"
FIELD = "field"
ABOARD = "aboard"
WOUNDED = "wounded"
HELD = "held"
"""A prisoner who is kept off the field."""
POSTED = "posted"
"""A prisoner who stands by a gun."""
DESTROYED = "destroyed"


@dataclass(frozen=True, slots=True)
class Piece:
    """A piece is replaced and never changed, so clones of a game share those that stay put."""

    id: int
    seat: int
    sheet: Sheet
    status: str = RESERVE
    at: Spot = NOWHERE
    facing: int = 0
    spent: int = 0
    """The millimetres that it has moved this turn."""
    volleys: int = 0
    """Those that it has fired this turn."""
    jammed: int = 0
    """How many of its shooting phases must end before it may fire."""
    hits: int = 0
    shells: int = 0
    salvage: int = 0
    """F38: shells that the enemy has fired."""
    captor: int | None = None
    host: int | None = None
    """The machine that it rides in, or the gun that it is posted to."""
    die: int = 0
    """F73: the one that its squad has been given in this phase."""
    steps: int = 0
    """And what that comes to, with its bonus."""
    marched: bool = False
    """F74."""
    prone: bool = False
    """F75."""

    @property
    def height(self) -> int:
        """What it shows to a shell."""
        return PRONE_HEIGHT if self.prone else self.sheet.height

    @property
    def on_table(self) -> bool:
        return self.status in (FIELD, POSTED)

    @property
    def event_values(self) -> dict[str, Value]:
        """What every event about it says."""
        return {"seat": self.seat, "piece": self.id, "name": self.sheet.name}

    @property
    def side(self) -> int:
        """Whom it serves: a prisoner serves his captor."""
        return self.seat if self.captor is None else self.captor


def gap(one: Piece, other: Piece) -> float:
    """From base edge to base edge, with any difference in height."""
    here, there = one.at, other.at
    flat = hypot(here.x - there.x, here.y - there.y) - (one.sheet.radius + other.sheet.radius)
    return flat if here.z == there.z else hypot(max(flat, 0), here.z - there.z)
