"""An A/B test of one card against a plain stand-in, and which card's pairs are played next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from heapq import heapify, heapreplace
from math import log, sqrt
from typing import Literal

from kitchentable.lab.intervals import Estimate, mean_change

Verdict = Literal["too strong", "too weak", "fair", "not broken", "too few games", "no deck"]

GREAT_GAIN = 0.15
BREAKING_GAIN = 0.3
MOST_TRIES = 2000
TRIES_TO_DRAW = 8  # Whatever the budget, each card gets so many tries at its first pair.
SUSPECTS_PAIRS = 10
LEAST_ROUND = 8
ROUND_SHARE = 0.2  # Of the tries so far. A long run has few rounds, so workers seldom wait.


@dataclass
class CardTest:
    card: str
    risk: float
    """The chance that its interval ever misses the true gain, however often it is looked at."""
    own: bool = True
    """Or else it is a bundled card whose edge has made it a suspect."""
    tries: int = 0
    changes: Counter[int] = field(default_factory=Counter)
    """For each pair: 1 if only the card won, -1 if only its stand-in did, and else 0."""
    no_deck: bool = False

    @property
    def pairs(self) -> int:
        return self.changes.total()

    @property
    def gain(self) -> Estimate | None:
        changes = self.changes
        return mean_change(changes[1], changes[0], changes[-1], self.risk) if self.pairs else None

    @property
    def verdict(self) -> Verdict:
        if not (gain := self.gain):
            return "no deck" if self.no_deck else "too few games"
        if gain.low > GREAT_GAIN:
            return "too strong"
        if gain.high < -GREAT_GAIN:
            return "too weak"
        reach = max(gain.high, -gain.low)
        if reach <= GREAT_GAIN:
            return "fair"
        return "not broken" if reach <= BREAKING_GAIN else "too few games"

    def is_over(self, budget: int) -> bool:
        if not self.own and self.pairs >= SUSPECTS_PAIRS and not self._heads_for_a_flag(budget):
            return True
        return self.tries >= MOST_TRIES or self.verdict not in ("not broken", "too few games")

    def _heads_for_a_flag(self, budget: int) -> bool:
        """Whether it would get one, if its pairs went on as they have begun."""
        scale = min(budget, MOST_TRIES) / self.pairs
        changes = Counter({change: round(scale * n) for change, n in self.changes.items()})
        return replace(self, changes=changes).verdict in ("too strong", "too weak")

    @property
    def size(self) -> float:
        return abs(self.changes[1] - self.changes[-1]) / max(self.pairs, 1)


def next_round(tests: Sequence[CardTest], budget: int) -> list[tuple[str, int]]:
    """The cards to try next, each with the number of its pair. None when there is no more to do."""
    going = [test for test in tests if not test.is_over(budget)]
    if unplayed := [test for test in going if not test.pairs and test.tries < TRIES_TO_DRAW]:
        return [(test.card, test.tries) for test in unplayed]
    spent = sum(test.tries for test in tests)
    room = min(budget - spent, max(LEAST_ROUND, int(ROUND_SHARE * spent)))
    if not going or room <= 0:
        return []

    def entry(place: int, tries: int) -> tuple[float, int, int]:
        """The card that might be furthest from plain comes first, as with a bandit's UCB."""
        return -going[place].size - sqrt(log(spent + 1) / (2 * tries)), place, tries

    queue = [entry(place, test.tries) for place, test in enumerate(going)]
    heapify(queue)
    wanted = []
    for _ in range(room):
        _, place, tries = queue[0]
        heapreplace(queue, entry(place, tries + 1))
        wanted.append((going[place].card, tries))
    return wanted
