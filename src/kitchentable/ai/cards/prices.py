"""What a game's bots think each thing is worth, in points."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitchentable.cards.language.tree import ARRIVES


@dataclass(frozen=True, eq=False)
class Prices:
    fighters: frozenset[str]
    """The types that a side has many of."""
    body: float
    """For a fighter's being there at all."""
    stats: tuple[float, ...]
    card: float
    """For one in hand."""
    keywords: Mapping[str, float]
    resources: Mapping[str, float]
    entrances: tuple[str, ...] = (ARRIVES,)
    """The events that are over once a card is in play."""
