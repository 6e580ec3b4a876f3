"""How a view becomes a fixed row of numbers, for learning agents. A game may lay out its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from kitchentable.core.state import State

ABSENT = -1
UNLISTED = 1
"""The code of a word that `Codes` does not have, such as the name of a summoned token."""


class Overflow(ValueError):
    """A game has outgrown the room that its numbers were given."""


class Codes:
    """Words as small whole numbers, fit for an embedding. 0 is no word."""

    def __init__(self, words: Iterable[str], appended: Iterable[str] = ()) -> None:
        self.words = ("", "?", *sorted(set(words)), *appended)
        self._codes = {word: code for code, word in enumerate(self.words)}

    def __call__(self, value: object) -> float:
        if isinstance(value, str):
            return self._codes.get(value, UNLISTED)
        return value if isinstance(value, int | float) else ABSENT


class Rows(NamedTuple):
    """A list, padded with zeros. Each row begins with a 1, which says that it is there."""

    most: int
    each: "Layout" = None


class Entries(NamedTuple):
    """A mapping whose keys vary, as `Rows` of a `key` and a `value`."""

    most: int
    value: "Layout" = None

    @property
    def rows(self) -> Rows:
        return Rows(self.most, {"key": None, "value": self.value})


class Counts(NamedTuple):
    """A list or a mapping of words, as the amount of each of these."""

    words: tuple[str, ...]
    keywords: tuple[str, ...] = ()
    """Where the words are a set's cards: the keywords that those have, or give, by definition."""


Layout: TypeAlias = Mapping[str, "Layout"] | Rows | Entries | Counts | int | None
"""None is one number or word. An integer is a list of exactly so many."""


def fields(names: str, **others: Layout) -> dict[str, Layout]:
    return {**dict.fromkeys(names.split()), **others}


@dataclass(frozen=True)
class Encoding:
    layout: Callable[[State, Counts], Layout]
    """From a new game, and all the cards that such a game may hold."""
    words: Callable[[State], Iterable[str]]
    """Its verbs, and whatever else its views and actions name, apart from a set's cards."""
    most_actions: int
    longest_action: int
    appended: tuple[str, ...] = ()
    """Words that are numbered last. A new one goes here, so that the others keep their codes."""


def labels(layout: Layout, name: str = "") -> Iterator[str]:
    match layout:
        case None:
            yield name
        case int():
            yield from (f"{name}.{place}" for place in range(layout))
        case Counts(words):
            yield from (f"{name}.{word}" for word in words)
        case Rows(most, each):
            for place in range(most):
                yield f"{name}.{place}.present"
                yield from labels(each, f"{name}.{place}")
        case Entries():
            yield from labels(layout.rows, name)
        case _:
            for key, part in layout.items():
                yield from labels(part, f"{name}.{key}" if name else key)


Writer: TypeAlias = Callable[[Any, list[float]], None]


def writer(layout: Layout, codes: Codes, name: str = "view") -> Writer:
    """What adds a part of a view to a list of numbers. A part that is null or hidden adds -1s."""
    blank: list[float] = [ABSENT] * len(list(labels(layout)))
    write = _writer(layout, codes, name)
    return lambda data, numbers: numbers.extend(blank) if data is None else write(data, numbers)


def _writer(layout: Layout, codes: Codes, name: str) -> Writer:
    match layout:
        case None:
            return lambda data, numbers: numbers.append(codes(data))
        case int():
            return lambda data, numbers: numbers.extend(codes(data[at]) for at in range(layout))
        case Counts(words):
            return _counter(words)
        case Rows(most, each):
            return _lister(most, writer(each, codes, name), 1 + len(list(labels(each))), name)
        case Entries():
            rows = _writer(layout.rows, codes, name)
            return lambda data, numbers: rows(
                [{"key": key, "value": value} for key, value in data.items()], numbers
            )
        case _:
            parts = {key: writer(part, codes, key) for key, part in layout.items()}

            def write(data: Mapping[str, object], numbers: list[float]) -> None:
                for key, part in parts.items():
                    part(data.get(key), numbers)

            return write


def _counter(words: tuple[str, ...]) -> Writer:
    places = {word: place for place, word in enumerate(words)}

    def write(data: Mapping[str, int] | Sequence[Any], numbers: list[float]) -> None:
        counts = [0.0] * len(words)
        for item in data:
            word = item["card"] if isinstance(item, dict) else item
            counts[places[word]] += data[item] if isinstance(data, Mapping) else 1
        numbers += counts

    return write


def _lister(most: int, each: Writer, width: int, name: str) -> Writer:
    def write(data: Sequence[object], numbers: list[float]) -> None:
        if len(data) > most:
            raise Overflow(f"The view lists {len(data)} {name}, and there is room for {most}.")
        for item in data:
            numbers.append(1)
            each(item, numbers)
        numbers += [0] * (width * (most - len(data)))

    return write


def keywords_of(printed: Iterable[str], cards: Counts) -> Counts:
    return Counts((*sorted(printed), *cards.keywords))


ASKING = fields("seat kind")
ALTERED = fields("blank", counters=Rows(4, fields("name number")))
CARD_VERBS = (
    "play use end done pass keep target recover yes no mode resolve discard number choose activate"
)
