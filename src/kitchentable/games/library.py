"""A card game's bundled set and decks, and the files that a user adds to them."""

import os
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.decks import Deck, deck_in, parse_deck, read_deck
from kitchentable.cards.files.published.database import Database, is_database, read_database
from kitchentable.cards.files.published.pool import Pool
from kitchentable.cards.files.published.records import DatabaseFormat
from kitchentable.cards.files.published.rewordings import (
    Rewording,
    Rewordings,
    by_card,
    read_rewordings,
)
from kitchentable.cards.files.sets import CardSet, cards_in
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import BadFile, Problem, excerpt
from kitchentable.games.inputs import BundledDeck, InputFile, find_bundled, named_content

DeckRules = Callable[[Deck, str], list[Problem]]
"""Gives the rules that a deck breaks in a format."""


class LegalDeck(NamedTuple):
    leaders: tuple[Card, ...]
    """One, in the games that have them."""
    cards: tuple[Card, ...]


class Boosters(NamedTuple):
    format: str
    """That of the decks built from them."""
    open: Callable[[Sequence[Card], Chance], list[list[Card]]]
    """One player's packs, from a set."""


class Library:
    def __init__(
        self,
        vocabulary: Vocabulary,
        folder: Path,
        formats: tuple[str, ...],
        broken_rules: DeckRules,
        by_name_only: tuple[str, ...] = (),
        published: DatabaseFormat | None = None,
    ) -> None:
        self.published = published
        """The layout of its players' card database, if they have one."""
        self.formats = formats
        self.vocabulary = vocabulary
        self.folder = folder
        self.broken_rules = broken_rules
        self.by_name_only = by_name_only
        """The bundled decks that are too intricate to hand to a player who asked for none."""

    @cached_property
    def bundled(self) -> CardSet:
        path = self.folder / "cards.csv"
        return CardSet(cards_in(path.name, path.read_text(encoding="utf-8"), self.vocabulary))

    @cached_property
    def decks(self) -> dict[str, BundledDeck]:
        """Each file's first lines are comments: its title, its format, and what it is like."""
        decks = {}
        for path in sorted((self.folder / "decks").glob("*.txt")):
            text = path.read_text(encoding="utf-8")
            title, format, about = (line.removeprefix("# ") for line in text.splitlines()[:3])
            decks[path.stem] = BundledDeck(path.stem, title, format, about, text)
        return decks

    @cached_property
    def rewordings(self) -> Rewordings:
        """Those that come with the game."""
        path = self.folder / "rewordings.csv"
        return by_card(read_rewordings(path.name, path.read_text(encoding="utf-8")))

    def database(self, name: str, data: str | bytes) -> Database:
        """Its records alone, which is quick. Raises `BadFile`."""
        if not self.published:
            raise BadFile(name, [Problem(None, Reason("database.none_for_the_game"))])
        return read_database(name, data, self.published, (card.name for card in self.bundled))

    def pool(
        self,
        database: Database,
        rewordings: Iterable[Rewording] = (),
        known: Mapping[str, Card] | None = None,
    ) -> Pool:
        """A user's rewordings win over the game's."""
        assert self.published  # Or there would be no database.
        files = (self.rewordings, by_card(rewordings))
        return Pool(self.bundled, database, self.published, files, known)

    def cards(self, extra: object = None) -> CardSet:
        """The bundled set with the cards of a set file, or else the pool of a card database.

        A database may come as a pair, with a file of rewordings.
        """
        if extra is None:
            return self.bundled
        if isinstance(extra, CardSet):
            return extra
        given = extra if isinstance(extra, tuple | list) and len(extra) == 2 else [extra]
        files = [f if isinstance(f, InputFile) else _path(f, "option.not_a_set") for f in given]
        return _extended(self, tuple(_stamp(f) for f in files if isinstance(f, str)), *files)

    def find_bundled(self, name: str) -> BundledDeck | None:
        return find_bundled(self.decks, name)

    def read(self, source: str | InputFile, cards: CardSet, format: str = "") -> Deck:
        """A bundled deck by name, or else a file or an upload."""
        if isinstance(source, InputFile):
            return self.read_data(source.name, source.content, cards, format)
        if bundled := self.find_bundled(source):
            return parse_deck(bundled.name, bundled.text, cards.for_bundled_decks())
        if _stamp(source) is None:
            reason = Reason("file.not_found", what="deck", bundled=list(self.decks))
            return Deck(source, problems=[Problem(None, reason)])
        return self._with_sideboard_checked(read_deck(source, cards), format)

    def read_data(self, name: str, data: str | bytes, cards: CardSet, format: str = "") -> Deck:
        return self._with_sideboard_checked(deck_in(name, data, cards), format)

    def _with_sideboard_checked(self, deck: Deck, format: str) -> Deck:
        """A blank line only groups cards, if the deck is legal with them and not without."""
        format = format or self.formats[0]
        if deck.side_is_a_guess and not deck.problems and self.broken_rules(deck, format):
            # The last note is the one that tells of the guess.
            whole = Deck(deck.name, deck.leaders, deck.main + deck.side, notes=deck.notes[:-1])
            if not self.broken_rules(whole, format):
                return whole
        return deck

    def check_format(self, format: str) -> None:
        if format not in self.formats:
            raise CodedError(
                "option.unknown_format", format=excerpt(str(format)), known=self.formats
            )

    def problems(self, deck: Deck, format: str) -> list[Problem]:
        unreadable = deck.problems and not deck.main and not deck.leaders
        return deck.problems + ([] if unreadable else self.broken_rules(deck, format))

    def assign(self, wanted: object, seats: int, format: str, chance: Chance) -> list[object]:
        """Each seat's deck. One that names none gets an unused one, if the format has any."""
        if wanted is None:
            wanted = [None] * seats
        if isinstance(wanted, str) or not isinstance(wanted, Sequence) or len(wanted) != seats:
            raise CodedError("option.not_a_deck_a_seat", seats=seats, value=reprlib.repr(wanted))
        taken = [self.find_bundled(source) for source in wanted if isinstance(source, str)]
        offered = [
            deck
            for deck in self.decks.values()
            if deck.format == format and deck.name not in self.by_name_only
        ]
        spare = [deck for deck in offered if deck not in taken]
        sources = list(wanted)
        for seat, source in enumerate(sources):
            if source is None and offered:
                spare = spare or offered.copy()
                sources[seat] = spare.pop(chance.below(len(spare))).name
        return sources

    def legal(self, source: object, cards: CardSet, format: str) -> LegalDeck:
        if isinstance(source, InputFile):
            return _legal(self, source, None, cards, format)
        name = _path(source, "option.not_a_deck")
        return _legal(self, name, None if name in self.decks else _stamp(name), cards, format)


# A simulation starts thousands of games from the same files. The stamp notices an edit.
@lru_cache(maxsize=8)
def _extended(
    library: Library,
    stamps: object,
    source: str | InputFile,
    rewordings: str | InputFile | None = None,
) -> CardSet:
    name, data = named_content(source)
    if is_database(data):
        rows = read_rewordings(*named_content(rewordings)) if rewordings else ()
        return library.pool(library.database(name, data), rows)
    if rewordings:
        raise BadFile(name, [Problem(None, Reason("rewordings.need_a_database"))])
    return CardSet([*library.bundled, *cards_in(name, data, library.vocabulary)])


@lru_cache(maxsize=64)
def _legal(
    library: Library, source: str | InputFile, stamp: object, cards: CardSet, format: str
) -> LegalDeck:
    deck = library.read(source, cards, format)
    if problems := library.problems(deck, format):
        raise BadFile(source.name if isinstance(source, InputFile) else source, problems)
    return LegalDeck(tuple(entry.card for entry in deck.leaders), tuple(deck.cards()))


def _path(source: object, code: str) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, os.PathLike):
        return os.fsdecode(source)
    raise CodedError(code, value=reprlib.repr(source))


def _stamp(path: str) -> object:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
