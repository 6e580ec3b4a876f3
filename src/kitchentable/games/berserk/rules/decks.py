"""What makes a deck legal (B2)."""

from pathlib import Path

from kitchentable.cards.files.decks import Deck
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Problem
from kitchentable.effects.data.keywords import most_copies
from kitchentable.games.berserk.rules.database import DATABASE
from kitchentable.games.berserk.rules.grid import FULL, MINI, SIZES
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY
from kitchentable.games.library import Library

LEAST_CARDS = {FULL: 30, MINI: 15}
MOST_CARDS = 50


def broken_rules(deck: Deck, format: str) -> list[Problem]:
    problems = list(deck.too_many_copies(most_copies, "B2"))
    size, least = len(deck.cards()), LEAST_CARDS[format]
    if not least <= size <= MOST_CARDS:
        reason = Reason(
            "deck.size_out_of_range",
            format=format,
            least=least,
            most=MOST_CARDS,
            size=size,
            rule="B2",
        )
        problems.insert(0, Problem(None, reason))
    return problems


LIBRARY = Library(
    VOCABULARY,
    Path(__file__).parents[1] / "content",
    SIZES,
    broken_rules,
    by_name_only=("witching",),
    published=DATABASE,
)
