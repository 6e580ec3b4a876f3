"""As an additional cost, discard a card. With "you may" it is a kicker."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from kitchentable.cards.language.amount import (
    X,
    has_variable,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context, Outcome
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.numbers.any_x import AnyX
from kitchentable.effects.verbs.players.pay import Pay

KICKED: Final = "kicked"


@dataclass(frozen=True)
class AdditionalCost(Compound):
    effect: Effect

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return AdditionalCost(children[0])

    @property
    def is_optional(self) -> bool:
        return isinstance(self.effect, May)

    @property
    def is_a_cost(self) -> bool:
        return True

    @property
    def is_about_playing(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        return True

    def english(self, say: Wording) -> str:
        return f"as an additional cost, {self.effect.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"в качестве дополнительной стоимости {self.effect.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        effect, quoted = self.effect, excerpt(words)
        if self.is_optional and (checker.costs_x or checker.additional[1:]):
            checker.refuse(Reason("cost.optional_among_others", words=quoted))
        if checker.costs_x and isinstance(effect, AnyX):
            checker.refuse(Reason("cost.bad_x", cell=f"X, {excerpt(effect.english(checker.say))}"))
        if isinstance(effect, Pay) and effect.resource == checker.vocabulary.resources[0]:
            checker.refuse(Reason("cost.add_to_price", words=quoted))
        checker.effects(self.children())

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.is_optional or self.effect.can_pay(state, context)

    def run(self, state: CardState, context: Context) -> None:
        """Its effect has been done by now: it follows that, and ends the paying."""
        memory = context.memory
        kicked = Outcome(KICKED, int(any(one.amount for one in memory.outcomes)))
        state.costs_paid(context.with_memory(replace(memory, outcomes=(kicked, *memory.outcomes))))


def _build(game: Vocabulary, action: Effect) -> AdditionalCost | None:
    if not action.is_a_cost:
        return None
    return AdditionalCost(AnyX(action) if has_variable(action, X) else action)


def _optional(game: Vocabulary, action: Effect) -> AdditionalCost | None:
    cost = _build(game, action)
    return AdditionalCost(May(cost.effect)) if cost else None


def _kicker(game: Vocabulary, price: Number) -> AdditionalCost | None:
    return _optional(game, Pay("you", price, game.resources[0]))


SPEC = NodeSpec(
    node=AdditionalCost,
    tag="additional cost",
    fields={"effect": Effect},
    grammar=[
        Rule(
            "sentence",
            _build,
            en="<_additional> <action>",
            ru="<_additional> <action>",
            needs=has_decks,
        ),
        Rule(
            "sentence",
            _optional,
            en=["<_additional> <_may> <action>", "kicker (-|:) <action>"],
            ru=["<_additional> <_may> <action>", "усилитель (-|:) <action>"],
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "sentence",
            _kicker,
            en="kicker [-|:] <price>",
            ru="усилитель [-|:] <price>",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "_additional",
            en=[
                "as a (additional|extra) cost [(to|of) (play|playing|casting) (this "
                "spell|it|<_:this>)] (,|:)",
                "(additional|extra) cost (:|-)",
                "[in order] to play (this spell|<_:this>) [,] [you must]",
            ],
            ru=[
                "(в качестве дополнительной|как дополнительную) (стоимости|платы) "
                "[(разыгрывания|розыгрыша) (этого заклинания|<_:this>)] [,|:]",
                "дополнительная (стоимость|плата) (:|-)",
                "чтобы разыграть (это заклинание|<_:this>) [,]",
            ],
        ),
    ],
    examples=["As an additional cost, discard a card."],
)
