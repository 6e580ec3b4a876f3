"""What every game's state provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeAlias

from typing_extensions import TypedDict

from kitchentable.core.chance import Chance
from kitchentable.core.events import Event
from kitchentable.core.messages import Phrasebook, Value
from kitchentable.core.scales import Scales, Signs
from kitchentable.core.steps import Question

Json: TypeAlias = dict[str, Any]

CONCEDED = "conceded"
OUT_OF_TIME = "out of time"
ENDLESS = "endless chain"


class Result(NamedTuple):
    winners: tuple[int, ...]
    """Empty for a draw."""
    reason: str


class Harm(TypedDict):
    """What a previewed move does to one piece."""

    piece: int
    wounds: int
    fate: Literal["stays", "dies", "leaves"]


class State(ABC):
    """Plain, mutable data. Between actions, a live game has a question on top of `pending`."""

    __slots__ = ("chance", "log", "pending", "players", "result", "temper", "to_move")

    game_id: ClassVar[str]
    phrasebook: ClassVar[Phrasebook]
    search_iterations: ClassVar[int]
    """What `hard` does in about a second."""
    scales: ClassVar[Scales]
    usual_temper: ClassVar[Mapping[str, float]] = {}
    """Positive numbers that its evaluation or its defaults depend on. `hard` has its own."""
    dicey: ClassVar[bool] = False
    """A turn is full of rolls, so a search averages a few lines and grows no tree."""
    replied: ClassVar[bool] = False
    """Its defaults make a fair attack, so a search follows a few lines through the next turn's."""
    foreseen: ClassVar[bool] = False
    """It is for two, with quick turns, so a tree's best lines are tried against a whole reply."""
    previewed: ClassVar[frozenset[str]] = frozenset()
    """The keys of the events that a preview tells. They must be public, and name no drawn card."""
    rolls: ClassVar[int] = 0
    """If every roll is `chance.below(rolls)`, a preview tries each result, and so is exact."""
    unforeseeable: ClassVar[frozenset[str]] = frozenset()
    """The keys of the events after which a preview could only guess, and so tells nothing."""

    active: int
    """The seat whose turn it is."""

    def __init__(self, players: int, chance: Chance) -> None:
        self.players = players
        self.chance = chance
        self.pending: list[Any] = []  # Steps. Typing them would cost a check at each decision.
        self.result: Result | None = None
        self.to_move = 0
        self.temper = self.usual_temper  # It is no part of a saved game.
        # The caller's list, lent for the length of one action.
        self.log: list[Event] | None = None

    @property
    def question(self) -> Question[Any]:
        step = self.pending[-1]
        assert isinstance(step, Question)
        return step

    def finish(self, winners: tuple[int, ...], reason: str) -> None:
        self.result = Result(winners, reason)
        self.tell("over", reason=reason)

    def tell(self, key: str, **values: Value) -> None:
        """Log something that everyone may see and that gives nothing away."""
        if self.log is not None:
            self.log.append(Event(key, values))

    def show(self, key: str, *, surprise: bool = False, **values: Value) -> None:
        """Log the showing of a card or a roll."""
        if self.log is not None:
            self.log.append(Event(key, values, None, True, surprise))

    def confide(self, seat: int, key: str, card: str, *, surprise: bool = False) -> None:
        """Log a card that only one seat may know. The others hear `key`_unseen, with no name."""
        if self.log is not None:
            others = (*(other for other in range(self.players) if other != seat), None)
            values: dict[str, Value] = {"seat": seat, "card": card}
            self.log.append(Event(key, values, (seat,), surprise, surprise))
            self.log.append(Event(f"{key}_unseen", {"seat": seat}, others))

    @property
    def time_limit(self) -> int:
        """The seconds that the players have agreed for the whole game, or 0. The server counts."""
        return 0

    @property
    def turn_number(self) -> int:
        """The number by which the table calls this turn, or its round. 0 if it has none."""
        return 0

    @property
    def crowded(self) -> bool:
        """Whether moves are now too slow to weigh for a search to play on as `medium` would."""
        return False

    @property
    def spinning(self) -> bool:
        """Whether the seat to decide is making one move over and over, which needs no search."""
        return False

    def is_out(self, seat: int) -> bool:
        """Whether a seat has left a game that goes on without it."""
        return False

    def with_names(self, values: Mapping[str, Value], names: Sequence[str]) -> dict[str, Value]:
        """An event's values, with the players called by their names."""
        seat = values.get("seat")
        named = isinstance(seat, int) and 0 <= seat < len(names)
        return {**values, "player": names[int(values["seat"])] if named else ""}

    @abstractmethod
    def advance(self) -> None:
        """Run pending steps until a seat must decide or the game is over."""

    @abstractmethod
    def retire(self, seat: int, reason: str) -> None:
        """Take a seat out of the game, at any decision."""

    @abstractmethod
    def clone(self) -> Self: ...

    @abstractmethod
    def view(self, seat: int | None) -> Mapping[str, object]: ...

    @abstractmethod
    def redeal(self, seat: int | None) -> None:
        """Deal afresh, from `chance`, all that the seat cannot see."""

    @abstractmethod
    def reshuffle(self) -> None:
        """Shuffle the piles that are drawn from, and leave the hands as they are."""

    @abstractmethod
    def evaluate(self, seat: int) -> float:
        """How well a live game stands for the seat, between 0 and 1."""

    @abstractmethod
    def signs(self, seat: int) -> Signs:
        """What `scales` weighs, in a live game and for a seat that is still in it."""

    @abstractmethod
    def held(self, seat: int) -> list[str]:
        """The names of the cards that a seat has drawn and not yet used, for the lab's counts."""

    def horizon(self, seat: int) -> int:
        """How many turns a line of habit follows to their end, counting the present one."""
        return 1

    @abstractmethod
    def settled(self) -> bool:
        """Whether nothing is in the air, so that `evaluate` can be trusted."""

    @abstractmethod
    def harm_since(self, before: Self) -> list[Harm]:
        """What has become of the pieces that were face up in an earlier state."""

    @abstractmethod
    def save_setup(self) -> Json:
        """What never changes during a game: its options and its cards."""

    @abstractmethod
    def save(self) -> Json:
        """Everything else."""
