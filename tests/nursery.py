"""Starts servers by forking a process that has loaded one, in a fifth of the usual time."""

import gc
import json
import os
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[1]


def start(command, folder, log):
    """Only `python -c` can be forked, and only Linux is known to fork NumPy safely."""
    log.write_text("")
    if command[:2] != [sys.executable, "-c"] or sys.platform != "linux":
        with log.open("w") as output:
            return psutil.Popen(command, stdout=output, stderr=output, cwd=folder)
    nursery = _nursery()
    print(json.dumps([command[2], command[3:], str(folder), str(log)]), file=nursery.stdin)
    nursery.stdin.flush()
    return psutil.Process(int(nursery.stdout.readline()))


@cache
def _nursery():
    command = [sys.executable, "-c", "from tests.nursery import _breed; _breed()"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT, text=True)


def _breed():
    gc.disable()
    import kitchentable as kt
    import kitchentable.cli
    import kitchentable.server.running

    for game in kt.game_ids():
        kt.new_game(game, seed=0)
    gc.freeze()
    gc.enable()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that the dead need no waiting for.
    for order in sys.stdin:
        if not (pid := os.fork()):
            return _become(*json.loads(order))
        print(pid, flush=True)
    return None


def _become(code, arguments, folder, log):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.chdir(folder)
    with Path(log).open("w") as output, Path(os.devnull).open() as nothing:
        for source, stream in ((nothing, 0), (output, 1), (output, 2)):
            os.dup2(source.fileno(), stream)
    sys.argv[1:] = arguments
    exec(code, {})
