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
    template = _template()
    print(json.dumps([command[2], command[3:], str(folder), str(log)]), file=template.stdin)
    template.stdin.flush()
    return psutil.Process(int(template.stdout.readline()))


@cache
def _template():
    """The process that is forked."""
    command = [sys.executable, "-c", "from tests import forking; forking._fork_on_request()"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT, text=True)


def _fork_on_request():
    gc.disable()
    import kitchentable as kt
    import kitchentable.cli
    import kitchentable.server.serve

    for game in kt.game_ids():
        kt.new_game(game, seed=0)
    gc.freeze()
    gc.enable()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that the dead need no waiting for.
    for request in sys.stdin:
        if not (pid := os.fork()):
            return _run_in_child(*json.loads(request))
        print(pid, flush=True)
    return None


def _run_in_child(code, arguments, folder, log):
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.chdir(folder)
    with Path(log).open("w") as output, Path(os.devnull).open() as nothing:
        for source, stream in ((nothing, 0), (output, 1), (output, 2)):
            os.dup2(source.fileno(), stream)
    sys.argv[1:] = arguments
    exec(code, {})
