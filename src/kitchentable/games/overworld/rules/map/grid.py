"""The cells of the map, numbered row by row from the top left (O1, O4)."""

SIZE = 10
CELLS = range(SIZE * SIZE)

DISTANCE = [[abs(a % SIZE - b % SIZE) + abs(a // SIZE - b // SIZE) for b in CELLS] for a in CELLS]
NEIGHBOURS = [[b for b in CELLS if DISTANCE[a][b] == 1] for a in CELLS]
# How many rings of cells lie between each and the edge.
DEPTH = [min(min(n, SIZE - 1 - n) for n in divmod(cell, SIZE)) for cell in CELLS]


def name_of(cell: int) -> str:
    row, column = divmod(cell, SIZE)
    return f"{chr(ord('A') + column)}{row + 1}"


def within(cell: int, distance: int) -> list[int]:
    return [other for other, gap in enumerate(DISTANCE[cell]) if 0 < gap <= distance]


def ways_away(source: int, cell: int) -> list[int]:
    """O15: the step that leads straight away along the longer axis, or both if they are equal."""
    across, down = cell % SIZE - source % SIZE, cell // SIZE - source // SIZE
    ways = []
    if abs(across) >= abs(down):
        ways.append(1 if across > 0 else -1)
    if abs(down) >= abs(across):
        ways.append(SIZE if down > 0 else -SIZE)
    return ways
