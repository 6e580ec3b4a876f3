"""`simulate` with one worker and with two, and its memory for few games and for many."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

FEW, MANY = 1_000, 100_000
TIMED = 10_000
PAIRS = 2
# The baseline for two workers: what two of this machine's cores gain on work that shares nothing.
SPIN = "for n in range(60_000_000): pass"


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The most that all of its processes held at once."""


def simulate(games: int, workers: int, *more: object) -> Cost:
    command = [sys.executable, "-m", "kitchentable", "simulate", "heroes", "--games", games]
    command += ["--bots", "random,random", "--option", "format=training", "--workers", workers]
    start, most = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(list(map(str, [*command, *more])), **quiet) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                most = max(most, sum(p.memory_info().rss for p in (run, *run.children())))
            time.sleep(0.2)
    if run.returncode:
        raise SystemExit(f"simulate ended with status {run.returncode}.")
    return Cost(time.perf_counter() - start, most / 1e6)


def spin(processes: int) -> float:
    start = time.perf_counter()
    for process in [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(processes)]:
        process.wait()
    return time.perf_counter() - start


def main() -> None:
    print(f"{TIMED:,} random games of Heroes, with starting up")
    for _ in range(PAIRS):
        one, two = simulate(TIMED, 1).seconds, simulate(TIMED, 2).seconds
        print(
            f"  {one:.1f} s with one worker and {two:.1f} s with two: {one / two:.2f} times as "
            f"fast. Two bare loops are {2 * spin(1) / spin(2):.2f} times as fast as one."
        )
    with tempfile.TemporaryDirectory() as folder:
        few, many = (simulate(n, 2, "--report", Path(folder, "out.html")) for n in (FEW, MANY))
    print(
        f"With a report and two workers: {few.megabytes:.0f} MB for {FEW:,} games, and "
        f"{many.megabytes:.0f} MB for {MANY:,}, which is {many.megabytes / few.megabytes:.2f} times"
    )


if __name__ == "__main__":
    main()
