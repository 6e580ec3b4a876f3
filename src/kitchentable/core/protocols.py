"""What a `Game` needs from outside its rules. The packages above supply it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from kitchentable.core.messages import Message, Value
from kitchentable.core.state import Json, State
from kitchentable.core.steps import Action


class Adviser(Protocol):
    """Behind `game.evaluate` and `game.default_action`. `ai.game_ai.GameAI` is one."""

    def value(self, state: State, seat: int) -> float: ...

    def default(self, state: State) -> Action: ...


class Menu(NamedTuple):
    """The next part of an act by hand. With no options, the act is whole."""

    asked: str
    options: dict[Value, Message]


class Acts(Protocol):
    """Behind `game.by_hand`. `effects.by_hand.acts.CardActs` is one."""

    def set_up(self, state: State, allowed: bool) -> None:
        """Allow them in a new game, or else refuse any card that needs them."""

    def menu(self, state: State, seat: int, begun: Action) -> Menu: ...

    def play(self, state: State, seat: int, act: Action) -> None:
        """If it refuses, nothing has changed."""


class GameType(Protocol):
    """`games.spec.GameSpec` is one."""

    @property
    def view(self) -> Callable[[Any, int | None], Mapping[str, object]]: ...

    @property
    def save(self) -> Callable[[Any], Json]: ...

    @property
    def save_setup(self) -> Callable[[Any], Json]: ...

    @property
    def load(self) -> Callable[[Json, Json], State]: ...

    @property
    def ai(self) -> Adviser: ...

    @property
    def acts(self) -> Acts | None: ...
