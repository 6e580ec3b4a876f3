"""Hills, forests and rivers (F79), as the boxes and flat grounds that a battlefield is made of."""

from kitchentable.games.battles.board.battlefield import HILL, SLOPE, TREE, Solid
from kitchentable.games.battles.board.geometry import Rect

TERRACE_HEIGHT = 8
MOST_TERRACES = 3
LEAST_TOP = 60  # A terrace narrower than this would have no room for a gun.

TREE_HALF_WIDTH = 13
TREE_HEIGHT = 90
TREE_SPACING = 70  # A gun can stand between any two.
STAGGER = (0, 5, -4, 3, -5)


def terraces(hill: Rect) -> list[Solid]:
    """A hill rises in contours, like a wargamer's cardboard one."""
    rects = [hill.grown(-SLOPE * number) for number in range(MOST_TERRACES)]
    return [
        Solid(HILL, rect, 0, TERRACE_HEIGHT * (number + 1))
        for number, rect in enumerate(rects)
        if not number or rect.breadth >= LEAST_TOP
    ]


def trees(forest: Rect) -> list[Solid]:
    """Every other row is set off by half a space, so that no lane runs straight through."""
    x0, y0, x1, y1 = forest
    columns, rows = (max(int(side // TREE_SPACING), 1) for side in (x1 - x0, y1 - y0))
    found = []
    for column in range(columns):
        for row in range(rows):
            aside = TREE_SPACING / 4 * (column % 2 or -1) if rows > 1 else 0
            nudge = STAGGER[(2 * row + column) % len(STAGGER)]
            x = round(x0 + (x1 - x0) * (column + 0.5) / columns + nudge + 12 * (row % 2 or -1))
            y = round(y0 + (y1 - y0) * (row + 0.5) / rows + aside)
            trunk = Rect(x, y, x, y).grown(TREE_HALF_WIDTH)
            found.append(Solid(TREE, trunk, 0, TREE_HEIGHT))
    return found
