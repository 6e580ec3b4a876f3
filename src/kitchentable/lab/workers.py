"""Where games are played: in this process, in local ones, or on a Dask cluster."""

import logging
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from importlib.metadata import version
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from kitchentable.lab import players
from kitchentable.lab.playing import Batch, Experiment, Outcome, play_batch

BATCH_SECONDS = 0.25  # Long enough to repay its sending, and short enough for a smooth count.
MOST_IN_A_BATCH = 500
QUEUED = 4  # For each worker. Only so many batches are ever in memory.
CONNECT_SECONDS = 8


class Unavailable(Exception):
    """The workers cannot be had, or were lost. The message says what to do."""


class Workers(NamedTuple):
    submit: Callable[[Experiment, range], Callable[[], Batch]]
    """Starts a batch, and gives what waits for it."""
    size: Callable[[], int]


def outcomes(experiment: Experiment, games: int, workers: Workers) -> Iterator[tuple[Outcome, ...]]:
    """In the order of the games, so that a run cut short is the start of the whole one."""
    queue: deque[Callable[[], Batch]] = deque()
    sent, size = 0, 1
    while queue or sent < games:
        room = QUEUED * max(workers.size(), 1)
        while sent < games and len(queue) < room:
            # Batches shrink towards the end, so that the workers finish together.
            numbers = range(sent, sent + max(min(size, (games - sent) // room), 1))
            queue.append(workers.submit(experiment, numbers))
            sent = numbers.stop
        batch = queue.popleft()()
        size = batch_size(batch)
        yield from batch.outcomes


def batch_size(last: Batch) -> int:
    fitting = BATCH_SECONDS * len(last.outcomes) / max(last.seconds, 1e-6)
    return max(1, min(int(fitting), 2 * len(last.outcomes), MOST_IN_A_BATCH))


@contextmanager
def local(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers(lambda *batch: lambda: play_batch(*batch), lambda: 1)
        return
    pool = ProcessPoolExecutor(count, get_context("spawn"), become_a_worker)
    try:
        yield Workers(lambda *batch: pool.submit(play_batch, *batch).result, lambda: count)
    except BrokenExecutor:
        raise Unavailable(
            "A worker process died. If memory ran out, use fewer --workers."
        ) from None
    finally:
        kill(pool)


def kill(pool: ProcessPoolExecutor) -> None:
    """Whatever its processes are still doing is no longer wanted."""
    # Python has no public way to do this before 3.14.
    for process in list((pool._processes or {}).values()):
        process.kill()
    # One may have died half way through an answer. The pool waits for the rest until this closes.
    if answers := pool._result_queue:
        answers._writer.close()  # type: ignore[attr-defined]
    pool.shutdown(cancel_futures=True)


def become_a_worker() -> None:
    """Leave Ctrl-C to the parent, and end when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def cluster(address: str, bots: tuple[str, ...]) -> Iterator[Workers]:
    """The scheduler gives a lost worker's batches to the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Unavailable("--cluster needs Dask: pip install 'kitchentable[cluster]'") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        if not address.strip():  # Dask would take it for a wish to start a cluster of its own.
            raise ValueError
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError):
        raise Unavailable(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`, "
            "and give the address that it prints."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, CONNECT_SECONDS)
        except TimeoutError:
            raise Unavailable(
                f"The cluster has no worker. Start one: dask worker {address}"
            ) from None
        try:
            _check_workers(client.run, bots)
            yield Workers(
                lambda *batch: client.submit(play_batch, *batch, pure=False).result,
                lambda: len(client.nthreads()),
            )
        except KilledWorker:
            raise Unavailable("Every worker that took one batch died. See their logs.") from None
        except (OSError, CancelledError):
            raise Unavailable(f"The scheduler at {address} was lost. Start it again.") from None


def _check_workers(run: Callable[..., dict[str, str]], bots: tuple[str, ...]) -> None:
    ours = version("kitchentable")
    try:
        theirs = set(run(version, "kitchentable").values())
    except ImportError:
        theirs = set()
    if theirs != {ours}:
        raise Unavailable(f"Every worker needs this release: pip install kitchentable=={ours}")
    try:
        for name in filter(players.is_own, bots):
            run(players.check, name)
    except ValueError as error:
        raise Unavailable(f"On a worker: {error}") from None
