"""What makes a deck legal (H3-H9)."""

from collections.abc import Iterator
from pathlib import Path

from kitchentable.cards.card import Card
from kitchentable.cards.files.decks import Deck, at_line
from kitchentable.core.errors import listed
from kitchentable.core.problems import Problem
from kitchentable.effects.keywords import most_copies
from kitchentable.games.heroes.rules.vocabulary import VOCABULARY
from kitchentable.games.library import Library

STANDARD, TRAINING, SEALED = FORMATS = ("standard", "training", "sealed")
LEAST_CARDS = {STANDARD: 40, TRAINING: 20, SEALED: 30}
MOST_IN_SIDEBOARD = 10


def serves(card: Card, hero: Card) -> bool:
    """H3. Higarth (H6) simply has all five elements."""
    return not card.elements or any(element in hero.elements for element in card.elements)


def judge(deck: Deck, format: str) -> list[Problem]:
    return [at_line(line, text) for line, text in _faults(deck, format)]


def _faults(deck: Deck, format: str) -> Iterator[tuple[int | None, str]]:
    heroes = sum(entry.copies for entry in deck.leaders)
    if heroes != 1:
        line = deck.leaders[-1].line if deck.leaders else None
        yield line, f"A deck has one hero, and this has {heroes or 'none'} (H3)."
    size, least = sum(entry.copies for entry in deck.main), LEAST_CARDS[format]
    if format == TRAINING and size != least:
        yield None, f"A training deck has {least} cards, and this has {size} (H7)."
    elif size < least:
        rule = "H8" if format == SEALED else "H3"
        yield None, f"A {format} deck has at least {least} cards, and this has {size} ({rule})."
    if (spare := sum(entry.copies for entry in deck.side)) > MOST_IN_SIDEBOARD:
        most = f"A sideboard has at most {MOST_IN_SIDEBOARD} cards"
        yield deck.side[0].line, f"{most}, and this has {spare} (H9)."
    hero = deck.leaders[0].card if heroes == 1 else None
    for line, _, card in deck.main:
        elements = listed(card.elements or ["neutral"], "and")
        if format == TRAINING and card.elements:
            yield line, f"{card.name} is of the {elements}, and a training deck is neutral (H7)."
        elif hero and not serves(card, hero):
            yield line, f"{card.name} is of the {elements}, and {hero.name} is not (H3)."
    if format != SEALED:
        yield from deck.surplus(most_copies, "H4")


LIBRARY = Library(VOCABULARY, Path(__file__).parents[1] / "content", FORMATS, judge)
