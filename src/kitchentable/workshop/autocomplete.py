"""Completing a deck with cards that suit those in it, in the mix that the bundled decks have."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.decks import Deck, Entry
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.errors import CodedError, Reason
from kitchentable.games.library import Library
from kitchentable.workshop.decks import cannot_add, pool_by_hero, pool_problems

Role = tuple[str, int, bool]

MOST_CANDIDATES = 300
# What adds to a card's score, beside a point for each card that its role still lacks.
IN_A_BUNDLED_DECK = 0.5  # For each copy in the bundled deck that has most.
PLAYED_TOGETHER = 2.5  # If a bundled deck plays it beside all the cards chosen so far.
RARITY = 0.3
ANOTHER_COPY = 0.3
OWN_ELEMENT = 1.0
NEW_ELEMENT = 1.5  # Taken off for each element that the deck already has.


class DeckStyle(NamedTuple):
    """How a game's bundled decks are made."""

    shares: dict[Role, float]
    decks: list[Counter[str]]


def complete_deck(
    library: Library, deck: Deck, cards: CardSet, format: str, pool: Sequence[Card] | None = None
) -> Deck:
    """Nothing is taken out. With a pool, only its cards go in, and any hero."""
    for begun in _with_a_leader(library, deck, cards, format, pool):
        if done := _filled(library, begun, list(pool or cards), format, pool):
            return done
    raise CodedError(_advice(library, deck, cards, format, pool))


def _advice(
    library: Library, deck: Deck, cards: CardSet, format: str, pool: Sequence[Card] | None
) -> Reason:
    """Taking cards out is advised only where a deck without them could be completed."""
    heroes = [] if pool is None else pool_by_hero(library, cards, format, pool)
    if problems := pool_problems(deck, heroes):
        return problems[0]
    bare = _with_a_leader(library, Deck("", deck.leaders[:1]), cards, format, pool)
    if not any(_filled(library, begun, list(pool or cards), format, pool) for begun in bare):
        return Reason("workshop.too_few_cards")
    return Reason("workshop.cannot_complete")


def _with_a_leader(
    library: Library, deck: Deck, cards: CardSet, format: str, pool: Sequence[Card] | None
) -> Iterator[Deck]:
    words = library.vocabulary
    if deck.leaders or not words.leader_is_printed:
        yield deck
        return

    def drawbacks(led: Deck) -> tuple[int, bool, int]:
        excluded = cannot_add(library, led, set(pool or ()), format, None)
        many = len(led.leaders[0].card.elements) > 1
        wasted = sum(card in excluded for card in pool or ())
        return len(library.broken_rules(led, format)), many, wasted

    heroes = [card for card in cards if card.kind == words.leader]
    # A database may lack every hero's text, which the deck's owner is then asked for.
    heroes = ([hero for hero in heroes if hero.enforced] or heroes)[:MOST_CANDIDATES]
    yield from sorted((replace(deck, leaders=[Entry(None, 1, h)]) for h in heroes), key=drawbacks)


def _filled(
    library: Library, deck: Deck, cards: list[Card], format: str, pool: Sequence[Card] | None
) -> Deck | None:
    deck, style = replace(deck, main=list(deck.main)), _bundled_style(library)
    leader = library.vocabulary.leader
    excluded = cannot_add(library, deck, cards, format, pool)
    offered = [
        card
        for card in dict.fromkeys(cards)
        if card.kind != leader and card.enforced and card not in excluded
    ]
    offered = offered[:MOST_CANDIDATES]
    while problems := library.broken_rules(deck, format):
        excluded = cannot_add(library, deck, offered, format, pool)
        offered = [card for card in offered if card not in excluded]
        # A problem with a line is not one that more cards would mend.
        if not offered or any(line for line, _ in problems) or len(deck.cards()) > MOST_CANDIDATES:
            return None
        scores = _scores(deck, offered, style)
        deck.main.append(Entry(None, 1, max(offered, key=scores.__getitem__)))
    return deck


def _scores(deck: Deck, offered: list[Card], style: DeckStyle) -> dict[Card, float]:
    held = Counter(deck.cards())
    size, roles = held.total() + 1, Counter(map(_role, held.elements()))
    chosen = [entry.card for entry in (*deck.leaders, *deck.main)]
    elements = {element for card in chosen for element in card.elements}
    likeness = [
        sum(card.name in known for card in chosen) / (len(chosen) or 1) for known in style.decks
    ]

    def score(card: Card) -> float:
        role, name = _role(card), card.name
        points = style.shares.get(role, 0.0) * size - roles[role]
        points += IN_A_BUNDLED_DECK * max(known[name] - held[card] for known in style.decks)
        points += PLAYED_TOGETHER * max(
            like * (name in known) for like, known in zip(likeness, style.decks, strict=True)
        )
        points += RARITY * card.vocabulary.rarities.index(card.rarity) + ANOTHER_COPY * bool(
            held[card]
        )
        if card.elements:
            points += OWN_ELEMENT if elements & {*card.elements} else -NEW_ELEMENT * len(elements)
        return points

    return {card: score(card) for card in offered}


def _role(card: Card) -> Role:
    sort = "source" if card.kind in card.vocabulary.sources else "body" if card.mortal else "other"
    return sort, min((card.cost + 1) // 2, 3) if card.mortal else 0, card.elite


@lru_cache(maxsize=8)
def _bundled_style(library: Library) -> DeckStyle:
    decks = [library.read(name, library.bundled) for name in library.decks]
    roles = Counter(_role(card) for deck in decks for card in deck.cards())
    lists = [Counter({e.card.name: e.copies for e in (*d.leaders, *d.main)}) for d in decks]
    return DeckStyle({role: count / roles.total() for role, count in roles.items()}, lists)
