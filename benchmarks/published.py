"""How much of a card database is enforced, and whether games with those cards all end well.

python -m benchmarks.published heroes cards.json --games 2000
"""

import argparse
import json
import random
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

import kitchentable as kt
from kitchentable.cards.card import Card
from kitchentable.cards.files.published.pool import Pool
from kitchentable.cards.files.published.reader import read_record
from kitchentable.cards.files.published.report import shares_of
from kitchentable.cards.files.published.rewordings import rewording_of
from kitchentable.games import library_of
from kitchentable.games.heroes.rules.decks import serves
from kitchentable.games.inputs import InputFile

DECK = 40
COPIES = 2
MOST_DECISIONS = 20_000
SAVED_ONE_IN = 50


def print_shares(pool: Pool) -> None:
    start = time.process_time()
    read = [(record, pool.reading(record)) for record in pool.database.records]
    print(f"{len(read)} cards were read in {time.process_time() - start:.1f} s of processor time.")
    known, enforced, reworded, without_text = shares_of(read)
    alone = enforced - reworded
    for record, reading in read:
        if reading.reworded and (row := rewording_of(record, *pool.rewordings)):
            plain = read_record(record, pool.format, pool.database.names, row._replace(text=""))
            alone += plain.card.enforced
    print(f"Of {known} with a text, {alone} ({alone / known:.0%}) are enforced from it alone,")
    print(f"and {enforced} ({enforced / known:.0%}) with rewordings. {without_text} have no text.")


def random_deck(pool: Pool, chance: random.Random) -> list[Card]:
    """With a bundled hero as often as not, since a database has the texts of few."""
    cards = [card for card in pool if card.enforced]
    heroes = [card for card in cards if card.kind == card.vocabulary.leader]
    bundled = [card for card in pool.bundled if card.kind == card.vocabulary.leader]
    leaders = [chance.choice(chance.choice([heroes or bundled, bundled]))] if bundled else []
    cards = [c for c in cards if c not in heroes and all(serves(c, hero) for hero in leaders)]
    return leaders + chance.sample(cards * COPIES, min(DECK, len(cards) * COPIES))


def play(name: str, pool: Pool, decks: list[list[Card]], bot: str, seed: int) -> None:
    """Raises if the game crashes, is left with no action, never ends or saves wrongly."""
    lists = [InputFile("deck", "\n".join(f"1 {card.name}" for card in deck)) for deck in decks]
    game = kt.new_game(name, seed=seed, cards=pool, decks=lists)
    player, chance = kt.bot(bot, seed=seed), random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if game.over:
            return
        assert game.actions(), "a dead end"
        action = player.choose(game)
        game.describe(action)
        if chance.randrange(SAVED_ONE_IN) == 0:
            json.dumps(game.view(game.to_move))
            game.resample(game.to_move, seed).actions()
            assert kt.loads(kt.dumps(game)).actions() == game.actions(), "the save differs"
        game.apply(action, [])
    raise AssertionError("the game does not end")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["heroes", "berserk"])
    parser.add_argument("database", type=Path)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--bot", default="random")
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    options = parser.parse_args()
    pool = library_of(options.game).cards(options.database)
    assert isinstance(pool, Pool), "The file is no card database."
    print_shares(pool)
    faults = Counter[str]()
    for seed in range(options.seed, options.seed + options.games):
        chance = random.Random(seed)
        decks = [random_deck(pool, chance) for _ in range(2)]
        try:
            play(options.game, pool, decks, options.bot, seed)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
            if not faults[fault]:
                print(f"\nWith --seed {seed}:\n{traceback.format_exc(-4)}")
            faults[fault] += 1
    print(f"{faults.total()} of {options.games} games of `{options.bot}` went wrong.")
    for fault, games in faults.most_common():
        print(f"{games:>6}  {fault}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
