"""The bodies of requests and answers. The page's types are generated from these."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, model_validator
from typing_extensions import TypedDict

from kitchentable.core.messages import Message
from kitchentable.core.preview import Outcome
from kitchentable.effects.faces import Face
from kitchentable.games import GAMES, spec_of
from kitchentable.games.spec import Choice

MOST_SEATS = 12
MOST_IN_A_RUN = 200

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


class NewTable(Body):
    game: str
    options: dict[str, Any] = {}
    seats: list[str] = Field(min_length=1, max_length=MOST_SEATS)


class Join(Body):
    invite: str
    name: str | None = Field(None, max_length=100)
    deck: str | None = None


class Upload(Body):
    game: str
    kind: str
    text: Text


class Move(Body):
    step: int
    action: Action | None = None
    actions: list[Action] | None = Field(None, min_length=1, max_length=MOST_IN_A_RUN)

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


class Problem(TypedDict):
    detail: str


class Laid(TypedDict):
    id: str
    token: str
    invite: str


class Uploaded(TypedDict):
    id: str


class Seated(TypedDict):
    token: str
    seat: int


class SeatInfo(TypedDict):
    player: str
    name: str | None
    mine: bool
    taken: bool


class Ending(TypedDict):
    winners: list[int]
    reason: str


class TableState(TypedDict):
    id: str
    game: str
    options: dict[str, Any]
    seats: list[SeatInfo]
    step: int
    to_move: int | None
    view: View | None
    actions: list[list[str | int]]
    result: Ending | None
    seconds_left: float | None
    """Of the time that the players have agreed for the whole game."""


class LiveStep(TableState):
    events: list[Message]


class LoggedStep(TypedDict):
    step: int
    events: list[Message]


class Preview(TypedDict):
    outcomes: list[Outcome]


class Suggestion(TypedDict):
    step: int
    actions: list[list[str | int]]


class Rehearsal(TypedDict):
    view: View
    actions: list[list[str | int]]
    suggestion: list[list[str | int]]


class DeckInfo(TypedDict):
    name: str
    title: str
    format: str
    about: str
    cover: Face
    """The first card of its list."""


class GameInfo(TypedDict):
    id: str
    options: dict[str, list[Choice]]
    decks: list[DeckInfo]
    bots: list[str]
