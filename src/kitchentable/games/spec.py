"""What a game tells the rest of the program about itself."""

import reprlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any

from kitchentable.ai.game_ai import GameAI
from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError, Detail, Reason
from kitchentable.core.preview import Previewer
from kitchentable.core.problems import excerpt
from kitchentable.core.protocols import Acts
from kitchentable.core.state import Json, State
from kitchentable.games.encoding import Encoding
from kitchentable.games.inputs import Armies, BundledDeck
from kitchentable.games.library import Boosters, Library

Choice = str | int | bool | None
BY_HAND = "by_hand"


def no_setup(state: State) -> Json:
    return {}


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    id: str
    start: Callable[..., State]
    """Takes the chance, then every option as a keyword."""
    save: Callable[[Any], Json]
    save_setup: Callable[[Any], Json] = no_setup
    """What never changes during a game, such as its options and cards. It is stored once."""
    load: Callable[[Json, Json], State]
    """Takes what `save_setup` and `save` gave."""
    view: Callable[[Any, int | None], Mapping[str, object]]
    """What a seat, or with None a spectator, may see of a state."""
    view_type: type
    """The `TypedDict` that `view` gives."""
    previewer: Previewer[Any] = field(default_factory=Previewer)
    ai: GameAI = field(default_factory=GameAI)
    encoding: Encoding | None = None
    """Its view as numbers, for learning agents. With none, the lab infers one from `view_type`."""
    choices: Mapping[str, tuple[Choice, ...]] = field(default_factory=dict)
    """The options that are a choice among a few values. The first is the default."""
    numbers: Mapping[str, range] = field(default_factory=dict)
    """For some of those, the whole numbers that will do as well."""
    inputs: tuple[str, ...] = ()
    """The options that carry data or name files."""
    library: Library | None = None
    acts: Acts | None = None
    """What players may do by hand. A game that has any takes the option `by_hand`."""
    hand: int = 0
    """The cards that a deck first deals."""
    boosters: Boosters | None = None
    armies: Armies | None = None
    uploads: tuple[str, ...] = ()
    """What it takes as an `InputFile`: `deck` for each of `decks`, and any other of its inputs."""
    unavailable: Callable[[], dict[str, list[Choice]]] = dict
    """The values of options that this computer cannot play, for want of a library."""
    slow: bool = False
    """A move may take tens of milliseconds, so a server plays it in another process."""

    def __reduce__(self) -> tuple[object, ...]:
        """A game that is pickled or deeply copied refers to its spec by name."""
        return resolve_name, (f"kitchentable.games.{self.id}:SPEC",)

    @property
    def decks(self) -> Mapping[str, BundledDeck]:
        """Those that are bundled, be they decks or armies."""
        owner = self.library or self.armies
        return owner.decks if owner else {}

    @property
    def options(self) -> Mapping[str, tuple[Choice, ...]]:
        """The `choices`, which change the rules, and any that does not."""
        return {**self.choices, BY_HAND: (False, True)} if self.acts else self.choices

    def new_state(self, seed: int | None, options: Mapping[str, object]) -> State:
        chosen: dict[str, object] = {name: values[0] for name, values in self.choices.items()}
        for name, value in options.items():
            if name in self.options:
                self._check(name, value)
            elif name not in self.inputs:
                known = [*self.options, *self.inputs]
                code = "option.unknown" if known else "option.game_takes_none"
                raise CodedError(code, option=excerpt(name), known=known)
            chosen[name] = value
        by_hand = chosen.pop(BY_HAND, False)
        state = self.start(Chance.from_seed(seed), **chosen)
        if self.acts:
            self.acts.set_up(state, bool(by_hand))
        state.advance()
        return state

    def _check(self, name: str, value: object) -> None:
        numbers = self.numbers.get(name, range(0))
        if type(value) is int and value in numbers:
            return
        others = [c for c in self.options[name] if type(c) is not int or c not in numbers]
        if not any(type(value) is type(choice) and value == choice for choice in others):
            allowed: list[Detail] = [repr(choice) for choice in others]
            if numbers:
                allowed.append(Reason("option.range", least=numbers[0], most=numbers[-1]))
            raise CodedError(
                "option.bad_value", option=name, allowed=allowed, value=reprlib.repr(value)
            )
