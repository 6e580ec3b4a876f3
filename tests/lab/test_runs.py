"""The server's runs: their time, their priority and their shares."""

import asyncio
import os
from contextlib import closing

import pytest

from kitchentable.games import library
from kitchentable.games.inputs import InputFile
from kitchentable.lab.match import Match
from kitchentable.lab.report import writing
from kitchentable.server.refusal import Refusal
from kitchentable.server.workers import lab_runs, pool
from tests.cli.test_simulate import HEADING
from tests.serving import wait_for

QUICK = Match("heroes", ("random", "random"), 0)


@pytest.fixture
def lab(monkeypatch):
    monkeypatch.setattr(pool, "NICENESS", 0)  # Tests keep every core busy.
    with closing(lab_runs.LabRuns()) as lab:
        yield lab


class IdleRun:
    """It starts no process."""

    def __init__(self, owner, games, workers):
        self.id, self.owner, self.state = object(), owner, "running"

    async def begin(self, match, against):
        pass

    def stop(self):
        self.state = "cancelled"


def begin(lab, owner, match=QUICK):
    return asyncio.run(lab.begin(owner, match, None, 10))


def test_one_address_cannot_keep_others_out_of_the_lab(lab, monkeypatch):
    monkeypatch.setattr(lab_runs, "Run", IdleRun)
    for owner in ("greedy", "greedy", "greedy", "ann"):
        begin(lab, owner)

    for owner in ("greedy", "ann"):
        with pytest.raises(Refusal, match="3 runs at a time"):
            begin(lab, owner)
    assert [begin(lab, owner).state for owner in ("bob", "cat")] == ["running"] * 2
    with pytest.raises(Refusal, match="6 runs at a time"):
        begin(lab, "dan")


def test_nor_push_out_their_reports(lab, monkeypatch):
    monkeypatch.setattr(lab_runs, "Run", IdleRun)
    runs = []
    for owner in ["ann"] + ["greedy"] * 40:
        runs.append(begin(lab, owner))
        runs[-1].stop()

    assert lab.get(runs[0].id) is runs[0]
    with pytest.raises(Refusal, match="no such run"):
        lab.get(runs[1].id)


def test_a_run_is_stopped_in_the_middle_of_a_game_when_its_time_is_up(lab, monkeypatch):
    monkeypatch.setattr(lab_runs, "PLAYING_SECONDS", 0.2)

    run = begin(lab, "ann", Match("heroes", ("hard:999999999",) * 2, 0))

    wait_for(lambda: run.state != "running", "the time limit")
    assert (run.state, run.out_of_time, run.study.done) == ("cancelled", True, 0)


def test_a_set_that_takes_too_long_to_read_is_refused_and_keeps_no_place(lab, monkeypatch):
    monkeypatch.setattr(lab_runs, "PREPARING_SECONDS", 0)
    for _ in range(lab_runs.MOST_RUNNING + 1):
        with pytest.raises(Refusal, match="in time"):
            begin(lab, "ann")


def test_a_set_is_read_and_played_below_the_bots_priority_and_never_by_the_server(lab, monkeypatch):
    monkeypatch.setattr(library, "cards_in", None)
    monkeypatch.setattr(pool, "WORKERS", 1)
    monkeypatch.setattr(pool, "NICENESS", 1)
    cards = InputFile("set", HEADING + "Unread Mole,creature,,1,2,2,\n")
    match = Match("heroes", QUICK.bots, 0, {"cards": cards})

    run = asyncio.run(lab.begin("ann", match, None, 20_000))

    (process,) = run._executor._processes
    assert os.getpriority(os.PRIO_PROCESS, process) > os.nice(0) + max(pool.PLAY, pool.JOBS)
    run.stop()
    assert "Unread Mole" in writing.html(run.study, run.games)
