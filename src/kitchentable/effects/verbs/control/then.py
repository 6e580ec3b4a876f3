"""Draw a card, then discard a card."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Then(Compound):
    first: Effect
    second: Effect

    def children(self) -> Effects:
        return self.first, self.second

    def with_children(self, children: Effects) -> Effect:
        return Then(children[0], children[1])

    @property
    def is_optional(self) -> bool:
        return False

    def english(self, say: Wording) -> str:
        return f"{self.first.english(say)}, then {self.second.english(say)}"

    def english_after_may(self, say: Wording) -> str:
        return f"{self.first.english_after_may(say)}, then {self.second.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"{self.first.russian(say)}, затем {self.second.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.effects(self.children())

    def static_clauses(self, after_ability: bool) -> Effects:
        first = self.first.static_clauses(after_ability)
        second = self.second.static_clauses(after_ability)
        return first + second if first and second else ()

    def with_follow_up(self, extra: Effect) -> Effect | None:
        second = self.second.with_follow_up(extra)
        return Then(self.first, second) if second else None

    def with_fighter_named(self, fight: Fight) -> Effect:
        return self.with_children(fight.named_in(self.children()))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.first.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context, self.first, self.second)


SPEC = NodeSpec(
    node=Then,
    tag="then",
    fields={"first": Effect, "second": Effect},
    grammar=[
        Rule("choice", 'part "then" choice', lambda game, first, second: Then(first, second)),
        Rule("mode", 'part "then" mode', lambda game, first, second: Then(first, second)),
    ],
    examples=[
        "Close target creature, then deal 1 wound to it.",
        "Draw a card and choose one: close this; or discard a card.",
    ],
    spellings={"then": [", then", "and then", ", and then", "and", ", and"]},
)
