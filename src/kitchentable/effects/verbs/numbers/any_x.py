"""Pay X, or discard X cards, as a cost. Its player chooses X, which the later effects then have."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import (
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
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Who,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import AboutEffect, queue_rest
from kitchentable.effects.state import CardState

MOST_CHOSEN: Final = 99
"""The highest number that a player can be asked for."""


@dataclass(frozen=True)
class AnyX(Compound):
    effect: Effect

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return AnyX(children[0])

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def binds(self) -> int:
        return X

    @property
    def is_a_cost(self) -> bool:
        return True

    def english(self, say: Wording) -> str:
        return with_x_shown(self.effect.english(say))

    def russian(self, say: RussianWording) -> str:
        return with_x_shown(self.effect.russian(say))

    def check(self, checker: Checker, words: str) -> None:
        if checker.x_known and not checker.x_paid:
            checker.refuse(Reason("x.twice", words=excerpt(words)))
        checker.x_known = checker.x_paid = True
        checker.effects(self.children())

    def done_by(self, player: Who) -> Effect:
        """Another player pays the X that there already is."""
        return self if player == "you" else self.effect.done_by(player)

    def can_begin(self, state: CardState, context: Context) -> bool:
        x = context.memory.x if context.memory.x_paid else 1
        return filled(self.effect, X, x).can_pay(state, context)

    def can_pay(self, state: CardState, context: Context) -> bool:
        return self.can_begin(state, context) or not context.memory.x_paid

    def run(self, state: CardState, context: Context) -> None:
        if context.memory.x_paid:
            queue_rest(state, context, filled(self.effect, X, context.memory.x))
        else:
            ask_number(state, context)

    def numbers(self, state: CardState, context: Context) -> range:
        return range(most_possible(self.effect, X, MOST_CHOSEN, state, context) + 1)

    def go_on(self, state: CardState, context: Context, number: int) -> None:
        context = context.with_memory(replace(context.memory, x=number, x_paid=True))
        queue_rest(state, context, filled(self.effect, X, number))


def most_possible(
    effect: Effect, variable: int, most: int, state: CardState, context: Context
) -> int:
    """The highest value of a variable for which all of an effect could be done."""
    for number in range(most):
        if not filled(effect, variable, number + 1).can_pay(state, context):
            return number
    return most


def ask_number(state: CardState, context: Context) -> None:
    """For an effect in hand that has `numbers` and `go_on`. With no choice, nobody is asked."""
    effect: Any = context.effects[0]
    numbers = effect.numbers(state, context)
    if len(numbers) > 1:
        state.pending.append(ChooseNumber(context.seat, context))
    else:
        effect.go_on(state, context, numbers[0])


class ChooseNumber(AboutEffect):
    tag = "number"

    def actions(self, state: CardState) -> list[Action]:
        return [("number", number) for number in self.effect.numbers(state, self.context)]

    def answer(self, state: CardState, action: Action) -> None:
        state.emit("number", seat=self.seat, card=self.context.card.name, number=action[1])
        self.effect.go_on(state, self.context, int(action[1]))

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.number", number=action[1])


def _cost(game: Vocabulary, action: Effect) -> t.Costs | None:
    if isinstance(action, AnyX):
        return t.Costs(effects=(action,))
    return (
        t.Costs(effects=(AnyX(action),)) if action.is_a_cost and has_variable(action, X) else None
    )


SPEC = NodeSpec(
    node=AnyX,
    tag="any x",
    fields={"effect": Effect},
    grammar=[Rule("cost", _cost, en="<action>", ru="<action>", penalty=-1)],
    examples=["Gain 2 prayers, then pay X prayers, then heal this for X."],
    steps=[Record(ChooseNumber, seat=int, context=Context)],
)
