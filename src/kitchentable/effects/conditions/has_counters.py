"""If this has 3 or more charge counters."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.counters import (
    russian_counters,
)
from kitchentable.cards.language.parts import (
    REFRESH_ON_BOARD,
    Condition,
)
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.russian_words import (
    GENITIVE,
)
from kitchentable.cards.language.selectors import (
    Bound,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Counter
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.counters import number_of
from kitchentable.effects.filters.other_than import check_reference, referred_to
from kitchentable.effects.filters.with_counters import SOME, how_many
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class HasCounters(Condition):
    subject: Selector
    counter: Counter
    bound: Bound

    def english(self, say: Wording) -> str:
        return f"{say.selector(self.subject)} has {how_many(self.counter, self.bound, say)}"

    def russian(self, say: RussianWording) -> str:
        game, bound, counter = say.vocabulary, self.bound, self.counter
        has = f"у {say.selector(self.subject, GENITIVE)}"
        if bound == SOME:
            return f"{has} есть {russian_counters(counter, game, 1)}"
        if bound.direction or not bound.number:
            number = f"{bound.number}{BOUNDS[bound.direction]}" if bound.direction else "нет"
            return f"{has} {number} {russian_counters(counter, game, None)}"
        return f"{has} ровно {bound.number} {russian_counters(counter, game, bound.number)}"

    def check(self, checker: Checker, words: str) -> None:
        check_reference(checker, self.subject, words)

    def holds(self, state: CardState, context: Context) -> bool:
        pieces = referred_to(state, self.subject, context)
        return any(self.bound.admits(number_of(one.counters, self.counter)) for one in pieces)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def looks_back(self) -> bool:
        return not self.subject.nouns

    @property
    def refresh_level(self) -> int:
        """A change of counters counts as one of the board."""
        return REFRESH_ON_BOARD


def _build(
    game: Vocabulary, subject: Selector, counter: Counter, bound: Bound = SOME
) -> HasCounters:
    return HasCounters(subject, counter, bound)


SPEC = NodeSpec(
    node=HasCounters,
    tag="has counters",
    fields={"subject": Selector, "counter": Counter, "bound": Bound},
    grammar=[
        Rule(
            "condition",
            _build,
            en=[
                "<subject:bearer> (has|had) [<bound:counter_bound>] <counter> [on (it|them)]",
                "there (is|was|were) [<bound:counter_bound>] <counter> on <subject:bearer>",
            ],
            ru="(у|на) <subject:bearer> [есть|лежит|было|стало] [<bound:counter_bound>] <counter>",
        ),
        Rule(
            "condition",
            lambda game, subject, counter: HasCounters(subject, counter, Bound(0)),
            en="<subject:bearer> (doesn't|didn't) have [a|any] <counter> [on it]",
            ru="(у|на) <subject:bearer> (нет|не было|не осталось) <counter>",
            borrowed=True,
        ),
    ],
    examples=["If this has a charge counter on it, close this."],
)
