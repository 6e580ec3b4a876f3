"""Many processes and many machines. Every socket here is on loopback."""

import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from pathlib import Path
from threading import Thread

import pytest

from kitchentable.core.errors import Reason
from kitchentable.lab import fingerprint, workers
from kitchentable.lab.match import Match
from kitchentable.lab.playing import Batch, Experiment
from tests.cli.test_simulate import HEADING, simulate
from tests.serving import wait_for

ROOT = Path(__file__).parents[2]
OWN = "tests.lab.own_bots"
OTHER_CODE = str(Reason("lab.worker_differs"))
PRIVATE = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def start(stack, *command, cwd=ROOT, **options):
    process = subprocess.Popen([sys.executable, "-m", *map(str, command)], cwd=cwd, **options)
    stack.enter_context(process)
    stack.callback(process.kill)
    return process


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """The scheduler's address, and two workers that run in an empty folder."""
    from distributed import Client

    folder = tmp_path_factory.mktemp("dask")
    file = folder / "scheduler.json"
    shared = (*PRIVATE, "--scheduler-file", file)
    quiet = {"cwd": folder, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        start(stack, "distributed.cli.dask_scheduler", *shared, "--port", 0, **quiet)
        worker = ("distributed.cli.dask_worker", *shared, "--no-nanny", "--nthreads", 1)
        hands = [start(stack, *worker, **quiet) for _ in range(2)]
        with Client(scheduler_file=str(file), timeout=90) as client:
            client.wait_for_workers(2, 90)
        yield json.loads(file.read_text())["address"], hands


def test_a_cluster_gives_the_same_report_from_files_that_only_we_have(dask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("set.csv").write_text(HEADING + "Mole,creature,,1,2,2,\n")

    for name, more in (("here", ()), ("there", ("--cluster", dask[0]))):
        assert simulate("--set", "set.csv", "--report", f"{name}.html", *more).exit_code == 0

    assert "Mole" in Path("here.html").read_text()
    assert Path("here.html").read_bytes() == Path("there.html").read_bytes()


def test_a_bot_that_the_workers_lack_is_refused_before_any_game(dask):
    result = simulate("--bots", f"{OWN}:First,random", "--cluster", dask[0])
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("On a worker: The bot")


def test_a_worker_with_other_code_is_refused_though_its_version_is_ours(
    dask, tmp_path, monkeypatch
):
    for folder in fingerprint.FOLDERS:
        shutil.copytree(fingerprint.PACKAGE / folder, tmp_path / folder)
    monkeypatch.setattr(fingerprint, "PACKAGE", tmp_path)
    assert simulate("--cluster", dask[0]).exit_code == 0

    with (tmp_path / "games/heroes/rules/combat.py").open("a") as rules:
        rules.write("BONUS = 1\n")
    result = simulate("--cluster", dask[0])

    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == OTHER_CODE + "\n"


def test_so_is_one_that_joins_after_the_start(dask, monkeypatch):
    monkeypatch.setattr(fingerprint, "_of_package", lambda: "ours")
    monkeypatch.setattr(workers, "_check_workers", lambda *unseen: None)

    result = simulate("--cluster", dask[0])

    assert (result.exit_code, result.stdout) == (1, "")
    assert OTHER_CODE in result.stderr


def test_a_users_bot_and_files_are_part_of_the_code(tmp_path):
    file, bots = tmp_path / "tables.toml", (f"{OWN}:First",)
    seen = {fingerprint.of_disk((), ()), fingerprint.of_disk(bots, ())}
    for text in (b"a = 1\n", b"a = 1\r\n", b"a = 2\n"):
        file.write_bytes(text)
        seen.add(fingerprint.of_disk(bots, (str(file),)))
    assert len(seen) == 4


def test_the_games_are_the_same_though_a_worker_is_killed_half_way(dask):
    address, hands = dask
    experiment, games = Experiment((Match("heroes", ("random", "random"), 7),), track=True), 200
    played = []

    with workers.cluster(address, ()) as pool:
        for outcome in workers.outcomes(experiment, games, pool):
            played.append(outcome)
            if len(played) == games // 2:
                assert pool.size() == 2
                hands[0].kill()
        assert pool.size() == 1

    with workers.local(1) as pool:
        assert played == list(workers.outcomes(experiment, games, pool))


def test_an_unreachable_cluster_gets_one_line(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{deaf.getsockname()[1]}", "carrier-pigeon://1", ""):
            result = simulate("--cluster", address)

            assert (result.exit_code, result.stdout) == (1, "")
            assert "dask scheduler --host 127.0.0.1" in result.stderr
            assert result.stderr.count("\n") == 1


def test_without_dask_one_line_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = simulate("--cluster", "tcp://127.0.0.1:1")
    assert result.exit_code == 1
    assert result.stderr == "--cluster needs Dask. In a checkout: pip install '.[cluster]'\n"


def test_a_local_worker_that_dies_ends_the_run_with_advice():
    result = simulate("--bots", f"{OWN}:Fatal,random", "--workers", 2)
    assert result.exit_code == 1
    assert "A worker process died" in result.stderr


@pytest.mark.parametrize("count", [1, 2])
def test_ctrl_c_gives_the_results_so_far_and_their_report(count, tmp_path):
    bots, report = ("--bots", f"{OWN}:Unlucky,random"), tmp_path / "report.html"
    command = ("kitchentable", "simulate", "heroes", *bots, "--json", "--report", report)
    with ExitStack() as stack:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        run = start(stack, *command, "--games", 10**6, "--workers", count, **pipes)
        # Every other game fails, and each failure's file shows how far the run has come.
        while len(list(tmp_path.glob("*failure*"))) < 3 and run.poll() is None:
            time.sleep(0.05)
        run.send_signal(signal.SIGINT)
        out, err = run.communicate(timeout=60)

    assert run.returncode == 130
    assert "Stopped after" in err
    assert "Traceback" not in err
    assert 2 <= json.loads(out)["games"] < 10**5
    assert "Stopped short of the 1000000" in report.read_text()


def test_a_worker_that_is_killed_half_way_through_its_answer_is_not_waited_for():
    pool = ProcessPoolExecutor(1, get_context("spawn"))
    answers = [pool.submit(bytes, 1_000_000 * size) for size in (1, 300)]
    answers[0].result()
    reader = pool._result_queue._reader
    wait_for(reader.poll, "the second answer to begin")

    ending = Thread(target=workers.kill, args=[pool], daemon=True)
    ending.start()
    ending.join(20)

    assert not ending.is_alive()


def test_only_a_few_batches_are_ever_waiting():
    sent = []

    def submit(experiment, numbers):
        sent.append(numbers)
        return lambda: Batch([(number,) for number in numbers], 0.0)

    pool = workers.Workers(submit, lambda: 2)
    for expected, (number,) in enumerate(workers.outcomes(None, 50_000, pool)):
        assert number == expected
        assert sent[-1].stop - number <= 2 * workers.QUEUED * workers.MOST_IN_A_BATCH
    assert number == 49_999
