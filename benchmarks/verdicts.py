"""How often the lab flags a sound card, and finds a broken one, in runs as the page makes them.

Each run is added to a file as it ends, and those that the file has are not played again.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from kitchentable.games import library_of
from kitchentable.lab.balance.playtest import Playtest
from kitchentable.lab.workers import Workers, local
from kitchentable.server.http.routes.lab import NewStudy, StudyDeck, plan

Record = dict[str, Any]

PLANTS = {
    "heroes": (
        "Hill Giant",
        "name,type,element,cost,strike,life,text\nHill Giant,creature,,1,12,12,\n",
    ),
    "tragic": ("Colossus", "name,type,cost,st,ag,en,text\nColossus,critter,1,12,12,12,\n"),
    "berserk": (
        "Wild Aurochs",
        "name,element,cost,elite,life,moves,weak,medium,strong,text\n"
        "Wild Aurochs,,1,,30,2,6,7,8,\n",
    ),
}


class Kind(NamedTuple):
    name: str
    planted: bool
    games: int
    runs: int
    first_seed: int


PLANTED = Kind("planted", True, 200, 20, 710_000)
LONG = Kind("bundled", False, 200, 40, 740_000)
SHORT = Kind("short", False, 20, 100, 730_000)
KINDS = (PLANTED, LONG, SHORT)


def run(game: str, kind: Kind, seed: int, workers: Workers) -> Record:
    """With the page's defaults: `medium` bots, and every bundled deck of the usual format."""
    library = library_of(game)
    decks = [deck for deck in library.decks.values() if deck.format == library.formats[0]]
    wish = NewStudy(
        game=game,
        games=kind.games,
        options={"cards": "upload"} if kind.planted else {},
        decks=[StudyDeck(name=deck.title, deck=deck.name) for deck in decks],
    )
    began = time.monotonic()
    playtest = Playtest(*plan(wish, lambda *upload: PLANTS[game][1], seed))
    for _ in playtest.run(kind.games, workers):
        pass
    return {
        "game": game,
        "kind": kind.name,
        "seed": seed,
        "flags": playtest.flags(),
        "trials": {card: [trial.pairs, trial.gain] for card, trial in playtest.card_tests.items()},
        "failures": len(playtest.crashes),
        "seconds": round(time.monotonic() - began),
    }


def found(record: Record) -> bool:
    return bool(record["flags"].get(PLANTS[record["game"]][0]) == "too strong")


def false_flags(record: Record) -> list[str]:
    plant = PLANTS[record["game"]][0] if record["kind"] == PLANTED.name else None
    return [card for card in record["flags"] if card != plant]


def tell(game: str, records: list[Record]) -> None:
    for kind in KINDS:
        runs = [each for each in records if (each["game"], each["kind"]) == (game, kind.name)]
        wrong = [cards for cards in map(false_flags, runs) if cards]
        what = "a planted card" if kind.planted else "the bundled set"
        print(f"{game}, {what}, {kind.games} games: {len(runs)} runs of {kind.runs}")
        if kind.planted:
            print(f"  It was flagged as too strong in {sum(map(found, runs))}")
        cards = Counter(card for cards in wrong for card in cards)
        print(f"  A bundled card was flagged in {len(wrong)}", dict(cards) or "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where the runs are kept, one a line")
    parser.add_argument("--game", choices=PLANTS, default="heroes")
    parser.add_argument("--share", type=float, default=1, help="of the runs; 0 only prints")
    parser.add_argument("--workers", type=int, default=1)
    asked = parser.parse_args()
    asked.file.touch()
    records = [json.loads(line) for line in asked.file.read_text("utf-8").splitlines()]
    kept = {(each["game"], each["seed"]) for each in records}
    # The kinds advance together, so that a measure that is stopped says something of each.
    turns = sorted((n / kind.runs, kind, n) for kind in KINDS for n in range(kind.runs))
    with local(asked.workers) as workers:
        for share, kind, number in turns:
            seed = kind.first_seed + number
            if share < asked.share and (asked.game, seed) not in kept:
                records.append(run(asked.game, kind, seed, workers))
                with asked.file.open("a", encoding="utf-8") as file:
                    print(json.dumps(records[-1]), file=file)
    tell(asked.game, records)


if __name__ == "__main__":
    main()
