"""What a game tells the rest of the program about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kitchentable.cards.problems import listed
from kitchentable.core.chance import Chance
from kitchentable.core.state import Json, State
from kitchentable.games.encoding import Encoding
from kitchentable.games.library import Boosters, Library
from kitchentable.games.papers import Armies, BundledDeck

Choice = str | int | bool | None


@dataclass(frozen=True)
class GameSpec:
    start: Callable[..., State]
    """Takes the chance, then every option as a keyword."""
    load: Callable[[Json, Json], State]
    view_type: type
    encoding: Encoding
    choices: Mapping[str, tuple[Choice, ...]]
    """The options that are a choice among a few values. The first is the default."""
    numbers: Mapping[str, range] = field(default_factory=dict)
    """For some of those, the whole numbers that will do as well."""
    inputs: tuple[str, ...] = ()
    """The options that carry data or name files."""
    library: Library | None = None
    hand: int = 0
    """The cards that a deck first deals."""
    boosters: Boosters | None = None
    armies: Armies | None = None
    uploads: tuple[str, ...] = ()
    """What it takes as a `Paper`: `deck` for each of `decks`, and any other of its inputs."""
    barred: Callable[[], dict[str, list[Choice]]] = dict
    """The values of options that this computer cannot play, for want of a library."""
    slow: bool = False
    """A move may take tens of milliseconds, so a server plays it in another process."""

    @property
    def decks(self) -> Mapping[str, BundledDeck]:
        """Those that are bundled, be they decks or armies."""
        owner = self.library or self.armies
        return owner.decks if owner else {}

    def new_state(self, seed: int | None, options: Mapping[str, object]) -> State:
        chosen: dict[str, object] = {name: values[0] for name, values in self.choices.items()}
        for name, value in options.items():
            if name in self.choices:
                self._check(name, value)
            elif name not in self.inputs:
                known = listed([*self.choices, *self.inputs], "and")
                raise ValueError(f"There is no option {name!r}. The options are {known}.")
            chosen[name] = value
        state = self.start(Chance.from_seed(seed), **chosen)
        state.advance()
        return state

    def _check(self, name: str, value: object) -> None:
        numbers = self.numbers.get(name, range(0))
        if type(value) is int and value in numbers:
            return
        others = [c for c in self.choices[name] if type(c) is not int or c not in numbers]
        if not any(type(value) is type(choice) and value == choice for choice in others):
            span = [f"a number from {numbers[0]} to {numbers[-1]}"] if numbers else []
            allowed = listed([*map(repr, others), *span])
            raise ValueError(f"The option {name} is {allowed}, not {value!r}.")
