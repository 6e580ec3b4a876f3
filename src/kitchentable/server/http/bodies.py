"""The parts of requests that several routes share."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SkipValidation, model_validator

from kitchentable.ai import bot
from kitchentable.core.errors import CodedError
from kitchentable.core.problems import excerpt
from kitchentable.replays.record import Name
from kitchentable.server.storage.records import Clock

MOST_SEATS = 12
MOST_ACTIONS = 200
MOST_TEXT = 500
MOST_SECONDS = 14 * 24 * 3600


def _known_bot(name: str) -> str:
    bot(name)
    return name


def _known_player(player: str) -> str:
    if player.startswith("bot:"):
        _known_bot(player.removeprefix("bot:"))
    elif player not in ("me", "friend"):
        raise CodedError("new_table.unknown_player", player=excerpt(player))
    return player


BotName = Annotated[str, AfterValidator(_known_bot)]
PlayerKind = Annotated[str, AfterValidator(_known_player)]

# The game checks an action's shape, so that a stale or foreign move is called that first.
Action = Annotated[list[str | int], SkipValidation]

# A pattern also refuses half of a surrogate pair, which no database could keep.
Text = Annotated[str, Field(pattern=r"^[^\x00]*$")]


# A `CodedError` that a validator raises becomes the refusal.
class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class TimeControl(Body):
    seconds: int = Field(ge=1, le=MOST_SECONDS)
    """What each person has for the whole game."""
    increment: int = Field(0, ge=0, le=MOST_SECONDS)
    """What a move adds that hands the decision to another seat."""


class TableRequest(Body):
    seats: list[PlayerKind] = Field(min_length=1, max_length=MOST_SEATS)
    name: Name | None = None
    clock: TimeControl | None = None

    @property
    def stored_clock(self) -> Clock | None:
        return Clock(self.clock.seconds, self.clock.increment) if self.clock else None


class Move(Body):
    step: int
    action: Action | None = None
    actions: list[Action] | None = Field(None, min_length=1, max_length=MOST_ACTIONS)
    unasked: bool = False
    """No person chose this move, so an undo goes back past it."""

    @model_validator(mode="after")
    def one_or_several(self) -> Self:
        if self.action is not None and self.actions is not None:
            raise CodedError("request.action_and_actions")
        return self

    @property
    def all_actions(self) -> list[Any]:
        return self.actions or [self.action]


class WithCards(Body):
    cards: str | None = None
    """The id of a set, to add to the bundled one, or of a collection."""
