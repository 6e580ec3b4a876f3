"""Choose X up to that much, then heal this for X."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import (
    Amount,
    X,
    filled,
    has_variable,
    with_x_shown,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    Scope,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.nesting import nested
from kitchentable.effects.verbs.numbers.any_x import MOST_CHOSEN, ask_number


@dataclass(frozen=True)
class ChooseX(Compound):
    effect: Effect
    most: Amount

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return ChooseX(children[0], self.most)

    def amounts(self) -> tuple[Amount, ...]:
        return (self.most,)

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def binds(self) -> int:
        return X

    @property
    def scope(self) -> Scope:
        return Scope.MODE

    def english(self, say: Wording) -> str:
        effect = with_x_shown(nested(self.effect, say))
        return f"choose X up to {say.amount(self.most)}, then {effect}"

    def russian(self, say: RussianWording) -> str:
        effect = with_x_shown(nested(self.effect, say))
        return f"выберите X не больше чем {say.amount(self.most)}, затем {effect}"

    def check(self, checker: Checker, words: str) -> None:
        if not has_variable(self.effect, X):
            checker.refuse(Reason("x.unused", words=excerpt(words)))
        checker.x_known = True
        checker.effects(self.children())

    def can_begin(self, state: CardState, context: Context) -> bool:
        return filled(self.effect, X, 1).can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        ask_number(state, context)

    def numbers(self, state: CardState, context: Context) -> range:
        return range(min(self.most.evaluate(state, context), MOST_CHOSEN), -1, -1)

    def go_on(self, state: CardState, context: Context, number: int) -> None:
        context = context.with_memory(replace(context.memory, x=number))
        queue_rest(state, context, filled(self.effect, X, number))


SPEC = NodeSpec(
    node=ChooseX,
    tag="choose x",
    fields={"effect": Effect, "most": Amount},
    grammar=[
        Rule(
            "mode",
            ChooseX,
            en="choose <_x> up to <most:bare_amount> , then <effect:mode>",
            ru="выберите <_x> не больше чем <most:bare_amount> , затем <effect:mode>",
            needs=has_grid,
        )
    ],
    examples=["Close this. Choose X up to 3, then heal this for X."],
)
