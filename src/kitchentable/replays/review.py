"""A finished game as one seat's coach sees it: the chance to win, and where it turned."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby
from time import monotonic
from typing import NamedTuple

from kitchentable.ai.coach import Advice, Coach
from kitchentable.ai.lines import is_quiet
from kitchentable.core.errors import IllegalAction
from kitchentable.core.game import Game, state_of, well_formed
from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.replays.record import Record

TURNING_POINTS = 3
SECONDS = 6.0
FIRST_ITERATIONS = 40
# The worst moves are searched again, in fresh worlds, so that luck picks none.
MOST_RECHECKED = 6
SECOND_ITERATIONS = 300
LEAST_LOSS = 0.005


class Point(NamedTuple):
    place: int
    """Among the record's entries."""
    turn: int
    """As the table numbers it."""
    chance: float


class Judged(NamedTuple):
    action: Action
    label: Message
    chance: float


class TurningPoint(NamedTuple):
    place: int
    """That of the position before the move."""
    turn: int
    played: Judged
    better: Judged | None
    """None if the move was as good as any."""

    @property
    def loss(self) -> float:
        return self.better.chance - self.played.chance if self.better else 0.0


class Review(NamedTuple):
    chances: list[Point]
    """As each turn began, and at the end."""
    turning_points: list[TurningPoint]


def review(record: Record, seat: int, seconds: float = SECONDS) -> Review:
    """The moves of the costliest turns are looked at first, for as long as there is time."""
    games = [record.game_at(place) for place in range(len(record.entries))]
    chances = _chances(games, seat)
    starts = [point.place for point in chances]
    began = monotonic()

    def turn_at(place: int) -> int:
        """Among `chances`. Setting up goes with the first turn."""
        return max(bisect_right(starts, place) - 1, 0)

    def fall(place: int) -> float:
        now = turn_at(place)
        return chances[now].chance - chances[min(now + 2, len(chances) - 1)].chance

    def judged(place: int, iterations: int, deadline: float) -> TurningPoint:
        action = well_formed(record.entries[place + 1].actions[0])
        advice = Coach(place + iterations, iterations).advise(games[place], deadline, action)
        return _turning_point(games[place], place, chances[turn_at(place)].turn, action, advice)

    first_pass: list[TurningPoint] = []
    for place in sorted(_choices(record, games, seat), key=lambda place: -fall(place)):
        faults = [point for point in first_pass if point.better]
        allowed = seconds / 2 if _enough(faults) else 2 * seconds
        if monotonic() > began + allowed:
            if _enough(first_pass):
                break
            # One move is enough to stand for a turn, which may have hundreds.
            if any(point.turn == chances[turn_at(place)].turn for point in first_pass):
                continue
        first_pass.append(judged(place, FIRST_ITERATIONS, monotonic() + seconds / 20))
    worst = _worst_of_each_turn(first_pass)[:MOST_RECHECKED]
    share = seconds / 2 / MOST_RECHECKED
    checked = [judged(point.place, SECOND_ITERATIONS, monotonic() + share) for point in worst]
    return Review(chances, sorted(_worst_of_each_turn(checked)[:TURNING_POINTS]))


def _enough(points: list[TurningPoint]) -> bool:
    return len({point.turn for point in points}) >= TURNING_POINTS


def _chances(games: Sequence[Game], seat: int) -> list[Point]:
    coach, points = Coach(0), list[Point]()
    turns = groupby(range(len(games) - 1), lambda place: _turn_of(games[place]))
    for first, *rest in (list(places) for _, places in turns):
        settled = [place for place in (first, *rest) if is_quiet(games[place])]
        # Setting up is no turn. Nor does a turn ever settle in which a winning blow is at hand.
        if settled or points or state_of(games[first]).turn_number:
            place = settled[0] if settled else first
            turn = state_of(games[place]).turn_number or len(points) + 1
            points.append(Point(place, turn, coach.chance(games[place], seat)))
    last = points[-1].turn if points else state_of(games[-1]).turn_number or 1
    return [*points, Point(len(games) - 1, last, coach.chance(games[-1], seat))]


def _turn_of(game: Game) -> tuple[int, int]:
    """A seat may end one round and begin the next."""
    state = state_of(game)
    return state.active, state.turn_number


def _choices(record: Record, games: Sequence[Game], seat: int) -> list[int]:
    """The places at which the seat chose among actions, and chose one that is still legal."""
    places = []
    for place, (game, entry) in enumerate(zip(games, record.entries[1:], strict=False)):
        if entry.actions and game.to_move == seat and len(game.actions()) > 1:
            try:
                game.describe(entry.actions[0])
            except IllegalAction:
                continue  # A record outlives changes to the rules.
            places.append(place)
    return places


def _turning_point(
    game: Game, place: int, turn: int, action: Action, advice: list[Advice]
) -> TurningPoint:
    state = state_of(game)
    judged = [Judged(a, state.question.describe(state, a), chance) for a, chance in advice]
    played = next(move for move in judged if move.action == action)
    better = judged[0] if judged[0].chance > played.chance + LEAST_LOSS else None
    return TurningPoint(place, turn, played, better)


def _worst_of_each_turn(points: list[TurningPoint]) -> list[TurningPoint]:
    """The greatest loss first. Ties keep their order."""
    worst: dict[int, TurningPoint] = {}
    for point in sorted(points, key=lambda point: -point.loss):
        worst.setdefault(point.turn, point)
    return list(worst.values())
