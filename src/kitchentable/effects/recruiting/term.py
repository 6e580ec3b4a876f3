"""What the terms of recruiting share. Each is read off a card that is not yet in play."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from mypy_extensions import mypyc_attr

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter, Modifier, descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.flag import Flagged
from kitchentable.effects.filters.not_ import Not
from kitchentable.effects.filters.of_class import OfClass
from kitchentable.effects.selectors import is_described
from kitchentable.effects.verbs.pieces.change import said_of


@mypyc_attr(allow_interpreted_subclasses=True)
class Term(Modifier):
    """Its words are a whole sentence."""

    def english_alone(self, say: Wording, target: Selector, until: str) -> str:
        return self.english(say, False)

    def russian_alone(self, say: RussianWording, target: Selector, until: str) -> str:
        return self.russian(say, False)

    def check(self, checker: Checker, words: str) -> None:
        if said_of(checker.vocabulary, THIS, self) not in checker.whole.statics:
            checker.refuse(Reason("recruiting.only_printed", words=excerpt(words)))
        for group in self.selectors():
            checker.pile(group, words)
            filters = [one for one in descendants(group) if isinstance(one, Filter)]
            if not all(isinstance(one, Flagged | Not | OfClass) for one in filters):
                checker.refuse(Reason("recruiting.not_printed", words=excerpt(words)))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play()

    @property
    def hinders(self) -> bool:
        return False

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return ("this",)


def as_sentence(game: Vocabulary, term: Term) -> Effect:
    return said_of(game, THIS, term)


@lru_cache(maxsize=8192)
def terms_of(card: Card) -> tuple[Term, ...]:
    return tuple([one for part in card.statics for one in part.modifiers if isinstance(one, Term)])


def is_of(card: Card, group: Selector) -> bool:
    """By what is printed on it, which needs no game."""
    no_game: Any = None
    piece = Piece(NOWHERE, card, 0)
    return card.kind in group.kinds and is_described(no_game, piece, group, no_game)


def plain(group: Selector) -> Selector:
    return replace(group, pick="each", side="")


RULES = [
    Rule(
        "change",
        as_sentence,
        en="<term:recruiting>",
        ru="<term:recruiting>",
        needs=has_grid,
        borrowed=True,
    ),
    Rule(
        "_as_recruited",
        en="when you recruit <_:this> ,",
        ru="(когда вы нанимаете <_:this>|при наборе (<_:this> в отряд|в отряд|отряда)) [,|-]",
        needs=has_grid,
        borrowed=True,
    ),
]
