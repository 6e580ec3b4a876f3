"""What the verbs that a player does share: naming the player, and finding the seats."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.effects.amounts.number import scaled
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import queue_rest, record, remember, tag_of
from kitchentable.effects.state import CardState


class Clause(NamedTuple):
    """A verb's words, without its subject."""

    imperative: str
    third_person: str
    rest: str

    def english(self, say: Wording, who: Who) -> str:
        if who == "you":
            return f"{self.imperative} {self.rest}"
        return f"{say.player(who)} {self.third_person} {self.rest}"

    def english_after_may(self, say: Wording, who: Who) -> str:
        subject = "" if who == "you" else f"have {say.player(who)} "
        return f"{subject}{self.imperative} {self.rest}"

    def russian(self, say: RussianWording, who: Who) -> str:
        if who == "you":
            return f"{self.imperative} {self.rest}"
        return f"{say.player(who)} {self.third_person} {self.rest}"


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class PlayerVerb(Effect):
    """Its rule, a `player_action`, builds it for "you". The parser puts in any other player."""

    who: Who
    amount: Amount

    @abstractmethod
    def english_clause(self, say: Wording) -> Clause: ...

    @abstractmethod
    def russian_clause(self, say: RussianWording) -> Clause: ...

    @abstractmethod
    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        """Whether "you may" should offer it to a seat, by public facts alone."""

    @abstractmethod
    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        """The seats are in order of play, and the amount is 1 or more."""

    def extent(self, state: CardState, seat: int, amount: int) -> int:
        """How much of the amount a seat is going to do, for a later "that many"."""
        return amount

    def english(self, say: Wording) -> str:
        return self.english_clause(say).english(say, self.who)

    def english_after_may(self, say: Wording) -> str:
        return self.english_clause(say).english_after_may(say, self.who)

    def russian(self, say: RussianWording) -> str:
        return self.russian_clause(say).russian(say, self.who)

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.who, words)

    def done_by(self, player: Who) -> Effect:
        return replace(self, who=player)

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: CardState, context: Context) -> bool:
        if self.who != "you":
            return True
        return self.is_possible(state, context.seat, self.amount.evaluate(state, context))

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        amount = self.amount.evaluate(state, context)
        seats = seats_of(state, context, self.who)
        if state.catalogue.looks_back and self.who != "you":
            remember(state, context, players=tuple(seats))
        if state.catalogue.looks_back and len(context.effects) > 1:
            total = sum([self.extent(state, seat, amount) for seat in seats])
            record(state, context, total, **{tag_of(self, context): total})
        if amount > 0:
            self.affect(state, seats, amount)
