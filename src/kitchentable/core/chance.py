"""Chance as data: a secret key and a count of its uses."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack
from typing import TypeVar

from mypy_extensions import mypyc_attr

from kitchentable.core.errors import CodedError

T = TypeVar("T")

KEY_BYTES = 16


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance:
    """Every result is a hash of the key and the counter, so none foretells the next."""

    __slots__ = ("counter", "key")

    def __init__(self, key: bytes, counter: int = 0) -> None:
        self.key = key
        self.counter = counter

    @classmethod
    def from_seed(cls, seed: object) -> Chance:
        """The same chance for the same seed; with no seed, one that nobody can guess."""
        if seed is None:
            return cls(secrets.token_bytes(KEY_BYTES))
        return cls(shake_128(b"%d" % checked_seed(seed)).digest(KEY_BYTES))

    def clone(self) -> Chance:
        return Chance(self.key, self.counter)

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        return int.from_bytes(self._next_bytes(16), "little") % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        # Sorting by random 64-bit ranks takes one hash, where swapping takes one for each item.
        ranks = unpack(f"<{len(items)}Q", self._next_bytes(8 * len(items)))
        return [items[index] for index in sorted(range(len(items)), key=ranks.__getitem__)]

    def _next_bytes(self, size: int) -> bytes:
        self.counter += 1
        return shake_128(self.key + self.counter.to_bytes(8, "little")).digest(size)


class FixedChance(Chance):
    """Chance whose every roll gives one result, for trying each in turn."""

    __slots__ = ("result",)

    def __init__(self, fair: Chance, result: int) -> None:
        super().__init__(fair.key, fair.counter)
        self.result = result

    def clone(self) -> Chance:
        return FixedChance(self, self.result)

    def below(self, limit: int) -> int:
        self.counter += 1
        return self.result % limit


def checked_seed(seed: object) -> int:
    """The seed as a plain integer. NumPy's integers will do."""
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise CodedError("game.bad_seed", seed=repr(seed))
    return int(seed.__index__())
