"""Playing a match's games. This is the part that runs on every worker."""

import time
from threading import Lock
from typing import NamedTuple, Protocol

from kitchentable.core.steps import Action
from kitchentable.lab.crashes import Crash, crash_of
from kitchentable.lab.match import Match
from kitchentable.lab.players import player
from kitchentable.lab.tracking import GameStats, Tracker

# A cluster's worker may have many threads. Games share caches, and would gain nothing from them.
_ONE_AT_A_TIME = Lock()


class Played(NamedTuple):
    winners: tuple[int, ...]
    """Contestants, not seats."""
    reason: str
    decisions: int
    stats: GameStats | None = None


Outcome = Played | Crash


class Series(Protocol):
    """Numbered games, each of which is the same wherever it is played."""

    def play(self, number: int, /) -> tuple[Outcome, ...]: ...


class Experiment(NamedTuple):
    """One match, or two that differ only in their cards and are played on the same seeds."""

    matches: tuple[Match, ...]
    track: bool = False

    def play(self, number: int) -> tuple[Outcome, ...]:
        return tuple(play(match, number, self.track) for match in self.matches)


class Batch(NamedTuple):
    outcomes: list[tuple[Outcome, ...]]
    """For each number of a series."""
    seconds: float


def play(match: Match, number: int, track: bool = False) -> Outcome:
    actions: list[Action] = []
    try:
        game = match.start(number)
        players = [player(name, seed) for name, seed in match.players_in(number)]
        tracker = Tracker(game, [label for label, _ in match.decks_in(number)]) if track else None
        while game.result is None:
            action = players[game.to_move].choose(game)
            actions.append(action)
            (tracker or game).apply(action)
    except Exception as error:
        return crash_of(match, number, actions, error)
    winners, seating = game.result.winners, match.seating(number)
    stats = tracker.stats(winners) if tracker else None
    return Played(tuple(seating[seat] for seat in winners), game.result.reason, len(actions), stats)


def play_batch(series: Series, numbers: range) -> Batch:
    with _ONE_AT_A_TIME:
        began = time.monotonic()
        outcomes = [series.play(number) for number in numbers]
        return Batch(outcomes, time.monotonic() - began)
