"""What is stored of a table. All of it is immutable: a change makes a new one."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.state import Json

FIRST_STEP = 1
CHAT_SHOWN = 100
BY_HAND = "by hand"
"""Among a step's actions, an act by hand begins with this."""


class Clock(NamedTuple):
    seconds: int
    """What each person has for the whole game."""
    increment: int
    """What a move adds that hands the decision to another seat."""


class ClockState(NamedTuple):
    """A table's clocks, at one moment."""

    left: list[float]
    """The seconds that each seat has. It is empty in a battle for a set time."""
    earned: list[float]
    """What each seat's moves have added so far."""
    played: float
    """The seconds for which time has run."""
    unmoved: list[int]
    """Until time starts, the seats that have yet to make a move."""


class ClockStamp(NamedTuple):
    """The clocks between two steps, since a change of the room may change whose clock runs."""

    step: int
    at: float
    clocks: ClockState


@dataclass(frozen=True)
class TableConfig:
    """What never changes at a table."""

    id: str
    game: str
    options: Json
    host_hash: str
    invite_hash: str
    clock: Clock | None = None
    opening: bytes | None = None
    """For a table that starts from a lesson or from another's step: that game, packed."""
    open_lists: bool = False


@dataclass(frozen=True)
class Seat:
    seat: int
    player: str
    """`me`, `friend` or `bot:NAME`."""
    name: str | None = None
    deck: str | None = None
    token_hash: str | None = None
    stand_in: str | None = None
    """The bot that plays it while its person is away."""
    awaited: bool = False
    """It is reserved for a person who has yet to accept the rematch."""
    allows_hints: bool = False

    @property
    def person(self) -> bool:
        """It is a person's, even if a bot stands in."""
        return not self.player.startswith("bot:")

    @property
    def bot(self) -> str | None:
        return self.stand_in if self.person else self.player.removeprefix("bot:")

    @property
    def free(self) -> bool:
        return self.player == "friend" and self.token_hash is None

    @property
    def taken(self) -> bool:
        return self.stand_in is not None or not (self.free or self.awaited)


class ChatMessage(NamedTuple):
    number: int
    seat: int
    text: str


class UndoRequest(NamedTuple):
    step: int
    """It expires once the table has left this step."""
    back_to: int
    seat: int
    waiting: list[int]
    """The seats that have yet to agree."""
    moves: Sequence[int] = ()
    """How many moves of their own each seat would lose."""


class UndoRefusal(NamedTuple):
    step: int
    seat: int
    by: int
    """If it is the seat that asked, the request was withdrawn."""


@dataclass(frozen=True)
class Room:
    """What changes without a step. Each change has the next version, so none is overwritten."""

    seats: tuple[Seat, ...]
    version: int = 0
    chat: tuple[ChatMessage, ...] = ()
    request: UndoRequest | None = None
    rematch: str | None = None
    refusals: tuple[UndoRefusal, ...] = ()
    stamp: ClockStamp | None = None
    cancelled: bool = False


@dataclass(frozen=True)
class Snapshot:
    """A step, and the game as it stood after it. The game is never played on: it is cloned."""

    step: int
    game: Game
    events: Sequence[Event] = ()
    seat: int | None = None
    actions: Sequence[Sequence[str | int]] = ()
    unasked: bool = False
    """No person chose it: a bot did, or the page passed."""
    back_to: int | None = None
    """For an undo, the step that it restores."""
    clocks: ClockState | None = None
    created: float = field(default_factory=time.time)


class LogEntry(NamedTuple):
    """A step without the game's state."""

    step: int
    seat: int | None
    actions: list[list[str | int]]
    events: list[Event]
    unasked: bool
    back_to: int | None

    @property
    def by_hand(self) -> bool:
        return bool(self.actions) and self.actions[0][0] == BY_HAND


def line_of_play(entries: Sequence[LogEntry]) -> list[LogEntry]:
    """The steps that led to the present position: no undo, and nothing undone."""
    line: list[LogEntry] = []
    for entry in entries:
        if entry.back_to is None:
            line.append(entry)
        else:
            while line[-1].step > entry.back_to:
                line.pop()
    return line
