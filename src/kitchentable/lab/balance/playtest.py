"""A match whose games are tracked for a balance report, perhaps beside another version of a set."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from kitchentable.core.errors import CodedError
from kitchentable.games import spec_of
from kitchentable.games.library import Library
from kitchentable.lab.balance import deck_variants
from kitchentable.lab.balance.card_tests import CardTest, Verdict, next_round
from kitchentable.lab.balance.counts import CardRow, Counts
from kitchentable.lab.balance.pairs import Pairs
from kitchentable.lab.crashes import Crash
from kitchentable.lab.intervals import Mean
from kitchentable.lab.match import Match, Source
from kitchentable.lab.playing import Experiment, Outcome, Played
from kitchentable.lab.workers import Workers, outcomes

BUNDLED: Final = "bundled"
"""The version of a set that adds nothing."""
MOST_CRASHES_KEPT = 20
LEAST_GAMES = 50
FIRST_STAGE = 200
MOST_SUSPECTS = 3
TESTS_RISK = 0.04  # With the risk of `counts`, a report's chance of any false flag is 5%.


class Playtest:
    """It keeps no parsed card, so it can be prepared in one process and counted in another."""

    def __init__(self, match: Match, against: Source | None = None, track: bool = True) -> None:
        """Checks it, and raises what `new_game` would."""
        library = spec_of(match.game).library
        matches = [match]
        if against is not None:
            if library is None:
                raise CodedError("lab.no_set_to_compare", game=match.game)
            options = {**match.options, "cards": None if against == BUNDLED else against}
            matches.append(replace(match, options=options))
        matches = [each.portable() for each in matches]
        for each in matches:
            each.check()
        self.has_set = library is not None
        self.asked = matches[0]
        self.own: list[str] = []
        """The cards that the designer has added or changed."""
        self.changed: list[str] = []
        """Those that differ between the two versions."""
        self.russian: dict[str, str] = {}
        if track and library:
            matches = self._read_sets(library, matches)
        self.experiment = Experiment(tuple(matches), track)
        self.counts = [Counts(len(match.bots)) for _ in matches]
        self.card_tests = {card: CardTest(card, self._risk) for card in self.own}
        self.trying = False
        """Whether the games in hand are the pairs of card tests."""
        self.finished = False
        self.crashes: list[Crash] = []
        self.done = 0
        self.shifts: defaultdict[str, Mean] = defaultdict(Mean)
        """For each deck, game by game: its win with this version, less its win with the other."""
        self.length_shift = Mean()

    @property
    def match(self) -> Match:
        return self.experiment.matches[0]

    @property
    def pairs(self) -> int:
        return sum(test.pairs for test in self.card_tests.values())

    @property
    def too_short(self) -> bool:
        return self.counts[0].tally.games < LEAST_GAMES

    def run(self, games: int, workers: Workers) -> Iterator[None]:
        """Plays the games and the card tests, and yields after each game or pair.

        They take turns in stages, so that a long run that is stopped has tested its cards too.
        """
        while self.done < games:
            stage = min(max(2 * self.done, FIRST_STAGE), games) if self.own else games
            for played in outcomes(self.experiment, stage, workers, self.done):
                self.add(played)
                yield
            yield from self._run_tests([*self.card_tests.values()], stage, workers)
        if self.has_set and not self.too_short:
            names = [name for name in self.counts[0].suspects() if name not in self.card_tests]
            suspects = [CardTest(name, self._risk, own=False) for name in names[:MOST_SUSPECTS]]
            self.card_tests = self.card_tests | {test.card: test for test in suspects}
            yield from self._run_tests(suspects, games, workers)
        self.finished = True

    def add(self, outcomes: Sequence[Outcome]) -> None:
        self.done += 1
        self._keep_crashes(outcomes)
        for counts, outcome in zip(self.counts, outcomes, strict=True):
            counts.add(outcome)
        stats = [o.stats for o in outcomes if isinstance(o, Played) and o.stats]
        if len(stats) == 2:
            new, old = stats
            self.length_shift.add(new.turns - old.turns)
            for now, before in zip(new.seats, old.seats, strict=True):
                self.shifts[now.deck].add(now.won - before.won)

    def cards(self, version: int = 0) -> list[CardRow]:
        """Only the first version's cards are tested.

        A game with no set has no flags: much of its loot works by being held, or comes too late.
        """
        judged = self.has_set and not self.too_short
        verdicts = {} if version else self.verdicts()
        lines = []
        for line in self.counts[version].cards(verdicts):
            flag, verdict = line.flag, verdicts.get(line.name)
            if verdict == "too strong" or (verdict == "too weak" and not flag):
                flag = verdict
            lines.append(line._replace(flag=flag if judged else None))
        return lines

    def flags(self) -> dict[str, str]:
        return {line.name: line.flag for line in self.cards() if line.flag}

    def verdicts(self) -> dict[str, Verdict]:
        return {
            name: "too few games" if self.too_short and not test.no_deck else test.verdict
            for name, test in self.card_tests.items()
        }

    @property
    def _risk(self) -> float:
        return TESTS_RISK / (len(self.own) + MOST_SUSPECTS)

    def _read_sets(self, library: Library, matches: list[Match]) -> list[Match]:
        sets = [library.cards(each.options.get("cards")) for each in matches]
        self.own = [card.name for card in deck_variants.custom_cards(library, sets[0])]
        sets = [cards.for_bundled_decks() for cards in sets]
        self.russian = {card.name: card.name_ru for cards in sets for card in cards}
        now, before = ({card.name: card.row() for card in cards} for cards in (sets[0], sets[-1]))
        self.changed = sorted(name for name in now | before if now.get(name) != before.get(name))
        return deck_variants.with_custom_cards(library, matches)

    def _run_tests(self, tests: list[CardTest], budget: int, workers: Workers) -> Iterator[None]:
        while wanted := next_round(tests, budget):
            self.trying = True
            played = outcomes(Pairs(self.asked, tuple(wanted)), len(wanted), workers)
            for (card, number), pair in zip(wanted, played, strict=True):
                self._add_pair(self.card_tests[card], number, pair)
                yield
        self.trying = False

    def _add_pair(self, test: CardTest, number: int, pair: Sequence[Outcome]) -> None:
        test.tries += 1
        test.no_deck = not pair
        self._keep_crashes(pair)
        match pair:
            case (Played(stats=stats) as real, Played() as plain) if stats:
                test.changes[(0 in real.winners) - (0 in plain.winners)] += 1
                own = stats.seats[self.asked.seating(number).index(0)]
                if test.card in own.drawn:
                    self.counts[0].add_draw(test.card, own)

    def _keep_crashes(self, outcomes: Sequence[Outcome]) -> None:
        self.crashes += [outcome for outcome in outcomes if isinstance(outcome, Crash)]
        del self.crashes[MOST_CRASHES_KEPT:]
