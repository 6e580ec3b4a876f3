"""What makes a deck legal (T2)."""

from pathlib import Path

from kitchentable.cards.files.decks import Deck
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Problem
from kitchentable.games.library import Library
from kitchentable.games.tragic.rules.vocabulary import VOCABULARY

STANDARD = "standard"
LEAST_CARDS = 40
MOST_COPIES = 4


def broken_rules(deck: Deck, format: str) -> list[Problem]:
    problems = list(deck.too_many_copies(lambda card: MOST_COPIES, "T2"))
    if (size := len(deck.cards())) < LEAST_CARDS:
        reason = Reason("deck.too_small", least=LEAST_CARDS, size=size, rule="T2")
        problems.insert(0, Problem(None, reason))
    return problems


LIBRARY = Library(
    VOCABULARY,
    Path(__file__).parents[1] / "content",
    (STANDARD,),
    broken_rules,
    by_name_only=("works",),
)
