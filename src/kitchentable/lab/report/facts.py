"""What a report shows, worked out from a study's counts."""

from math import ceil
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.lab.balance import CardLine, Ledger
from kitchentable.lab.intervals import Count, Estimate
from kitchentable.lab.match import Match, label_of
from kitchentable.lab.study import Study

MOST_BARS = 24
LONGEST_SHOWN = 0.99  # The rare longer games share the last bar.
EVEN_ENOUGH = 0.1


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
    before: CardLine | None
    now: CardLine | None


def contestants(match: Match, ledger: Ledger) -> list[Rate]:
    tally = ledger.tally
    decks = [f" · {label_of(deck)}" for deck in match.decks] or [""] * len(match.bots)
    return [
        Rate(f"{place}. {name}{deck}", tally.games, Count(wins, tally.games).rate)
        for place, (name, deck, wins) in enumerate(
            zip(match.bots, decks, tally.wins, strict=True), 1
        )
    ]


def decks(ledger: Ledger) -> list[Rate]:
    rates = [Rate(name, count.tries, count.rate) for name, count in ledger.decks.items() if name]
    return sorted(rates, key=lambda deck: (-(deck.rate.value if deck.rate else 0), deck.label))


def endings(ledger: Ledger) -> list[Rate]:
    tally = ledger.tally
    reasons = sorted(tally.reasons.items(), key=lambda reason: (-reason[1], reason[0]))
    return [Rate(reason, count, Count(count, tally.games).rate) for reason, count in reasons]


def is_uneven(rate: Estimate | None, fair: float) -> bool:
    """Both far from a fair share, and surely not on it."""
    if rate is None:
        return False
    return abs(rate.value - fair) > EVEN_ENOUGH and not rate.low <= fair <= rate.high


def turns_at(ledger: Ledger, share: float) -> int:
    """The length that this share of the games did not exceed."""
    seen = 0
    for turns, games in sorted(ledger.turns.items()):
        seen += games
        if seen >= share * ledger.tally.games:
            return turns
    return 0


def lengths(ledger: Ledger) -> list[Bar]:
    if not ledger.turns:
        return []
    shortest, longest = min(ledger.turns), turns_at(ledger, LONGEST_SHOWN)
    width = ceil((longest - shortest + 1) / MOST_BARS)
    bars = []
    for least in range(shortest, longest + 1, width):
        most = max(ledger.turns) if least + width > longest else least + width - 1
        bars.append(Bar(least, most, sum(ledger.turns[n] for n in range(least, most + 1))))
    return bars


def changes(study: Study) -> list[Change]:
    """The cards that differ between the two versions."""
    now, before = ({card.name: card.row() for card in cards} for cards in study.card_sets())
    lines_now, lines_before = ({c.name: c for c in ledger.cards()} for ledger in study.ledgers)
    names = sorted(name for name in now | before if now.get(name) != before.get(name))
    return [Change(name, lines_before.get(name), lines_now.get(name)) for name in names]


def own_cards(study: Study) -> list[Card]:
    """Those that the designer has added or changed."""
    if study.library is None:
        return []
    bundled = {card.name: card.row() for card in study.library.bundled}
    return [card for card in study.card_sets()[0] if bundled.get(card.name) != card.row()]
