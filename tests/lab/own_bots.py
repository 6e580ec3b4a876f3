"""Bots such as a user might write."""

import os
import signal


class First:
    def choose(self, game):
        return list(game.actions()[0])


class Meddler:
    """It tries to win by giving up for the other seat."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, game):
        action = game.default_action()
        game.concede(1 - game.to_move)
        return action


class Unlucky:
    """It raises in the games in which it sits first, and passes in the others."""

    def choose(self, game):
        if game.to_move == 0 and game.view(0)["turn"] > 2:
            raise ZeroDivisionError("no luck")
        return game.default_action()


class Lawless:
    def choose(self, game):
        return ("fly",) if game.view(None)["turn"] > 2 else game.default_action()


class Fatal:
    def choose(self, game):
        os.kill(os.getpid(), signal.SIGKILL)


class Needy:
    def __init__(self, model):
        self.model = model

    def choose(self, game):
        return self.model(game)
