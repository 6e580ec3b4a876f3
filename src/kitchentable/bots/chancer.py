"""The bot that plays at random."""

from kitchentable.bots.base import Bot
from kitchentable.core.game import Game
from kitchentable.core.steps import Action


class RandomBot(Bot):
    def _decide(self, game: Game, actions: list[Action], deadline: float) -> Action:
        return self._chance.choice(actions)
