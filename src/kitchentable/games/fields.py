"""Reading plain data that a person wrote, such as a position."""

from collections.abc import Mapping
from typing import TypeVar

from kitchentable.core.errors import listed

T = TypeVar("T")


class Fields:
    """One mapping of a position. An unknown key or a wrong value is an error that names it."""

    def __init__(self, data: object, where: str, keys: tuple[str, ...]) -> None:
        if not isinstance(data, Mapping):
            raise ValueError(f"{where} should be a mapping, not {data!r}.")
        for key in data:
            if key not in keys:
                raise ValueError(f"{where} has no {key!r}. It takes {listed(keys, 'and')}.")
        self.data = data
        self.where = where

    def get(self, key: str, default: T) -> T:
        value = self.data.get(key, default)
        if type(value) is not type(default):
            kind = type(default).__name__
            raise ValueError(f"{self.where}.{key} should be of type {kind}, not {value!r}.")
        return value

    def number(self, key: str, default: int, least: int, most: int) -> int:
        value = self.get(key, default)
        if not least <= value <= most:
            raise ValueError(f"{self.where}.{key} should be from {least} to {most}, not {value}.")
        return value

    def items(self, key: str) -> list[object]:
        empty: list[object] = []
        return self.get(key, empty)
