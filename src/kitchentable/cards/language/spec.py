"""What the parser, the saves and the tests must know of one kind of node."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from inspect import isabstract
from pkgutil import resolve_name
from typing import Annotated, Any, TypeAlias

from kitchentable.core.codec import Record

# Types of field that are checked against the game's vocabulary as a save is opened.
Natural: TypeAlias = Annotated[int, "0 or more"]
Resource: TypeAlias = Annotated[str, "resource"]
Stats: TypeAlias = Annotated[tuple[int, ...], "one for each stat"]
TokenKind: TypeAlias = Annotated[str, "a type that can be summoned"]
Noun = Annotated[str, "noun"]
State = Annotated[str, "state"]
Element = Annotated[str, "element"]
Stat = Annotated[str, "stat"]
KeywordName = Annotated[str, "keyword"]


@dataclass(frozen=True, eq=False)
class Rule:
    """Some ways to say one thing, which may stand wherever a pattern has `<name>`.

    parsing/patterns.py gives the notation, and grammar/__init__.py the names to add to.
    """

    name: str
    build: object = None
    """What it means. A class is called with the value of each slot, by its label, and a function
    with the `Vocabulary` too, first. That may raise a `Mistake`, or give None if the words are not
    its own after all. None stands for the one slot's value, and anything else for itself."""
    _: KW_ONLY
    en: str | Sequence[str] = ()
    ru: str | Sequence[str] = ()
    """Its patterns. Hints and completions prefer the first."""
    needs: Callable[[Any], object] | None = None
    """Given a game's `Vocabulary`, whether that game has the rule."""
    penalty: int = 0
    """Of two readings, that with the lower sum wins. If they tie, the sentence is refused."""
    borrowed: bool = False
    """No standard wording uses it, so it is offered only where nothing else fits."""
    with_span: bool = False
    """Its function is given `span` too: a `Span`, which has the words themselves."""

    def patterns(self, language: str) -> Sequence[str]:
        patterns = self.en if language == "en" else self.ru
        return (patterns,) if isinstance(patterns, str) else patterns


@dataclass(frozen=True, eq=False, kw_only=True)
class NodeSpec:
    """The module of each node has one, named SPEC."""

    node: type
    """An `Effect`, an `Amount`, or one of the classes of parts.py."""
    tag: str
    """Its name in saves, which never changes."""
    fields: Mapping[str, object]
    """The type of each. Their names are part of the save format, and a new one is a `Default`."""
    grammar: Sequence[Rule]
    examples: Sequence[str]
    """Sentences that between them use every rule. The tests put each through all that it meets."""
    steps: Sequence[Record] = ()
    """The questions and steps that only it uses, as they are saved."""
    revise: Callable[[Any, str, Any], Any] | None = None
    """Given a whole `Text`, its card's type and the `Vocabulary`, what that text means."""

    def __post_init__(self) -> None:
        """Otherwise a missing method would show only as a card is parsed, deep in the parser."""
        if isabstract(self.node):
            missing = ", ".join(sorted(vars(self.node)["__abstractmethods__"]))
            raise TypeError(f"{self.node.__module__}.{self.node.__name__} must define {missing}")

    def __reduce__(self) -> tuple[object, ...]:
        """By its tag, since a card can be pickled and a lambda cannot."""
        return _registered, (self.tag,)


def _registered(tag: str) -> NodeSpec:
    nodes: Sequence[NodeSpec] = resolve_name("kitchentable.effects.verbs.registry:NODES")
    return next(spec for spec in nodes if spec.tag == tag)


def has_decks(game: Any) -> bool:
    """This and the next two are the usual `needs`."""
    return bool(game.has_decks)


def has_deck_order(game: Any) -> bool:
    """Whether effects can reach into a deck, though its player may have no hand."""
    return bool(game.has_decks or game.has_grid)


def has_grid(game: Any) -> bool:
    return bool(game.has_grid)


def has_life(game: Any) -> bool:
    """Whether the players have."""
    return bool(game.has_life(game.leader))


def has_glossary(game: Any) -> bool:
    return bool(game.has_glossary)


def has_plain_shots(game: Any) -> bool:
    """Whether "выстрел на 2" is only a way to say "deal 2 wounds"."""
    return has_decks(game) and not game.published


def is_published(game: Any) -> bool:
    """For words that mean something of their own on a published card."""
    return bool(game.published)


def is_not_published(game: Any) -> bool:
    return not game.published


def is_published_grid(game: Any) -> bool:
    """For the words of Berserk's published cards."""
    return bool(game.published and game.has_grid)
