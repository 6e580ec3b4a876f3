"""Remove a charge counter from this, as an effect or as a cost."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.counters import (
    all_russian_counters,
    english_counters,
    label,
)
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    GENITIVE,
)
from kitchentable.cards.language.selectors import (
    THIS,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import PLAIN, Counter
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.counters import Stacks, number_of, of_kind
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.referents import last_known
from kitchentable.effects.resolution import AboutEffect, record
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters.put import (
    able_to_bear,
    bearer_implied,
    put,
    some_counters,
    some_russian_counters,
    take,
)
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class RemoveCounters(MeasuredPieceVerb):
    counter: Counter
    every: bool = False
    """It removes them all, whatever its amount."""

    def english(self, say: Wording) -> str:
        counters = so_many(self.amount, self.counter, self.every, say)
        return f"remove {counters} from {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        counters = so_many_in_russian(self.amount, self.counter, self.every, say)
        return f"уберите {counters} с {say.selector(self.target, GENITIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return able_to_bear(self.counter, vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def is_a_cost(self) -> bool:
        """A card that is chosen need have only one, so no more may be asked of it."""
        target = self.target
        if target.pick == "target":
            return target.side == "friendly" and target.count == 1 and self.amount == ONE
        return target.pick in ("this", "attached") or (target.pick, target.side) == (
            "all",
            "friendly",
        )

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        pieces = super().targets(state, context)
        return [piece for piece in pieces if number_of(piece.counters, self.counter)]

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        """So "you may" is offered, and a cost can be paid, only if there are enough."""
        wanted = self.amount.evaluate(state, context)
        return any(number_of(piece.counters, self.counter) >= wanted for piece in pieces)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        most = MOST_AMOUNT if self.every else amount
        for piece in reversed(pieces):
            state.pending.append(TakeCounters(context, piece.id, most))

    def record(
        self, state: CardState, context: Context, pieces: list[Piece], wounds: dict[Piece, int]
    ) -> None:
        """They are yet to be taken."""
        most = MOST_AMOUNT if self.every else self.amount.evaluate(state, context)
        record(
            state, context, sum([min(most, number_of(p.counters, self.counter)) for p in pieces])
        )


def so_many(amount: Amount, counter: Counter, every: bool, say: Wording) -> str:
    return (
        f"all {english_counters(counter, say, 2)}" if every else some_counters(amount, counter, say)
    )


def so_many_in_russian(amount: Amount, counter: Counter, every: bool, say: RussianWording) -> str:
    if every:
        return all_russian_counters(counter, say.vocabulary)
    return some_russian_counters(amount, counter, say)


class TakeCounters(Step["CardState"]):
    """Off one piece, and perhaps onto another. The player has any choice of kind."""

    tag = "take counters"
    midway = True

    def __init__(self, context: Context, piece: int, number: int, onto: int = NOWHERE) -> None:
        self.context = context
        self.piece = piece
        self.number = number
        self.onto = onto

    @property
    def seat(self) -> int:
        return self.context.seat

    def stacks(self, state: CardState) -> Stacks:
        """A card that has left play can still hand on those that it had."""
        effect: Any = self.context.effects[0]
        pieces = last_known(state, (self.piece,))
        return of_kind(pieces[0].counters, effect.counter) if pieces else ()

    def run(self, state: CardState) -> None:
        stacks = self.stacks(state)
        if (
            len(stacks) > 1
            and self.number < number_of(stacks, PLAIN)
            and self.piece in state.pieces
        ):
            state.pending.append(
                ChooseCounter(self.seat, self.context, self.piece, self.number, self.onto)
            )
            return
        left = self.number
        for stack in stacks:
            number = min(left, stack.number)
            self.take(state, stack.counter, number)
            left -= number

    def take(self, state: CardState, counter: Counter, number: int) -> None:
        if self.piece in state.pieces:
            take(state, state.pieces[self.piece], counter, number)
        if self.onto in state.pieces:
            put(state, state.pieces[self.onto], counter, number)


class ChooseCounter(AboutEffect):
    tag = "counter"

    def __init__(self, seat: int, context: Context, piece: int, number: int, onto: int) -> None:
        super().__init__(seat, context)
        self.piece = piece
        self.number = number
        self.onto = onto

    def again(self) -> TakeCounters:
        return TakeCounters(self.context, self.piece, self.number, self.onto)

    def actions(self, state: CardState) -> list[Action]:
        return [("mode", place) for place in range(len(self.again().stacks(state)))]

    def answer(self, state: CardState, action: Action) -> None:
        step = self.again()
        step.take(state, step.stacks(state)[int(action[1])].counter, 1)
        if self.number > 1:
            state.pending.append(TakeCounters(self.context, self.piece, self.number - 1, self.onto))

    def prompt(self, state: CardState) -> Message:
        target = state.pieces[self.piece].card.name
        return message("ask.counter", card=self.context.card.name, target=target)

    def describe(self, state: CardState, action: Action) -> Message:
        counter = self.again().stacks(state)[int(action[1])].counter
        if counter == PLAIN:
            return message("do.plain_counter")
        return message("do.counter", counter=label(counter, self.context.card.vocabulary))


def _build(
    game: Vocabulary, target: Selector, counter: Counter, amount: Amount = ONE, every: bool = False
) -> Effect:
    return RemoveCounters(target, amount, counter, every)


def _from_implied(game: Vocabulary, span: Span, **parts: Any) -> Effect | None:
    """After another card is named, an order might be about that one."""
    target = bearer_implied(game, span)
    return (
        _build(game, target, **parts)
        if target and (target != THIS or not names_another(span))
        else None
    )


SPEC = NodeSpec(
    node=RemoveCounters,
    tag="remove counters",
    fields={"target": Selector, "amount": Amount, "counter": Counter, "every": bool},
    grammar=[
        Rule(
            "action",
            _build,
            en=[
                "(remove|take|spend) (<amount>|<every>) <counter> (from|off) <target:recipient>",
                "<target:subject> loses (<amount>|<every>) <counter>",
            ],
            ru=[
                "<_take_off> [[по] <amount>|<every>] <counter> (с|у) <target:recipient>",
                "<_take_off> (с|у) <target:recipient> [[по] <amount>|<every>] <counter>",
                "<target:subject> теряет [<amount>|<every>] <counter>",
            ],
        ),
        Rule("every", True, en="all [[of] (the|its)]", ru="все"),
        Rule("_take_off", ru="уберите|убирает|снимите|снимает|удалите|удаляет|потратьте|сбросьте"),
        Rule(
            "action",
            _from_implied,
            en="(remove|spend|lose|pay) (<amount>|<every>) <counter>",
            ru="(<_take_off>|потеряйте|теряет|заплатите) [<amount>|<every>] <counter>",
            with_span=True,
            penalty=2,
        ),
    ],
    examples=[
        "Remove a charge counter from this.",
        "Remove all counters from each creature.",
        "Remove a counter from target creature.",
    ],
    steps=[
        Record(TakeCounters, context=Context, piece=int, number=int, onto=int),
        Record(ChooseCounter, seat=int, context=Context, piece=int, number=int, onto=int),
    ],
)
