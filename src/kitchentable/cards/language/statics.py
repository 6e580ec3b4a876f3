"""A static ability: a sentence that holds while its card is in play, as the rules apply it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kitchentable.cards.language.parts import (
    REFRESH_ALWAYS,
    REFRESH_NEVER,
    REFRESH_ON_BOARD,
    REFRESH_ON_COUNTERS,
    Condition,
    Modifier,
)
from kitchentable.cards.language.selectors import Quantity, Selector, Stock

if TYPE_CHECKING:
    from kitchentable.cards.language.amount import Amount
    from kitchentable.cards.language.tree import Keyword


@dataclass(eq=False)
class StaticAbility:
    """It changes either the cards of a group that are in play, or what its cards cost."""

    group: Selector
    stats: tuple[int, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    surcharge: int = 0
    conditions: tuple[Condition, ...] = ()
    times: Amount | None = None
    x: Amount | None = None
    """What X is, in the numbers that its modifiers set."""
    counts_keywords: bool = False
    """`times` multiplies the numbers of its keywords too."""
    refresh_level: int = field(init=False)

    def __post_init__(self) -> None:
        self.refresh_level = max(self._levels(), default=REFRESH_NEVER)

    def _levels(self) -> Iterator[int]:
        if not self.surcharge and _can_change(self.group):
            yield REFRESH_ALWAYS
        yield from (one.refresh_level for one in self.modifiers if one.overrides)
        if self.x or any(one.follows_the_board for one in self.modifiers):
            yield REFRESH_ALWAYS
        if self.times:
            yield self.times.refresh_level
        for condition in self.conditions:
            yield condition.refresh_level


def refresh_level_of(quantity: Quantity) -> int:
    if isinstance(quantity, Stock):
        return REFRESH_ON_COUNTERS
    steady = quantity.zone == "play" and not _can_change(quantity.group)
    return REFRESH_ON_BOARD if steady else REFRESH_ALWAYS


def _can_change(group: Selector) -> bool:
    """Whether a card in play can come to fit a description, or cease to."""
    if group.states or group.keywords or any(one.refresh_level for one in group.filters):
        return True
    return any(stat != "cost" for stat, _ in group.bounds)
