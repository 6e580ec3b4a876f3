"""Estimates, each with the interval that it is 95% sure to lie in."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

Z_95 = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(slots=True)
class Count:
    hits: int = 0
    tries: int = 0

    def add(self, hit: bool) -> None:
        self.hits += hit
        self.tries += 1

    @property
    def rate(self) -> Estimate | None:
        if not self.tries:
            return None
        return Estimate(self.hits / self.tries, *interval(self.hits, self.tries))


@dataclass(slots=True)
class Mean:
    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def estimate(self) -> Estimate | None:
        if self.count < 2:
            return None
        mean = self.total / self.count
        variance = max(self.squares - self.total * mean, 0) / (self.count - 1)
        return around(mean, sqrt(variance / self.count))


def around(value: float, error: float) -> Estimate:
    return Estimate(value, value - Z_95 * error, value + Z_95 * error)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, for a rate."""
    rate, pull = wins / games, Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def gap(one: Count, other: Count) -> tuple[float, float]:
    """One rate less another, with Agresti and Caffo's variance, which holds for few games."""
    variance = 0.0
    for count in (one, other):
        rate = (count.hits + 1) / (count.tries + 2)
        variance += rate * (1 - rate) / (count.tries + 2)
    return one.hits / one.tries - other.hits / other.tries, variance


def win_rate(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"
