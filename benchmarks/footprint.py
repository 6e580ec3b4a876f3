"""What it takes to get going: the first game, the help text, and an idle server's memory."""

import json
import statistics
import subprocess
import sys
import time
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.serving import serving

RUNS = 5
FIRST_GAME = "import kitchentable as kt; kt.new_game('heroes')"


def seconds_for(*arguments: str) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def idle_megabytes() -> tuple[float, float]:
    """The resident memory of all of a server's processes: at first, and after some games."""
    with serving() as server:
        url = f"http://127.0.0.1:{server.port}/api"
        call(f"{url}/games")
        fresh = server.megabytes()
        table = {"game": "heroes", "seats": ["bot:medium", "bot:medium"]}
        for id in [call(f"{url}/tables", table)["id"] for _ in range(4)]:
            while not call(f"{url}/tables/{id}")["result"]:
                time.sleep(0.2)
        return fresh, server.megabytes()


def call(url: str, body: object = None) -> dict:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request) as answer:
        return json.load(answer)


def main() -> None:
    bare = seconds_for("-c", "pass")
    print(f"A new process, the median of {RUNS} runs (a bare Python takes {bare:.3f} s)")
    for name, seconds in (
        ("first new_game", seconds_for("-c", FIRST_GAME)),
        ("--help", seconds_for("-m", "kitchentable", "--help")),
    ):
        print(f"  {name:<16}{seconds:.2f} s, {seconds / bare:.0f} times that")
    fresh, used = idle_megabytes()
    print(f"An idle server: {fresh:.0f} MB, and {used:.0f} MB with its bots, after four games")


if __name__ == "__main__":
    main()
