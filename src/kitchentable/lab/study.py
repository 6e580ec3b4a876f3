"""A match that is watched for a balance report, perhaps beside another version of its set."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from kitchentable.games import spec_of
from kitchentable.games.library import Library
from kitchentable.lab import guests
from kitchentable.lab.balance import CardLine, Ledger
from kitchentable.lab.crashes import Crash
from kitchentable.lab.intervals import Mean
from kitchentable.lab.match import Match, Source
from kitchentable.lab.pairs import Pairs
from kitchentable.lab.playing import Experiment, Outcome, Played
from kitchentable.lab.trials import Trial, Verdict, next_round
from kitchentable.lab.workers import Workers, outcomes

BUNDLED: Final = "bundled"
"""The version of a set that adds nothing."""
MOST_CRASHES_KEPT = 20
LEAST_GAMES = 50
FIRST_STAGE = 200
MOST_SUSPECTS = 3
TRIALS_RISK = 0.04  # With the risk of `balance`, a report's chance of any false flag is 5%.


class Study:
    """It keeps no parsed card, so it can be prepared in one process and counted in another."""

    def __init__(self, match: Match, against: Source | None = None, watch: bool = True) -> None:
        """Checks it, and raises what `new_game` would."""
        library = spec_of(match.game).library
        matches = [match]
        if against is not None:
            if library is None:
                raise ValueError(f"{match.game} has no set of cards to compare.")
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
        if watch and library:
            matches = self._read_sets(library, matches)
        self.experiment = Experiment(tuple(matches), watch)
        self.ledgers = [Ledger(len(match.bots)) for _ in matches]
        self.trials = {card: Trial(card, self._risk) for card in self.own}
        self.trying = False
        """Whether the games in hand are those of trials."""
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
        return sum(trial.pairs for trial in self.trials.values())

    @property
    def too_short(self) -> bool:
        return self.ledgers[0].tally.games < LEAST_GAMES

    def conduct(self, games: int, workers: Workers) -> Iterator[None]:
        """Plays the games and the trials, and yields after each game or pair.

        They take turns in stages, so that a long run that is stopped has tried its cards too.
        """
        while self.done < games:
            stage = min(max(2 * self.done, FIRST_STAGE), games) if self.own else games
            for played in outcomes(self.experiment, stage, workers, self.done):
                self.add(played)
                yield
            yield from self._try([*self.trials.values()], stage, workers)
        if self.has_set and not self.too_short:
            names = [name for name in self.ledgers[0].suspects() if name not in self.trials]
            suspects = [Trial(name, self._risk, own=False) for name in names[:MOST_SUSPECTS]]
            self.trials = self.trials | {trial.card: trial for trial in suspects}
            yield from self._try(suspects, games, workers)
        self.finished = True

    def add(self, outcomes: Sequence[Outcome]) -> None:
        self.done += 1
        self._keep_crashes(outcomes)
        for ledger, outcome in zip(self.ledgers, outcomes, strict=True):
            ledger.add(outcome)
        watched = [o.watched for o in outcomes if isinstance(o, Played) and o.watched]
        if len(watched) == 2:
            new, old = watched
            self.length_shift.add(new.turns - old.turns)
            for now, before in zip(new.parts, old.parts, strict=True):
                self.shifts[now.deck].add(now.won - before.won)

    def cards(self, version: int = 0) -> list[CardLine]:
        """Only the first version's cards are tried.

        A game with no set has no flags: much of its loot works by being held, or comes too late.
        """
        judged = self.has_set and not self.too_short
        verdicts = {} if version else self.verdicts()
        lines = []
        for line in self.ledgers[version].cards(verdicts):
            flag, verdict = line.flag, verdicts.get(line.name)
            if verdict == "too strong" or (verdict == "too weak" and not flag):
                flag = verdict
            lines.append(line._replace(flag=flag if judged else None))
        return lines

    def flags(self) -> dict[str, str]:
        return {line.name: line.flag for line in self.cards() if line.flag}

    def verdicts(self) -> dict[str, Verdict]:
        return {
            name: "too few games" if self.too_short and not trial.homeless else trial.verdict
            for name, trial in self.trials.items()
        }

    @property
    def _risk(self) -> float:
        return TRIALS_RISK / (len(self.own) + MOST_SUSPECTS)

    def _read_sets(self, library: Library, matches: list[Match]) -> list[Match]:
        sets = [library.cards(each.options.get("cards")) for each in matches]
        self.own = [card.name for card in guests.own_cards(library, sets[0])]
        self.russian = {card.name: card.name_ru for cards in sets for card in cards}
        now, before = ({card.name: card.row() for card in cards} for cards in (sets[0], sets[-1]))
        self.changed = sorted(name for name in now | before if now.get(name) != before.get(name))
        return guests.making_room(library, matches)

    def _try(self, trials: list[Trial], allowance: int, workers: Workers) -> Iterator[None]:
        while wanted := next_round(trials, allowance):
            self.trying = True
            played = outcomes(Pairs(self.asked, tuple(wanted)), len(wanted), workers)
            for (card, number), pair in zip(wanted, played, strict=True):
                self._add_pair(self.trials[card], number, pair)
                yield
        self.trying = False

    def _add_pair(self, trial: Trial, number: int, pair: Sequence[Outcome]) -> None:
        trial.tries += 1
        trial.homeless = not pair
        self._keep_crashes(pair)
        match pair:
            case (Played(watched=watched) as real, Played() as plain) if watched:
                trial.changes[(0 in real.winners) - (0 in plain.winners)] += 1
                part = watched.parts[self.asked.seating(number).index(0)]
                if trial.card in part.drawn:
                    self.ledgers[0].add_draw(trial.card, part)

    def _keep_crashes(self, outcomes: Sequence[Outcome]) -> None:
        self.crashes += [outcome for outcome in outcomes if isinstance(outcome, Crash)]
        del self.crashes[MOST_CRASHES_KEPT:]
