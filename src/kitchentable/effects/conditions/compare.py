"""If X is 5 or more. If its strike is greater than the number of cards in your hand."""

from __future__ import annotations

import operator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.pronouns import Fight, rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, Bound, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.amounts.stat import StatOf
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState

Relation: TypeAlias = Literal["=", ">", "<", ">=", "<="]
TESTS = {"=": operator.eq, ">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
WORDS = {
    "=": ("equal to", "равно"),
    ">": ("greater than", "больше, чем"),
    "<": ("less than", "меньше, чем"),
    ">=": ("at least", "не меньше, чем"),
    "<=": ("at most", "не больше, чем"),
}
OF_NUMBERS = {
    "=": ("exactly {}", "ровно {}"),
    ">=": ("{} or more", "{} или больше"),
    "<=": ("{} or less", "{} или меньше"),
}
OF_BOUNDS: dict[str, Relation] = {"": "=", "more": ">=", "less": "<="}


@dataclass(frozen=True)
class Compare(Condition):
    first: Amount
    relation: Relation
    second: Amount

    def english(self, say: Wording) -> str:
        return f"{self.first.english(say, '')} is {self._rest(0, self.second.english(say, ''))}"

    def english_denied(self, say: Wording) -> str:
        return f"{self.first.english(say, '')} is not {self._rest(0, self.second.english(say, ''))}"

    def russian(self, say: RussianWording) -> str:
        return f"{self.first.russian(say, '')} — {self._rest(1, self.second.russian(say, ''))}"

    def _rest(self, language: int, second: str) -> str:
        if isinstance(self.second, Number):
            return OF_NUMBERS[self.relation][language].format(second)
        return f"{WORDS[self.relation][language]} {second}"

    def check(self, checker: Checker, words: str) -> None:
        for amount in (self.first, self.second):
            if not isinstance(amount, Number):
                amount.check(checker, words)

    def holds(self, state: CardState, context: Context) -> bool:
        first, second = self.first.evaluate(state, context), self.second.evaluate(state, context)
        return bool(TESTS[self.relation](first, second))

    def selectors(self) -> tuple[Selector, ...]:
        return self.first.selectors() + self.second.selectors()

    def with_fighter_named(self, fight: Fight) -> Condition:
        def named(part: object) -> object:
            return fight.fighter if part == IT and fight.foes else None

        condition: Condition = rewritten(self, named)
        return condition


def _plain(amount: Amount) -> Amount:
    """No effect is in hand, so "its" can only be that of the last card named."""

    def plain(part: object) -> object:
        return replace(part, word="") if isinstance(part, StatOf) and "its" in part.word else None

    result: Amount = rewritten(amount, plain)
    return result


def _build(
    game: Vocabulary, first: Amount, relation: Relation, second: Amount, denies: bool = False
) -> Condition:
    return denied(Compare(_plain(first), relation, _plain(second)), denies)


def bounded(game: Vocabulary, first: Amount, bound: Bound, denies: bool = False) -> Condition:
    return _build(game, first, OF_BOUNDS[bound.direction], Number(bound.number), denies)


SPEC = NodeSpec(
    node=Compare,
    tag="compare",
    fields={"first": Amount, "relation": Relation, "second": Amount},
    grammar=[
        Rule(
            "condition",
            bounded,
            en="<first:value> <denies:was_not> [equal to] <bound:any_bound>",
            ru="<first:value> [был] [-|равен|составляет] <bound:any_bound>",
            penalty=1,  # A die's result has a condition of its own.
        ),
        Rule(
            "condition",
            _build,
            en="<first:value> <denies:was_not> <relation> <second:value>",
            ru="<first:value> [-] <relation> <second:value>",
        ),
        Rule("relation", ">", en="(greater|more|higher) than", ru="(больше|выше) [[,] чем]"),
        Rule("relation", "<", en="(less|lower) than", ru="(меньше|ниже) [[,] чем]", borrowed=True),
        Rule("relation", "=", en="equal to|the same as", ru="равно", borrowed=True),
        Rule(
            "relation",
            ">=",
            en="at least|(greater|more) than or equal to|equal to or greater than",
            ru="не меньше [[,] чем]",
            borrowed=True,
        ),
        Rule(
            "relation",
            "<=",
            en="at most|less than or equal to|equal to or less than",
            ru="не больше [[,] чем]",
            borrowed=True,
        ),
    ],
    examples=[
        "If this card's life is 2 or more, close this.",
        "If this card's life is greater than the number of closed creatures, close this.",
    ],
)
