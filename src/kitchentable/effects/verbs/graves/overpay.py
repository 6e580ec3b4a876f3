"""Pay up to 3 more for this, out of the crystals that its squad has left unspent."""

from dataclasses import dataclass, replace
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import scaled
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest, record, remember
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Overpay(Effect):
    amount: Amount

    def english(self, say: Wording) -> str:
        return f"pay {say.amount(self.amount)} more for this"

    def russian(self, say: RussianWording) -> str:
        return f"доплатите за эту карту {say.amount(self.amount)}"

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def check(self, checker: Checker, words: str) -> None:
        if checker.event != t.BATTLE_BEGINS:
            checker.refuse(Reason("recruiting.too_late", words=excerpt(words)))

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: Any, context: Context) -> bool:
        return bool(
            state.can_overpay(context.seat, context.card, self.amount.evaluate(state, context))
        )

    def run(self, state: Any, context: Context) -> None:
        queue_rest(state, context)
        amount = self.amount.evaluate(state, context) if self.can_begin(state, context) else 0
        state.sides[context.seat].overpaid += (context.card.printed,) * amount
        record(state, context, amount)
        remember(state, context, failed=not amount)
        if amount:
            state.emit("overpay", seat=context.seat, card=context.card.name, count=amount)


SPEC = NodeSpec(
    node=Overpay,
    tag="overpay",
    fields={"amount": Amount},
    grammar=[
        Rule(
            "action",
            Overpay,
            en="pay <amount:bare_amount> more for <_:this>",
            ru="доплатите за <_:this> <amount:bare_amount>",
            needs=has_grid,
        )
    ],
    examples=["Pay 2 more for this."],
)
