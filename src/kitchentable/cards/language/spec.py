"""What the parser, the saves and the tests must know of one kind of effect or amount."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import isabstract
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeAlias

from kitchentable.core.codec import Record

if TYPE_CHECKING:
    from kitchentable.cards.language.vocabulary import Vocabulary

# Types of field that are checked against the game's vocabulary as a save is opened.
Natural: TypeAlias = Annotated[int, "0 or more"]
Resource: TypeAlias = Annotated[str, "resource"]
Stats: TypeAlias = Annotated[tuple[int, ...], "one for each stat"]
TokenKind: TypeAlias = Annotated[str, "a type that can be summoned"]


class Rule(NamedTuple):
    """One alternative of a rule of the grammar. parsing/sentences.lark lists those to add to."""

    name: str
    pattern: str
    """In Lark's notation."""
    build: Callable[..., object]
    """Takes the vocabulary, and then the value of each part that is not a quoted phrase."""


@dataclass(frozen=True, eq=False, kw_only=True)
class NodeSpec:
    """The module of each node has one, named SPEC."""

    node: type
    """An `Effect` or an `Amount`."""
    tag: str
    """Its name in saves, which never changes."""
    fields: Mapping[str, object]
    """The type of each. Their names are part of the save format, and a new one needs a default."""
    grammar: Sequence[Rule]
    examples: Sequence[str]
    """Sentences that between them use every rule. The tests put each through all that it meets."""
    needs: Mapping[str, Callable[[Vocabulary], bool]] = field(default_factory=dict)
    """For a phrase of its grammar that some games cannot have, whether a game can."""
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Other ways to write a phrase of its grammar."""
    borrowed: Sequence[str] = ()
    """The phrases of its grammar that come from other games, which hints do not offer."""
    steps: Sequence[Record] = ()
    """The questions and steps that only it uses, as they are saved."""

    def __post_init__(self) -> None:
        """Otherwise a missing method would show only as a card is parsed, deep in the parser."""
        if isabstract(self.node):
            missing = ", ".join(sorted(vars(self.node)["__abstractmethods__"]))
            raise TypeError(f"{self.node.__module__}.{self.node.__name__} must define {missing}")

    def __reduce__(self) -> tuple[object, ...]:
        """By name, since a card can be pickled and a lambda cannot."""
        return resolve_name, (f"{self.node.__module__}:SPEC",)
