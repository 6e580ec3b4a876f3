"""Search for a phase in which many pieces move one after another.

A tree would favour whichever line it had followed furthest, since each move gains a little. So here
the best few moves are each followed equally far, with the other pieces moving as `medium` would.
"""

from math import inf
from typing import Any

from kitchentable.ai.deadlines import until
from kitchentable.ai.greedy import MOST_ACTIONS, Outcome, outcomes
from kitchentable.ai.lines import after, best_of, candidates, win_chance
from kitchentable.ai.race import FEW
from kitchentable.ai.search import Budget
from kitchentable.ai.turn_search import TreeSearch
from kitchentable.core.game import Game, state_of
from kitchentable.core.steps import Action, Question

MOST_FOLLOWERS = 6
ITERATIONS_A_LINE = 50  # What following one line costs, in a tree's walks.


class SequenceSearch(TreeSearch):
    repeated: type[Question[Any]]
    """The question that is asked for piece after piece. Any other gets a tree."""

    def choose_among(self, world: Game, first_look: list[Outcome], budget: Budget) -> Action:
        if not isinstance(state_of(world).question, self.repeated):
            return super().choose_among(world, first_look, budget)
        return best_of(self._follow(world, _promising(first_look, budget.iterations), budget))

    def rank_among(
        self, world: Game, first_look: list[Outcome], budget: Budget, wanted: list[Action]
    ) -> dict[Action, float]:
        if not isinstance(state_of(world).question, self.repeated):
            return super().rank_among(world, first_look, budget, wanted)
        starts = _promising(first_look, budget.iterations, FEW)
        return self._follow(world, starts + [o for o in first_look if o.action in wanted], budget)

    def _follow(self, world: Game, starts: list[Outcome], budget: Budget) -> dict[Action, float]:
        """The chance to win after each start. When time is up, as far as all had been followed."""
        lines = {start.action: _Line(world, start, self.repeated) for start in starts}
        ends = {action: line.world for action, line in lines.items()}
        with until(budget.deadline):
            for _ in range(MOST_FOLLOWERS):
                for line in lines.values():
                    line.go_on()
                ends = {action: line.world for action, line in lines.items()}
        return {action: win_chance(end, world.to_move) for action, end in ends.items()}


def _promising(first_look: list[Outcome], iterations: int, least: int = 2) -> list[Outcome]:
    ranked = sorted(first_look, key=lambda outcome: -outcome.value)
    return ranked[: max(iterations // ITERATIONS_A_LINE, least)]


class _Line:
    def __init__(self, world: Game, start: Outcome, repeated: type) -> None:
        self.world, self.seat, self.repeated = world, world.to_move, repeated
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
            not moved.over
            and moved.to_move == self.seat
            and isinstance(state_of(moved).question, self.repeated)
        )
        if self.open or not unplayed:
            self.world = moved
