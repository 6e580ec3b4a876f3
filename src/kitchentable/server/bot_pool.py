"""Bots think in other processes, so that they never hold up a table."""

import asyncio
import logging
import os
import signal
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread

from kitchentable.bots import bot
from kitchentable.core.game import Game, state_of
from kitchentable.core.saving import dumps
from kitchentable.core.steps import Action
from kitchentable.games import loads

WORKERS = 2
THINKING_SECONDS = 2.5
GRACE_SECONDS = 10.0
# Where the time taken would tell what a bot holds, it always takes this long.
POKER_FACE_SECONDS = 0.2

log = logging.getLogger(__name__)


class BotPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, name: str, game: Game) -> Action:
        """A legal action, whatever becomes of the bot."""
        if state_of(game).question.telling:
            thought = self._think(name, game, POKER_FACE_SECONDS / 2)
            action, _ = await asyncio.gather(thought, asyncio.sleep(POKER_FACE_SECONDS))
            return action
        return await self._think(name, game, THINKING_SECONDS)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _think(self, name: str, game: Game, seconds: float) -> Action:
        if len(game.actions()) > 1:
            pool = self._pool = self._pool or ProcessPoolExecutor(
                WORKERS, get_context("spawn"), _begin
            )
            try:
                thought = asyncio.wrap_future(pool.submit(_choose, name, dumps(game), seconds))
                action = await asyncio.wait_for(thought, seconds + GRACE_SECONDS)
                if action in game.actions():
                    return action
            except Exception as error:
                log.warning("The bot %s did not answer (%r), so it plays its default.", name, error)
                if isinstance(error, BrokenExecutor) and self._pool is pool:
                    self.close()
        return game.default_action()


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle.
    Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)


def _choose(name: str, saved: str, seconds: float) -> Action:
    return bot(name).choose(loads(saved), time.monotonic() + seconds)
