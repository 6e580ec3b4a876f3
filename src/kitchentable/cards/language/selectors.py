"""The parts of a text that pick, count and test cards and players."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias, get_args

from kitchentable.cards.language.parts import Filter
from kitchentable.core.problems import Mistake

Pick: TypeAlias = Literal["this", "it", "attached", "target", "random", "each", "all"]
"""`each` and `all` pick alike, but only `all` begins a sentence that holds while in play."""
Allegiance: TypeAlias = Literal["", "friendly", "enemy"]
Referred: TypeAlias = Literal[
    "target player",
    "target opponent",
    "that player",
    "its controller",
    "its owner",
    "defending player",
]
"""A player who is known only as the effect resolves."""
Who: TypeAlias = Literal["you", "opponent", "everyone", Referred]
Whose: TypeAlias = Literal["", Referred]
Zone: TypeAlias = Literal["play", "hand", "graveyard", "deck"]

REFERRED = frozenset(get_args(Referred))
TARGETED = frozenset(["target player", "target opponent"])
SIDE_OF: dict[Who, Allegiance] = {"you": "friendly", "opponent": "enemy", "everyone": ""}


@dataclass(frozen=True, slots=True)
class Bound:
    """`3 or less`, `4 or more`, or exactly a number."""

    number: int
    direction: Literal["more", "less", ""] = ""

    def admits(self, value: int) -> bool:
        if self.direction == "more":
            return value >= self.number
        return value <= self.number if self.direction == "less" else value == self.number


@dataclass(frozen=True, slots=True)
class Selector:
    pick: Pick
    nouns: tuple[str, ...] = ()
    side: Allegiance = ""
    other: bool = False
    states: tuple[str, ...] = ()
    element: str = ""
    bounds: tuple[tuple[str, Bound], ...] = ()
    keywords: tuple[str, ...] = ()
    count: int = 1
    adjacent: bool = False
    """It is next to the card whose text this is."""
    members: tuple[Selector, ...] = ()
    """Where its nouns are not described alike, each with its own states and traits. The fields
    above then hold those that any of them has."""
    role: str = ""
    """What an `it` is called, if it is "the attacker" or the like."""
    player: Whose = ""
    """Whose cards they are, where a side cannot say."""
    filters: tuple[Filter, ...] = ()
    kinds: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    """The card types that its nouns stand for."""
    has_filters: bool = field(init=False, compare=False, repr=False)
    """It asks for more than a type and a side."""

    def __post_init__(self) -> None:
        filters = self.states or self.element or self.bounds or self.keywords or self.adjacent
        object.__setattr__(self, "has_filters", bool(filters or self.player or self.filters))

    @property
    def adjectives(self) -> tuple[Filter, ...]:
        """Those of its filters that describe one noun alone."""
        return tuple([one for one in self.filters if one.precedes])

    def by_noun(self) -> tuple[Selector, ...]:
        """It as it describes each of its nouns. Their `kinds` are still those of them all."""
        if not self.members:
            return tuple(replace(self, nouns=(noun,)) for noun in self.nouns)
        one = replace(self, members=())
        return tuple(
            replace(
                one,
                nouns=m.nouns,
                states=m.states,
                bounds=m.bounds,
                keywords=m.keywords,
                filters=m.filters,
            )
            for m in self.members
        )


THIS = Selector("this")
IT = Selector("it")
ATTACHED = Selector("attached")


@dataclass(frozen=True, slots=True)
class Cards:
    """The number of cards in a zone that fit a description."""

    group: Selector
    zone: Zone = "play"


@dataclass(frozen=True, slots=True)
class Stock:
    """How much of a resource a player has."""

    resource: str
    side: Allegiance = "friendly"


Quantity: TypeAlias = Cards | Stock


class TheirCards(NamedTuple):
    """`cards in their hand`, while it is being parsed and before it is known who they are."""

    cards: Cards


def selectors_of(quantity: Quantity) -> tuple[Selector, ...]:
    return (quantity.group,) if isinstance(quantity, Cards) else ()


def owned_by(group: Selector, player: Who) -> Selector:
    if player == "you" or player == "opponent" or player == "everyone":
        return on_side(group, SIDE_OF[player])
    return replace(group, player=player)


def on_side(group: Selector, side: Allegiance) -> Selector:
    if side and group.side not in ("", side):
        raise Mistake("check.opposites", one="friendly", other="enemy")
    return replace(group, side=side or group.side)
