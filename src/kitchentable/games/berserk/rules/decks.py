"""What makes a deck legal (B2)."""

from pathlib import Path

from kitchentable.cards.files.decks import Deck, at_line
from kitchentable.core.problems import Problem
from kitchentable.effects.keywords import most_copies
from kitchentable.games.berserk.rules.grid import FULL, MINI, SIZES
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY
from kitchentable.games.library import Library

LEAST_CARDS = {FULL: 30, MINI: 15}
MOST_CARDS = 50


def judge(deck: Deck, format: str) -> list[Problem]:
    problems = [at_line(*fault) for fault in deck.surplus(most_copies, "B2")]
    size, least = len(deck.cards()), LEAST_CARDS[format]
    if not least <= size <= MOST_CARDS:
        text = f"A {format} deck has {least} to {MOST_CARDS} cards, and this has {size} (B2)."
        problems.insert(0, Problem(None, text))
    return problems


LIBRARY = Library(VOCABULARY, Path(__file__).parents[1] / "content", SIZES, judge)
