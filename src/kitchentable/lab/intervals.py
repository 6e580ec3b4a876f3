"""Estimates, each with the interval that it is 95% sure to lie in, unless a risk is given."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from math import exp, fsum, log, sqrt
from typing import NamedTuple

Z_95 = 1.96
STAKES = (0.05, 0.15, 0.3, 0.5, 0.7, 0.9)  # Shares of a purse. Small ones find small gaps.
STEPS = 1000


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


def interval(wins: int, games: int, z: float = Z_95) -> tuple[float, float]:
    """Wilson's, for a rate."""
    rate, pull = wins / games, z**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = z * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def gap(one: Count, other: Count) -> tuple[float, float]:
    """One rate less another, with the variance that it would have if the two were the same.

    A variance from each one's own rate would take ten losses in ten games for a sure thing.
    """
    rate = (one.hits + other.hits + 1) / (one.tries + other.tries + 2)
    variance = rate * (1 - rate) * (1 / one.tries + 1 / other.tries)
    return one.hits / one.tries - other.hits / other.tries, variance


def surely_under(count: Count, rate: float, risk: float) -> bool:
    """By Chernoff's bound, which holds however few the tries and however small the risk."""
    if count.hits >= rate * count.tries:
        return False
    sides = (count.hits, rate), (count.tries - count.hits, 1 - rate)
    return fsum(n * log(n / (count.tries * share)) for n, share in sides if n) >= -log(risk)


@lru_cache(maxsize=4096)
def mean_change(ups: int, level: int, downs: int, risk: float) -> Estimate:
    """The mean of changes of 1, 0 and -1, with a confidence sequence around it.

    That is an interval which may be looked at after every change, and still misses the true mean
    at any time with a chance of at most `risk`.
    """
    low, high = _least_mean(ups, level, downs, risk / 2), -_least_mean(downs, level, ups, risk / 2)
    return Estimate((ups - downs) / (ups + level + downs), low, high)


def _least_mean(ups: int, level: int, downs: int, risk: float) -> float:
    """A mean is ruled out once bets that would be fair at it have multiplied a purse by 1 / risk.

    By Ville's inequality, fair bets ever do that with a chance of at most `risk`.
    """

    def stands(step: int) -> bool:
        odds = STEPS / step  # One over the mean plus one.
        logs = [
            ups * log(1 - stake + 2 * stake * odds)
            + level * log(1 - stake + stake * odds)
            + downs * log(1 - stake)
            for stake in STAKES
        ]
        most = max(logs)
        return most + log(fsum(exp(each - most) for each in logs) / len(logs)) < -log(risk)

    return bisect_left(range(1, 2 * STEPS), True, key=stands) / STEPS - 1


def win_rate(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"
