"""Making a game: from decks, from packs, from a position, or from a save."""

from functools import lru_cache

from kitchentable.cards.card import Card
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.core.codec import expect
from kitchentable.core.errors import CodedError
from kitchentable.core.state import Json
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.games.berserk.rules import saving
from kitchentable.games.berserk.rules.decks import LIBRARY
from kitchentable.games.berserk.rules.grid import FULL
from kitchentable.games.berserk.rules.squads.recruiting import begin_recruiting, deal, open_packs
from kitchentable.games.berserk.rules.state import Berserk, Options
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY


def start(
    chance: Chance,
    size: str,
    dice: str,
    draft: bool,
    decks: object = None,
    cards: object = None,
    position: object = None,
) -> Berserk:
    card_set, options = LIBRARY.cards(cards), Options(size, dice, draft)
    if position is not None:
        from kitchentable.games.berserk.rules.position import read_position  # Slow to import.

        if decks is not None or draft:
            raise ValueError("A position brings its own cards, so it takes no decks= or draft=.")
        return read_position(position, card_set, chance, options)
    if draft:
        if decks is not None and decks not in ([None, None], (None, None)):
            raise CodedError("berserk.draft_with_decks")
        state = Berserk(chance, _whole_set(card_set.for_boosters()), options, [[], []])
        state.first = state.active = chance.below(2)
        open_packs(state)
        return state
    sources = LIBRARY.assign(decks, 2, FULL, chance)  # A full deck is legal in mini too.
    lists = tuple(LIBRARY.legal(source, card_set, size).cards for source in sources)
    state = Berserk(chance, _catalogue(lists), options, [list(deck) for deck in lists])
    state.first = state.active = chance.below(2)  # B4
    for seat in (0, 1):
        deal(state, seat)
    begin_recruiting(state)
    return state


def load(setup: Json, data: Json) -> Berserk:
    options = Options(
        expect(setup["size"], str), expect(setup["dice"], str), expect(setup["draft"], bool)
    )
    state = Berserk(Chance(b""), Catalogue.load(setup, VOCABULARY), options, [[], []])
    saving.fill(state, data)
    return state


@lru_cache(maxsize=64)
def _catalogue(decks: tuple[tuple[Card, ...], ...]) -> Catalogue:
    return Catalogue(decks, open_lists=True)


@lru_cache(maxsize=8)
def _whole_set(cards: CardSet) -> Catalogue:
    enforced = [card for card in cards if card.enforced]
    return Catalogue([enforced, enforced], open_lists=False)
