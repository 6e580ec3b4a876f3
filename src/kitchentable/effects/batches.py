"""Triggers that were set off together: the waiting players' first, each in their own order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.cards.wording import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.triggers import MOST_TRIGGERS
from kitchentable.effects.work import Work

if TYPE_CHECKING:
    from kitchentable.effects.table import Table


def start_batch(table: Table) -> None:
    triggered, table.triggered = table.triggered, ()
    table.fired += len(triggered)
    if table.fired >= MOST_TRIGGERS:
        table.finish((), ENDLESS)
    elif len(triggered) == 1:
        _begin(table, triggered, 0)
    else:
        # The stack runs backwards, so the active player's go on first.
        for seat in reversed(table.seats_from((table.active + 1) % table.players)):
            if own := tuple(work for work in triggered if work.seat == seat):
                table.pending.append(Batch(own))


def _begin(table: Table, triggers: tuple[Work, ...], index: int) -> None:
    work = triggers[index]
    if rest := triggers[:index] + triggers[index + 1 :]:
        table.pending.append(Batch(rest))
    table.pending.append(Resolve(work))
    if table.log is not None:
        table.tell("trigger", seat=work.seat, piece=work.source, card=work.card.name)


@dataclass(slots=True)
class Batch(Step["Table"]):
    """What is left of one seat's triggers. Copies of one ability need no ordering."""

    tag = "batch"
    midway = True

    triggers: tuple[Work, ...]

    def run(self, state: Table) -> None:
        first = self.triggers[0]
        if all(work.card is first.card and work.effects == first.effects for work in self.triggers):
            _begin(state, self.triggers, 0)
        else:
            state.pending.append(OrderTriggers(first.seat, self.triggers))


@dataclass(slots=True)
class OrderTriggers(Question["Table"]):
    tag = "order"
    midway = True

    seat: int
    triggers: tuple[Work, ...]

    def actions(self, state: Table) -> list[Action]:
        return [("resolve", index) for index in range(len(self.triggers))]

    def answer(self, state: Table, action: Action) -> None:
        _begin(state, self.triggers, int(action[1]))

    def prompt(self, state: Table) -> Message:
        return message("ask.order")

    def describe(self, state: Table, action: Action) -> Message:
        work = self.triggers[int(action[1])]
        text = Wording(work.card.vocabulary).effects(work.effects)
        return message("do.resolve", card=work.card.name, text=text)
