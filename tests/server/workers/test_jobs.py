"""One person's slow job holds up no game, and nobody else's job."""

import asyncio
import gzip
import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from kitchentable.games.inputs import InputFile
from kitchentable.replays import record
from kitchentable.server.refusal import Refusal
from kitchentable.server.workers import card_sets, jobs
from tests.positions import CARDS, position
from tests.server.clients import TableClient, WaitingTable
from tests.serving import Server, wait_for
from tests.test_fixtures import FIXTURES


class FakePool:
    """A pool whose work is done when the test says so."""

    def __init__(self):
        self.begun, self.done = [], asyncio.Event()

    async def run_with_retry(self, _seconds, work, name):
        self.begun.append(name)
        await self.done.wait()


def test_an_address_has_one_job_of_a_kind_running_and_leaves_a_worker_for_others():
    async def many_jobs():
        all_jobs = jobs.Jobs()
        pool = all_jobs.pool = FakePool()

        async def ask(address, work):
            jobs.client_address.set(address)
            return await all_jobs.run(work, f"{address} {work}")

        requests = [("a", "review")] * jobs.MOST_WAITING
        requests[-2:] = [("a", "hint"), ("a", "print")]
        tasks = [asyncio.create_task(ask(*request)) for request in [*requests, ("b", "review")]]
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="still at work"):
            await ask("a", "review")
        assert pool.begun == ["a review", "a hint", "b review"]
        pool.done.set()
        await asyncio.gather(*tasks)
        assert len(pool.begun) == len(tasks)

    asyncio.run(many_jobs())


def test_a_job_that_outlasts_its_time_is_ended_with_its_process(monkeypatch):
    monkeypatch.setattr("kitchentable.server.workers.pool.NICENESS", 0)

    async def overrun():
        all_jobs = jobs.Jobs()
        worker = await all_jobs.run(os.getpid)
        monkeypatch.setattr(jobs, "MOST_SECONDS", 0.05)
        with pytest.raises(Refusal, match="was stopped after"):
            await all_jobs.run(time.sleep, 600)
        return worker

    assert not psutil.pid_exists(asyncio.run(overrun()))


def test_bots_previews_and_new_tables_go_on_while_every_job_is_stuck(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(8) as tabs:
        table = TableClient(server, position({"creatures": ["Knight"]}, {}), ["me", "bot:hard:2"])
        table.do(0, "/hint")
        workers = [p for p in server.process.children() if "spawn_main" in " ".join(p.cmdline())]
        for worker in workers:
            worker.suspend()
        try:
            rows = {"rows": [{"name": "Imp", "type": "spell", "text": "Draw a card."}]}
            stuck = [tabs.submit(server.call, "/workshop/heroes/sets", rows) for _ in range(8)]

            assert table.do(0, "/preview", {"step": 1, "action": ["attack", 2, 1]})["outcomes"]
            assert WaitingTable(server, ["me", "me"]).do(0)["view"]
            table.play(0, "end")
            wait_for(lambda: table.do(0)["actions"], "the bot")
            assert not any(job.done() for job in stuck)
        finally:
            for worker in workers:
                worker.resume()
        assert all(job.result().is_success for job in stuck)
        assert "did not answer" not in server.log.read_text()


def test_a_set_that_many_ask_for_at_once_is_parsed_once():
    class FakeServices:
        parsed = 0

        async def read(self, *_):
            return InputFile("The set", CARDS.read_text(encoding="utf-8"))

        async def run(self, work, *arguments):
            self.parsed += 1
            return work(*arguments)

    async def many():
        sets = card_sets.CardSets(fake, fake, fake, fake)
        return await asyncio.gather(*(sets.get("heroes", "id") for _ in range(6)))

    fake = FakeServices()
    assert all(cards.find("Pawn") for cards in asyncio.run(many())) and fake.parsed == 1


def test_a_replay_of_blank_lines_is_refused_without_being_read_through():
    header = gzip.decompress((FIXTURES / "friends-1/replay.jsonl.gz").read_bytes()).splitlines()[0]

    with pytest.raises(record.BadRecord, match="at most 100,000 lines"):
        record.read(gzip.compress(header + b"\n" * 20_000_000, 1))
