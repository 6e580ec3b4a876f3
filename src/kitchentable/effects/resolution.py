"""Working through a spell or an ability, one effect at a time. Each verb does its own part."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.amount import MOST_AMOUNT, X, filled
from kitchentable.cards.language.effect import Effect, leaves_it_alone, picks_a_piece
from kitchentable.cards.language.english import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Question, Step
from kitchentable.effects.data import uses
from kitchentable.effects.data.context import Context, Outcome

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


class Resolve(Step["CardState"]):
    tag = "resolve"
    midway = True

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def seat(self) -> int:
        return self.context.seat

    def run(self, state: CardState) -> None:
        context = self.context
        if state.catalogue.has_x:
            first = filled(context.effects[0], X, context.memory.x)
            context = context.with_effects((first, *context.effects[1:]))
        context.effects[0].run(state, context)


def queue_rest(state: CardState, context: Context, *first: Effect) -> None:
    """Leave the effect in hand for what follows it, with any others put first.

    The stack runs backwards, so an effect calls this before it adds any step of its own.
    """
    if first or len(context.effects) > 1:
        state.pending.append(Resolve(context.with_effects(first + context.effects[1:])))


def queue_option(state: CardState, context: Context, option: Effect, sure: bool = False) -> None:
    """As `queue_rest`, with one of the options of the effect in hand. With `sure`, one must be."""
    named = len(context.effects) > 1 and any(id in state.pieces for id in context.it)
    if named and leaves_it_alone(option, context.effects[0].children(), sure):
        queue_rest(state, context)
        state.pending.append(Resolve(context.with_effects((option,))))
    else:
        queue_rest(state, context, option)


def skip(state: CardState, context: Context) -> None:
    """Leave the effect in hand undone. If it would have picked a card, a later `it` means none."""
    catalogue = state.catalogue
    if (catalogue.counts_games or catalogue.extended) and context.source in state.pieces:
        uses.give_back(state.pieces[context.source], context.effects, catalogue.extended)
    if len(context.effects) > 1:
        if picks_a_piece(context.effects[0]):
            context = context.with_pieces(context.chosen, ())
        queue_rest(state, context)


def remember(
    state: CardState, context: Context, it: tuple[int, ...] | None = None, **memory: Any
) -> None:
    """Change what later words refer to, once `queue_rest` has left them. See `Memory`."""
    rest = context.effects[1:]
    for place in range(len(state.pending) - 1, -1, -1) if rest else ():
        step = state.pending[place]
        if type(step) is Resolve and step.context.source == context.source:
            later = step.context
            if later.effects == rest:
                later = later.with_pieces(later.chosen, later.it if it is None else it)
                state.pending[place] = Resolve(later.with_memory(replace(later.memory, **memory)))
                return


def record(state: CardState, context: Context, amount: int | None, **outcomes: int) -> None:
    """Note how much the effect in hand did, for "that much" and "this way", as `remember` does."""
    new = [Outcome(what, min(number, MOST_AMOUNT)) for what, number in outcomes.items()]
    old = [one for one in context.memory.outcomes if one.what not in outcomes]
    if amount is None or any(one.is_that_much for one in context.effects[0].amounts()):
        amount = context.memory.amount
    else:
        amount = min(amount, MOST_AMOUNT)
    remember(state, context, amount=amount, outcomes=(*new, *old))


def tag_of(effect: Effect, context: Context) -> str:
    tags = (spec.tag for spec in context.card.vocabulary.nodes if spec.node is type(effect))
    return effect.way or next(tags)


@mypyc_attr(allow_interpreted_subclasses=True)
class AboutEffect(Question["CardState"]):
    """A question that the effect in hand raises. Its prompt is the phrase `ask.TAG`."""

    midway = True

    def __init__(self, seat: int, context: Context) -> None:
        self.seat = seat
        self.context = context

    @property
    def effect(self) -> Any:
        return self.context.effects[0]

    def again(self) -> Step[CardState]:
        return Resolve(self.context)

    def worded(self, effect: Effect) -> str:
        return Wording(self.context.card.vocabulary).effects((effect,))

    def prompt(self, state: CardState) -> Message:
        name = self.context.card.name
        return message(f"ask.{self.tag}", card=name, text=self.worded(self.effect))
