"""The parts of a position that every card game has."""

from typing import Annotated

from kitchentable.cards.card import Card
from kitchentable.cards.files.sets import CardSet
from kitchentable.cards.language.parsing.chart import Chart
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.tree import Counter
from kitchentable.core.errors import CodedError
from kitchentable.core.validation import Model, between
from kitchentable.effects.data.counters import changed
from kitchentable.effects.data.pieces import Exiled, Piece, Side
from kitchentable.effects.verbs.counters.put import able_to_bear

MOST_COUNT = 999

Count = Annotated[int, between(0, MOST_COUNT)]


class PieceEntry(Model):
    """A card in play: its name alone, or a mapping."""

    card: str = ""
    counters: dict[str, Count] = {}
    """By what a text calls them: "charge", "+1/+1", or "" for plain ones."""

    @classmethod
    def expanded(cls, data: object) -> object:
        return {"card": data} if isinstance(data, str) else data


class SideEntry(Model):
    hand: list[str] = []
    deck: list[str] = []
    """From its top card down."""
    exile: list[str] = []


def within(value: int | None, default: int, least: int, most: int, where: str) -> int:
    """For a number whose limits depend on the rest of the position."""
    if value is not None and not least <= value <= most:
        raise ValueError(f"{where}: This should be from {least} to {most}, not {value}.")
    return default if value is None else value


def add_counters(piece: Piece, entry: PieceEntry, where: str) -> None:
    game = piece.card.vocabulary
    for name, number in entry.counters.items():
        counter = Chart(grammar_of(game, "en"), ()).whole("counter", f"{name[:50]} counter")
        if not isinstance(counter, Counter) or piece.kind not in able_to_bear(counter, game):
            raise ValueError(f"{where}.counters: {piece.card.name} can have no {name!r} counter.")
        piece.counters = changed(piece.counters, counter, number)


def card_at(name: str, where: str, cards: CardSet, kinds: frozenset[str]) -> Card:
    if name == "":
        raise ValueError(f"{where}: an entry names no card.")
    card = cards.find(name)
    if card is None:
        raise CodedError(cards.not_found(name).at(where))
    if card.kind not in kinds:
        raise ValueError(f"{where}: {card.name} is of the type {card.kind}, which cannot be there.")
    return card


def fill_piles(
    side: Side,
    entry: SideEntry,
    where: str,
    cards: CardSet,
    kinds: frozenset[str],
    graveyard: str = "graveyard",
) -> None:
    """`graveyard` is what the game calls that pile."""
    side.hand, side.deck, side.graveyard = (
        [card_at(name, f"{where}.{pile}", cards, kinds) for name in getattr(entry, pile)]
        for pile in ("hand", "deck", graveyard)
    )
    side.deck.reverse()
    side.exile = tuple(
        Exiled(card_at(name, f"{where}.exile", cards, kinds)) for name in entry.exile
    )
