"""How much an effect does, as an expression. Its nodes are in effects/amounts/."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.parts import Node

if TYPE_CHECKING:
    from kitchentable.cards.language.checks import Checker
    from kitchentable.cards.language.english import Wording
    from kitchentable.cards.language.russian import RussianWording

# `for each` can feed on its own result, which would otherwise grow without bound.
MOST_AMOUNT = 9999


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
    def fixed(self) -> int | None:
        """Its value, if that is printed on the card. The nouns after it agree with this."""
        return None
