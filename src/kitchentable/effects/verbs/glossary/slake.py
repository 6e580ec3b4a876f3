"""Slake a thirst of 2: wound another card of your own, as a price. It is no target."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.core.codec import Record
from kitchentable.core.steps import Action
from kitchentable.effects.amounts.number import scaled
from kitchentable.effects.damage.dealing import deal, dealer_of, kind_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import ChooseTarget


@dataclass(frozen=True)
class Slake(Effect):
    amount: Amount

    def english(self, say: Wording) -> str:
        return f"slake a thirst of {say.amount(self.amount)}"

    def russian(self, say: RussianWording) -> str:
        return f"утолите жажду на {say.amount(self.amount)}"

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    @property
    def is_a_cost(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        """There is always the hero."""

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return Slake(scaled(self.amount, state, context, times))

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        shown = [piece for piece in state.pieces.values() if not piece.hidden]
        own = [piece for piece in shown if piece.seat == context.seat]
        foes_too = not context.card.instant and any(has_rule(one, "turns thirst") for one in own)
        foes = [p for p in shown if foes_too and p not in own and p.id >= state.players]
        return [piece for piece in own + foes if piece.card.mortal and piece.id != context.source]

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.targets(state, context))

    def run(self, state: CardState, context: Context) -> None:
        options = self.targets(state, context)
        if len(options) > 1:
            state.pending.append(ChooseVictim(context.seat, context))
        else:
            self.wound(state, context, options)

    def wound(self, state: CardState, context: Context, victims: list[Piece]) -> None:
        queue_rest(state, context)
        dealer = dealer_of(state, context)
        for victim in victims:
            deal(state, victim, self.amount.evaluate(state, context), kind_of(dealer), dealer)


class ChooseVictim(ChooseTarget):
    tag = "victim"

    def answer(self, state: CardState, action: Action) -> None:
        self.effect.wound(state, self.context, [state.pieces[int(action[1])]])


SPEC = NodeSpec(
    node=Slake,
    tag="slake",
    fields={"amount": Amount},
    grammar=[
        Rule(
            "action",
            Slake,
            en="slake a thirst of <amount:bare_amount>",
            ru="утолите жажду на <amount:bare_amount>",
            needs=has_glossary,
        )
    ],
    examples=["Slake a thirst of 2."],
    steps=[Record(ChooseVictim, seat=int, context=Context)],
)
