"""Marks on cells (B46). Each is a `Lasting` on the leader of the player who made it."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from kitchentable.effects.data.pieces import Lasting
from kitchentable.effects.state import CardState

BONFIRE: Final = "bonfire"
ROT: Final = "rot"
WALL_OF_FIRE: Final = "firewall"
WHIRLWIND: Final = "whirlwind"


class CellMark(NamedTuple):
    cell: int
    name: str
    lasting: Lasting


def marks_on_cells(state: CardState) -> Iterator[CellMark]:
    for seat in range(state.players):
        for lasting in state.pieces[seat].lasting:
            if name := lasting.context.effects[0].cell_mark:
                for cell in lasting.context.memory.cells:
                    yield CellMark(cell, name, lasting)


def marked(state: CardState, name: str) -> list[int]:
    return [one.cell for one in marks_on_cells(state) if one.name == name]
