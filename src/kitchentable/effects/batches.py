"""Triggers that were set off together: the waiting players' first, each in their own order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.cards import tree as t
from kitchentable.cards.wording import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.state import ENDLESS
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.selectors import in_play
from kitchentable.effects.triggers import MOST_TRIGGERS
from kitchentable.effects.work import Work

if TYPE_CHECKING:
    from kitchentable.effects.table import Table

# A later one is still legal, and is listed once those before it have gone.
MOST_LISTED = 100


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
    """What is left of one seat's triggers. It is asked their order unless that cannot matter."""

    tag = "batch"
    midway = True

    triggers: tuple[Work, ...]

    @property
    def seat(self) -> int:
        return self.triggers[0].seat

    def run(self, state: Table) -> None:
        first = self.triggers[0]
        if all(_interchangeable(first, work) for work in self.triggers[1:]):
            _begin(state, self.triggers, 0)
        else:
            state.pending.append(OrderTriggers(first.seat, self.triggers))


def _interchangeable(one: Work, other: Work) -> bool:
    """Whether two triggers are copies of one ability that end the same in either order."""
    if one.card is not other.card or one.effects != other.effects:
        return False
    match one.effects:
        case (t.Change(target, stats),) if not target.nouns and min(stats) >= 0:
            return True
        case (t.Return(target, "hand"),) if not target.nouns:
            return True
    for selector in t.selectors_in(one.effects):
        relative = selector in (t.THIS, t.ATTACHED) or selector.other or selector.adjacent
        if one.source != other.source and relative:
            return False
        if one.it != other.it and selector.pick == "it":
            return False
    return True


@dataclass(slots=True)
class OrderTriggers(Question["Table"]):
    tag = "order"
    midway = True

    seat: int
    triggers: tuple[Work, ...]

    def actions(self, state: Table) -> list[Action]:
        return [("resolve", index) for index in range(min(len(self.triggers), MOST_LISTED))]

    def admits(self, state: Table, action: Action) -> bool:
        return (
            len(action) == 2 and action[0] == "resolve" and action[1] in range(len(self.triggers))
        )

    def answer(self, state: Table, action: Action) -> None:
        _begin(state, self.triggers, int(action[1]))

    def again(self) -> Step[Table]:
        return Batch(self.triggers)

    def foreseeable(self, state: Table) -> list[Action]:
        return [self.default(state)] if state.in_combat() else []

    def prompt(self, state: Table) -> Message:
        return message("ask.order")

    def describe(self, state: Table, action: Action) -> Message:
        work = self.triggers[int(action[1])]
        text = Wording(work.card.vocabulary).effects(work.effects)
        subjects = in_play(state, work.it)
        if len(subjects) == 1 and any(s.pick == "it" for s in t.selectors_in(work.effects)):
            it = subjects[0].card.name
            return message("do.resolve_on", card=work.card.name, other_card=it, text=text)
        return message("do.resolve", card=work.card.name, text=text)
