"""Each enemy creature within 2 cells of this, in the front row, or next to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.grammar.counters import russian_mark
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, NOMINATIVE
from kitchentable.cards.language.selectors import THIS, Allegiance, Selector
from kitchentable.cards.language.tree import CHANGES_CELL
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.other_than import check_reference
from kitchentable.effects.grid.field import (
    OFF_GRID,
    cell_of,
    field_of,
    forwards,
    in_cells,
    last_stride,
    of_cells,
    offset,
)
from kitchentable.effects.grid.marks import marked
from kitchentable.effects.grid.positions import WORDS, Relation
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.selectors import matching
from kitchentable.effects.state import CardState

ROWS: Final = ("front row", "middle row", "back row")
FACING: Final = {"opposite": (1, 0), "behind": (-1, 0), "left": (0, -1), "right": (0, 1)}
"""In rows and columns, for a card of the first seat."""


@dataclass(frozen=True)
class Placed(Filter):
    """It describes an empty cell as well as a creature. A flyer is in no place."""

    relation: Relation
    card: Selector | None = None
    """What it is reckoned from, unless that is the field itself."""
    cells: int = 0
    side: Allegiance = ""
    """Whose row or half. With none, it is that of the creature's own player."""
    name: str = ""
    """Of the mark on its cell."""

    def english(self, say: Wording, plural: bool) -> str:
        own = ("their own" if plural else "its own") if self.relation == "half" else "the"
        whose = {"friendly": "your", "enemy": "the enemy", "": own}[self.side]
        card = say.selector(self.card) if self.card else ""
        if card == "it" and self.relation in ("row", "column"):
            return f"in its {self.relation}"
        mark = counted(1, self.name)
        words = WORDS[self.relation][0]
        return words.format(
            card=card, cells=in_cells(self.cells), whose=whose, mark=mark, n=self.cells
        )

    def russian(self, say: RussianWording, plural: bool) -> str:
        case = (
            NOMINATIVE
            if self.relation.startswith("same") or "vacated" in self.relation
            else GENITIVE
        )
        card = say.selector(self.card, case) if self.card else ""
        owners = {"friendly": "вашем ", "enemy": "вражеском ", "": ""}
        if self.relation == "half":
            owners = {"friendly": "вашей", "enemy": "вражеской", "": "своей"}
        words, mark = WORDS[self.relation][1], russian_mark(self.name)
        return words.format(
            card=card, mark=mark, cells=of_cells(self.cells), whose=owners[self.side], n=self.cells
        )

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if self.card and self.card.nouns:
            checker.refuse(Reason("grid.choose_first", words=excerpt(words)))
        elif self.card and self.card != THIS:
            check_reference(checker, self.card, words)
        if self.relation in ("within", "at", "amid") and not self.cells:
            checker.does_nothing(words)
        if self.relation == "chosen" and not any(one.chooses_cells for one in checker.done):
            checker.refuse(Reason("grid.no_cells", words=excerpt(words)))

    def covers(self, state: CardState, context: Context, cell: int, seat: int) -> bool:
        """Whether it is true of a cell, for a creature of some seat."""
        if cell == OFF_GRID:
            return False
        if self.card:
            return any(self._lies(state, context, id, cell) for id in self._cards(context))
        if self.relation in ("chosen", "marked"):
            return cell in (marked(state, self.name) if self.name else context.memory.cells)
        grid = field_of(state).grid
        if self.relation == "by marked":
            return any(grid.adjacent(cell, one) for one in marked(state, self.name))
        if self.relation == "amid":
            own = [one for one in state.pieces.values() if one.seat == context.seat]
            near = [one for one in own if grid.adjacent(cell, cell_of(state, one.id))]
            return sum([one.kind in one.card.vocabulary.summoned for one in near]) >= self.cells
        if self.relation in ("edge", "inner"):
            return (grid.around[cell].bit_count() < 8) is (self.relation == "edge")
        if self.relation == "corner":
            return bool(grid.around[cell].bit_count() == 3)
        if self.relation == "outer column":
            return bool(grid.offset(cell) == grid.columns // 2)
        if self.relation == "centre":
            return not grid.offset(cell)
        owner = {"friendly": context.seat, "enemy": 1 - context.seat, "": seat}[self.side]
        depth: int = grid.depth(owner, cell)
        return depth >= 0 if self.relation == "half" else depth == ROWS.index(self.relation)

    def _cards(self, context: Context) -> tuple[int, ...]:
        assert self.card
        return (context.source,) if self.card == THIS else meant_by(self.card, context)

    def _lies(self, state: CardState, context: Context, id: int, cell: int) -> bool:
        start, relation = cell_of(state, id), self.relation
        if "vacated" in relation:
            stride = last_stride(state, id)
            start = stride.start if stride else OFF_GRID
            relation = "on" if relation == "vacated" else "next to"
        if start == OFF_GRID:
            return False
        rows, columns = offset(state, start, cell)
        steps = abs(rows) + abs(columns)
        if relation in FACING:
            way = forwards(next((one.seat for one in last_known(state, (id,))), context.seat))
            return (rows * way, columns * way) == FACING[relation]
        if relation == "beside":
            return (rows, abs(columns)) == (0, 1)
        if not steps:
            return relation in ("on", "near", "row", "column")
        if relation.endswith(("row", "column")):
            return not (rows if relation.endswith("row") else columns)
        if relation in ("within", "at"):
            return steps == self.cells or (steps < self.cells and relation == "within")
        if relation == "diagonal":
            return abs(rows) == abs(columns) == 1
        return relation == "nearest" or (
            relation in ("next to", "near") and max(abs(rows), abs(columns)) < 2
        )

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return self.covers(state, context, cell_of(state, piece.id), piece.seat)

    def admits_among(self, state: CardState, context: Context, piece: Piece, group: Any) -> bool:
        fits = self.admits(state, context, piece)
        if not fits or self.relation != "nearest":
            return fits
        rivals = without_filters(replace(group, pick="each"), _is_nearest)
        others = matching(state, rivals, context.seat, context.source, False, context)
        cells = [cell_of(state, one.id) for one in others if self.admits(state, context, one)]
        return cell_of(state, piece.id) in self.nearest(state, context, cells)

    def nearest(self, state: CardState, context: Context, cells: list[int]) -> list[int]:
        """Of some that it covers."""
        starts = [cell_of(state, id) for id in self._cards(context)]
        distance = field_of(state).grid.distance
        steps = [min([distance[one][cell] for one in starts if one != OFF_GRID]) for cell in cells]
        return [cell for cell, far in zip(cells, steps, strict=True) if far == min(steps)]

    @property
    def needs_play(self) -> bool:
        return True

    @property
    def recalls(self) -> tuple[str, ...]:
        return (CHANGES_CELL,) if "vacated" in self.relation else ()

    @property
    def looks_back(self) -> bool:
        """Which way a card faced, if it has died."""
        return self.relation in FACING


CHOSEN_CELLS: Final = Placed("chosen")
NEXT_TO_THIS: Final = Placed("next to", THIS)


def _is_nearest(one: Filter) -> bool:
    return isinstance(one, Placed) and one.relation == "nearest"


def without_filters(selector: Selector, unwanted: Any) -> Selector:
    filters = tuple([one for one in selector.filters if not unwanted(one)])
    members = tuple([without_filters(one, unwanted) for one in selector.members])
    return replace(selector, filters=filters, members=members)
