"""If this is not wounded."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Bound,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Not(Condition):
    condition: Condition

    def english(self, say: Wording) -> str:
        return self.condition.english_denied(say)

    def russian(self, say: RussianWording) -> str:
        return self.condition.russian_denied(say)

    def opposite(self) -> Condition | None:
        return self.condition

    def check(self, checker: Checker, words: str) -> None:
        self.condition.check(checker, words)

    def holds(self, state: CardState, context: Context) -> bool:
        return not self.condition.holds(state, context)

    def selectors(self) -> tuple[Selector, ...]:
        return self.condition.selectors()

    @property
    def refresh_level(self) -> int:
        return self.condition.refresh_level

    @property
    def is_secret(self) -> bool:
        return self.condition.is_secret

    def show(self, state: CardState, context: Context) -> None:
        self.condition.show(state, context)

    def with_fighter_named(self, fight: Fight) -> Condition:
        return Not(self.condition.with_fighter_named(fight))


def denied(condition: Condition, denies: bool = True) -> Condition:
    return (condition.opposite() or Not(condition)) if denies else condition


def opposite_of(bound: Bound) -> Bound | None:
    """For a number that is never negative."""
    if bound.direction == "more":
        lower = Bound(bound.number - 1, "less") if bound.number > 1 else Bound(0)
        return lower if bound.number else None
    return Bound(bound.number + 1, "more") if bound.direction or not bound.number else None


SPEC = NodeSpec(
    node=Not,
    tag="not true",
    fields={"condition": Condition},
    grammar=[
        Rule(
            "condition",
            lambda game, condition, span: None if span.has("joined") else denied(condition),
            en="it is not true that <condition>",
            ru="=неверно , что <condition>",
            borrowed=True,
            with_span=True,
        ),
        # Whether a verb is denied.
        Rule("is_not", False, en="is|'s", borrowed=True),
        Rule("is_not", True, en="(is|'s) not|isn't|aren't|isnt", borrowed=True),
        Rule("do_not", True, en="don't|doesn't|do not", ru="=не", borrowed=True),
        Rule("did_not", True, en="didn't|didnt|did not|hasn't|haven't|have not", borrowed=True),
    ],
    examples=["If this is not closed, close this."],
)
