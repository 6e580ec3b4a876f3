"""Making a game: from decks, from a position, or from a save."""

from functools import lru_cache

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.core.codec import expect
from kitchentable.core.state import Json
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.games.heroes.rules import saving
from kitchentable.games.heroes.rules.boosters import sealed_deck
from kitchentable.games.heroes.rules.decks import LIBRARY, SEALED, serves
from kitchentable.games.heroes.rules.opening import ChooseFirst
from kitchentable.games.heroes.rules.state import Heroes
from kitchentable.games.heroes.rules.vocabulary import HERO, VOCABULARY
from kitchentable.games.library import LegalDeck


def start(
    chance: Chance, format: str, decks: object = None, cards: object = None, position: object = None
) -> Heroes:
    card_set = LIBRARY.cards(cards)
    if position is not None:
        from kitchentable.games.heroes.rules.position import read_position  # Slow to import.

        if decks is not None:
            raise ValueError("A position brings its own cards, so it cannot go with decks=.")
        state, lists = read_position(position, card_set, chance, format)
        state.catalogue = _catalogue(lists, card_set, format)
        state.rederive()
        return state
    lists = _decks(decks, card_set, format, chance)
    state = Heroes(
        chance,
        _catalogue(lists, card_set, format),
        format,
        [deck.leaders[0] for deck in lists],
        [chance.shuffled(deck.cards) for deck in lists],
    )
    state.pending.append(ChooseFirst(chance.below(2)))
    return state


def load(setup: Json, data: Json) -> Heroes:
    catalogue = Catalogue.load(setup, VOCABULARY)
    heroes = [catalogue.cards[piece["card"]] for piece in data["pieces"][:2]]
    state = Heroes(Chance(b""), catalogue, expect(setup["format"], str), heroes, [[], []])
    saving.fill(state, data)
    return state


def _decks(wanted: object, cards: CardSet, format: str, chance: Chance) -> tuple[LegalDeck, ...]:
    """A seat that names no deck gets a bundled one that nobody else has, or opens boosters."""
    return tuple(
        sealed_deck(list(cards.for_boosters()), chance)
        if source is None
        else LIBRARY.legal(source, cards, format)
        for source in LIBRARY.assign(wanted, 2, format, chance)
    )


@lru_cache(maxsize=64)
def _catalogue(decks: tuple[LegalDeck, ...], cards: CardSet, format: str) -> Catalogue:
    if format != SEALED:
        return Catalogue([deck.leaders + deck.cards for deck in decks], open_lists=True)
    # A sealed deck is secret, so it may hold anything that its hero can use.
    printed = [card for card in cards.for_boosters() if card.kind != HERO]
    suspects = [
        (hero, *listed, *(card for card in printed if serves(card, hero)))
        for (hero,), listed in decks
    ]
    return Catalogue(suspects, open_lists=False)
