"""This swaps places with target friendly creature."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import OnTheGround, field_of
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.grid.move import can_be_moved, own_subject
from kitchentable.effects.verbs.pair_verb import PairVerb, in_order, is_several


@dataclass(frozen=True)
class Swap(PairVerb):
    def english(self, say: Wording) -> str:
        return f"swap the places of {say.selector(self.first)} and {say.selector(self.second)}"

    def russian(self, say: RussianWording) -> str:
        first, second = (say.selector(one, ACCUSATIVE) for one in (self.first, self.second))
        return f"поменяйте местами {first} и {second}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    def fitting_other(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def check(self, checker: Checker, words: str) -> None:
        if is_several(self.first):
            checker.refuse(Reason("pair.one_other_card", words=excerpt(words)))
        PairVerb.check(self, checker, words)

    def narrowed(self, selector: Selector) -> Selector:
        if not selector.nouns:
            return selector
        return OnTheGround().added_to(replace(selector, other=selector.other or self.other == THIS))

    def join(self, state: CardState, context: Context, firsts: list[Piece], second: Piece) -> None:
        if all(can_be_moved(state, context, one) for one in (firsts[0], second)):
            field_of(state).swap(firsts[0], second)


def _build(game: Vocabulary, first: Selector, second: Selector) -> Swap:
    return Swap(*in_order(first, second))


def _with_this(game: Vocabulary, second: Selector, span: Span) -> Swap | None:
    return _build(game, THIS, second) if own_subject(span) else None


def _two(game: Vocabulary, both: Selector) -> Swap | None:
    one = replace(both, count=1)
    return _build(game, one, one) if both.count == 2 else None


_RULES = [
    Rule(
        "action",
        _build,
        en=[
            "<_swap> [the] <_places> of <first:selector> (and|with) <second:selector>",
            "(swap|switch) <first:selector> (and|with) <second:selector>",
            "<first:mover> <_swap> <_places> with <second:selector>",
            "<first:mover> and <second:selector> <_swap> <_places>",
        ],
        ru=[
            "(поменяйте|меняет) местами <first:selector> (и|с) <second:selector>",
            "<first:mover> (меняется|поменяться) местами (с|со) <second:recipient>",
        ],
    ),
    Rule(
        "action",
        _with_this,
        en="(<_swap> <_places>|swap) with <second:selector>",
        ru=[
            "(меняется|поменяться|обменяться) местами (с|со) <second:recipient>",
            "(меняется|поменяться|обменяться) (с|со) <second:recipient> местами",
        ],
        with_span=True,
        penalty=1,
    ),
    Rule(
        "action",
        _two,
        en=[
            "<_swap> [the] <_places> of <both:selector>",
            "(swap|switch) <both:selector> [<_of> <_places>]",
            "<both:subject> <_swap> <_places>",
        ],
        ru=[
            "(поменяйте|меняет) (местами <both:selector>|<both:selector> местами)",
            "<both:subject> меняются местами",
        ],
    ),
    Rule("_swap", en="swap|switch|switches|exchange|trade|change"),
    Rule("_places", en="places|positions|<_cell>"),
]

SPEC = NodeSpec(
    node=Swap,
    tag="swap places",
    fields={"target": Selector, "other": Selector, "swapped": bool},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=[
        "Swap the places of two target friendly creatures.",
        "Swap places with target enemy creature.",
    ],
)
