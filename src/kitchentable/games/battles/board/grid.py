"""Finding the pieces near a spot, without looking at all the others."""

from __future__ import annotations

from itertools import compress
from operator import is_not

from kitchentable.games.battles.board.battlefield import Battlefield
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import Piece, gap

SQUARE = 64  # In millimetres.


class PieceGrid:
    """The pieces on the table at one moment, by the square of a grid that each stands in."""

    __slots__ = ("_around", "_squares", "_widest", "field", "pieces")

    def __init__(self, field: Battlefield) -> None:
        self.field = field
        self.pieces: list[Piece] = []
        self._squares: dict[tuple[int, int], tuple[int, ...]] = {}
        self._widest = 0
        self._around: dict[tuple[Spot, int, int], list[Piece]] = {}

    def after(self, field: Battlefield, pieces: list[Piece]) -> PieceGrid:
        """The grid for these pieces. What was known holds, but near those that changed."""
        if field is self.field and pieces == self.pieces:
            return self
        grid = PieceGrid(field)
        if field is self.field and len(pieces) == len(self.pieces):
            grid._squares, grid._around = self._squares.copy(), self._around.copy()
            grid._widest = self._widest
            changed = list(compress(pieces, map(is_not, pieces, self.pieces)))
            for piece in changed:
                grid._lift(self.pieces[piece.id])
        else:
            changed = pieces
        for piece in changed:
            grid._put(piece)
        grid.pieces = pieces.copy()
        return grid

    def near(self, spot: Spot, distance: int) -> list[Piece]:
        """By id: all whose bases come so near to it, and perhaps a few more."""
        x, y, _ = spot
        far, squares = distance + self._widest, self._squares
        rows = range((y - far) // SQUARE, (y + far) // SQUARE + 1)
        ids: list[int] = []
        for column in range((x - far) // SQUARE, (x + far) // SQUARE + 1):
            for row in rows:
                ids += squares.get((column, row), ())
        ids.sort()
        return [self.pieces[id] for id in ids]

    def around(self, piece: Piece, distance: int) -> list[Piece]:
        """By id: all within a distance of it as F1 measures, itself among them."""
        key = at, radius, _ = piece.at, piece.sheet.radius, distance
        if key not in self._around:
            self._around[key] = [
                other
                for other in self.near(at, radius + distance)
                if gap(other, piece) <= distance and not self.field.divides(other.at, at)
            ]
        return self._around[key]

    def _lift(self, piece: Piece) -> None:
        if not piece.on_table:
            return
        square = piece.at.x // SQUARE, piece.at.y // SQUARE
        self._squares[square] = tuple(id for id in self._squares[square] if id != piece.id)
        self._forget_near(piece)

    def _put(self, piece: Piece) -> None:
        if not piece.on_table:
            return
        square = piece.at.x // SQUARE, piece.at.y // SQUARE
        self._squares[square] = (*self._squares.get(square, ()), piece.id)
        self._widest = max(self._widest, piece.sheet.radius)
        self._forget_near(piece)

    def _forget_near(self, piece: Piece) -> None:
        for key in list(self._around):
            at, radius, distance = key
            if at.across(piece.at) <= radius + distance + piece.sheet.radius + 1:
                del self._around[key]
