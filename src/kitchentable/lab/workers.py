"""Where games are played: in this process, in local ones, or on a Dask cluster."""

import logging
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from kitchentable.core.errors import CodedError, Reason
from kitchentable.lab import fingerprint, players
from kitchentable.lab.playing import Batch, Outcome, Series, play_batch

BATCH_SECONDS = 0.25  # Long enough to repay its sending, and short enough for a smooth count.
MOST_IN_A_BATCH = 500
QUEUED = 4  # For each worker. Only so many batches are ever in memory.
CONNECT_SECONDS = 8


class WorkerError(CodedError):
    """The workers cannot be reached, or were lost."""


class Code(NamedTuple):
    """What a cluster's workers must have."""

    bots: tuple[str, ...]
    files: tuple[str, ...]
    fingerprint: str


class Workers(NamedTuple):
    submit: Callable[[Series, range], Callable[[], Batch]]
    """Starts a batch, and gives what waits for it."""
    size: Callable[[], int]


def outcomes(
    series: Series, games: int, workers: Workers, start: int = 0
) -> Iterator[tuple[Outcome, ...]]:
    """In the order of the games, so that a run cut short is the start of the whole one."""
    queue: deque[Callable[[], Batch]] = deque()
    sent, size = start, 1
    while queue or sent < games:
        room = QUEUED * max(workers.size(), 1)
        while sent < games and len(queue) < room:
            # Batches shrink towards the end, so that the workers finish together.
            numbers = range(sent, sent + max(min(size, (games - sent) // room), 1))
            queue.append(workers.submit(series, numbers))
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
    pool = processes(count)
    try:
        yield workers_of(pool, count)
    except BrokenExecutor:
        raise WorkerError("lab.worker_died") from None
    finally:
        kill(pool)


def processes(count: int, niceness: int = 0) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, get_context("spawn"), _begin, (niceness,))


def workers_of(pool: ProcessPoolExecutor, count: int) -> Workers:
    return Workers(lambda *batch: pool.submit(play_batch, *batch).result, lambda: count)


def _begin(niceness: int) -> None:
    become_a_worker()
    if hasattr(os, "nice"):
        os.nice(niceness)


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
def cluster(address: str, bots: tuple[str, ...], files: tuple[str, ...] = ()) -> Iterator[Workers]:
    """`files` are read by each worker. The scheduler gives a lost one's batches to the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise WorkerError("lab.needs_dask") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        if not address.strip():  # Dask would take it for a wish to start a cluster of its own.
            raise ValueError
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError):
        raise WorkerError("lab.no_scheduler", address=address) from None
    with client:
        try:
            client.wait_for_workers(1, CONNECT_SECONDS)
        except TimeoutError:
            raise WorkerError("lab.no_worker", address=address) from None
        try:
            ours = Code(bots, files, fingerprint.of_disk(bots, files))
            _check_workers(client.run, ours)
            yield Workers(
                lambda *batch: client.submit(_play_with, ours, *batch, pure=False).result,
                lambda: len(client.nthreads()),
            )
        except KilledWorker:
            raise WorkerError("lab.batch_kills_workers") from None
        except (ImportError, AttributeError):  # It could not even unpickle what it was sent.
            raise WorkerError("lab.worker_differs") from None
        except (OSError, CancelledError):
            raise WorkerError("lab.scheduler_lost", address=address) from None


def _check_workers(run: Callable[..., object], ours: Code) -> None:
    try:
        for name in filter(players.is_user_bot, ours.bots):
            run(players.check, name)
    except CodedError as error:
        raise WorkerError(error.reason.at(Reason("lab.on_a_worker"))) from None
    run(_require, ours, fingerprint.of_disk)
    run(_require, ours, fingerprint.of_process)


def _play_with(ours: Code, series: Series, numbers: range) -> Batch:
    """A worker may join at any time, so each batch asks again."""
    _require(ours, fingerprint.of_process)
    return play_batch(series, numbers)


def _require(ours: Code, theirs: Callable[[tuple[str, ...], tuple[str, ...]], str]) -> None:
    with suppress(OSError, ValueError):  # A file or a bot that is missing.
        if theirs(ours.bots, ours.files) == ours.fingerprint:
            return
    raise WorkerError("lab.worker_differs")
