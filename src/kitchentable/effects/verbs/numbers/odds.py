"""With a 50% chance, draw a card. It reaches to the end of its sentence."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    Scope,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.nesting import nested, opening


@dataclass(frozen=True)
class Odds(Compound):
    percent: int
    effect: Effect

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return Odds(self.percent, children[0])

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return opening(self.effect)

    def english(self, say: Wording) -> str:
        return f"with a {self.percent}% chance, {nested(self.effect, say, Scope.CHOICE)}"

    def russian(self, say: RussianWording) -> str:
        return f"с вероятностью {self.percent}% {nested(self.effect, say, Scope.CHOICE)}"

    def check(self, checker: Checker, words: str) -> None:
        if not 0 < self.percent < 100:
            checker.refuse(Reason("amount.bad_odds", words=excerpt(words)))
        checker.options(self.children(), sure=False)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.effect.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        lucky = state.chance.below(100) < self.percent
        state.emit_reveal("lucky" if lucky else "unlucky", surprise=True, card=context.card.name)
        if lucky:
            queue_rest(state, context, self.effect)
        else:
            skip(state, context)


SPEC = NodeSpec(
    node=Odds,
    tag="odds",
    fields={"percent": Natural, "effect": Effect},
    grammar=[
        Rule(
            "mode",
            Odds,
            en=[
                "with a <percent:DIGITS> % (chance|probability) , <effect:mode>",
                "[[you|this|it] have a|there (is|'s) a|a] <percent:DIGITS> % chance "
                "(to|that|:) <effect:mode>",
            ],
            ru=[
                "с (вероятностью|шансом) [в] <percent:DIGITS> % [,] <effect:mode>",
                "([есть] шанс <percent:DIGITS> %|<percent:DIGITS> % (шанс|вероятность)) "
                "[:|, что] <effect:mode>",
            ],
        )
    ],
    examples=["With a 99% chance, close this."],
)
