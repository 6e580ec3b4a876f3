"""The field (B9, B10, B12). A cell is a number, and a set of cells is a mask of their bits."""

from collections.abc import Iterable
from functools import lru_cache

FULL, MINI = SIZES = ("full", "mini")
ROWS = 6
OWN_ROWS = 3
OFF_GRID = -1
LETTERS = "ABCDE"


def mask_of(cells: Iterable[int]) -> int:
    return sum({1 << cell for cell in cells})


@lru_cache(maxsize=1 << 14)
def cells_in(mask: int) -> tuple[int, ...]:
    return tuple([cell for cell in range(mask.bit_length()) if mask >> cell & 1])


class Grid:
    """Seat 0 has the first three rows."""

    def __init__(self, columns: int) -> None:
        self.columns = columns
        self.cells = cells = range(columns * ROWS)
        places = [divmod(cell, columns) for cell in cells]
        gaps = [[(abs(r - row), abs(c - column)) for r, c in places] for row, column in places]
        self.distance = [[sum(gap) for gap in row] for row in gaps]
        """In orthogonal steps."""
        self.steps = [mask_of(c for c in cells if row[c] == 1) for row in self.distance]
        self.around = [*(mask_of(c for c in cells if max(row[c]) == 1) for row in gaps), 0]
        """The eight neighbours of each cell. The last entry is OFF_GRID's, which has none."""
        self.far_end = [mask_of(c for c in cells if row[c] == (0, columns - 1)) for row in gaps]
        """For a cell at one end of its row, that at the other."""
        self.names = [f"{LETTERS[column]}{row + 1}" for row, column in places]

    def adjacent(self, one: int, other: int) -> bool:
        return other != OFF_GRID and bool(self.around[one] >> other & 1)

    def reach(self, cell: int, moves: int, occupied: int) -> int:
        """B14. The cells that so many moves can get to."""
        steps = self.steps
        reached = edge = steps[cell] & ~occupied
        while moves > 1 and edge:
            moves -= 1
            beyond = 0
            for last in cells_in(edge):
                beyond |= steps[last]
            edge = beyond & ~occupied & ~reached
            reached |= edge
        return reached

    def path(self, start: int, end: int, occupied: int) -> list[int]:
        """A shortest way to a cell that can be reached, without its start."""
        if self.steps[start] >> end & 1:
            return [end]
        ways: dict[int, list[int]] = {start: []}
        queue = [start]
        for cell in queue:
            for step in cells_in(self.steps[cell] & ~occupied):
                if step not in ways:
                    ways[step] = [*ways[cell], step]
                    queue.append(step)
            if end in ways:
                break
        return ways[end]

    def depth(self, seat: int, cell: int) -> int:
        """A cell's row as a seat counts its own: 0 is the front, and 2 the back."""
        row = cell // self.columns
        return row - OWN_ROWS if seat else OWN_ROWS - 1 - row

    def home(self, seat: int) -> list[int]:
        return [cell for cell in self.cells if 0 <= self.depth(seat, cell) < OWN_ROWS]

    def offset(self, cell: int) -> int:
        """How far a cell is from the middle column."""
        return abs(cell % self.columns - self.columns // 2)


GRIDS = {FULL: Grid(5), MINI: Grid(3)}


@lru_cache(maxsize=128)
def allotment(grid: Grid, seat: int, first: bool, cards: int) -> tuple[tuple[int, int], ...]:
    """B10. Groups of cells in the order that they fill, and how many cards of a squad each takes.

    The mini field has no edge columns, so all of it is one group (B12).
    """

    def rank(cell: int) -> int:
        front = grid.depth(seat, cell) == 0
        if grid.offset(cell) <= 1 or (front and not first):
            return 0
        return 2 if front else 1

    groups = []
    for wanted in range(3):
        cells = [cell for cell in grid.home(seat) if rank(cell) == wanted]
        if share := min(cards, len(cells)):
            groups.append((mask_of(cells), share))
            cards -= share
    return tuple(groups)
