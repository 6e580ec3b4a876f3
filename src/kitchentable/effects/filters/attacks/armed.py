"""Each creature armed with a shot or spell."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, kinds_of, traits_of
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.attacks.spell import AsSpell
from kitchentable.effects.verbs.grid.launch import Launch


@dataclass(frozen=True)
class ArmedWith(Filter):
    sort: Sort

    def english(self, say: Wording, plural: bool) -> str:
        return f"armed with {attacks.in_english(self.sort, plural=False)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"с умением применять {attacks.in_russian(self.sort, ACCUSATIVE, plural=False)}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if traits_of(self.sort) or kinds_of(self.sort) & {attacks.IMPACT, attacks.SIMPLE}:
            checker.refuse(Reason("attacks.not_an_arm", words=excerpt(words)))

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return not kinds_of(self.sort).isdisjoint(arms_of(piece.card))


@lru_cache(maxsize=4096)
def arms_of(card: Card) -> frozenset[str]:
    """Its kinds of attack but the simple strike, and whether it has a spell."""
    effects = list(card.rules.walk())
    kinds = [missile.name.casefold() for missile in card.missiles]
    kinds += [one.kind for one in effects if isinstance(one, Launch)]
    return frozenset(kinds + [attacks.SPELL for one in effects if isinstance(one, AsSpell)])


SPEC = NodeSpec(
    node=ArmedWith,
    tag="armed with",
    fields={"sort": str},
    grammar=on_a_grid(
        [Rule("qualifier", ArmedWith, en="armed with <sort>", ru="с умением применять <sort>")]
    ),
    examples=["Close this. Close each creature armed with a shot or spell."],
)
