"""A card game's bundled set and decks, and the files that a user adds to them."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.decks import Deck, parse_deck, read_deck
from kitchentable.cards.problems import BadFile, Problem, listed
from kitchentable.cards.sets import CardSet, load_set
from kitchentable.cards.vocabulary import Vocabulary
from kitchentable.core.chance import Chance
from kitchentable.games.papers import BundledDeck, find_bundled

Judge = Callable[[Deck, str], list[Problem]]


class LegalDeck(NamedTuple):
    leaders: tuple[Card, ...]
    """One, in the games that have them."""
    cards: tuple[Card, ...]


class Library:
    def __init__(
        self, vocabulary: Vocabulary, folder: Path, formats: tuple[str, ...], judge: Judge
    ) -> None:
        self.formats = formats
        self.vocabulary = vocabulary
        self.folder = folder
        self.judge = judge

    @cached_property
    def bundled(self) -> CardSet:
        return CardSet(load_set(self.folder / "cards.csv", self.vocabulary))

    @cached_property
    def decks(self) -> dict[str, BundledDeck]:
        """Each file's first lines are comments: its title, its format, and what it is like."""
        decks = {}
        for path in sorted((self.folder / "decks").glob("*.txt")):
            text = path.read_text(encoding="utf-8")
            title, format, about = (line.removeprefix("# ") for line in text.splitlines()[:3])
            decks[path.stem] = BundledDeck(path.stem, title, format, about, text)
        return decks

    def cards(self, extra: object = None) -> CardSet:
        """The bundled set, with the cards of a set file if one is named."""
        if extra is None:
            return self.bundled
        path = _path(extra, "cards= takes the path of a set file")
        return _extended(self, path, _stamp(path))

    def find_bundled(self, name: str) -> BundledDeck | None:
        return find_bundled(self.decks, name)

    def read(self, source: str, cards: CardSet) -> Deck:
        """A bundled deck by name, or else a file."""
        if bundled := self.find_bundled(source):
            return parse_deck(bundled.name, bundled.text, cards)
        if _stamp(source) is None:
            names = listed(self.decks, "and")
            text = f"There is no such file, and no such bundled deck. Those are {names}."
            return Deck(source, problems=[Problem(None, text)])
        return read_deck(source, cards)

    def problems(self, deck: Deck, format: str) -> list[Problem]:
        unreadable = deck.problems and not deck.main and not deck.leaders
        return deck.problems + ([] if unreadable else self.judge(deck, format))

    def assign(self, wanted: object, seats: int, format: str, chance: Chance) -> list[object]:
        """Each seat's deck. One that names none gets an unused one, if the format has any."""
        if wanted is None:
            wanted = [None] * seats
        if isinstance(wanted, str) or not isinstance(wanted, Sequence) or len(wanted) != seats:
            raise ValueError(
                f"decks= takes a list of {seats} decks, one for each seat, not {wanted!r}."
            )
        taken = [self.find_bundled(source) for source in wanted if isinstance(source, str)]
        offered = [deck for deck in self.decks.values() if deck.format == format]
        spare = [deck for deck in offered if deck not in taken]
        sources = list(wanted)
        for seat, source in enumerate(sources):
            if source is None and offered:
                spare = spare or offered.copy()
                sources[seat] = spare.pop(chance.below(len(spare))).name
        return sources

    def legal(self, source: object, cards: CardSet, format: str) -> LegalDeck:
        name = _path(source, "A deck is a bundled deck's name or the path of a file")
        return _legal(self, name, None if name in self.decks else _stamp(name), cards, format)


# A simulation starts thousands of games from the same files. The stamp notices an edit.
@lru_cache(maxsize=8)
def _extended(library: Library, path: str, stamp: object) -> CardSet:
    return CardSet([*library.bundled, *load_set(path, library.vocabulary)])


@lru_cache(maxsize=64)
def _legal(library: Library, name: str, stamp: object, cards: CardSet, format: str) -> LegalDeck:
    deck = library.read(name, cards)
    if problems := library.problems(deck, format):
        raise BadFile(name, problems)
    return LegalDeck(tuple(entry.card for entry in deck.leaders), tuple(deck.cards()))


def _path(source: object, complaint: str) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, os.PathLike):
        return os.fsdecode(source)
    raise ValueError(f"{complaint}, not {source!r}.")


def _stamp(path: str) -> object:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
