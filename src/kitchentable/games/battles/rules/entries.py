"""One entry of a data file or a position, with the kinds of value that this game needs."""

from collections.abc import Collection

from kitchentable.core.errors import listed
from kitchentable.games.battles.rules.geometry import Rect, Spot
from kitchentable.games.fields import Fields

LONGEST = 10_000  # Millimetres: more than any kitchen table.


class Entry(Fields):
    def word(self, key: str, choices: Collection[str], default: str = "") -> str:
        value = self.get(key, default)
        if value not in choices:
            raise ValueError(f"{self.where}.{key} should be {listed(choices)}, not {value!r}.")
        return value

    def words(self, key: str, choices: Collection[str]) -> tuple[str, ...]:
        values = tuple(map(str, self.items(key)))
        for value in values:
            if value not in choices:
                raise ValueError(f"{self.where}.{key} takes {listed(choices)}, not {value!r}.")
        return values

    def lengths(self, key: str, *counts: int) -> list[int]:
        items = self.items(key)
        values = [item for item in items if type(item) is int and 0 <= item <= LONGEST]
        if len(values) != len(items) or len(values) not in counts:
            wanted = f"{listed(map(str, counts))} whole numbers from 0 to {LONGEST}"
            raise ValueError(f"{self.where}.{key} should list {wanted}, not {items!r}.")
        return values

    def spot(self, key: str) -> Spot:
        return Spot(*self.lengths(key, 2, 3))

    def rect(self, key: str) -> Rect:
        rect = Rect(*self.lengths(key, 4))
        if rect.breadth <= 0:
            raise ValueError(f"{self.where}.{key} should give its lower corner, then its higher.")
        return rect

    def entries(self, key: str, keys: tuple[str, ...]) -> list["Entry"]:
        items = enumerate(self.items(key))
        return [Entry(item, f"{self.where}.{key}[{index}]", keys) for index, item in items]
