"""Bots think, and shells fly, in other processes, so that they never hold up a table."""

import asyncio
import json
import logging
import time
from collections.abc import Sequence

from kitchentable.ai import bot
from kitchentable.core.events import Event
from kitchentable.core.game import Game, state_of, with_state
from kitchentable.core.preview import apply_run
from kitchentable.core.saving import encoded, save_setup, save_state
from kitchentable.core.steps import Action
from kitchentable.games import loads, spec_of
from kitchentable.server.crews import PLAY, Crew

Run = Sequence[Sequence[str | int]]

THINKING_SECONDS = 2.5
GRACE_SECONDS = 10.0
# Where the time taken would tell what a bot holds, it always takes this long.
POKER_FACE_SECONDS = 0.2

log = logging.getLogger(__name__)


class BotPool:
    def __init__(self) -> None:
        # A bot that answers at once never queues behind one that searches.
        self.quick, self.slow = Crew(PLAY), Crew(PLAY)

    async def choose(self, name: str, game: Game) -> Action:
        """A legal action, whatever becomes of the bot."""
        if state_of(game).question.hides_timing:
            thought = self._think(self.quick, name, game, POKER_FACE_SECONDS / 2)
            action, _ = await asyncio.gather(thought, asyncio.sleep(POKER_FACE_SECONDS))
            return action
        crew = self.slow if name.startswith("hard") else self.quick
        return await self._think(crew, name, game, THINKING_SECONDS)

    async def play(self, game: Game, run: Run) -> tuple[Game, list[Event]]:
        """The game after some actions, and what happened."""
        setup = save_setup(game)
        saved, events, menu = await self.quick.outlive(
            None, _play, encoded(setup | save_state(game)), run
        )
        return with_state(
            game, spec_of(setup["game"]).load(setup["setup"], json.loads(saved)), menu
        ), events

    def rest_if_idle(self) -> None:
        self.quick.rest_if_idle()
        self.slow.rest_if_idle()

    def close(self) -> None:
        # A pool that is still winding down when Python exits may print a traceback.
        self.quick.kill()
        self.slow.kill()

    async def _think(self, crew: Crew, name: str, game: Game, seconds: float) -> Action:
        if len(game.actions()) > 1:
            saved = encoded(save_setup(game) | save_state(game))
            try:
                action = await crew.run(seconds + GRACE_SECONDS, _choose, name, saved, seconds)
                if action in game.actions():
                    return action
            except Exception as error:
                log.warning("The bot %s did not answer (%r), so it plays its default.", name, error)
        return game.default_action()


def _choose(name: str, saved: bytes, seconds: float) -> Action:
    return bot(name).choose(loads(saved), time.monotonic() + seconds)


def _play(saved: bytes, run: Run) -> tuple[bytes, list[Event], list[Action]]:
    game, events = loads(saved), list[Event]()
    apply_run(game, run, events)
    return encoded(save_state(game)["state"]), events, game.actions()
