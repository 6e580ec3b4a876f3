"""Use vampirism for 2: this gains that life, but no more than its victim had left."""

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import scaled
from kitchentable.effects.attacks.published import published
from kitchentable.effects.damage.life import gain_life
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import INCORPOREAL, TRUE_VAMPIRISM
from kitchentable.effects.referents import last_known
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.selectors import in_play
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class UseVampirism(Effect):
    """Its victim is the card whose wounds set off the ability, if any did."""

    amount: Amount

    def english(self, say: Wording) -> str:
        return f"use vampirism for {say.amount(self.amount)}"

    def russian(self, say: RussianWording) -> str:
        return f"примените вампиризм на {say.amount(self.amount)}"

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def selectors(self) -> tuple[Selector, ...]:
        return (THIS,)

    def check(self, checker: Checker, words: str) -> None:
        checker.selector(THIS, checker.vocabulary.living(), words)
        if checker.this_is_dead:
            checker.refuse(Reason("check.card_has_died", words=excerpt(words)))

    @property
    def looks_back(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return context.source in state.pieces

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        amount, event = self.amount.evaluate(state, context), context.event
        if event and event.kind == t.DEALS:
            for victim in last_known(state, (event.other,)):
                had = 0 if INCORPOREAL in victim.keywords else victim.health + event.amount
                amount = min(amount, had)
        for piece in in_play(state, (context.source,)) if amount > 0 else ():
            gain_life(state, piece, amount)


SPEC = NodeSpec(
    node=UseVampirism,
    tag="vampirism",
    fields={"amount": Amount},
    grammar=[
        Rule(
            "action",
            UseVampirism,
            en="use vampirism for <amount:bare_amount>",
            ru="примените вампиризм на <amount:bare_amount>",
            needs=has_grid,
        ),
        *published([Rule("KEYWORD", TRUE_VAMPIRISM, ru="вампиризм")]),
    ],
    examples=["Use vampirism for 2."],
)
