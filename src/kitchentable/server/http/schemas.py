"""A table as JSON. The page's types are generated from these, and from the routes' own."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Final, Literal

from typing_extensions import TypedDict

from kitchentable.core.messages import Message
from kitchentable.games import GAMES, spec_of

ALL: Final = "all"
Viewpoint = int | Literal["all"]

if TYPE_CHECKING:
    View = dict[str, Any]
else:
    View = reduce(or_, (spec_of(game).view_type for game in GAMES))


class CreatedTable(TypedDict):
    """A new table: its id, its host's token, and the invitation for friends."""

    id: str
    token: str
    invite: str


class SeatInfo(TypedDict):
    player: str
    name: str | None
    mine: bool
    taken: bool
    free: bool
    """The invitation leads to it, even if a bot is standing in."""
    stand_in: str | None
    """The bot that plays it while its person is away."""


class Ending(TypedDict):
    winners: list[int]
    reason: str


class Timing(TypedDict):
    clocks: list[float] | None
    """The seconds that each seat has left."""
    seconds_left: float | None
    """Of the time that the players have agreed for the whole game."""
    time_runs: bool
    """It starts once each person has made a move."""
    ticking: int | None
    """The seat whose clock is running."""


class TableState(Timing):
    id: str
    game: str
    options: dict[str, Any]
    seats: list[SeatInfo]
    step: int
    back_to: int | None
    """If this step is an undo, the step that it restores."""
    to_move: int | None
    view: View | None
    actions: list[list[str | int]]
    result: Ending | None
    open_lists: bool
    cancelled: bool
    rematch: str | None
    """The table at which one has been offered."""


class LiveStep(TableState):
    events: list[Message]


class ChatLine(TypedDict):
    """A line of chat."""

    number: int
    seat: int
    text: str


class UndoAsked(TypedDict):
    seat: int
    waiting: list[int]
    back_to: int
    """The step that it would restore."""
    moves: list[int]
    """How many moves of their own each seat would lose."""


class UndoRefused(TypedDict):
    seat: int
    by: int
    """If it is the seat that asked, the request was withdrawn."""


class HintsAgreed(TypedDict):
    on: bool
    agreed: list[int]


class RoomState(Timing):
    step: int
    seats: list[SeatInfo]
    connected: list[int]
    gone: list[int]
    """The seats whose people have been away so long that a bot may take over."""
    spectators: int
    chat: list[ChatLine]
    undo: UndoAsked | None
    undos_refused: list[UndoRefused]
    """At this step. These seats cannot ask again until the next."""
    rematch: str | None
    cancelled: bool
    hints: HintsAgreed


class DeckOffer(TypedDict):
    name: str
    title: str
    about: str
