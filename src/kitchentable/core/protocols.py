"""What a `Game` needs from outside its rules. The packages above supply it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from kitchentable.core.state import Json, State
from kitchentable.core.steps import Action


class Adviser(Protocol):
    """Behind `game.evaluate` and `game.default_action`. `ai.game_ai.GameAI` is one."""

    def value(self, state: State, seat: int) -> float: ...

    def default(self, state: State) -> Action: ...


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
