"""An effect under way, as data. None of these is changed once made, so clones share them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kitchentable.cards.card import Card
from kitchentable.cards.language.effect import Effects

NOWHERE: Final = -1
"""In place of a piece's id."""
AWAY: Final = -3
"""Likewise, for a card whose ability works from a pile."""


class TriggerEvent:
    """What set off a triggered ability. It names no card, so it gives away none that is hidden."""

    __slots__ = ("amount", "damage", "kind", "other", "seat", "subject")

    def __init__(
        self, kind: str, seat: int, subject: int, other: int, amount: int, damage: str = ""
    ) -> None:
        self.kind = kind
        self.seat = seat  # Whose the subject is.
        self.subject = subject  # The piece that it befell. A spell is NOWHERE.
        self.other = other  # What was attacked, met, hit or targeted, or what dealt the wounds.
        self.amount = amount  # The wounds.
        self.damage = damage  # Their kind, as in grammar/damage.py.


@dataclass(frozen=True)
class PastEvent:
    """One of the turn's history. Its fields are those of a `TriggerEvent`."""

    kind: str
    seat: int
    subject: int
    other: int
    amount: int
    spell: Card | None
    """The subject, if that is no piece."""


@dataclass
class DeadCard:
    """The piece whose death set off an effect, which can still find it in the graveyard."""

    id: int
    seat: int
    name: str
    beneath: int = 0
    """The copies that already lay there. With no more than these left, it has gone."""


@dataclass(frozen=True)
class Outcome:
    """How much some verb did, by its tag: the wounds that it dealt, or the cards that it moved."""

    what: str
    amount: int


@dataclass(frozen=True)
class Place:
    """Where a card that an effect has handled lies. It names the card only if all have seen it."""

    id: int
    """What "it" knows the card by."""
    seat: int
    zone: str
    index: int
    """In a deck, and for a card with no name in a hand."""
    name: str
    deeds: tuple[str, ...] = ()
    """What has been done to it, for "this way"."""
    rest: bool = False
    """It is among "the rest"."""


@dataclass(frozen=True)
class Memory:
    """What the effects so far have settled, for later words to refer to."""

    players: tuple[int, ...] = ()
    """The seats of the last players named: "that player"."""
    amount: int | None = None
    """How much the last effect did: "that much". Until one has, that is the event's."""
    x: int = 0
    x_paid: bool = False
    """X is a cost, so a "where X is" holds only for its own effect."""
    outcomes: tuple[Outcome, ...] = ()
    """The latest first."""
    cards: tuple[Place, ...] = ()
    cells: tuple[int, ...] = ()
    """Those that were chosen, in a game with a grid."""
    spell: bool = False
    """The ability is one, though its card is a creature (B33)."""
    failed: bool = False
    """The last effect did not succeed in full."""


BLANK: Final = Memory()


class Context:
    """What is left of a spell or an ability, and what its words refer to."""

    __slots__ = ("card", "chosen", "dead", "effects", "event", "it", "memory", "seat", "source")

    def __init__(
        self,
        seat: int,
        card: Card,
        source: int,
        effects: Effects,
        chosen: tuple[int, ...] = (),
        it: tuple[int, ...] = (),
        dead: DeadCard | None = None,
        event: TriggerEvent | None = None,
        memory: Memory = BLANK,
    ) -> None:
        self.seat = seat
        self.card = card
        self.source = source  # The piece that "this" means. A spell's is NOWHERE.
        self.effects = effects  # The first is the one in hand.
        self.chosen = chosen  # Targets already named for the next effect that has one.
        self.it = it
        self.dead = dead
        self.event = event  # None unless a trigger began it, and in saves before format 3.
        self.memory = memory

    def with_effects(self, effects: Effects) -> Context:
        return self.with_all(effects, self.chosen, self.it)

    def with_pieces(self, chosen: tuple[int, ...], it: tuple[int, ...]) -> Context:
        return self.with_all(self.effects, chosen, it)

    def with_all(self, effects: Effects, chosen: tuple[int, ...], it: tuple[int, ...]) -> Context:
        return Context(
            self.seat,
            self.card,
            self.source,
            effects,
            chosen,
            it,
            self.dead,
            self.event,
            self.memory,
        )

    def with_memory(self, memory: Memory) -> Context:
        twin = self.with_effects(self.effects)
        twin.memory = memory
        return twin


@dataclass
class AmbushWindow:
    """A card whose Ambush has been set off, whether or not its owner holds it."""

    seat: int
    card: Card
    cost: int
    moment: str = ""
    """If it is instead a card by hand that the game is to pause for, what has befallen it."""
