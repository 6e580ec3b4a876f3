"""The plain card that takes another's place in a trial."""

from functools import lru_cache

from kitchentable.cards.card import Card
from kitchentable.cards.files.sets import CardSet
from kitchentable.cards.language.tree import Text
from kitchentable.core.game import Game, state_of
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.state import CardState

# Most of the cards that lend it their numbers have a text as well, so it takes the better ones.
RANK = 0.75


@lru_cache(maxsize=1024)
def stand_in(card: Card, bundled: CardSet) -> Card:
    """It has the card's cost, no text, and the numbers that bundled cards have for that cost.

    A hero with no text would lose to any other, so a bundled one stands in for a hero.
    """
    words = card.vocabulary
    # The name sorts next to the card's, so the bots imagine the same shuffles. No set can have it.
    name = f"{card.name}\t"
    if card.kind == words.leader:
        leaders = (each for each in bundled if each.kind == card.kind)
        like = max(leaders, key=lambda one: (one.name == card.name, one.elements == card.elements))
        return Card(words, name, card.kind, like.stats, like.text, elements=card.elements)
    kind = card.kind if card.mortal or card.kind in words.sources else words.summoned[0]
    peers = [each for each in bundled if each.kind == kind and each.elite == card.elite]
    stats = _numbers_for(card.cost, peers)
    return Card(
        words, name, kind, stats, Text(), cost=card.cost, elements=card.elements, elite=card.elite
    )


def _numbers_for(cost: int, peers: list[Card]) -> tuple[int, ...]:
    """Never worse than for a lower cost, though the few cards of one may all be paid in text."""
    cost = max(cost, min(peer.cost for peer in peers))
    good = []
    for price in sorted({peer.cost for peer in peers if peer.cost <= cost}, reverse=True):
        numbers = sorted((peer.stats for peer in peers if peer.cost == price), key=sum)
        good.append(numbers[int(RANK * len(numbers))])
    return max(good, key=sum)


def swap(game: Game, seat: int, name: str, bundled: CardSet) -> None:
    """In a game that has just been dealt, a stand-in takes the place of each of a seat's copies."""
    state = state_of(game)
    assert isinstance(state, CardState)
    card = state.catalogue.cards[name]
    plain = stand_in(card, bundled)

    def swapped(cards: list[Card]) -> list[Card]:
        return [plain if each is card else each for each in cards]

    side, possible = state.sides[seat], state.catalogue.possible_cards.copy()
    side.deck, side.hand, possible[seat] = map(swapped, (side.deck, side.hand, possible[seat]))
    state.catalogue = Catalogue(possible, state.catalogue.open_lists)
    if state.pieces[seat].card is card:
        state.pieces[seat].card = plain
    state.rederive()
