"""Twice its strike, half your life rounded up, the number of creatures plus 1."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language.amount import (
    MOST_AMOUNT,
    Amount,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState

Operation: TypeAlias = Literal["plus", "minus", "times", "half", "half up", "half down", "cap"]
TWO: Final = Number(2)


@dataclass(frozen=True)
class Arithmetic(Amount):
    operation: Operation
    first: Amount
    second: Amount = TWO

    def english(self, say: Wording, what: str) -> str:
        first, second = self.first.english(say, ""), self.second.english(say, "")
        if self.operation == "times":
            return f"twice {first}" if self.second == TWO else f"{second} times {first}"
        if self.operation.startswith("half"):
            return f"half {first}, rounded{self.operation[4:]}".removesuffix(", rounded")
        return f"{first} {'capped at' if self.operation == 'cap' else self.operation} {second}"

    def russian(self, say: RussianWording, what: str) -> str:
        first, second = self.first.russian(say, ""), self.second.russian(say, "")
        if self.operation.startswith("half"):
            return f"{first} пополам с округлением {'вверх' if 'up' in self.operation else 'вниз'}"
        sign = {"plus": "плюс", "minus": "минус", "times": "×", "cap": "с пределом"}[self.operation]
        return f"{first} {sign} {second}"

    def check(self, checker: Checker, words: str) -> None:
        if self.operation == "half":
            checker.refuse(Reason("amount.not_rounded", words=excerpt(words)))
        self.first.check(checker, words)
        self.second.check(checker, words)

    def evaluate(self, state: CardState, context: Context) -> int:
        first, second = self.first.evaluate(state, context), self.second.evaluate(state, context)
        return max(0, min(int(self.of(first, second)), MOST_AMOUNT))

    def of(self, first: float, second: float) -> float:
        if self.operation.startswith("half"):
            return (first + (self.operation == "half up")) / 2
        if self.operation in ("times", "cap"):
            return first * second if self.operation == "times" else min(first, second)
        return first + second if self.operation == "plus" else first - second

    def selectors(self) -> tuple[Selector, ...]:
        return self.first.selectors() + self.second.selectors()

    @property
    def refresh_level(self) -> int:
        return max([one.refresh_level for one in (self.first, self.second) if one.fixed is None])


def _sum(game: Vocabulary, first: Amount, operation: Operation, second: Amount) -> Amount | None:
    return None if None not in (first.fixed, second.fixed) else Arithmetic(operation, first, second)


def _signed(game: Vocabulary, first: Amount, signed: str) -> Amount | None:
    if "X" in signed:
        return None
    return Arithmetic("plus" if signed[0] == "+" else "minus", first, Number(int(signed[1:])))


def _half(game: Vocabulary, first: Amount, operation: Operation = "half") -> Amount:
    return Arithmetic(operation, first)


SPEC = NodeSpec(
    node=Arithmetic,
    tag="arithmetic",
    fields={"operation": Operation, "first": Amount, "second": Amount},
    grammar=[
        Rule("value", en="<product>", ru="<product>"),
        Rule(
            "value",
            _sum,
            en="<first:addend> <operation:plus> <second:addend>",
            ru="<first:addend> <operation:plus> <second:addend>",
        ),
        Rule(
            "value",
            _signed,
            en="<first:product> <SIGNED>",
            ru="<first:product> <SIGNED>",
            borrowed=True,
        ),
        Rule("addend", en="<product>", ru="<product>"),
        Rule("addend", Number, en="<value:NUMBER>", ru="<value:NUMBER>"),
        Rule("plus", "plus", en="plus|+", ru="плюс|+"),
        Rule("plus", "minus", en="minus", ru="минус", borrowed=True),
        Rule(
            "value",
            lambda game, first, most: Arithmetic("cap", first, Number(most)),
            en="<first:product> capped at <most:NUMBER>",
            ru="<first:product> с пределом <most:NUMBER>",
            borrowed=True,
        ),
        Rule("product", en="<term>", ru="<term>"),
        Rule(
            "product",
            lambda game, first, number=2: Arithmetic("times", first, Number(number)),
            en="(twice|double|<NUMBER> times) <first:term>",
            ru=[
                "<first:term> (×|умножить на|, умноженный на) <NUMBER>",
                "(удвоенный|дважды) <first:term>",
            ],
        ),
        Rule("product", en="<halved>", ru="<halved>"),
        Rule(
            "halved",
            _half,
            en="half [of] <first:term> [<operation:rounded>]",
            ru="(<first:term> пополам|половина [от] <first:term>) [<operation:rounded>]",
        ),
        Rule("rounded", en="[,] <way_rounded>", ru="[,] <way_rounded>"),
        Rule(
            "way_rounded",
            "half up",
            en="(rounded|round|rounding) up",
            ru="(с округлением|округляя|округлённый) (вверх|в большую сторону)",
        ),
        Rule(
            "way_rounded",
            "half down",
            en="(rounded|round|rounding) down",
            ru="(с округлением|округляя|округлённый) (вниз|в меньшую сторону)",
            borrowed=True,
        ),
        # Before a noun: "twice that much damage", "X plus 1 cards".
        Rule("term", Done("paid"), en="<_x>", ru="<_x>", borrowed=True),
        Rule(
            "formula",
            lambda game, value, span: (
                value
                if isinstance(value, Arithmetic)
                and (span.has("_x") or Done() in descendants(value))
                else None
            ),
            en="<value>",
            ru="<value>",
            borrowed=True,
            with_span=True,
        ),
        Rule("formula", Arithmetic("times", Done()), ru="вдвое больше", borrowed=True),
        Rule(
            "formula", Arithmetic("times", Done("paid")), en="=2 <_x>", ru="=2 <_x>", borrowed=True
        ),
    ],
    examples=[
        "Heal this for this card's life minus 1.",
        "Heal this for twice this card's life plus 1.",
        "Heal this for half this card's life, rounded up.",
    ],
)
