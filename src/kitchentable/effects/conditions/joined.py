"""If this is wounded and you have a weapon. One condition has "and" or "or", and never both."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.conditions.has import Has, has
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Joined(Condition):
    conditions: tuple[Condition, ...]
    either: bool

    def english(self, say: Wording) -> str:
        return (" or " if self.either else " and ").join([c.english(say) for c in self.conditions])

    def russian(self, say: RussianWording) -> str:
        return (" или " if self.either else " и ").join([c.russian(say) for c in self.conditions])

    def opposite(self) -> Condition | None:
        return Joined(tuple([denied(one) for one in self.conditions]), not self.either)

    def check(self, checker: Checker, words: str) -> None:
        for one in self.conditions:
            one.check(checker, words)

    def holds(self, state: CardState, context: Context) -> bool:
        if self.either:
            return any(one.holds(state, context) for one in self.conditions)
        return all(one.holds(state, context) for one in self.conditions)

    def selectors(self) -> tuple[Selector, ...]:
        return tuple([selector for one in self.conditions for selector in one.selectors()])

    @property
    def refresh_level(self) -> int:
        return max([one.refresh_level for one in self.conditions])

    @property
    def is_secret(self) -> bool:
        return any(one.is_secret for one in self.conditions)

    def show(self, state: CardState, context: Context) -> None:
        for one in self.conditions:
            one.show(state, context)

    def with_fighter_named(self, fight: Fight) -> Condition:
        return Joined(tuple([c.with_fighter_named(fight) for c in self.conditions]), self.either)


def _build(game: Vocabulary, first: Condition, either: bool, second: Condition) -> Joined:
    conditions: list[Condition] = []
    for one in (first, second):
        if isinstance(one, Joined) and one.either != either:
            raise Mistake("condition.and_with_or")
        conditions += one.conditions if isinstance(one, Joined) else [one]
    return Joined(tuple(conditions), either)


def _has_too(
    game: Vocabulary, first: Condition, either: bool, span: Span, **parts: Any
) -> Joined | None:
    """As in "you control a weapon and an amulet"."""
    if not isinstance(first, Has) or first.singly or span.has("do_not"):
        return None
    second = has(game, first.player, **parts)
    in_play = all(
        getattr(one, "zone", "play") == "play" for one in (first.quantity, parts["quantity"])
    )
    return _build(game, first, either, second) if second and in_play else None


SPEC = NodeSpec(
    node=Joined,
    tag="joined",
    fields={"conditions": tuple[Condition, ...], "either": bool},
    grammar=[
        Rule(
            "condition",
            _build,
            en="<first:condition> <either:joined> [if] <second:condition>",
            ru="<first:condition> <either:joined> [если] <second:condition>",
        ),
        Rule(
            "condition",
            _has_too,
            en="<first:condition> <either:joined> <bound:how_many> <quantity>",
            borrowed=True,
            with_span=True,
        ),
        Rule("joined", False, en="and|but", ru="и|, (а|но)"),
        Rule("joined", True, en="or", ru="или|либо"),
    ],
    examples=[
        "If this is open and you have a creature, close this.",
        "If this is open or this is wounded, close this.",
    ],
)
