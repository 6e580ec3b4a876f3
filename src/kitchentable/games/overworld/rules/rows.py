"""One row of a data table or one entry of a position, as a person wrote it."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from kitchentable.core.problems import unknown
from kitchentable.games.fields import Fields

T = TypeVar("T")

MOST = 99


class Row(Fields):
    def amount(self, key: str, default: int = 0, least: int = 0) -> int:
        if key not in self.data and default < least:
            raise ValueError(f"{self.where} lacks its {key}.")
        return self.number(key, default, least, MOST)

    def flag(self, key: str) -> bool:
        return self.get(key, False)

    def name(self) -> str:
        if not (name := self.get("name", "").strip()):
            raise ValueError(f"{self.where} lacks its name.")
        return name

    def id(self, key: str, known: Collection[str]) -> str:
        """One of the known ids, or "" if the key is left out."""
        return self.checked(key, self.data[key], known) if key in self.data else ""

    def ids(self, key: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(self.checked(key, value, known) for value in self.items(key))

    def find(self, key: str, table: Mapping[str, T]) -> T:
        if key not in self.data:
            raise ValueError(f"{self.where} lacks its {key}.")
        return table[self.id(key, table)]

    def counts(self, key: str, known: Collection[str]) -> dict[str, int]:
        return self.counted(key, self.data.get(key, {}), known)

    def counted(self, key: str, data: object, known: Collection[str]) -> dict[str, int]:
        """A number for each of some ids, in the order of the ids."""
        ids = [self.checked(key, id, known) for id in data] if isinstance(data, Mapping) else []
        row = Row(data, f"{self.where}.{key}", tuple(ids))
        return {id: row.amount(id, least=1) for id in sorted(ids)}

    def rows(self, key: str, keys: tuple[str, ...]) -> list["Row"]:
        return [Row(row, f"{self.where}.{key}[{n}]", keys) for n, row in enumerate(self.items(key))]

    def checked(self, key: str, value: object, known: Collection[str]) -> str:
        if not isinstance(value, str) or value not in known:
            raise ValueError(f"{self.where}.{key}: {unknown('id', str(value), list(known))}")
        return value
