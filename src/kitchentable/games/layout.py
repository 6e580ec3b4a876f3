"""The parts of a position that every card game has."""

from kitchentable.cards.card import Card
from kitchentable.cards.files.sets import CardSet
from kitchentable.effects.pieces import Side
from kitchentable.games.fields import Fields

MOST_COUNT = 999


def entry_at(data: object, where: str, keys: tuple[str, ...]) -> Fields:
    """A card in play: its name alone, or a mapping."""
    return Fields({"card": data} if isinstance(data, str) else data, where, keys)


def card_at(name: object, where: str, cards: CardSet, kinds: frozenset[str]) -> Card:
    if name == "":
        raise ValueError(f"{where}: an entry names no card.")
    card = cards.find(str(name))
    if card is None:
        raise ValueError(f"{where}: {cards.not_found(str(name))}")
    if card.kind not in kinds:
        raise ValueError(f"{where}: {card.name} is of the type {card.kind}, which cannot be there.")
    return card


def fill_piles(
    side: Side, data: Fields, keys: tuple[str, str, str], cards: CardSet, kinds: frozenset[str]
) -> None:
    """The hand, the deck from its top card down, and the graveyard."""
    side.hand, side.deck, side.graveyard = (
        [card_at(name, f"{data.where}.{key}", cards, kinds) for name in data.items(key)]
        for key in keys
    )
    side.deck.reverse()
