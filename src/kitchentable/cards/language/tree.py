"""What a card's text means, as an immutable tree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

Pick: TypeAlias = Literal["this", "it", "attached", "target", "random", "each", "all"]
"""`each` and `all` pick alike, but only `all` begins a sentence that holds while in play."""
Allegiance: TypeAlias = Literal["", "friendly", "enemy"]
Who: TypeAlias = Literal["you", "opponent", "everyone"]
Zone: TypeAlias = Literal["play", "hand", "graveyard"]

ARRIVES = "arrives"
ATTACKS = "attacks"
DIES = "dies"
WOUNDED = "is wounded"
PLAYED = "is played"
TURN_STARTS = "start"
TURN_ENDS = "end"
DYING = "dying"


@dataclass(frozen=True, slots=True)
class Keyword:
    name: str
    value: int | None = None


@dataclass(frozen=True, slots=True)
class Missile(Keyword):
    """A keyword with three strengths, such as `Shot 1-2-2, range 3`."""

    strengths: tuple[int, ...] = ()
    range: int | None = None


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
    kinds: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    """The card types that its nouns stand for."""
    picky: bool = field(init=False, compare=False, repr=False)
    """It asks for more than a type and a side."""

    def __post_init__(self) -> None:
        picky = bool(self.states or self.element or self.bounds or self.keywords or self.adjacent)
        object.__setattr__(self, "picky", picky)

    def by_noun(self) -> tuple[Selector, ...]:
        """It as it describes each of its nouns. Their `kinds` are still those of them all."""
        if not self.members:
            return tuple(replace(self, nouns=(noun,)) for noun in self.nouns)
        one = replace(self, members=())
        return tuple(
            replace(one, nouns=m.nouns, states=m.states, bounds=m.bounds, keywords=m.keywords)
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


@dataclass(frozen=True, slots=True)
class Has:
    quantity: Quantity
    bound: Bound


@dataclass(frozen=True, slots=True)
class Is:
    subject: Selector
    state: str


Condition: TypeAlias = Has | Is


@dataclass(frozen=True, slots=True)
class Effect:
    """Something that a card does."""


@dataclass(frozen=True, slots=True)
class OnPieces(Effect):
    """Something done to cards in play."""

    target: Selector


@dataclass(frozen=True, slots=True)
class Wound(OnPieces):
    amount: int


@dataclass(frozen=True, slots=True)
class Heal(OnPieces):
    amount: int


@dataclass(frozen=True, slots=True)
class Poison(OnPieces):
    amount: int


@dataclass(frozen=True, slots=True)
class Cure(OnPieces):
    pass


@dataclass(frozen=True, slots=True)
class Destroy(OnPieces):
    pass


@dataclass(frozen=True, slots=True)
class Close(OnPieces):
    pass


@dataclass(frozen=True, slots=True)
class Open(OnPieces):
    pass


@dataclass(frozen=True, slots=True)
class Return(OnPieces):
    to: Literal["hand", "deck", "play"]
    """Only a card in the graveyard returns to play."""


@dataclass(frozen=True, slots=True)
class Save(OnPieces):
    """A dying card stays in play."""


@dataclass(frozen=True, slots=True)
class Change(OnPieces):
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()
    passing: bool = False
    """It lasts until end of turn."""


@dataclass(frozen=True, slots=True)
class CostChange(Effect):
    group: Selector
    amount: int

    @property
    def target(self) -> Selector:
        return self.group


@dataclass(frozen=True, slots=True)
class Recover(Effect):
    """From your graveyard."""

    cards: Selector
    to: Literal["hand", "play"] = "hand"

    @property
    def target(self) -> Selector:
        return self.cards


OnCards: TypeAlias = OnPieces | CostChange | Recover
"""An effect on cards, in play or not."""


@dataclass(frozen=True, slots=True)
class OnPlayers(Effect):
    who: Who
    amount: int


@dataclass(frozen=True, slots=True)
class Draw(OnPlayers):
    pass


@dataclass(frozen=True, slots=True)
class Discard(OnPlayers):
    random: bool = False


@dataclass(frozen=True, slots=True)
class Gain(OnPlayers):
    resource: str


@dataclass(frozen=True, slots=True)
class Summon(Effect):
    amount: int
    name: str
    kind: str
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()


@dataclass(frozen=True, slots=True)
class ForEach(Effect):
    effect: Effect
    quantity: Quantity


@dataclass(frozen=True, slots=True)
class Then(Effect):
    first: Effect
    second: Effect


@dataclass(frozen=True, slots=True)
class If(Effect):
    condition: Condition
    effect: Effect


@dataclass(frozen=True, slots=True)
class May(Effect):
    effect: Effect


@dataclass(frozen=True, slots=True)
class Choose(Effect):
    modes: tuple[Effect, ...]


Effects: TypeAlias = tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Trigger:
    """An event, and whom it must befall. For the start or end of a turn, only a side."""

    event: str
    subject: Selector


@dataclass(frozen=True, slots=True)
class Triggered:
    trigger: Trigger
    effects: Effects
    times: int | None = None
    """The most times a turn."""


@dataclass(frozen=True, slots=True)
class Costs:
    pay: int = 0
    close: bool = False
    spend: tuple[tuple[str, int], ...] = ()
    discard: int = 0
    sudden: bool = False
    """It may be used during an attack too. It always closes its card."""


@dataclass(frozen=True, slots=True)
class Activated:
    costs: Costs
    effects: Effects
    times: int = 1


@dataclass(frozen=True, slots=True)
class Ambush:
    cost: int
    trigger: Trigger


Ability: TypeAlias = Triggered | Activated


@dataclass(frozen=True, slots=True)
class Text:
    keywords: tuple[Keyword, ...] = ()
    ambushes: tuple[Ambush, ...] = ()
    standing: Effects = ()
    """What holds while the card is in play."""
    abilities: tuple[Ability, ...] = ()
    effects: Effects = ()
    """What a spell does."""

    def walk(self) -> Iterator[Effect]:
        """Every effect on the card, however deep."""
        inner = [effect for ability in self.abilities for effect in ability.effects]
        return walk((*self.standing, *inner, *self.effects))


def children(effect: Effect) -> Effects:
    match effect:
        case Then():
            return effect.first, effect.second
        case ForEach() | If() | May():
            return (effect.effect,)
        case Choose():
            return effect.modes
    return ()


def walk(effects: Effects) -> Iterator[Effect]:
    """The effects and all that is inside them, in the order that they are written."""
    for effect in effects:
        yield effect
        yield from walk(children(effect))


def stands(effect: Effect, after_ability: bool) -> bool:
    """Whether a sentence holds while its card is in play.

    After an ability, "This gets +1/+1" continues that ability, and "Your creatures get +1/+1"
    stands alone.
    """
    if isinstance(effect, Then):
        return stands(effect.first, after_ability) and stands(effect.second, after_ability)
    if isinstance(effect, If | ForEach):
        return stands(effect.effect, after_ability)
    if isinstance(effect, Change) and not effect.passing:
        pick = effect.target.pick
        return pick in ("all", "attached") or (not after_ability and pick in ("each", "this"))
    return isinstance(effect, CostChange)


def selectors_in(effects: Effects) -> Iterator[Selector]:
    """Every selector that some effects act on, count or test."""
    for effect in walk(effects):
        match effect:
            case OnPieces(found) | Recover(found) | ForEach(_, Cards(found)):
                yield found
            case If(Is(found) | Has(Cards(found))):
                yield found


def made_passing(effect: Effect) -> Effect:
    """The effect, with every change in it lasting until end of turn."""
    match effect:
        case Change():
            return replace(effect, passing=True)
        case Then():
            return Then(made_passing(effect.first), made_passing(effect.second))
        case ForEach() | If() | May():
            return replace(effect, effect=made_passing(effect.effect))
        case Choose():
            return Choose(tuple(map(made_passing, effect.modes)))
    return effect


def saves(effects: Effects) -> bool:
    return any(isinstance(effect, Save) for effect in walk(effects))


def lead_effect(effects: Effects) -> OnPieces | None:
    """The first with a target, if it is sure to be needed: that is named as the card is played."""
    for effect in effects:
        if isinstance(effect, OnPieces) and effect.target.pick == "target":
            return effect
        inner = children(effect)
        if any(isinstance(part, OnPieces) and part.target.pick == "target" for part in walk(inner)):
            return lead_effect(inner) if isinstance(effect, Then | ForEach) else None
    return None
