"""Making a game: from decks, from a position, or from a save."""

from functools import lru_cache

from kitchentable.cards.card import Card
from kitchentable.core.chance import Chance
from kitchentable.core.codec import expect
from kitchentable.core.state import Json
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.games.tragic.rules import saving
from kitchentable.games.tragic.rules.decks import LIBRARY, STANDARD
from kitchentable.games.tragic.rules.opening import deal
from kitchentable.games.tragic.rules.state import Options, Tragic
from kitchentable.games.tragic.rules.vocabulary import VOCABULARY


def start(
    chance: Chance,
    players: int,
    turn_limit: int | None,
    lasting_wounds: bool,
    decks: object = None,
    cards: object = None,
    position: object = None,
) -> Tragic:
    card_set, options = LIBRARY.cards(cards), Options(turn_limit, lasting_wounds)
    if position is not None:
        from kitchentable.games.tragic.rules.position import read_position  # Slow to import.

        if decks is not None:
            raise ValueError("A position brings its own cards, so it cannot go with decks=.")
        return read_position(position, card_set, chance, players, options)
    sources = LIBRARY.assign(decks, players, STANDARD, chance)
    lists = tuple(LIBRARY.legal(source, card_set, STANDARD).cards for source in sources)
    state = Tragic(chance, _catalogue(lists), options, [chance.shuffled(deck) for deck in lists])
    deal(state)
    return state


def load(setup: Json, data: Json) -> Tragic:
    limit = None if setup["turn_limit"] is None else expect(setup["turn_limit"], int)
    options = Options(limit, expect(setup["lasting_wounds"], bool))
    catalogue = Catalogue.load(setup, VOCABULARY)
    state = Tragic(Chance(b""), catalogue, options, [[] for _ in catalogue.possible_cards])
    saving.fill(state, data)
    return state


@lru_cache(maxsize=64)
def _catalogue(decks: tuple[tuple[Card, ...], ...]) -> Catalogue:
    return Catalogue(decks, open_lists=True)
