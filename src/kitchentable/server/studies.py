"""The balance lab's runs. They are kept in this process's memory, and end with it."""

import asyncio
import logging
import secrets
from http import HTTPStatus
from typing import Literal

from kitchentable.lab.playing import play_batch
from kitchentable.lab.study import Study
from kitchentable.lab.workers import batch_size
from kitchentable.server.crews import LAB, WORKERS, Crew
from kitchentable.server.refusal import Refusal

MOST_RUNNING = 3
MOST_KEPT = 30

log = logging.getLogger(__name__)


class Run:
    def __init__(self, study: Study, games: int, crew: Crew) -> None:
        self.id = secrets.token_hex(12)
        self.study, self.games = study, games
        self.state: Literal["running", "finished", "cancelled", "failed"] = "running"
        self.task = asyncio.create_task(self._play(crew))

    def cancel(self) -> None:
        if self.state == "running":
            self.state = "cancelled"
            self.task.cancel()

    async def _play(self, crew: Crew) -> None:
        study, size = self.study, 1
        try:
            while study.done < self.games:
                starts = range(study.done, self.games, size)[:WORKERS]
                parts = [range(start, min(start + size, self.games)) for start in starts]
                jobs = [crew.run(None, play_batch, study.experiment, part) for part in parts]
                for batch in await asyncio.gather(*jobs):
                    size = batch_size(batch)
                    for outcomes in batch.outcomes:
                        study.add(outcomes)
            self.state = "finished"
        except Exception as error:
            log.warning("A run of the lab failed (%r).", error)
            self.state = "failed"


class Studies:
    def __init__(self) -> None:
        # Processes of its own, so that no bot at a table waits for the lab.
        self._crew = Crew(LAB)
        self._runs: dict[str, Run] = {}

    def begin(self, study: Study, games: int) -> Run:
        ended = [id for id, run in self._runs.items() if run.state != "running"]
        if len(self._runs) - len(ended) >= MOST_RUNNING:
            reason = f"The lab plays {MOST_RUNNING} runs at a time. Wait for one, or cancel it."
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, reason)
        for id in ended[:-MOST_KEPT]:
            del self._runs[id]
        run = Run(study, games, self._crew)
        run.task.add_done_callback(lambda _: self._rest_if_idle())
        self._runs[run.id] = run
        return run

    def get(self, id: str) -> Run:
        if id not in self._runs:
            reason = "There is no such run. The lab forgets its runs when the server stops."
            raise Refusal(HTTPStatus.NOT_FOUND, reason)
        return self._runs[id]

    def close(self) -> None:
        for run in self._runs.values():
            run.cancel()
        self._rest_if_idle()

    def _rest_if_idle(self) -> None:
        if all(run.state != "running" for run in self._runs.values()):
            self._crew.kill()
