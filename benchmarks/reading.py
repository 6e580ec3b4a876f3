"""Reading a set: the time should grow as its cards do."""

import random
import re
import statistics
import time

from kitchentable.cards.files.sets import check_set_data
from kitchentable.cards.language.parsing.parser import parse_sentences
from kitchentable.games import library_of
from kitchentable.workshop import sets

SIZES = (50, 500, 5000)
ROUNDS = 5


def set_file(size: int, form: str) -> bytes:
    """The bundled cards over and over, with other numbers, so that few sentences come twice."""
    chance = random.Random(size)
    rows = [card.row() for card in library_of("heroes").bundled]

    def varied(number: int) -> dict[str, str]:
        row = rows[number * 7 % len(rows)]
        text = re.sub("[1-9]", lambda _: str(chance.randint(2, 900)), row.get("text", ""))
        return row | {"name": f"Card {number}", "name_ru": "", "text": text}

    return sets.write("heroes", [varied(number) for number in range(size)], form)


def seconds_to_check(data: bytes, size: int) -> float:
    parse_sentences.cache_clear()
    start = time.perf_counter()
    report = check_set_data(data, library_of("heroes").vocabulary)
    seconds = time.perf_counter() - start
    assert len(report.cards) == size, report.problems[:3]
    return seconds


def main() -> None:
    print(f"Checking a set of Heroes, the median of {ROUNDS} rounds")
    for form in ("csv", "xlsx"):
        files = {size: set_file(size, form) for size in SIZES}
        rounds = [[seconds_to_check(files[size], size) for size in SIZES] for _ in range(ROUNDS)]
        times = [statistics.median(column) for column in zip(*rounds, strict=True)]
        for place, (size, seconds) in enumerate(zip(SIZES, times, strict=True)):
            growth = f", {seconds / times[place - 1]:.1f} times a tenth as many" if place else ""
            print(f"  {form:<5}{size:>5} cards: {seconds:.2f} s{growth}")


if __name__ == "__main__":
    main()
