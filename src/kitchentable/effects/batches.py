"""Triggers that were set off together: the waiting players' first, each in their own order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.effect import selectors_in
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.selectors import ATTACHED, THIS
from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data import uses
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import last_known
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.triggers import MOST_TRIGGERS

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

# A later one is still legal, and is listed once those before it have gone.
MOST_LISTED = 100


def start_batch(state: CardState) -> None:
    triggered, state.triggered = state.triggered, ()
    state.fired += len(triggered)
    if state.fired >= MOST_TRIGGERS:
        state.finish((), ENDLESS)
    elif len(triggered) == 1:
        _begin(state, triggered, 0)
    else:
        # The stack runs backwards, so the active player's go on first.
        for seat in reversed(state.seats_from((state.active + 1) % state.players)):
            if own := tuple(context for context in triggered if context.seat == seat):
                state.pending.append(Batch(own))


def _begin(state: CardState, triggers: tuple[Context, ...], index: int) -> None:
    context = triggers[index]
    rest, is_due = triggers[:index] + triggers[index + 1 :], True
    if state.catalogue.extended and (limit := uses.limit_on(context)):
        if piece := state.pieces.get(context.source):
            is_due = uses.is_due(piece, *limit)
        else:
            own = (context.source, context.effects)
            rest = tuple([one for one in rest if (one.source, one.effects) != own])
    if rest:
        state.pending.append(Batch(rest))
    if not is_due:
        return
    state.pending.append(Resolve(context))
    if state.log is not None:
        state.emit("trigger", seat=context.seat, piece=context.source, card=context.card.name)


class Batch(Step["CardState"]):
    """What is left of one seat's triggers. It is asked their order unless that cannot matter."""

    tag = "batch"
    midway = True

    def __init__(self, triggers: tuple[Context, ...]) -> None:
        self.triggers = triggers

    @property
    def seat(self) -> int:
        return self.triggers[0].seat

    def run(self, state: CardState) -> None:
        first = self.triggers[0]
        if all(_interchangeable(first, context) for context in self.triggers[1:]):
            _begin(state, self.triggers, 0)
        else:
            state.pending.append(OrderTriggers(first.seat, self.triggers))


def _interchangeable(one: Context, other: Context) -> bool:
    """Whether two triggers are copies of one ability that end the same in either order."""
    if one.card is not other.card or one.effects != other.effects:
        return False
    if len(one.effects) == 1 and one.effects[0].commutes:
        return True
    for selector in selectors_in(one.effects):
        relative = selector in (THIS, ATTACHED) or selector.other or selector.adjacent
        if one.source != other.source and relative:
            return False
        if one.it != other.it and selector.pick == "it":
            return False
    return True


class OrderTriggers(Question["CardState"]):
    tag = "order"
    midway = True

    def __init__(self, seat: int, triggers: tuple[Context, ...]) -> None:
        self.seat = seat
        self.triggers = triggers

    def actions(self, state: CardState) -> list[Action]:
        return [("resolve", index) for index in range(min(len(self.triggers), MOST_LISTED))]

    def admits(self, state: CardState, action: Action) -> bool:
        return (
            len(action) == 2 and action[0] == "resolve" and action[1] in range(len(self.triggers))
        )

    def answer(self, state: CardState, action: Action) -> None:
        _begin(state, self.triggers, int(action[1]))

    def again(self) -> Step[CardState]:
        return Batch(self.triggers)

    def prompt(self, state: CardState) -> Message:
        return message("ask.order")

    def describe(self, state: CardState, action: Action) -> Message:
        context = self.triggers[int(action[1])]
        text = Wording(context.card.vocabulary).effects(context.effects)
        subjects = [one for one in last_known(state, context.it) if not one.hidden]
        if len(subjects) == 1 and any(s.pick == "it" for s in selectors_in(context.effects)):
            it = subjects[0].card.name
            return message("do.resolve_on", card=context.card.name, other_card=it, text=text)
        return message("do.resolve", card=context.card.name, text=text)
