"""An effect under way, and a chance to answer, as data."""

from dataclasses import dataclass

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import Effects

NOWHERE = -1


@dataclass(slots=True)
class Fallen:
    """The piece whose death set off an effect, which can still find it in the graveyard."""

    id: int
    seat: int
    name: str
    beneath: int = 0
    """The copies that already lay there. With no more than these left, it has gone."""


@dataclass(slots=True)
class Work:
    """What is left of a spell or an ability. It is never changed once made."""

    seat: int
    card: Card
    source: int
    """The id of the piece that `this` means. A spell's is NOWHERE."""
    effects: Effects
    chosen: tuple[int, ...] = ()
    """Targets already named for the next effect that has one."""
    it: tuple[int, ...] = ()
    fallen: Fallen | None = None

    def then(self, effects: Effects) -> "Work":
        return Work(self.seat, self.card, self.source, effects, self.chosen, self.it, self.fallen)


@dataclass(slots=True)
class Opening:
    """A card whose Ambush has been set off, whether or not its owner holds it."""

    seat: int
    card: Card
    cost: int
