"""The balance lab's runs. They are kept in this process's memory, and end with it."""

import asyncio
import logging
import secrets
from collections import Counter
from concurrent.futures import BrokenExecutor
from http import HTTPStatus
from threading import Lock, Thread, Timer
from typing import Literal

from kitchentable.lab.balance.playtest import Playtest
from kitchentable.lab.match import Match, Source
from kitchentable.lab.workers import kill, processes, workers_of
from kitchentable.server.refusal import Refusal
from kitchentable.server.workers import pool

State = Literal["running", "finished", "cancelled", "failed"]

MOST_RUNNING = 3
MOST_WITH_NEWCOMERS = 6  # The further places are for addresses that have none running.
MOST_KEPT = 30
PREPARING_SECONDS = 120.0
PLAYING_SECONDS = 3600.0

log = logging.getLogger(__name__)


class Run:
    """It has processes of its own, so that it waits for no other, and can be stopped mid-game."""

    study: Playtest

    def __init__(self, owner: str, games: int, workers: int) -> None:
        self.id = secrets.token_hex(12)
        self.owner, self.games = owner, games
        self.state: State = "running"
        self.out_of_time = False
        self.failure: Refusal | None = None
        self._executor = processes(workers, pool.LAB * pool.NICENESS)
        self._workers = workers_of(self._executor, workers)
        self._thread = Thread(target=self._play, daemon=True)
        self._stopped = False
        self._killing = Lock()

    async def begin(self, match: Match, against: Source | None) -> None:
        """Raises what `Playtest` would. The run's processes parse the set, and never this one."""
        try:
            prepared = asyncio.wrap_future(self._executor.submit(Playtest, match, against))
            self.study = await asyncio.wait_for(prepared, PREPARING_SECONDS)
        except (TimeoutError, BrokenExecutor):
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "lab_run.slow_to_prepare") from None
        self._thread.start()

    def stop(self) -> None:
        """Waits until the counts no longer change."""
        self._kill()
        if self._thread.is_alive():
            self._thread.join()

    def _play(self) -> None:
        timer = Timer(PLAYING_SECONDS, self._time_up)
        timer.daemon = True
        timer.start()
        state: State = "finished"
        try:
            for _ in self.study.run(self.games, self._workers):
                pass
        except Exception as error:
            state = "cancelled" if self._stopped else "failed"
            if state == "failed":
                log.warning("A run of the lab failed (%r).", error)
                # The error's own words are for the log: they may name the host's files.
                died = isinstance(error, BrokenExecutor)
                code = "lab_run.worker_died" if died else "lab_run.failed"
                self.failure = Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, code)
        timer.cancel()
        self._kill()
        self.state = state

    def _time_up(self) -> None:
        self.out_of_time = True
        self._kill()

    def _kill(self) -> None:
        with self._killing:
            self._stopped = True
            kill(self._executor)


class LabRuns:
    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}

    async def begin(self, owner: str, match: Match, against: Source | None, games: int) -> Run:
        """`owner` is the address that asks."""
        running = [run.owner for run in self._runs.values() if run.state == "running"]
        most = MOST_RUNNING if owner in running else MOST_WITH_NEWCOMERS
        if len(running) >= most:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "lab_run.no_room", most=most)
        run = Run(owner, games, 1 if running else pool.WORKERS)
        self._runs[run.id] = run
        try:
            await run.begin(match, against)
        except BaseException:
            del self._runs[run.id]
            await asyncio.to_thread(run.stop)
            raise
        self._forget_old_runs()
        return run

    def get(self, id: str) -> Run:
        if id not in self._runs:
            raise Refusal(HTTPStatus.NOT_FOUND, "lab_run.not_found")
        return self._runs[id]

    def close(self) -> None:
        for run in self._runs.values():
            run.stop()

    def _forget_old_runs(self) -> None:
        """Whoever has most loses their oldest, so that nobody's runs push out another's report."""
        ended = [run for run in self._runs.values() if run.state != "running"]
        while len(ended) > MOST_KEPT:
            ((owner, _),) = Counter(run.owner for run in ended).most_common(1)
            oldest = next(run for run in ended if run.owner == owner)
            ended.remove(oldest)
            del self._runs[oldest.id]
