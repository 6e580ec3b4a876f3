"""Bots choose their actions, and slow moves are played, in worker processes."""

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
from kitchentable.server.workers.pool import PLAY, WorkerPool

Actions = Sequence[Sequence[str | int]]

THINKING_SECONDS = 2.5
GRACE_SECONDS = 10.0
# Where the time taken would tell what a bot holds, it always takes this long.
FIXED_DELAY_SECONDS = 0.2

log = logging.getLogger(__name__)


class BotPool:
    def __init__(self) -> None:
        # A bot that answers at once never queues behind one that searches.
        self.quick, self.slow = WorkerPool(PLAY), WorkerPool(PLAY)

    async def choose(self, name: str, game: Game) -> Action:
        """A legal action, whatever becomes of the bot."""
        if state_of(game).question.hides_timing:
            thinking = self._think(self.quick, name, game, FIXED_DELAY_SECONDS / 2)
            action, _ = await asyncio.gather(thinking, asyncio.sleep(FIXED_DELAY_SECONDS))
            return action
        pool = self.slow if name.startswith("hard") else self.quick
        return await self._think(pool, name, game, THINKING_SECONDS)

    async def play(self, game: Game, actions: Actions) -> tuple[Game, list[Event]]:
        """The game after some actions, and what happened."""
        setup = save_setup(game)
        saved, events, menu = await self.quick.run_with_retry(
            None, _play, encoded(setup | save_state(game)), actions
        )
        return with_state(
            game, spec_of(setup["game"]).load(setup["setup"], json.loads(saved)), menu
        ), events

    def stop_if_idle(self) -> None:
        self.quick.stop_if_idle()
        self.slow.stop_if_idle()

    def close(self) -> None:
        # A pool that is still winding down when Python exits may print a traceback.
        self.quick.kill()
        self.slow.kill()

    async def _think(self, pool: WorkerPool, name: str, game: Game, seconds: float) -> Action:
        if len(game.actions()) > 1:
            saved = encoded(save_setup(game) | save_state(game))
            try:
                action = await pool.run(seconds + GRACE_SECONDS, _choose, name, saved, seconds)
                if action in game.actions():
                    return action
            except Exception as error:
                log.warning("The bot %s did not answer (%r), so it plays its default.", name, error)
        return game.default_action()


def _choose(name: str, saved: bytes, seconds: float) -> Action:
    return bot(name).choose(loads(saved), time.monotonic() + seconds)


def _play(saved: bytes, actions: Actions) -> tuple[bytes, list[Event], list[Action]]:
    game, events = loads(saved), list[Event]()
    apply_run(game, actions, events)
    return encoded(save_state(game)["state"]), events, game.actions()
