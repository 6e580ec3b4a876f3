"""The counts behind a balance report, and what they say about each card.

Only counts are kept, so a long run takes no more memory than a short one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist, median
from typing import Literal, NamedTuple

from kitchentable.lab.intervals import Count, Estimate, Mean, around, gap, interval
from kitchentable.lab.playing import Outcome, Played
from kitchentable.lab.simulation import Tally
from kitchentable.lab.watching import Part

Flag = Literal["too strong", "too weak", "never played", "seldom played"]

LEAST_EACH_WAY = 5  # A deck says something of a card once it has so many games with and without it.
GREAT_EDGE = 0.15
FALSE_ALARMS = 0.05  # The chance that a report flags any card by luck alone.
LEAST_DRAWN = 20
NEVER = 0.02
SELDOM = 0.25


class CardLine(NamedTuple):
    name: str
    drawn: int
    wins: Estimate | None
    """When drawn."""
    played: Estimate | None
    """When drawn."""
    edge: Estimate | None
    """What drawing it adds to its deck's wins, beyond what that deck's middling card adds."""
    flag: Flag | None


class Ledger:
    def __init__(self, contestants: int) -> None:
        self.tally = Tally([0] * contestants)
        self.first_player = Count()
        """Of the games that somebody won."""
        self.turns = Counter[int]()
        self.length = Mean()
        self.decks: defaultdict[str, Count] = defaultdict(Count)
        self.meetings: defaultdict[tuple[str, str], Count] = defaultdict(Count)
        self.when_drawn: defaultdict[tuple[str, str], Count] = defaultdict(Count)
        """By the card and the deck."""
        self.plays = Counter[str]()

    def add(self, outcome: Outcome) -> None:
        self.tally.add(outcome)
        if not isinstance(outcome, Played) or outcome.watched is None:
            return
        first, turns, parts = outcome.watched
        if first is not None and outcome.winners:
            self.first_player.add(parts[first].won)
        self.turns[turns] += 1
        self.length.add(turns)
        for seat, part in enumerate(parts):
            self._add_part(part, {other.deck for at, other in enumerate(parts) if at != seat})

    def _add_part(self, part: Part, rivals: set[str]) -> None:
        self.decks[part.deck].add(part.won)
        for rival in rivals:
            self.meetings[part.deck, rival].add(part.won)
        for card in part.drawn:
            self.when_drawn[card, part.deck].add(part.won)
        self.plays.update(part.played & part.drawn)

    def cards(self) -> list[CardLine]:
        """The greatest edge first."""
        wins: defaultdict[str, Count] = defaultdict(Count)
        for (card, _), count in self.when_drawn.items():
            wins[card].hits += count.hits
            wins[card].tries += count.tries
        edges = self._edges()
        # Among a hundred cards, five would stand out at 95% by luck. So the bar rises with them.
        bar = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(len(edges), 1))
        lines = []
        for card, count in wins.items():
            played, edge = Count(self.plays[card], count.tries), edges.get(card)
            flag = _flag(played, edge, bar)
            lines.append(
                CardLine(card, count.tries, count.rate, played.rate, edge and around(*edge), flag)
            )
        return sorted(lines, key=lambda line: (-line.edge.value if line.edge else 9, line.name))

    def _edges(self) -> dict[str, tuple[float, float]]:
        """Each with its standard error.

        A card of a strong deck wins often, and so does any card of a deck that wins long games, in
        which more is drawn. So a card is compared within its deck, and with that deck's median.
        """
        by_deck: defaultdict[str, dict[str, tuple[float, float]]] = defaultdict(dict)
        for (card, deck), drawn in sorted(self.when_drawn.items()):
            whole = self.decks[deck]
            missed = Count(whole.hits - drawn.hits, whole.tries - drawn.tries)
            if min(drawn.tries, missed.tries) >= LEAST_EACH_WAY:
                by_deck[deck][card] = gap(drawn, missed)
        found: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
        for gaps in by_deck.values():
            middling = median(value for value, _ in gaps.values())
            for card, (value, variance) in gaps.items():
                found[card].append((value - middling, variance))
        return {card: _pooled(gaps) for card, gaps in found.items()}


def _pooled(gaps: Iterable[tuple[float, float]]) -> tuple[float, float]:
    gaps = list(gaps)
    weight = sum(1 / variance for _, variance in gaps)
    return sum(value / variance for value, variance in gaps) / weight, sqrt(1 / weight)


def _flag(played: Count, edge: tuple[float, float] | None, bar: float) -> Flag | None:
    if played.tries >= LEAST_DRAWN and played.hits <= NEVER * played.tries:
        return "never played"
    if edge and played.tries >= LEAST_DRAWN and abs(edge[0]) >= max(GREAT_EDGE, bar * edge[1]):
        return "too strong" if edge[0] > 0 else "too weak"
    if played.tries >= LEAST_DRAWN and interval(played.hits, played.tries)[1] < SELDOM:
        return "seldom played"
    return None
