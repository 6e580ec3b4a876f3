"""At the start of your next turn, draw a card. Until end of turn, whenever a creature dies, …"""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, Scope, saves, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.timing import wording
from kitchentable.cards.language.timing.events import event_of
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.referents import meant_by
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.nesting import nested
from kitchentable.effects.verbs.piece_verb import PieceVerb

MOST_DELAYED = 100
"""For one player at once."""


@dataclass(frozen=True)
class Delay(t.Delayed):
    temporary: bool = False
    """It waits only until end of turn."""
    until: Duration | None = None
    aimed: bool = False
    """Its effect's target is named now, and not when that happens."""

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return replace(self, effect=children[0])

    @property
    def is_optional(self) -> bool:
        return not self.aimed

    @property
    def scope(self) -> Scope:
        return Scope.MODE if self.aimed else max(Scope.MODE, self.effect.scope)

    @property
    def ends_with_child(self) -> bool:
        return not self.aimed

    def english_after_may(self, say: Wording) -> str:
        return nested(self, say, Scope.CHOICE)

    @property
    def is_for_a_moment(self) -> bool:
        return not self.repeats and event_of(self.trigger.event).moment

    def selectors(self) -> tuple[Selector, ...]:
        return tuple([one for one in self.trigger.selectors() if one.nouns or one.pick != "all"])

    def english(self, say: Wording) -> str:
        effect = nested(self.effect, say, Scope.CLAUSE if self.aimed else Scope.BRANCHES)
        if self.is_for_a_moment:
            when = wording.english_moment_ahead(self.trigger)
            return f"{effect} {when}" if self.aimed else f"{when}, {effect}"
        when = say.trigger(self.trigger, "whenever" if self.repeats else "the next time")
        lasts = self.until.english(say) if self.until else "until end of turn" * self.temporary
        lasts = lasts or "for the rest of the game" * self.repeats
        return ", ".join(filter(None, [lasts, when, effect]))

    def russian(self, say: RussianWording) -> str:
        effect = nested(self.effect, say, Scope.CLAUSE if self.aimed else Scope.BRANCHES)
        if self.is_for_a_moment:
            when = wording.russian_moment_ahead(self.trigger)
            return f"{effect} {when}" if self.aimed else f"{when} {effect}"
        when = "в следующий раз, " * (not self.repeats) + say.trigger(self.trigger)
        lasts = self.until.russian(say) if self.until else "до конца хода" * self.temporary
        lasts = lasts or "до конца игры" * self.repeats
        return ", ".join(filter(None, [lasts, when, effect]))

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        waiting = self._waiting()
        return {
            english.effects((one,)): russian.effects((one,)) for one in (waiting, waiting.effect)
        }

    def check(self, checker: Checker, words: str) -> None:
        if self.until:
            self.until.check(checker, words)
        if saves(self.children()):
            checker.refuse(Reason("check.saving_trigger"))
        if self.trigger.event == t.TURN_STARTS and any(map(_keeps_closed, walk(self.children()))):
            checker.refuse(Reason("staying_closed.too_late", words=excerpt(words)))
        # What it picks later is no "it" for the sentences after it.
        later = checker if self.aimed else copy(checker)
        later.done = list(checker.done)
        if not self.is_for_a_moment:
            later.done, later.discards = [], 0
            later.awaits(self.trigger)
            later.this_is_dead |= checker.this_is_dead
        later.effects(self.children())

    def with_fighter_named(self, fight: Fight) -> Effect:
        named = self.effect.with_fighter_named(fight)
        return replace(self, effect=named) if self.is_for_a_moment else self

    def as_ability(self) -> t.Triggered | None:
        trigger = self.trigger
        waits_for_a_turn = trigger.event == t.TURN_STARTS and trigger.subject.side == "friendly"
        if self.repeats or self.temporary or self.until or IT in trigger.selectors():
            return None
        if self.is_for_a_moment and not waits_for_a_turn:
            return None
        return t.Triggered(replace(trigger, nth=trigger.nth or 1, period="game"), (self.effect,))

    def is_due(self, state: CardState, lasting: Lasting) -> bool:
        trigger = self.trigger
        in_a_later_turn = trigger.event == t.TURN_STARTS or bool(trigger.subject.side)
        too_soon = self.is_for_a_moment and in_a_later_turn and state.turn == lasting.turn
        return lasting.later is None and not too_soon

    def is_in_vain(self, state: CardState, context: Context) -> bool:
        for trigger in self.trigger.alternatives():
            subject = trigger.subject
            if subject.pick not in ("it", "this"):
                return False
            ids = (context.source,) if subject == THIS else meant_by(subject, context)
            if any(id in state.pieces for id in ids):
                return False
        return True

    def can_begin(self, state: CardState, context: Context) -> bool:
        return not self.aimed or self.effect.can_begin(state, context)

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        assert isinstance(self.effect, PieceVerb)
        return self.effect.targets(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if self.aimed:
            assert isinstance(self.effect, PieceVerb)
            self.effect.run_with(state, context, self)
        else:
            queue_rest(state, context)
            self._leave(state, context, context.it)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        self._leave(state, context, tuple([piece.id for piece in pieces]))

    def _waiting(self) -> Delay:
        """As it is once any target has been named."""
        effect = self.effect
        if self.aimed and isinstance(effect, PieceVerb):
            return replace(self, effect=replace(effect, target=IT), aimed=False)
        return self

    def _leave(self, state: CardState, context: Context, it: tuple[int, ...]) -> None:
        leader, waiting = state.pieces[context.seat], self._waiting()
        others = [one for one in leader.lasting if isinstance(one.context.effects[0], Delay)]
        if len(others) >= MOST_DELAYED:
            state.emit("too_many_delayed", seat=context.seat, count=MOST_DELAYED)
            return
        temporary = self.temporary or (self.is_for_a_moment and self.trigger.event == t.COMBAT_ENDS)
        own, none = context.with_all((waiting,), (), it), Boost((0,) * len(leader.stats))
        lasting = Lasting(own, state.turn, none, (), temporary, self.until)
        if set_lasting(state, leader, (*leader.lasting, lasting)) and state.log is not None:
            text = Wording(context.card.vocabulary).effects((waiting,))
            state.emit("delay", seat=context.seat, card=context.card.name, text=text)


def _keeps_closed(effect: Effect) -> bool:
    """With no end to it."""
    changes = [one for one in getattr(effect, "modifiers", ()) if isinstance(one, RuleChange)]
    return any(one.says("doesn't open") for one in changes) and not getattr(effect, "until", None)
