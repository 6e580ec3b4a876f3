"""What a card's whole text means, as an immutable tree. Its effects are in effect.py."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from kitchentable.cards.language.amount import X
from kitchentable.cards.language.effect import Effect, Effects, walk
from kitchentable.cards.language.selectors import Selector

ARRIVES = "arrives"
ATTACKS = "attacks"
DIES = "dies"
WOUNDED = "is wounded"
DEALS = "deals damage"
KILLS = "kills"
HEALED = "is healed"
GAINS_LIFE = "gains life"
LOSES_LIFE = "loses life"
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


class Token(NamedTuple):
    """A card that an effect makes."""

    name: str
    kind: str
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...]
    text: Text | None = None
    """Its other abilities."""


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

    @property
    def steps(self) -> Effects:
        return self.effects


@dataclass(frozen=True, slots=True)
class Costs:
    pay: int = 0
    close: bool = False
    spend: tuple[tuple[str, int], ...] = ()
    discard: int = 0
    sudden: bool = False
    """It may be used during an attack too. It always closes its card."""
    effects: Effects = ()
    """Any others, which are done before the ability's own: "sacrifice a creature"."""


@dataclass(frozen=True, slots=True)
class Activated:
    costs: Costs
    effects: Effects
    times: int = 1

    @property
    def steps(self) -> Effects:
        """All that is done as it resolves, beginning with those of its costs that are effects."""
        return self.costs.effects + self.effects


@dataclass(frozen=True, slots=True)
class Ambush:
    cost: int
    trigger: Trigger


Ability: TypeAlias = Triggered | Activated


@dataclass(frozen=True, slots=True)
class Text:
    keywords: tuple[Keyword, ...] = ()
    ambushes: tuple[Ambush, ...] = ()
    statics: Effects = ()
    """What holds while the card is in play."""
    abilities: tuple[Ability, ...] = ()
    effects: Effects = ()
    """What a spell does."""

    @property
    def binds(self) -> int:
        """An X in quotes is not that of the sentence around them."""
        return X

    def walk(self) -> Iterator[Effect]:
        """Every effect on the card, however deep."""
        inner = [effect for ability in self.abilities for effect in ability.steps]
        return walk((*self.statics, *inner, *self.effects))

    def plus(self, other: Text) -> Text:
        return Text(
            self.keywords + other.keywords,
            self.ambushes + other.ambushes,
            self.statics + other.statics,
            self.abilities + other.abilities,
            self.effects + other.effects,
        )
