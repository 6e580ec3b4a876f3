"""What makes a deck legal (T2)."""

from pathlib import Path

from kitchentable.cards.files.decks import Deck, at_line
from kitchentable.core.problems import Problem
from kitchentable.games.library import Library
from kitchentable.games.tragic.rules.vocabulary import VOCABULARY

STANDARD = "standard"
LEAST_CARDS = 40
MOST_COPIES = 4


def judge(deck: Deck, format: str) -> list[Problem]:
    problems = [at_line(*fault) for fault in deck.surplus(lambda card: MOST_COPIES, "T2")]
    if (size := len(deck.cards())) < LEAST_CARDS:
        text = f"A deck has at least {LEAST_CARDS} cards, and this has {size} (T2)."
        problems.insert(0, Problem(None, text))
    return problems


LIBRARY = Library(VOCABULARY, Path(__file__).parents[1] / "content", (STANDARD,), judge)
