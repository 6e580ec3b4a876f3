"""A static ability: a sentence that holds while its card is in play, as the rules apply it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from kitchentable.cards.language.selectors import (
    THIS,
    Condition,
    Has,
    Is,
    Quantity,
    Selector,
    Stock,
)

if TYPE_CHECKING:
    from kitchentable.cards.language.amount import Amount
    from kitchentable.cards.language.tree import Keyword

# How often it must be worked out again, from least to most.
REFRESH_NEVER: Final = 0  # It holds, whatever happens.
REFRESH_ON_BOARD: Final = 1  # When a card enters or leaves play.
REFRESH_ON_COUNTERS: Final = 2  # Also when its own card's wounds or a resource change.
REFRESH_ALWAYS: Final = 3  # After anything at all.


@dataclass(eq=False)
class StaticAbility:
    """It changes either the stats and keywords of a group, or what its cards cost."""

    group: Selector
    stats: tuple[int, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    surcharge: int = 0
    conditions: tuple[Condition, ...] = ()
    times: Amount | None = None
    refresh_level: int = field(init=False)

    def __post_init__(self) -> None:
        self.refresh_level = max(self._levels(), default=REFRESH_NEVER)

    def _levels(self) -> Iterator[int]:
        if not self.surcharge and _can_change(self.group):
            yield REFRESH_ALWAYS
        if self.times:
            yield self.times.refresh_level
        for condition in self.conditions:
            if isinstance(condition, Has):
                yield refresh_level_of(condition.quantity)
            else:
                yield REFRESH_ON_COUNTERS if condition == Is(THIS, "wounded") else REFRESH_ALWAYS


def refresh_level_of(quantity: Quantity) -> int:
    if isinstance(quantity, Stock):
        return REFRESH_ON_COUNTERS
    steady = quantity.zone == "play" and not _can_change(quantity.group)
    return REFRESH_ON_BOARD if steady else REFRESH_ALWAYS


def _can_change(group: Selector) -> bool:
    """Whether a card in play can come to fit a description, or cease to."""
    return bool(group.states or group.keywords) or any(stat != "cost" for stat, _ in group.bounds)
