"""A number that is printed on the card, or a variable."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount, X, with_x_shown
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Number(Amount):
    value: int

    @property
    def fixed(self) -> int | None:
        return self.value if self.value < X else None

    def english(self, say: Wording, what: str) -> str:
        return with_x_shown(f"{self.value} {what}".strip())

    def russian(self, say: RussianWording, what: str) -> str:
        return with_x_shown(f"{self.value} {what}".strip())

    def check(self, checker: Checker, words: str) -> None:
        if not self.value:
            checker.does_nothing(words)

    def evaluate(self, state: CardState, context: Context) -> int:
        return self.value if self.value < X else context.memory.x


ONE = Number(1)


def scaled(amount: Amount, state: CardState, context: Context, times: int) -> Number:
    """What an amount comes to now, so many times over."""
    return Number(min(amount.evaluate(state, context) * times, MOST_AMOUNT))


SPEC = NodeSpec(
    node=Number,
    tag="number",
    fields={"value": Natural},
    grammar=[
        Rule("amount", Number, en="<value:count>", ru="<value:count>"),
        Rule("bare_amount", Number, en="<value:NUMBER>", ru="<value:NUMBER>"),
    ],
    examples=["Draw two cards.", "Heal this for 1."],
)
