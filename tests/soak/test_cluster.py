"""The cluster of docs/lab.md, started as it is shown, but on loopback."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.serving import wait_for
from tests.test_docs import blocks

pytestmark = pytest.mark.soak

PAGE = "docs/lab.md"


def shown(start):
    lines = (line for block in blocks(PAGE, "sh") for line in block.splitlines())
    return next(line for line in lines if line.startswith(start))


def test_it_plays_for_whoever_has_the_certificate_and_for_nobody_else(tmp_path):
    (tmp_path / "lab.yaml").write_text(blocks(PAGE, "yaml")[0])
    subprocess.run(shlex.split(shown("openssl")), cwd=tmp_path, check=True, capture_output=True)
    stranger, file = tmp_path / "stranger", tmp_path / "scheduler.json"
    stranger.mkdir()
    (stranger / "lab.yaml").write_text(blocks(PAGE, "yaml")[0].replace("file: ", "file: ../"))
    subprocess.run(shlex.split(shown("openssl")), cwd=stranger, check=True, capture_output=True)

    def start(line, address, *more, cwd=tmp_path, **how):
        line = line.replace("tls://HOST:8786", address).replace("auto", "1").replace("100000", "2")
        program, *words = shlex.split(line)
        command = [Path(sys.executable).with_name(program), *words, *more]
        env = os.environ | {"DASK_CONFIG": "lab.yaml"}
        process = stack.enter_context(subprocess.Popen(command, cwd=cwd, env=env, text=True, **how))
        stack.callback(process.terminate)
        return process

    def simulate(address, cwd=tmp_path):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        line = shown("kitchentable simulate heroes --games 100000")
        return "".join(start(line, address, cwd=cwd, **pipes).communicate(timeout=300))

    with ExitStack() as stack:
        start(shown("dask scheduler"), "tls://127.0.0.1:0", "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().endswith("}"), "the scheduler", 200)
        address = json.loads(file.read_text())["address"]
        with (tmp_path / "worker.log").open("w") as log:
            start(shown("dask worker"), address, stderr=log)
        wait_for(lambda: "Registered to" in Path(log.name).read_text(), "the worker", 200)

        assert "2 games of heroes" in simulate(address)
        assert "No Dask scheduler answers" in simulate(address, stranger)
        assert "No Dask scheduler answers" in simulate(address.replace("tls", "tcp"), stranger)
