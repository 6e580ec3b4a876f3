"""Many games between bots. Each depends on the seed and its number alone, not on who plays it."""

import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from math import sqrt
from multiprocessing import get_context
from typing import NamedTuple

from kitchentable.bots import bot
from kitchentable.core.game import Game
from kitchentable.games import new_game

MOST_IN_A_BATCH = 20
Z_95 = 1.96


@dataclass(frozen=True)
class Match:
    """A contestant is a bot and, if decks are named, the deck in the same place of the list."""

    game: str
    bots: tuple[str, ...]
    seed: int
    options: Mapping[str, object] = field(default_factory=dict)
    decks: tuple[str, ...] = ()

    def seating(self, number: int) -> list[int]:
        """The contestant in each seat. They move round by one each game."""
        return [(seat + number) % len(self.bots) for seat in range(len(self.bots))]

    def start(self, number: int) -> Game:
        options = dict(self.options)
        if self.decks:
            options["decks"] = [self.decks[contestant] for contestant in self.seating(number)]
        # One deal lasts a full rotation, so that each contestant plays it from each seat.
        return new_game(self.game, self.seed_for(number // len(self.bots), "deal"), **options)

    def seed_for(self, number: int, purpose: str) -> int:
        digest = blake2b(f"{self.seed} {number} {purpose}".encode(), digest_size=8).digest()
        return int.from_bytes(digest, "little")

    def check(self) -> None:
        """Raise now, once, what every game would raise."""
        for name in self.bots:
            bot(name)
        if self.decks and len(self.decks) != len(self.bots):
            raise ValueError(f"Name {len(self.bots)} decks, one for each bot, or none.")
        players = new_game(self.game, 0, **self.options).players
        if players != len(self.bots):
            raise ValueError(f"This game has {players} seats, so name {players} bots.")
        self.start(0)


class Played(NamedTuple):
    winners: tuple[int, ...]
    """Contestants, not seats."""
    reason: str
    decisions: int


@dataclass
class Tally:
    wins: list[int]
    games: int = 0
    draws: int = 0
    decisions: int = 0
    reasons: Counter[str] = field(default_factory=Counter)

    def add(self, played: Played) -> None:
        self.games += 1
        self.draws += not played.winners
        self.decisions += played.decisions
        self.reasons[played.reason] += 1
        for contestant in played.winners:
            self.wins[contestant] += 1


def play(match: Match, number: int) -> Played:
    game, seating = match.start(number), match.seating(number)
    players = [bot(match.bots[who], match.seed_for(number, f"bot {who}")) for who in seating]
    decisions = 0
    while game.result is None:
        game.apply(players[game.to_move].choose(game))
        decisions += 1
    winners = tuple(seating[seat] for seat in game.result.winners)
    return Played(winners, game.result.reason, decisions)


def play_all(match: Match, games: int, workers: int = 1) -> Iterator[Played]:
    """Each game's outcome, in order."""
    if workers == 1:
        yield from map(partial(play, match), range(games))
        return
    batch = max(1, min(MOST_IN_A_BATCH, games // (workers * 8)))
    # Ctrl-C is for the parent to handle.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(workers, games), get_context("spawn"), deaf)
    try:
        yield from pool.map(partial(play, match), range(games), chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(match: Match, games: int, workers: int = 1) -> Tally:
    tally = Tally([0] * len(match.bots))
    for played in play_all(match, games, workers):
        tally.add(played)
    return tally


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    rate, pull = wins / games, Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def win_rate(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"
