"""Gain 2 prayers, or any other resource of the game."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import NodeSpec, Resource, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import ONE, Number
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.player_verb import Clause, PlayerVerb


@dataclass(frozen=True)
class Gain(PlayerVerb):
    resource: str

    def english_clause(self, say: Wording) -> Clause:
        return Clause("gain", "gains", say.amount(self.amount, self.resource))

    def russian_clause(self, say: RussianWording) -> Clause:
        return Clause("получите", "получает", say.amount(self.amount, self.resource))

    @property
    def resource_gained(self) -> str:
        return self.resource

    @property
    def output(self) -> int:
        return (self.amount.fixed or 0) if self.who == "you" else 0

    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        return True

    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        for seat in seats:
            state.gain(seat, self.resource, amount)


def _another_resource(
    game: Vocabulary, first: Effect, amount: Amount, resource: str
) -> Effect | None:
    """As in "Gain 1 coin and 2 prayers"."""
    last = last_of(first)
    return followed_by(first, Gain(last.who, amount, resource)) if isinstance(last, Gain) else None


def _signed(game: Vocabulary, signed: str, resource: str) -> Gain | None:
    """As in "+1 монета"."""
    is_a_gain = signed[0] == "+" and signed[1:].isdigit()
    return Gain("you", Number(int(signed)), resource) if is_a_gain else None


def _for_a_cost(
    game: Vocabulary, costs: t.Costs, amount: Amount, resource: str, more: Effect | None = None
) -> t.Activated:
    """As in "Tap for 1 AP"."""
    gain = Gain("you", amount, resource)
    return t.Activated(costs, (followed_by(gain, more) if more else gain,))


SPEC = NodeSpec(
    node=Gain,
    tag="gain",
    fields={"who": Who, "amount": Amount, "resource": Resource},
    grammar=[
        Rule(
            "player_action",
            lambda game, resource, amount=ONE: Gain("you", amount, resource),
            en="(gain|add) <amount> <RESOURCE>",
            ru="(получите|добавьте) [ещё|дополнительно] [<amount>] [дополнительную] <RESOURCE>",
        ),
        Rule(
            "player_action",
            lambda game, resource, amount: Gain("you", amount, resource),
            en="(gain|get|receive|<_yields>) <amount> [extra|additional|more|bonus] <RESOURCE>",
            penalty=1,
            borrowed=True,
        ),
        Rule(
            "player_action", _signed, en="[<_yields>] <SIGNED> <RESOURCE>", penalty=1, borrowed=True
        ),
        Rule(
            "_yields",
            en="(gives|grants|provides) [you]|produces|generates|makes",
            ru="(даёт|приносит|производит|вырабатывает) [вам]",
            borrowed=True,
        ),
        Rule(
            "sentence",
            _for_a_cost,
            en="<costs> for <amount> <RESOURCE> [(<_then>|[,] but) <more:mode>]",
            borrowed=True,
        ),
        Rule(
            "part",
            _another_resource,
            en="<first:part> <_then> <amount> <RESOURCE>",
            ru="<first:part> и <amount> <RESOURCE>",
            penalty=1,
        ),
        Rule(
            "elliptical",
            lambda game, resource, amount=ONE: Gain("you", amount, resource),
            ru="<_yields> [<amount>] [дополнительную] <RESOURCE>",
            borrowed=True,
        ),
        Rule("elliptical", _signed, ru="[получите|даёт] <SIGNED> <RESOURCE>", penalty=1),
    ],
    examples=["Gain 2 prayers.", "Each player gains 1 AP.", "Gain 1 coin and 2 prayers."],
)
