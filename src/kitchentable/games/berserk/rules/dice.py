"""The dice of an attack (B17-B19). A blow is an index into a creature's strengths, or MISS."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import Literal, NamedTuple

from kitchentable.cards.language.timing.attacks import strength_of as strength_of

OLD, NEW = DICE_RULES = ("old", "new")
FACES = 6
ROLLS = FACES * FACES

Strength = Literal["weak", "medium", "strong", "none"]
WEAK, MEDIUM, STRONG, MISS = range(4)
WORDS: tuple[Strength, ...] = ("weak", "medium", "strong", "none")


class Blows(NamedTuple):
    deals: int
    """The attacker's."""
    takes: int
    """The answer to it."""


class Row(NamedTuple):
    blows: Blows
    weakened: Blows | None = None
    attackers_choice: bool = True

    def result(self, weakened: bool) -> Blows:
        return self.weakened if weakened and self.weakened else self.blows


OLD_TABLE = (
    Row(Blows(STRONG, MISS)),
    Row(Blows(STRONG, WEAK), Blows(MEDIUM, MISS)),
    Row(Blows(MEDIUM, MISS)),
    Row(Blows(MEDIUM, WEAK), Blows(WEAK, MISS)),
    Row(Blows(WEAK, MISS)),
    Row(Blows(MISS, WEAK)),
    Row(Blows(MISS, MISS)),
    Row(Blows(WEAK, MEDIUM), Blows(MISS, WEAK), attackers_choice=False),
    Row(Blows(MISS, MEDIUM)),
)
TABLES = {OLD: OLD_TABLE, NEW: tuple(Row(row.weakened or row.blows) for row in OLD_TABLE)}
ROW_OF_DIFFERENCE = {5: 0, 4: 1, 3: 2, 2: 3, 1: 4, 0: 4, -1: 4, -2: 6, -3: 5, -4: 7, -5: 8}
HIGH_TIE = 5


def faces(roll: int) -> tuple[int, int]:
    """The two dice that one of the ROLLS stands for. Where one die is thrown, it is the first."""
    return roll // FACES + 1, roll % FACES + 1


def row_of(total: int, other_total: int) -> int:
    """B18. The row of the table, for the attacker's die and the defender's with their bonuses."""
    if total == other_total >= HIGH_TIE:
        return ROW_OF_DIFFERENCE[-3]
    return ROW_OF_DIFFERENCE[max(-5, min(total - other_total, 5))]


@cache
def odds_of_rows(rules: str, bonus: int, other_bonus: int) -> tuple[tuple[Row, float], ...]:
    rows = Counter(row_of(a + bonus, b + other_bonus) for a, b in map(faces, range(ROLLS)))
    return tuple((TABLES[rules][row], count / ROLLS) for row, count in sorted(rows.items()))


@cache
def odds_of_strengths(bonus: int) -> tuple[float, ...]:
    strengths = [strength_of(face + bonus) for face in range(1, FACES + 1)]
    return tuple(strengths.count(strength) / FACES for strength in (WEAK, MEDIUM, STRONG))
