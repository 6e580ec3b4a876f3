"""Pay 2 coins, as an effect. Whoever cannot pay it all pays nothing."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import (
    Amount,
    X,
)
from kitchentable.cards.language.effect import (
    Effect,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Who,
)
from kitchentable.cards.language.spec import NodeSpec, Resource, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.numbers.any_x import AnyX
from kitchentable.effects.verbs.player_verb import Clause, PlayerVerb


@dataclass(frozen=True)
class Pay(PlayerVerb):
    resource: str

    def english_clause(self, say: Wording) -> Clause:
        return Clause("pay", "pays", say.amount(self.amount, self.resource))

    def russian_clause(self, say: RussianWording) -> Clause:
        return Clause("заплатите", "платит", say.amount(self.amount, self.resource))

    @property
    def is_a_cost(self) -> bool:
        return self.who == "you"

    def can_pay(self, state: CardState, context: Context) -> bool:
        amount, seats = self.amount.evaluate(state, context), seats_of(state, context, self.who)
        return all(self.is_possible(state, seat, amount) for seat in seats)

    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        funds = self._is_funds(state, seat)
        return amount <= (state.funds(seat) if funds else state.stock(seat, self.resource))

    def extent(self, state: CardState, seat: int, amount: int) -> int:
        return amount if self.is_possible(state, seat, amount) else 0

    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        for seat in seats:
            if not self.is_possible(state, seat, amount):
                continue
            if self._is_funds(state, seat):
                state.emit("pay", seat=seat, number=amount)
                state.pay(seat, amount)
            else:
                state.gain(seat, self.resource, -amount)

    def _is_funds(self, state: CardState, seat: int) -> bool:
        """It is what cards are played with."""
        return self.resource == state.pieces[seat].card.vocabulary.resources[0]


def _pay(game: Vocabulary, amount: Amount, resource: str = "") -> Effect:
    pay = Pay("you", amount, resource or game.resources[0])
    return AnyX(pay) if amount == Number(X) else pay


def _has_resources(game: Vocabulary) -> bool:
    return bool(game.resources)


SPEC = NodeSpec(
    node=Pay,
    tag="pay",
    fields={"who": Who, "amount": Amount, "resource": Resource},
    grammar=[
        Rule(
            "player_action",
            _pay,
            en=["(pay|spend) <amount> <RESOURCE>", "pay <amount:price>"],
            ru=["(заплатите|потратьте) <amount> <RESOURCE>", "заплатите <amount:price>"],
            needs=_has_resources,
        ),
        Rule("price", Number, en="<value:NUMBER>", ru="<value:NUMBER>", borrowed=True),
        Rule("price", Number(X), en="<_x>|{X}", ru="<_x>|{X}|{Х}", borrowed=True),
        Rule(
            "cost",
            lambda game, resource="": t.Costs(effects=(_pay(game, Number(X), resource),)),
            en="(<_x>|{X}) [<RESOURCE>]",
            ru="(<_x>|{X}|{Х}) [<RESOURCE>]",
            needs=_has_resources,
            borrowed=True,
        ),
    ],
    examples=["Gain 2 prayers, then pay 1 prayer.", "Gain 2 AP, then pay 1."],
)
