"""The counters on a piece."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, TypeAlias

from kitchentable.cards.language.tree import PLAIN, Counter

MOST_COUNTERS: Final = 999
"""Of one kind on one card."""


@dataclass(frozen=True)
class Stack:
    counter: Counter
    number: int


Stacks: TypeAlias = tuple[Stack, ...]
"""One for each kind, the oldest first."""


def number_of(stacks: Stacks, counter: Counter) -> int:
    """To ask for plain counters is to ask for those of any kind but marks."""
    return sum([stack.number for stack in of_kind(stacks, counter)])


def of_kind(stacks: Stacks, counter: Counter) -> Stacks:
    if counter == PLAIN:
        return tuple([stack for stack in stacks if not stack.counter.is_a_mark])
    return tuple([stack for stack in stacks if stack.counter == counter])


def changed(stacks: Stacks, counter: Counter, by: int) -> Stacks:
    """A +1/+1 counter and a -1/-1 counter cancel each other, as do any others that are opposite."""
    numbers = {stack.counter: stack.number for stack in stacks}
    opposite = Counter(stats=tuple([-stat for stat in counter.stats]))
    if by > 0 and counter.stats and opposite in numbers:
        cancelled = min(by, numbers[opposite])
        numbers[opposite] -= cancelled
        by -= cancelled
    numbers[counter] = min(numbers.get(counter, 0) + by, MOST_COUNTERS)
    return tuple([Stack(kind, number) for kind, number in numbers.items() if number > 0])
