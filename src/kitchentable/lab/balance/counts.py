"""The counts behind a balance report, and what they say about each card.

Only counts are kept, so a long run takes no more memory than a short one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import fsum, sqrt
from typing import Literal, NamedTuple

from kitchentable.lab.intervals import Count, Estimate, Mean, around, gap, surely_under
from kitchentable.lab.playing import Outcome, Played
from kitchentable.lab.simulation import Tally
from kitchentable.lab.tracking import SeatStats

Flag = Literal["too strong", "too weak", "never played", "seldom played"]

LEAST_EACH_WAY = 5  # A deck says something of a card once it has so many games with and without it.
SUSPECT_EDGE = 0.15
SUSPECT_ERRORS = 2.5
UNPLAYED_RISK = 0.01  # The chance that luck alone makes any card of a report seldom played.
NEVER = 0.02
SELDOM = 0.25


class CardRow(NamedTuple):
    name: str
    drawn: int
    wins: Estimate | None
    """When drawn."""
    played: Estimate | None
    """When drawn."""
    edge: Estimate | None
    """What coming early adds to its deck's wins. It picks suspects, and flags no card."""
    flag: Flag | None


class Counts:
    def __init__(self, contestants: int) -> None:
        self.tally = Tally([0] * contestants)
        self.first_player = Count()
        """Of the games that somebody won."""
        self.turns = Counter[int]()
        self.length = Mean()
        self.decks: defaultdict[str, Count] = defaultdict(Count)
        self.meetings: defaultdict[tuple[str, str], Count] = defaultdict(Count)
        self.when_drawn: defaultdict[str, Count] = defaultdict(Count)
        self.when_early: defaultdict[tuple[str, str], Count] = defaultdict(Count)
        """By the card and the deck."""
        self.plays = Counter[str]()

    def add(self, outcome: Outcome) -> None:
        self.tally.add(outcome)
        if not isinstance(outcome, Played) or outcome.stats is None:
            return
        first, turns, seats = outcome.stats
        if first is not None and outcome.winners:
            self.first_player.add(seats[first].won)
        self.turns[turns] += 1
        self.length.add(turns)
        for seat, stats in enumerate(seats):
            self._add_seat(stats, {other.deck for at, other in enumerate(seats) if at != seat})

    def _add_seat(self, stats: SeatStats, rivals: set[str]) -> None:
        self.decks[stats.deck].add(stats.won)
        for rival in rivals:
            self.meetings[stats.deck, rival].add(stats.won)
        for card in stats.drawn:
            self.add_draw(card, stats)
        for card in stats.early:
            self.when_early[card, stats.deck].add(stats.won)

    def add_draw(self, card: str, stats: SeatStats) -> None:
        self.when_drawn[card].add(stats.won)
        self.plays[card] += card in stats.played

    def cards(self, also: Iterable[str] = ()) -> list[CardRow]:
        """Those that were drawn, and some others. The greatest edge comes first."""
        names, edges = {*self.when_drawn, *also}, self._edges()
        lines = []
        for card in names:
            wins, edge = self.when_drawn.get(card, Count()), edges.get(card)
            played = Count(self.plays[card], wins.tries)
            flag = _unplayed_flag(played, UNPLAYED_RISK / len(names))
            lines.append(
                CardRow(card, wins.tries, wins.rate, played.rate, edge and around(*edge), flag)
            )
        return sorted(lines, key=lambda line: (-line.edge.value if line.edge else 9, line.name))

    def suspects(self) -> list[str]:
        """The cards whose edge is worth a test, the least likely to be luck first."""
        found = sorted(
            (-abs(edge) / error, card)
            for card, (edge, error) in self._edges().items()
            if abs(edge) >= max(SUSPECT_EDGE, SUSPECT_ERRORS * error)
        )
        return [card for _, card in found]

    def _edges(self) -> dict[str, tuple[float, float]]:
        """Each with its standard error. A card of a strong deck wins often, so each is compared
        within its deck. A long game draws more, so only the top of the shuffle counts.
        """
        found: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
        for (card, deck), early in self.when_early.items():
            whole = self.decks[deck]
            late = Count(whole.hits - early.hits, whole.tries - early.tries)
            if min(early.tries, late.tries) >= LEAST_EACH_WAY:
                found[card].append(gap(early, late))
        return {card: _pooled(gaps) for card, gaps in found.items()}


def _pooled(gaps: list[tuple[float, float]]) -> tuple[float, float]:
    weight = fsum(1 / variance for _, variance in gaps)
    return fsum(value / variance for value, variance in gaps) / weight, sqrt(1 / weight)


def _unplayed_flag(played: Count, risk: float) -> Flag | None:
    if not surely_under(played, SELDOM, risk):
        return None
    return "never played" if played.hits <= NEVER * played.tries else "seldom played"
