"""Name X up to 5, then deal X wounds to this: a number that its player picks freely."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount, X
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.numbers.any_x import MOST_CHOSEN, ask_number


@dataclass(frozen=True)
class NameX(Effect):
    most: Amount

    def english(self, say: Wording) -> str:
        return f"name X up to {self.most.english(say, '')}"

    def russian(self, say: RussianWording) -> str:
        return f"назовите X в пределах {self.most.russian(say, '')}"

    def amounts(self) -> tuple[Amount, ...]:
        return (self.most,)

    @property
    def binds(self) -> int:
        return X

    def check(self, checker: Checker, words: str) -> None:
        if checker.x_known:
            checker.refuse(Reason("x.twice", words=excerpt(words)))
        checker.x_known = checker.x_paid = True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        ask_number(state, context)

    def numbers(self, state: CardState, context: Context) -> range:
        return range(max(min(self.most.evaluate(state, context), MOST_CHOSEN), 0) + 1)

    def go_on(self, state: CardState, context: Context, number: int) -> None:
        queue_rest(state, context.with_memory(replace(context.memory, x=number, x_paid=True)))


SPEC = NodeSpec(
    node=NameX,
    tag="name x",
    fields={"most": Amount},
    grammar=[
        Rule(
            "clause",
            NameX,
            en="name <_x> up to (<most:value>|<most:bare_amount>)",
            ru="назовите <_x> в пределах (<most:value>|<most:bare_amount>)",
            needs=has_glossary,
        )
    ],
    examples=["Name X up to 3, then draw a card, then heal this for X."],
)
