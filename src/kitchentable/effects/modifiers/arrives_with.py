"""This arrives with three charge counters."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.counters import (
    russian_label,
)
from kitchentable.cards.language.parts import (
    Modifier,
)
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import ARRIVES, Counter
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.core.errors import Reason
from kitchentable.core.messages import plural_class
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters.put import (
    able_to_bear,
    check_is_read,
    put,
    some_counters,
)


@dataclass(frozen=True)
class ArrivesWith(Modifier):
    amount: Amount
    counter: Counter

    def english(self, say: Wording, plural: bool) -> str:
        counters = some_counters(self.amount, self.counter, say)
        return f"{'arrive' if plural else 'arrives'} with {counters}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        one = self.amount.fixed is not None and plural_class(self.amount.fixed) == "one"
        kind = f"{'жетоном' if one else 'жетонами'} {russian_label(self.counter, say.vocabulary)}"
        counters = kind.strip() if self.amount.fixed == 1 else self.amount.russian(say, kind)
        return f"{'входят' if plural else 'входит'} в игру с {counters}"

    def check(self, checker: Checker, words: str) -> None:
        if not checker.static:
            checker.refuse(Reason("arrives_closed.not_static", words=excerpt(words)))
        self.amount.check(checker, words)
        check_is_read(checker, self.counter)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return able_to_bear(self.counter, vocabulary) & vocabulary.events[ARRIVES]

    @property
    def hinders(self) -> bool:
        return max(self.counter.stats, default=1) <= 0

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return ("all", "each", "this")

    def on_arrival(self, state: CardState, context: Context, piece: Piece) -> None:
        times = context.memory.amount or 1
        put(state, piece, self.counter, self.amount.evaluate(state, context) * times)

    @property
    def counts_on_arrival(self) -> bool:
        return True


def _build(game: Vocabulary, event: str, counter: Counter, amount: Amount = ONE) -> Modifier | None:
    return ArrivesWith(amount, counter) if event == ARRIVES else None


SPEC = NodeSpec(
    node=ArrivesWith,
    tag="arrives with",
    fields={"amount": Amount, "counter": Counter},
    grammar=[
        Rule(
            "modifier",
            _build,
            en="<EVENT> with <amount> [<_more>] <counter> [on (it|them)]",
            ru="<EVENT> с [<amount>] [дополнительным] <counter> [на (нём|ней|них)]",
        ),
        Rule(
            "modifier",
            lambda game, **parts: _build(game, ARRIVES, **parts),
            en="(starts|begins) [the (game|battle)] with <amount> <counter> [on it]",
            ru="начинает [бой|игру] с [<amount>] <counter>",
            borrowed=True,
        ),
    ],
    examples=["All friendly creatures arrive with two +1/+1 counters."],
)
