"""How much an effect does, as an expression. Its nodes are in effects/amounts/."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import fields, is_dataclass, replace
from typing import TYPE_CHECKING, Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.parts import Node, descendants

if TYPE_CHECKING:
    from kitchentable.cards.language.checks import Checker
    from kitchentable.cards.language.english import Wording
    from kitchentable.cards.language.russian import RussianWording

# `for each` can feed on its own result, which would otherwise grow without bound.
MOST_AMOUNT = 9999

# A variable is a number that no card may print. So it can stand wherever a tree holds a number: in
# "+X/-X", "X target creatures" and "cost X or less" alike. It is filled in before its effect runs.
X: Final = 1_000_000
CHOSEN: Final = 700_000_000
"""How many a player chooses, of "up to" some number."""
EQUAL: Final = 900_000_000
"""What "equal to" gives. It becomes an X as its clause is parsed."""
VARIABLES: Final = (X, CHOSEN, EQUAL)

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Amount(Node):
    """Each kind is a frozen dataclass."""

    @abstractmethod
    def english(self, say: Wording, what: str) -> str:
        """Its words around those for what it counts, which may be none: "2 wounds", or "2"."""

    @abstractmethod
    def russian(self, say: RussianWording, what: str) -> str: ...

    @abstractmethod
    def check(self, checker: Checker, words: str) -> None:
        """Refuse it where it can mean nothing. `words` are those of its effect, to quote."""

    @abstractmethod
    def evaluate(self, state: Any, context: Any) -> int:
        """What it comes to now, given a `CardState` and the effect's `Context`."""

    @property
    def is_that_much(self) -> bool:
        """An effect that does that much leaves "that much" as it was."""
        return False

    @property
    def needs_a_die(self) -> bool:
        """Its verb then leaves the rest to `roll`."""
        return False

    def roll(self, state: Any, context: Any) -> None:
        """The context's one effect is that verb, on the cards that it has picked."""
        raise NotImplementedError

    @property
    def fixed(self) -> int | None:
        """Its value, if that is printed on the card. The nouns after it agree with this."""
        return None


def filled(node: T, variable: int, number: int) -> T:
    """Some part of a tree with a number for a variable, up to the first node that `binds` that."""
    bound = False

    def fill(part: Any) -> Any:
        nonlocal bound
        if type(part) is int:
            return part if bound or abs(part) != variable else number if part > 0 else -number
        if type(part) is tuple:
            return tuple([fill(one) for one in part])
        if bound or not is_dataclass(part):
            return part
        if getattr(part, "binds", 0) == variable:
            bound = variable == X and isinstance(part, Node)  # The rest of an ability shares an X.
            return part
        old = {one.name: getattr(part, one.name) for one in fields(part) if one.compare}
        new = {name: fill(value) for name, value in old.items()}
        whole: Any = part
        return part if new == old else replace(whole, **new)

    result: T = fill(node)
    return result


def has_variable(node: object, variable: int) -> bool:
    """Whether it needs one that it does not bind itself."""
    numbers = (part for part in descendants(node) if type(part) is int)
    return any(abs(one) == variable for one in numbers) and filled(node, variable, 0) != node


def with_x_shown(words: str) -> str:
    return words.replace(str(X), "X")


def quotable(words: str) -> str:
    """For a refusal, which may quote an effect without the form that words its variable."""
    return with_x_shown(words).replace(str(CHOSEN), "N").replace(str(EQUAL), "X")
