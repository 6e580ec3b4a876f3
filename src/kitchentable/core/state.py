"""What every game's state provides. It knows nothing of views, saves or bots."""

from abc import ABCMeta, abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.core.chance import Chance
from kitchentable.core.events import Event
from kitchentable.core.messages import Phrasebook, Value
from kitchentable.core.steps import Action, Question

Json: TypeAlias = dict[str, Any]

CONCEDED = "conceded"
OUT_OF_TIME = "out of time"
ENDLESS = "endless chain"


class Result(NamedTuple):
    winners: tuple[int, ...]
    """Empty for a draw."""
    reason: str


def score(result: Result | None, seat: int, players: int) -> float:
    """1 for a win and 0 for a loss. A draw, or no result, is shared."""
    return float(seat in result.winners) if result and result.winners else 1 / players


# A compiled class needs this for a `clone` that calls `__new__` without `__init__`, as well.
@mypyc_attr(allow_interpreted_subclasses=True)
class State(metaclass=ABCMeta):
    """Plain, mutable data. Between actions, a live game has a question on top of `pending`."""

    __slots__ = ("active", "chance", "log", "pending", "players", "result", "to_move")

    game_id: ClassVar[str]
    phrasebook: ClassVar[Phrasebook]

    def __init__(self, players: int, chance: Chance) -> None:
        self.players = players
        self.chance = chance
        self.pending: list[Any] = []  # Steps. Typing them would cost a check at each decision.
        self.result: Result | None = None
        self.active = 0  # The seat whose turn it is.
        self.to_move = 0
        # The caller's list, lent for the length of one action.
        self.log: list[Event] | None = None

    @property
    def question(self) -> Question[Any]:
        step = self.pending[-1]
        assert isinstance(step, Question)
        return step

    def play(self, action: Action) -> None:
        """Answer the question in hand with an action that is known to be legal."""
        self.pending.pop().answer(self, action)
        self.advance()

    def finish(self, winners: tuple[int, ...], reason: str) -> None:
        self.result = Result(winners, reason)
        self.emit("over", reason=reason)

    def emit(self, key: str, **values: Value) -> None:
        """Log an event that everyone may see and that gives nothing away."""
        if self.log is not None:
            self.log.append(Event(key, values))

    def emit_reveal(self, key: str, *, surprise: bool = False, **values: Value) -> None:
        """Log the showing of a card or a roll."""
        if self.log is not None:
            self.log.append(Event(key, values, None, True, surprise))

    def emit_private(self, seat: int, key: str, *, surprise: bool = False, **values: Value) -> None:
        """Log values that only one seat may know. The others hear `key`_unseen, without them."""
        if self.log is not None:
            others = (*(other for other in range(self.players) if other != seat), None)
            self.log.append(Event(key, {"seat": seat, **values}, (seat,), surprise, surprise))
            self.log.append(Event(f"{key}_unseen", {"seat": seat}, others))

    @abstractmethod
    def redeal(self, seat: int | None) -> None:
        """Deal afresh, from `chance`, all that the seat cannot see."""

    # A game overrides those of the rest that do not suit it.

    def advance(self) -> None:
        """Run pending steps until a seat must decide or the game is over."""
        while self.result is None and not self.pending[-1].asks:
            self.pending.pop().run(self)
        if self.result is None:
            self.active = self.to_move = self.question.seat

    def clone(self) -> Self:
        """Search makes many, and one written by hand is tens of times as quick."""
        return deepcopy(self)

    def retire(self, seat: int, reason: str) -> None:
        """Take a seat out of the game, at any decision."""
        self.finish(tuple(other for other in range(self.players) if other != seat), reason)

    def is_out(self, seat: int) -> bool:
        """Whether a seat has left a game that goes on without it."""
        return False

    def settled(self) -> bool:
        """Whether no attack or effect is half done."""
        return True

    def stop_pausing(self) -> None:
        """For a copy that a bot thinks on: from now on it never waits for an act by hand."""
        return

    def reshuffle(self) -> None:
        """Shuffle the piles that are drawn from, and leave the hands as they are."""
        return

    def hand(self, seat: int) -> list[str]:
        """The names of the cards that a seat has drawn and not yet used."""
        return []

    @property
    def time_limit(self) -> int:
        """The seconds that the players have agreed for the whole game, or 0. The server counts."""
        return 0

    @property
    def turn_number(self) -> int:
        """The number by which the table calls this turn, or its round. 0 if it has none."""
        return 0

    def with_names(self, values: Mapping[str, Value], names: Sequence[str]) -> dict[str, Value]:
        """An event's values, with the players called by their names."""
        seat = values.get("seat")
        named = isinstance(seat, int) and 0 <= seat < len(names)
        return {**values, "player": names[int(values["seat"])] if named else ""}
