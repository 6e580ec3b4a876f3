"""This can't be blocked except by two or more creatures, or by more than one."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Bound, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.messages import plural_class
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import blocks_together, can, fighters


@dataclass(frozen=True)
class Blockers(RuleChange):
    number: int
    at_most: bool = False

    def english(self, say: Wording, plural: bool) -> str:
        noun = say.noun(say.term("creature"), self.number)
        if self.at_most:
            return f"can't be blocked by more than {self.number} {noun}"
        return f"can't be blocked except by {self.number} or more {noun}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        nouns = (
            ("бойцом", "бойцами")
            if blocks_together(say.vocabulary)
            else ("существом", "существами")
        )
        blockers = f"{self.number} {nouns[plural_class(self.number) != 'one']}"
        if self.at_most:
            return f"не {can(plural)} блокироваться более чем {blockers}"
        return f"не {can(plural)} блокироваться менее чем {blockers}"

    def check(self, checker: Checker, words: str) -> None:
        if self.at_most:
            idle = self.number < 1 or not blocks_together(checker.vocabulary)
        else:
            idle = self.number < 2
        if idle:
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return False

    @property
    def has_a_number(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == ("most blockers" if self.at_most else "fewest blockers")

    def counted(self, usual: int) -> int:
        return min(usual, self.number) if self.at_most else max(usual, self.number)


def _only_by(game: Vocabulary, bound: Bound, noun: Selector | None = None) -> Blockers | None:
    any_fighter = noun is None or noun == Selector("each", (game.term("creature"),))
    if not any_fighter or not (bound.direction or bound.number == 1):
        return None
    return Blockers(bound.number, at_most=bound.direction != "more")


def _not_by(game: Vocabulary, bound: Bound, noun: Selector | None = None) -> Blockers | None:
    if not bound.direction:
        return _only_by(game, Bound(2, "more"), noun) if bound.number == 1 else None
    if bound.direction == "more":
        return _only_by(game, Bound(max(bound.number - 1, 0), "less"), noun)
    return _only_by(game, Bound(bound.number + 1, "more"), noun)


SPEC = NodeSpec(
    node=Blockers,
    tag="blockers",
    fields={"number": Natural, "at_most": bool},
    grammar=[
        Rule(
            "modifier",
            _only_by,
            en=[
                "<_cant> <_blocked> except by <bound:any_bound> <noun>",
                "<_can> (only <_blocked> by|<_blocked> (only by|by only)) <bound:any_bound> <noun>",
            ],
            ru=[
                "<_can> <_blocked> только <bound:any_bound> <noun>",
                "<_cant> <_blocked> <_:but_for> <bound:any_bound> <noun>",
            ],
        ),
        Rule(
            "modifier",
            _not_by,
            en=[
                "<_cant> <_blocked> by <bound> <noun>",
                "<_cant> <_blocked> by (just|only) <bound:any_bound> <noun>",
            ],
            ru="<_cant> <_blocked> <bound:any_bound> <noun>",
        ),
    ],
    examples=[
        "Target creature can't be blocked except by two or more creatures.",
        "Target creature can't be blocked by more than one creature.",
    ],
)
