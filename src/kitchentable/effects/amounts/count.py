"""How many there are of some cards, or of a resource."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Quantity, Selector, selectors_of
from kitchentable.cards.language.spec import NodeSpec
from kitchentable.cards.language.statics import refresh_level_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.selectors import count
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Count(Amount):
    quantity: Quantity

    def english(self, say: Wording, what: str) -> str:
        return f"{what} for each {say.each(self.quantity)}"

    def russian(self, say: RussianWording, what: str) -> str:
        return f"{what} за {say.each(self.quantity)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.quantity(self.quantity, words)

    def evaluate(self, state: CardState, context: Context) -> int:
        return count(state, self.quantity, context)

    @property
    def refresh_level(self) -> int:
        return refresh_level_of(self.quantity)

    def selectors(self) -> tuple[Selector, ...]:
        return selectors_of(self.quantity)


SPEC = NodeSpec(
    node=Count,
    tag="count",
    fields={"quantity": Quantity},
    grammar=[],  # "For each" makes it, since its effect says whose hand is meant.
    examples=[
        "Heal this for 1 for each other creature.",
        "Draw a card for each card in your hand.",
    ],
)
