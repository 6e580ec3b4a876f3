"""Cards in play, and the piles that each seat has."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from typing import TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.cards.card import Card, with_keywords
from kitchentable.cards.language.parts import Duration, Modifier
from kitchentable.cards.language.tree import Keyword
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.counters import Stacks


@dataclass(frozen=True)
class Boost:
    """The sum of the changes that effects have made to a piece."""

    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()

    def plus(self, other: Boost | None) -> Boost:
        if other is None:
            return self
        return Boost(
            tuple(map(add, self.stats, other.stats)),
            tuple(dict.fromkeys(other.keywords + self.keywords)),
        )


@dataclass(frozen=True, eq=False)
class Lasting:
    """A change to one piece that is more than a `Boost`: it has modifiers, or a duration."""

    context: Context
    """Whose it is. Its one effect is the change as it was worded."""
    turn: int
    """That in which it began."""
    boost: Boost
    modifiers: tuple[Modifier, ...] = ()
    temporary: bool = False
    until: Duration | None = None
    form: Card | None = None
    """The card that it makes the piece a copy of."""
    later: Lasting | None = None
    """What begins as it ends, for a change that has to wait."""
    of_group: bool = False
    """It is on a leader, and its change is to whichever cards fit that change's description."""


Applied: TypeAlias = tuple[Modifier, Context]
"""A modifier, with whose it is and what its words refer to."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Piece:
    """A card in play. Its id is new each time that it enters; a leader's id is its seat."""

    __slots__ = (
        *("id", "card", "kind", "seat", "wounds", "closed", "hidden", "fresh", "poison"),
        *("absorbed", "used", "permanent", "temporary", "host", "marks", "stats", "keywords"),
        *("counters", "owner", "lasting", "modifiers"),
    )

    def __init__(self, id: int, card: Card, seat: int) -> None:
        self.id = id
        self.card = card  # As effects have left it. `card.printed` is what goes to a pile.
        self.kind = card.kind
        self.seat = seat  # Who controls it.
        self.owner = seat
        self.wounds = 0
        self.closed = False
        self.hidden = False
        self.fresh = False  # It arrived this turn.
        self.poison = 0
        self.absorbed = 0  # What its Armour has stopped this turn.
        self.used: tuple[str, ...] = ()  # One mark for each limited action this turn.
        self.permanent: Boost | None = None
        self.temporary: Boost | None = None  # Until end of turn.
        self.lasting: tuple[Lasting, ...] = ()  # The oldest first.
        self.counters: Stacks = ()
        self.host = NOWHERE  # The piece that it is attached to.
        self.marks: tuple[str, ...] = ()  # The states that only some games have, such as dying.
        # Derived from the card, the boosts and other cards in play, and never saved.
        self.stats = card.stats
        self.keywords = card.keywords
        self.modifiers: tuple[Applied, ...] = ()

    def __repr__(self) -> str:
        return f"<Piece {self.id}: {self.card.name}>"

    def clone(self) -> Piece:
        twin = _new(Piece)
        twin.id = self.id
        twin.card = self.card
        twin.kind = self.kind
        twin.seat = self.seat
        twin.wounds = self.wounds
        twin.closed = self.closed
        twin.hidden = self.hidden
        twin.fresh = self.fresh
        twin.poison = self.poison
        twin.absorbed = self.absorbed
        twin.used = self.used
        twin.permanent = self.permanent
        twin.temporary = self.temporary
        twin.host = self.host
        twin.marks = self.marks
        twin.stats = self.stats
        twin.keywords = self.keywords
        twin.owner = self.owner
        twin.lasting = self.lasting
        twin.counters = self.counters
        twin.modifiers = self.modifiers
        return twin

    @property
    def health(self) -> int:
        """The wounds that it takes to kill it."""
        return self.stats[-1] - self.wounds

    def derive_own(self, statics: tuple[Modifier, ...] = ()) -> None:
        """Work out its stats and keywords, apart from what other cards in play add to them.

        `statics` are those of their modifiers that override.
        """
        self.stats = self.card.stats
        self.keywords = self.card.keywords
        if self.lasting or statics:
            for one in [one for lasting in self.lasting for one in lasting.modifiers] + [*statics]:
                self.stats = one.base_stats(self.stats)
        if self.permanent:
            self.derive_with(self.permanent.stats, self.permanent.keywords)
        if self.temporary:
            self.derive_with(self.temporary.stats, self.temporary.keywords)
        if self.counters:
            for stack in self.counters:
                if stack.counter.stats:
                    self.derive_with(tuple([by * stack.number for by in stack.counter.stats]), ())
        self.modifiers = ()
        for lasting in self.lasting:
            for one in lasting.modifiers:
                one.override(self)
            self.derive_with(lasting.boost.stats, lasting.boost.keywords)
            self.modifiers += tuple([(one, lasting.context) for one in lasting.modifiers])
        for one in statics:
            one.override(self)

    def derive_with(self, stats: tuple[int, ...], keywords: tuple[Keyword, ...]) -> None:
        self.stats = tuple(map(add, self.stats, stats))
        if keywords:
            self.keywords = with_keywords(self.keywords, keywords)

    def lose(self, names: Sequence[str]) -> None:
        self.keywords = {name: value for name, value in self.keywords.items() if name not in names}


_new = Piece.__new__  # Looking it up for each clone would cost a search 2% of its time.


@dataclass(frozen=True)
class Seen:
    """That a viewer knows one card: by its place in a deck, or in a hand by its name."""

    viewer: int
    place: int
    name: str


@dataclass(frozen=True)
class Exiled:
    card: Card
    source: int = NOWHERE
    """The piece that exiled it."""
    release: Context | None = None
    """What brings it back when that piece leaves play."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Side:
    """One seat's cards that are not in play. The top of the deck is its end."""

    __slots__ = ("deck", "exile", "graveyard", "hand", "seen")

    def __init__(self, deck: list[Card]) -> None:
        self.deck = deck
        self.hand: list[Card] = []
        self.graveyard: list[Card] = []
        self.exile: tuple[Exiled, ...] = ()
        self.seen: tuple[Seen, ...] = ()  # knowledge.py keeps it.
