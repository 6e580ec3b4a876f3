"""Many games between bots, counted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from kitchentable.lab.crashes import Crash
from kitchentable.lab.match import Match
from kitchentable.lab.playing import Experiment, Outcome
from kitchentable.lab.workers import local, outcomes


@dataclass
class Tally:
    wins: list[int]
    games: int = 0
    """Those that came to an end."""
    draws: int = 0
    failures: int = 0
    decisions: int = 0
    reasons: Counter[str] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        if isinstance(outcome, Crash):
            self.failures += 1
            return
        self.games += 1
        self.draws += not outcome.winners
        self.decisions += outcome.decisions
        self.reasons[outcome.reason] += 1
        for contestant in outcome.winners:
            self.wins[contestant] += 1


def play_all(match: Match, games: int, workers: int = 1) -> Iterator[Outcome]:
    with local(workers) as pool:
        for (outcome,) in outcomes(Experiment((match,)), games, pool):
            yield outcome


def simulate(match: Match, games: int, workers: int = 1) -> Tally:
    """For our own measurements, which a game that raises must not pass unnoticed."""
    tally = Tally([0] * len(match.bots))
    for outcome in play_all(match, games, workers):
        if isinstance(outcome, Crash):
            raise RuntimeError(f"Game {outcome.number}, seed {outcome.seed}: {outcome.error}")
        tally.add(outcome)
    return tally
