"""Bots think, and shells fly, in other processes, so that they never hold up a table."""

import asyncio
import json
import logging
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from multiprocessing import get_context
from typing import TypeVar, TypeVarTuple

from kitchentable.bots import bot
from kitchentable.core.events import Event
from kitchentable.core.game import Game, state_of, with_menu
from kitchentable.core.preview import apply_run
from kitchentable.core.saving import encoded, save_setup, save_state
from kitchentable.core.steps import Action
from kitchentable.games import loads, spec_of
from kitchentable.lab.workers import become_a_worker, kill
from kitchentable.server.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Run = Sequence[Sequence[str | int]]

WORKERS = 2
NICENESS = 10  # On a busy machine, people come first.
THINKING_SECONDS = 2.5
GRACE_SECONDS = 10.0
IDLE_SECONDS = 300.0
# Where the time taken would tell what a bot holds, it always takes this long.
POKER_FACE_SECONDS = 0.2

log = logging.getLogger(__name__)


class Crew:
    """A few processes, started when they are needed."""

    def __init__(self) -> None:
        self.pool: ProcessPoolExecutor | None = None
        self.last_used = 0.0
        # Work waits here and not in the pool, so that a deadline counts only its own time.
        self._free = asyncio.Semaphore(WORKERS)

    async def run(
        self, seconds: float | None, work: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        async with self._free:
            self.last_used = time.monotonic()
            pool = self.pool = self.pool or ProcessPoolExecutor(
                WORKERS, get_context("spawn"), _begin, (NICENESS,)
            )
            try:
                return await asyncio.wait_for(
                    asyncio.wrap_future(pool.submit(work, *arguments)), seconds
                )
            except BrokenExecutor:
                if self.pool is pool:
                    self.close()
                raise

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(wait=False)
            self.pool = None

    def kill(self) -> None:
        """Do not even finish the work in hand."""
        if self.pool:
            kill(self.pool)
            self.pool = None


class BotPool:
    def __init__(self) -> None:
        # A bot that answers at once never queues behind one that searches.
        self.quick, self.slow = Crew(), Crew()

    async def choose(self, name: str, game: Game) -> Action:
        """A legal action, whatever becomes of the bot."""
        if state_of(game).question.telling:
            thought = self._think(self.quick, name, game, POKER_FACE_SECONDS / 2)
            action, _ = await asyncio.gather(thought, asyncio.sleep(POKER_FACE_SECONDS))
            return action
        crew = self.slow if name.startswith("hard") else self.quick
        return await self._think(crew, name, game, THINKING_SECONDS)

    async def play(self, game: Game, run: Run) -> tuple[Game, list[Event]]:
        """The game after some actions, and what happened."""
        setup = save_setup(game)
        saved, events, menu = await _outlive(
            self.quick, _play, encoded(setup | save_state(game)), run
        )
        return with_menu(
            spec_of(setup["game"]).load(setup["setup"], json.loads(saved)), menu
        ), events

    async def labour(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Any other long work."""
        return await _outlive(self.slow, work, *arguments)

    def rest_if_idle(self) -> None:
        for crew in (self.quick, self.slow):
            if time.monotonic() - crew.last_used > IDLE_SECONDS:
                crew.close()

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


async def _outlive(crew: Crew, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """The work changes nothing, so if its process dies it is tried once more, in a new one."""
    for _ in range(2):
        with suppress(BrokenExecutor):
            return await crew.run(None, work, *arguments)
    reason = "The process that was doing this died. Nothing has changed; try again."
    raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, reason)


def _begin(niceness: int) -> None:
    become_a_worker()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _choose(name: str, saved: bytes, seconds: float) -> Action:
    return bot(name).choose(loads(saved), time.monotonic() + seconds)


def _play(saved: bytes, run: Run) -> tuple[bytes, list[Event], list[Action]]:
    game, events = loads(saved), list[Event]()
    apply_run(game, run, events)
    return encoded(state_of(game).save()), events, game.actions()
