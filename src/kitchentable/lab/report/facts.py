"""What a report shows, worked out from a playtest's counts."""

from math import ceil
from statistics import NormalDist
from typing import NamedTuple

from kitchentable.lab.balance.counts import CardRow, Counts
from kitchentable.lab.balance.playtest import Playtest
from kitchentable.lab.intervals import Count, Estimate, interval
from kitchentable.lab.match import Match, label_of

MOST_BARS = 24
LONGEST_SHOWN = 0.99  # The rare longer games share the last bar.
EVEN_ENOUGH = 0.1
UNEVEN_RISK = 0.05


class Rate(NamedTuple):
    label: str
    games: int
    rate: Estimate | None


class Bar(NamedTuple):
    least: int
    most: int
    games: int


class Change(NamedTuple):
    name: str
    before: CardRow | None
    now: CardRow | None


class CardResult(NamedTuple):
    name: str
    pairs: int
    gain: Estimate | None
    verdict: str


def has_cards(playtest: Playtest) -> bool:
    """A game with no set may still deal cards, under some of its rules."""
    return playtest.has_set or bool(playtest.cards())


def contestants(match: Match, counts: Counts) -> list[Rate]:
    tally = counts.tally
    decks = [f" · {label_of(deck)}" for deck in match.decks] or [""] * len(match.bots)
    return [
        Rate(f"{place}. {name}{deck}", tally.games, Count(wins, tally.games).rate)
        for place, (name, deck, wins) in enumerate(
            zip(match.bots, decks, tally.wins, strict=True), 1
        )
    ]


def decks(counts: Counts) -> list[Rate]:
    rates = [Rate(name, count.tries, count.rate) for name, count in counts.decks.items() if name]
    return sorted(rates, key=lambda deck: (-(deck.rate.value if deck.rate else 0), deck.label))


def endings(counts: Counts) -> list[Rate]:
    tally = counts.tally
    reasons = sorted(tally.reasons.items(), key=lambda reason: (-reason[1], reason[0]))
    return [Rate(reason, count, Count(count, tally.games).rate) for reason, count in reasons]


def uneven(playtest: Playtest) -> tuple[list[Rate], bool]:
    """The decks that are far from a fair share, and surely not on it, and whether going first is.

    Among many decks one would stand out at 95% by luck, so the bar rises with their number.
    """
    counts, fair = playtest.counts[0], 1 / len(playtest.match.bots)
    z = NormalDist().inv_cdf(1 - UNEVEN_RISK / 2 / (len(decks(counts)) + 1))

    def stands_out(count: Count) -> bool:
        if playtest.too_short or not count.tries:
            return False
        low, high = interval(count.hits, count.tries, z)
        return abs(count.hits / count.tries - fair) > EVEN_ENOUGH and not low <= fair <= high

    found = [deck for deck in decks(counts) if stands_out(counts.decks[deck.label])]
    return found, stands_out(counts.first_player)


def turns_at(counts: Counts, share: float) -> int:
    """The length that this share of the games did not exceed."""
    seen = 0
    for turns, games in sorted(counts.turns.items()):
        seen += games
        if seen >= share * counts.tally.games:
            return turns
    return 0


def lengths(counts: Counts) -> list[Bar]:
    if not counts.turns:
        return []
    shortest, longest = min(counts.turns), turns_at(counts, LONGEST_SHOWN)
    width = ceil((longest - shortest + 1) / MOST_BARS)
    bars = []
    for least in range(shortest, longest + 1, width):
        most = max(counts.turns) if least + width > longest else least + width - 1
        bars.append(Bar(least, most, sum(counts.turns[n] for n in range(least, most + 1))))
    return bars


def changes(playtest: Playtest) -> list[Change]:
    now, before = ({line.name: line for line in playtest.cards(version)} for version in (0, 1))
    return [Change(name, before.get(name), now.get(name)) for name in playtest.changed]


def card_results(playtest: Playtest) -> list[CardResult]:
    """One for each card that was tested, the greatest gain first."""
    verdicts = playtest.verdicts() | playtest.flags()
    found = [
        CardResult(name, t.pairs, t.gain, verdicts[name]) for name, t in playtest.card_tests.items()
    ]
    return sorted(found, key=lambda each: (-each.gain.value if each.gain else 9, each.name))
