"""From what was asked for to a PDF."""

from contextlib import suppress
from importlib import import_module

from kitchentable.cards.card import Card
from kitchentable.cards.files.published.database import is_database, read_cards_file
from kitchentable.cards.files.sets import copies_in, is_set_file
from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import BadFile, Mistake, Problem
from kitchentable.games import spec_of
from kitchentable.games.inputs import InputFile
from kitchentable.games.library import Library
from kitchentable.workshop.printing import card_games
from kitchentable.workshop.printing.typesetting import Style, pdf

ALL = "all"
PARTS = {"overworld": ("deck", "loot", "monsters", "map"), "battles": ("armlists", "magic")}


def parts_of(game: str) -> tuple[str, ...]:
    return (*PARTS.get(game, ()), ALL)


def print_out(
    game: str, what: str | InputFile, style: Style, cards: object = None, seed: int | None = None
) -> bytes:
    """`what` is one of a game's parts, a bundled deck or army, or a deck, set or army's file."""
    if library := spec_of(game).library:
        wanted = _cards(library, what, cards)
        pack = card_games.pack(game, wanted, style)
        return pdf([pack, *card_games.keyword_charts(wanted, style)], style)
    if game not in PARTS:
        raise CodedError("print.nothing_for_game", game=game)
    if cards is not None:
        raise CodedError("print.game_takes_no_set", game=game)
    # Each imports its game, so it waits until it is wanted.
    printer = import_module(f"{__package__}.{game}").Printer(style, seed)
    names = PARTS[game] if what == ALL else [what]
    return pdf([part for name in names for part in printer.part(name)], style)


def _cards(library: Library, what: str | InputFile, extra: object) -> list[Card]:
    """A deck need not be legal to be printed, but all of it must be readable."""
    if what == ALL:
        return list(library.cards(extra))
    if isinstance(what, InputFile) or not library.find_bundled(what):
        with suppress(Mistake):  # Reading it as a deck will say what is wrong.
            data = what.content if isinstance(what, InputFile) else read_cards_file(what)
            if is_database(data):
                return list(library.cards(what))
            if is_set_file(data, library.vocabulary):
                return copies_in(
                    what.name if isinstance(what, InputFile) else what, data, library.vocabulary
                )
    deck = library.read(what, library.cards(extra))
    entries = (*deck.leaders, *deck.main, *deck.side)
    if deck.problems or not entries:
        raise BadFile(deck.name, deck.problems or [Problem(None, Reason("print.no_cards"))])
    return [entry.card for entry in entries for _ in range(entry.copies)]
