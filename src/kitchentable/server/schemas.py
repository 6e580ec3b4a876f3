"""The bodies of requests and answers. The page's types are generated from these."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, model_validator
from typing_extensions import TypedDict

from kitchentable.core.messages import Message
from kitchentable.core.preview import Outcome
from kitchentable.effects.view.faces import Face
from kitchentable.games import GAMES, spec_of
from kitchentable.games.spec import Choice
from kitchentable.replays.record import Name
from kitchentable.server.model import Clock

MOST_SEATS = 12
MOST_IN_A_RUN = 200
MOST_SAID = 500
MOST_SECONDS = 14 * 24 * 3600

ALL: Final = "all"
Viewpoint = int | Literal["all"]

if TYPE_CHECKING:
    View = dict[str, Any]
else:
    View = reduce(or_, (spec_of(game).view_type for game in GAMES))

# The game judges an action's shape, so that a stale or foreign move is called that first.
Action = Annotated[list[str | int], SkipValidation]

# A pattern also refuses half of a surrogate pair, which no database could keep.
Text = Annotated[str, Field(pattern=r"^[^\x00]*$")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class TimeControl(Body):
    seconds: int = Field(ge=1, le=MOST_SECONDS)
    """What each person has for the whole game."""
    increment: int = Field(0, ge=0, le=MOST_SECONDS)
    """What a move adds that hands the decision to another seat."""


class Seating(Body):
    seats: list[str] = Field(min_length=1, max_length=MOST_SEATS)
    name: Name | None = None
    clock: TimeControl | None = None

    @property
    def timing(self) -> Clock | None:
        return Clock(self.clock.seconds, self.clock.increment) if self.clock else None


class NewTable(Seating):
    game: str
    options: dict[str, Any] = {}
    open_lists: bool = False
    """Everyone sees every deck's list from the start."""


class Branch(Seating):
    step: int


class Join(Body):
    invite: str
    name: Name | None = None
    deck: str | None = None
    attempt: Text | None = Field(None, min_length=1, max_length=MOST_SAID)
    """A random key of the client's. The same key gets the same seat again."""


class Naming(Body):
    name: Name | None


class Chat(Body):
    text: Text = Field(min_length=1, max_length=MOST_SAID)


class StandIn(Body):
    seat: int
    bot: str | None


class Undo(Body):
    step: int


class UndoAnswer(Undo):
    agree: bool


class Leave(Body):
    agree: bool


class Upload(Body):
    game: str
    kind: str
    text: Text


class Move(Body):
    step: int
    action: Action | None = None
    actions: list[Action] | None = Field(None, min_length=1, max_length=MOST_IN_A_RUN)
    unasked: bool = False
    """No person chose this move, so an undo goes back past it."""

    @model_validator(mode="after")
    def one_or_several(self) -> Self:
        if self.action is not None and self.actions is not None:
            raise ValueError("give action or actions, not both")
        return self

    @property
    def run(self) -> list[Any]:
        return self.actions or [self.action]


class Inquiry(Body):
    step: int
    query: Action
    actions: list[Action] = Field([], max_length=MOST_IN_A_RUN)
    """A draft: moves not yet sent, to be taken as played."""


class Unsent(Body):
    step: int
    actions: list[Action] = Field(max_length=MOST_IN_A_RUN)


class Concession(Body):
    seat: int | None = None


class Hello(Body):
    token: str | None = None
    step: int | None = None
    room: bool = False
    """Send `{"room": …}` as well as steps."""


class Problem(TypedDict):
    detail: str
    """In English."""
    code: str
    values: dict[str, Any]


class Laid(TypedDict):
    id: str
    token: str
    invite: str


class Uploaded(TypedDict):
    id: str


class Rematch(TypedDict):
    id: str


class Health(TypedDict):
    ok: bool
    tables: int
    """In this process's memory."""


class Seated(TypedDict):
    token: str
    seat: int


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


class LoggedStep(TypedDict):
    step: int
    back_to: int | None
    events: list[Message]


class Said(TypedDict):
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
    chat: list[Said]
    undo: UndoAsked | None
    undos_refused: list[UndoRefused]
    """At this step. These seats cannot ask again until the next."""
    rematch: str | None
    cancelled: bool
    hints: HintsAgreed


class Preview(TypedDict):
    outcomes: list[Outcome]


class Suggestion(TypedDict):
    step: int
    actions: list[list[str | int]]


class JudgedMove(TypedDict):
    action: list[str | int]
    label: Message
    chance: float
    """To win, after it."""


class Hint(TypedDict):
    step: int
    moves: list[JudgedMove]
    """The best first."""


class ChanceAt(TypedDict):
    step: int
    turn: int
    """As the table numbers it: by its round, in a game of rounds."""
    chance: float


class TurningPoint(TypedDict):
    step: int
    """The one at which the move was chosen."""
    turn: int
    played: JudgedMove
    better: JudgedMove | None
    """Null if the move was as good as any."""


class Review(TypedDict):
    seat: int
    chances: list[ChanceAt]
    """As each turn began, and at the end."""
    turning_points: list[TurningPoint]


class Rehearsal(TypedDict):
    view: View
    actions: list[list[str | int]]
    suggestion: list[list[str | int]]


class DeckOffer(TypedDict):
    name: str
    title: str
    about: str


class DeckInfo(DeckOffer):
    format: str
    cover: Face
    """The first card of its list."""


class GameInfo(TypedDict):
    id: str
    options: dict[str, list[Choice]]
    barred: dict[str, list[Choice]]
    """Those of their values that this server cannot play, for want of a library."""
    decks: list[DeckInfo]
    bots: list[str]
