"""The closing of the world (O6)."""

from kitchentable.games.overworld.rules.map.grid import DEPTH

FIRST_CLOSING = 20
ROUNDS_A_RING = 3
LAST_RING = max(DEPTH)
DAMAGE = 4
SHOWDOWN = FIRST_CLOSING
EXHAUSTION = 40


def ring(round: int) -> int:
    """How many rings of cells are outside the border."""
    return (
        0 if round < FIRST_CLOSING else min(LAST_RING, (round - FIRST_CLOSING) // ROUNDS_A_RING + 1)
    )


def closes_in(round: int) -> int | None:
    """The rounds until it next moves, if it will."""
    closed = ring(round)
    return None if closed == LAST_RING else FIRST_CLOSING + closed * ROUNDS_A_RING - round


def is_outside(cell: int, round: int) -> bool:
    return DEPTH[cell] < ring(round)


def free_attacks(round: int) -> int:
    """Those of a turn that take no Attack card."""
    return (round >= SHOWDOWN) + (ring(round) == LAST_RING)


def exhaustion(round: int) -> int:
    return max(0, round - EXHAUSTION + 1)
