"""Many tables on loopback, beside a bare route that does one synced insert."""

import asyncio
import gc
import random
import statistics
from itertools import product
from time import perf_counter
from typing import Any, NamedTuple

import orjson
import uvloop
from websockets.asyncio.client import ClientConnection, connect

import kitchentable as kt
from benchmarks.bare import ROUTES
from benchmarks.serving import Client, ServerProcess, serving
from kitchentable.server.storage.database import open_database
from kitchentable.server.storage.records import Snapshot, TableConfig
from kitchentable.server.storage.store import Store, step_row
from kitchentable.server.tables.new_games import new_seats
from kitchentable.server.tokens import hashed, new_id

TABLES = 500
SECONDS = 12
MOST_MS = 100
USUAL_RATE = 270
LIGHT_RATE = 100
GROWTH = 1.25


class Trial(NamedTuple):
    rate: float
    median: float
    slowest: float
    """The 99th percentile. Both are in milliseconds."""

    def __str__(self) -> str:
        return (
            f"{self.rate:5.0f} a second: median {self.median:.1f} ms, 99% in {self.slowest:.0f} ms"
        )


class Pair:
    """Two players, each with a socket, who play at random and start again when they finish."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.lock = asyncio.Lock()
        self.sockets: list[ClientConnection] = []

    async def start_game(self) -> None:
        for socket in self.sockets:
            await socket.close()
        created = await self.client.post(
            "/api/tables", {"game": "heroes", "seats": ["me", "friend"]}
        )
        self.path = f"/api/tables/{created['id']}"
        joined = await self.client.post(f"{self.path}/join", {"invite": created["invite"]})
        self.tokens = [created["token"], joined["token"]]
        url = f"ws://127.0.0.1:{self.client.port}{self.path}/live"
        self.sockets = [await connect(url, proxy=None, ping_interval=None) for _ in self.tokens]
        for socket, token in zip(self.sockets, self.tokens, strict=True):
            await socket.send(orjson.dumps({"token": token, "room": True}))
        self.states = [await self._next_step(seat) for seat in (0, 1)]

    async def move(self) -> float:
        """Gives the time at which the other player had it."""
        async with self.lock:
            seat = self.states[0]["to_move"]
            move = {
                "step": self.states[0]["step"],
                "action": random.choice(self.states[seat]["actions"]),
            }
            await self.client.post(f"{self.path}/moves", move, self.tokens[seat])
            self.states[1 - seat] = await self._next_step(1 - seat)
            arrived = perf_counter()
            self.states[seat] = await self._next_step(seat)
            if self.states[0]["result"]:
                await self.start_game()
        return arrived

    async def _next_step(self, seat: int) -> Any:
        while "room" in (message := orjson.loads(await self.sockets[seat].recv(decode=False))):
            pass
        return message


async def bare_rate(port: int) -> float:
    """The best of each way of writing the route, with each number of callers."""
    client, rates = Client(port), []

    async def keep_posting(route: str, until: float) -> int:
        done = 0
        while perf_counter() < until:
            await client.post(route, {"step": done, "action": ["end"]})
            done += 1
        return done

    for route, callers in product(ROUTES, (1, 8, 32)):
        start = perf_counter()
        done = await asyncio.gather(*(keep_posting(route, start + 2) for _ in range(callers)))
        rates.append(sum(done) / (perf_counter() - start))
    return max(rates)


async def trial(pairs: list[Pair], rate: float) -> Trial:
    """Moves fall due at random, whether or not the server keeps up, and are timed from then."""

    async def timed(pair: Pair, due: float) -> float:
        return 1000 * (await pair.move() - due)

    start = due = perf_counter()
    moves = []
    while due < start + SECONDS:
        due += random.expovariate(rate)
        if (wait := due - perf_counter()) > 0:
            await asyncio.sleep(wait)
        moves.append(asyncio.create_task(timed(pairs[len(moves) % len(pairs)], due)))
    times = await asyncio.gather(*moves)
    achieved = len(times) / (perf_counter() - start)
    return Trial(achieved, statistics.median(times), statistics.quantiles(times, n=100)[-1])


async def many_tables(server: ServerProcess, bare: float) -> None:
    client = Client(server.port)
    pairs = [Pair(client) for _ in range(TABLES)]
    for pair in pairs:
        await pair.start_game()
    gc.disable()  # The client's own pauses would be blamed on the server.
    print(f"{TABLES} tables of Heroes, with {2 * TABLES} sockets, for {SECONDS} s at each rate")
    # Upwards until it is too slow, or if it is too slow at first, downwards until it is not.
    rate, sustainable, late = float(USUAL_RATE), list[float](), False
    while not (sustainable and late) and rate > USUAL_RATE / 10:
        print(f"  {(result := await trial(pairs, rate))}")
        if result.slowest <= MOST_MS:
            rate, sustainable = rate * GROWTH, [*sustainable, result.rate]
        else:
            rate, late = rate / GROWTH, True
    sustained = max(sustainable, default=0)
    print(f"  It sustains {sustained:.0f}, {sustained / bare:.2f} times the bare route's rate")
    print(f"  {server.megabytes():.0f} MB")

    for game, bot, count in (("heroes", "hard", 4), ("battles", "random", 4)):
        for _ in range(count):
            await client.post("/api/tables", {"game": game, "seats": [f"bot:{bot}"] * 2})
    await asyncio.sleep(SECONDS)  # Their processes are starting.
    print("Beside four tables of hard bots, and four battles whose guns never rest")
    for rate in (LIGHT_RATE, USUAL_RATE):
        print(f"  {await trial(pairs, rate)}; {server.megabytes():.0f} MB")


async def early_and_late(server: ServerProcess) -> None:
    """One game is played at two tables, which differ only in the steps behind them."""
    store, game = Store(open_database(str(server.database))), kt.new_game("heroes", seed=1)
    ids = {step: new_id() for step in (20, 2000)}
    for step, id in ids.items():
        config = TableConfig(id, "heroes", {}, hashed("host"), hashed("invite"))
        store.add_table(config, new_seats(["me", "me"], {}, hashed("host")), game)
        store.add_steps([step_row(id, Snapshot(past, game)) for past in range(2, step + 1)])
    client, bot, played = Client(server.port), kt.bot("random", seed=1), 0
    times: dict[int, list[float]] = {step: [] for step in ids}
    while not game.over:
        action = bot.choose(game)
        for step, id in sorted(ids.items(), reverse=played % 2 == 1):
            start = perf_counter()
            move = {"step": step + played, "action": action}
            await client.post(f"/api/tables/{id}/moves", move, "host")
            times[step].append(1000 * (perf_counter() - start))
        game.apply(action)
        played += 1
    early, late = map(statistics.median, times.values())
    print(f"A move takes {early:.2f} ms from step 20, and {late / early:.2f} times that from 2,000")


def main() -> None:
    random.seed(1)
    with serving(("-m", "benchmarks.bare")) as server:
        bare = uvloop.run(bare_rate(server.port))
    print(f"A bare route with one synced insert, at its best: {bare:.0f} a second")
    with serving() as server:
        uvloop.run(early_and_late(server))
        uvloop.run(many_tables(server, bare))


if __name__ == "__main__":
    main()
