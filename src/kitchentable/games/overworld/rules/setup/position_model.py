"""What a position may hold. docs/python.md gives the format."""

# pydantic copies a mutable default for each instance.

from collections.abc import Mapping
from typing import Annotated

from pydantic import field_validator

from kitchentable.core.errors import CodedError
from kitchentable.core.validation import Model, between, validated
from kitchentable.games.overworld.rules.fighters import CHARGES, HEALTH, UNCHARGED
from kitchentable.games.overworld.rules.map.grid import CELLS
from kitchentable.games.overworld.rules.tables.biomes import BIOMES
from kitchentable.games.overworld.rules.tables.data_tables import DataTables
from kitchentable.games.overworld.rules.tables.field_types import (
    Amount,
    CardId,
    Effects,
    MonsterId,
    Positive,
    SiteId,
    known,
    known_keys,
)

DEFAULT_CELLS = (44, 45, 55, 54)  # By seat.

Cell = Annotated[int, between(CELLS[0], CELLS[-1])]
SupplyId = Annotated[str, known(table="supply")]


class ItemEntry(Model):
    card: SupplyId
    durability: int | None = None
    books: list[CardId] = []

    @classmethod
    def expanded(cls, data: object) -> object:
        return {"card": data} if isinstance(data, str) else data


class PlayerEntry(Model):
    cell: Cell | None = None
    health: Annotated[int, between(1, HEALTH)] = HEALTH
    extra: Amount = 0
    breath: int | None = None
    hand: list[CardId] = []
    loot: list[SupplyId] = []
    weapon: ItemEntry | None = None
    armour: ItemEntry | None = None
    offhand: ItemEntry | None = None
    charge: Annotated[str, known(CHARGES)] = UNCHARGED
    effects: Effects = {}


class BuildingEntry(Model):
    site: SiteId
    cell: Cell = DEFAULT_CELLS[0]
    monsters: list[MonsterId] | None = None
    """None for the site's own."""
    explored: bool = False


class Position(Model):
    players: list[PlayerEntry]
    biomes: Annotated[Mapping[str, list[Cell]], known_keys(BIOMES)] | None = {}
    """None for a generated map."""
    buildings: list[BuildingEntry] = []
    deck: list[CardId] = []
    discards: list[CardId] = []
    round: Positive = 1
    active: int = 0

    @field_validator("players")
    @classmethod
    def _two_to_four(cls, players: list[PlayerEntry]) -> list[PlayerEntry]:
        if not 2 <= len(players) <= len(DEFAULT_CELLS):
            raise CodedError("overworld.player_count", given=len(players))
        return players

    @field_validator("biomes", mode="before")
    @classmethod
    def _may_be_generated(cls, biomes: object) -> object:
        if biomes is None:
            raise CodedError("data.not_a_mapping", value="None")
        return None if biomes == "generated" else biomes


def validated_position(data: object, tables: DataTables) -> Position:
    ids = {name: getattr(tables, name) for name in ("cards", "supply", "monsters", "sites")}
    return validated(Position, data, "position", ids)
