"""What an ability waits for."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import IT, Allegiance, Selector

Period: TypeAlias = Literal["turn", "game"]

ATTACKER = "the attacker"
DEFENDER = "the defender"
BLOCKER = "the blocker"
OTHER_FIGHTER = "the other fighter"
OTHER = replace(IT, role=OTHER_FIGHTER)
"""The event's other party. Any other role is that of its subject."""


@dataclass(frozen=True, slots=True)
class Trigger:
    """An event, and whom it must befall. For a moment of the turn, only a side."""

    event: str
    subject: Selector
    other: Selector | None = None
    """What the other party must be."""
    damage: str = ""
    """Its kind, as in grammar/damage.py."""
    together: bool = False
    """Several at once count as one: "one or more"."""
    also: tuple[Trigger, ...] = ()
    """Others that do as well. The fields below are for them all."""
    during: Allegiance = ""
    """Whose turn it must be."""
    condition: Condition | None = None
    nth: int = 0
    """Only that time counts, of those in the period."""
    period: Period = "turn"
    narrowed: bool = field(init=False, compare=False, repr=False)
    """It asks for more than an event and a subject."""

    def __post_init__(self) -> None:
        asks = self.other or self.damage or self.during or self.condition
        object.__setattr__(self, "narrowed", bool(asks))

    def alternatives(self) -> tuple[Trigger, ...]:
        """Each of its events as a trigger by itself."""
        if not self.also:
            return (self,)
        return tuple(
            replace(
                one,
                also=(),
                during=self.during,
                condition=self.condition,
                nth=self.nth,
                period=self.period,
            )
            for one in (self, *self.also)
        )

    def selectors(self) -> tuple[Selector, ...]:
        parties = [(one.subject, one.other) for one in (self, *self.also)]
        return tuple(party for pair in parties for party in pair if party)

    def is_about_the_other(self, leader: str) -> bool:
        """Whether "it" is the other party, as in "When this strikes a creature"."""
        other = self.other
        return other is not None and is_known(self.subject, leader) and not is_known(other, leader)


def is_known(party: Selector, leader: str) -> bool:
    """Whether the words alone say which card it is, as "this" and "your hero" do."""
    return not party.nouns or (party.nouns == (leader,) and bool(party.side))
