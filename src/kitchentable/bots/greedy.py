"""Bots that take the move whose result looks best."""

from time import monotonic

from kitchentable.bots.base import Bot, after, play_out
from kitchentable.core.game import Game
from kitchentable.core.steps import Action

MOST_ACTIONS = 80
MOST_FOLLOW_UPS = 8
TIE = 1e-9


class GreedyBot(Bot):
    """`medium`. Where nothing is in the air, the default action means standing pat."""

    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        seat, world = game.to_move, self._imagine(game)
        default, *others = self._noticed(self._shortlist(world, MOST_ACTIONS))
        best = default
        best_value = world.evaluate(seat) if world.settled else self._value(world, default)
        for action in others:
            if monotonic() > deadline:
                break
            if (value := self._value(world, action)) > best_value + TIE:
                best, best_value = action, value
        return best

    def _noticed(self, actions: list[Action]) -> list[Action]:
        return actions

    def _value(self, world: Game, action: Action) -> float:
        seat, result = world.to_move, after(world, action)
        # A move that asks its player something more is as good as its best answer.
        if (
            not result.settled
            and result.to_move == seat
            and len(result.actions()) <= MOST_FOLLOW_UPS
        ):
            return max(play_out(after(result, then)).evaluate(seat) for then in result.actions())
        return play_out(result).evaluate(seat)


class EasyBot(GreedyBot):
    """`easy`. Like a beginner, it overlooks moves and misjudges the rest."""

    overlooks = 0.45
    misjudges = 0.035

    def _noticed(self, actions: list[Action]) -> list[Action]:
        default, *others = actions
        return [default, *(action for action in others if self._chance.random() > self.overlooks)]

    def _value(self, world: Game, action: Action) -> float:
        value = play_out(after(world, action)).evaluate(world.to_move)
        return value + self._chance.gauss(0, self.misjudges)
