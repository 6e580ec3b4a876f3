"""Search for a phase in which many pieces move one after another.

A tree would favour whichever line it had followed furthest, since each move gains a little. So here
the best few moves are each followed equally far, with the other pieces moving as `medium` would.
"""

from collections.abc import Iterable
from math import inf

from kitchentable.bots.base import after, candidates, outlook
from kitchentable.bots.greedy import MOST_ACTIONS, Outcome, outcomes
from kitchentable.core.deadlines import until
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action

MOST_FOLLOWERS = 6
ITERATIONS_A_LINE = 50  # What following one line costs, in a tree's walks.


def promising(first_look: list[Outcome], iterations: int, least: int = 2) -> list[Outcome]:
    ranked = sorted(first_look, key=lambda outcome: -outcome.value)
    return ranked[: max(iterations // ITERATIONS_A_LINE, least)]


def relayed(world: Game, starts: Iterable[Outcome], deadline: float) -> dict[Action, float]:
    """The chance to win after each start. When time is up, as far as all had been followed."""
    lines = {start.action: _Line(world, start) for start in starts}
    ends = {action: line.world for action, line in lines.items()}
    with until(deadline):
        for _ in range(MOST_FOLLOWERS):
            for line in lines.values():
                line.go_on()
            ends = {action: line.world for action, line in lines.items()}
    return {action: outlook(end, world.to_move) for action, end in ends.items()}


class _Line:
    def __init__(self, world: Game, start: Outcome) -> None:
        self.world, self.seat = world, world.to_move
        self._take(start)

    def go_on(self) -> None:
        if self.open:
            default = self.world.default_action()
            others = [action for action in candidates(self.world) if action != default]
            found = outcomes(self.world, [default, *others[:MOST_ACTIONS]], inf)
            self._take(max(found, key=lambda outcome: outcome.value))

    def _take(self, outcome: Outcome) -> None:
        """A default is judged unplayed. It is played here, unless it would end the phase."""
        unplayed = outcome.world is self.world
        moved = after(self.world, outcome.action) if unplayed else outcome.world
        self.open = (
            not moved.over and moved.to_move == self.seat and state_of(moved).question.serial
        )
        if self.open or not unplayed:
            self.world = moved
