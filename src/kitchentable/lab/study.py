"""A match that is watched for a balance report, perhaps beside another version of its set."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from kitchentable.cards.sets import CardSet
from kitchentable.games import spec_of
from kitchentable.games.library import Library
from kitchentable.lab import guests
from kitchentable.lab.balance import Ledger
from kitchentable.lab.crashes import Crash
from kitchentable.lab.intervals import Mean
from kitchentable.lab.match import Match, Source, entrant
from kitchentable.lab.playing import Experiment, Outcome, Played

BUNDLED: Final = "bundled"
"""The version of a set that adds nothing."""
MOST_CRASHES_KEPT = 20


class Study:
    def __init__(self, match: Match, against: Source | None = None, watch: bool = True) -> None:
        """Checks it, and raises what `new_game` would."""
        self.library = spec_of(match.game).library
        matches = [match]
        if against is not None:
            if self.library is None:
                raise ValueError(f"{match.game} has no set of cards to compare.")
            options = {**match.options, "cards": None if against == BUNDLED else against}
            matches.append(replace(match, options=options))
        for each in matches:
            each.check()
        matches = [each.portable() for each in matches]
        if watch and self.library:
            matches = _hosting_new_cards(self.library, matches)
        self.experiment = Experiment(tuple(matches), watch)
        self.ledgers = [Ledger(len(match.bots)) for _ in matches]
        self.crashes: list[Crash] = []
        self.done = 0
        self.shifts: defaultdict[str, Mean] = defaultdict(Mean)
        """For each deck, game by game: its win with this version, less its win with the other."""
        self.length_shift = Mean()

    @property
    def match(self) -> Match:
        return self.experiment.matches[0]

    def card_sets(self) -> list[CardSet]:
        library, matches = self.library, self.experiment.matches
        return [library.cards(match.options.get("cards")) for match in matches] if library else []

    def add(self, outcomes: Sequence[Outcome]) -> None:
        self.done += 1
        for ledger, outcome in zip(self.ledgers, outcomes, strict=True):
            ledger.add(outcome)
            if isinstance(outcome, Crash) and len(self.crashes) < MOST_CRASHES_KEPT:
                self.crashes.append(outcome)
        watched = [o.watched for o in outcomes if isinstance(o, Played) and o.watched]
        if len(watched) == 2:
            new, old = watched
            self.length_shift.add(new.turns - old.turns)
            for now, before in zip(new.parts, old.parts, strict=True):
                self.shifts[now.deck].add(now.won - before.won)


def _hosting_new_cards(library: Library, matches: list[Match]) -> list[Match]:
    """Unless the user has given each bot its deck, the decks make room for the new cards."""
    match = matches[0]
    sets = [library.cards(each.options.get("cards")) for each in matches]
    format = next((v for v in match.options.values() if v in library.formats), library.formats[0])
    limited = match.options.get("draft") or "position" in match.options
    if match.decks or limited or not any(guests.new_cards(library, cards) for cards in sets):
        return matches
    boosters = spec_of(match.game).boosters
    if not match.among and boosters and format == boosters.format:
        return matches
    dealt = (
        format if any(d.format == format for d in library.decks.values()) else library.formats[0]
    )
    hosts = match.among or [entrant(d.name) for d in library.decks.values() if d.format == dealt]
    return [
        replace(each, among=tuple(guests.with_guests(library, cards, format, h) for h in hosts))
        for each, cards in zip(matches, sets, strict=True)
    ]
