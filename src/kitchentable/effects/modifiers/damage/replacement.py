"""What the modifiers that change an event share: being used up, and doing something instead."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect, Effects, saves, walk
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.selectors import THIS
from kitchentable.core.errors import Reason
from kitchentable.core.state import ENDLESS
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context, TriggerEvent
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import MOST_TRIGGERS
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.pieces.change import Change
from kitchentable.effects.verbs.removal_verb import ZoneChangeVerb
from kitchentable.effects.verbs.zones.put import Put

When: TypeAlias = Literal["", "next", "first"]
"""Every time, just the next, or the first in each turn."""


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Replacement(Modifier):
    when: When = ""
    then: Effect | None = None
    """What happens in place of the event."""
    spent: int = 0
    """A copy with this set does nothing. It lasts on a piece to say how much of the other is used,
    since a static ability cannot be changed."""

    @property
    def ongoing(self) -> bool:
        return not self.when

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        """After an ability, one for the next time goes on with it, and any other does not."""
        if self.when == "next":
            return picks if "this" in picks else ()
        return (*picks, "this")

    @property
    def steps(self) -> Effects:
        then = self.then
        return then.children() if isinstance(then, Then) else (then,) if then else ()

    @property
    def first(self) -> Effect | None:
        return self.steps[0] if self.then else None

    def tokens(self) -> tuple[Any, ...]:
        return tuple([token for effect in walk(self.steps) for token in effect.tokens()])

    def check_then(self, checker: Checker, it: Referent, event: str) -> None:
        if self.then is None:
            return
        inner = Checker(checker.kind, checker.vocabulary)
        inner.it, inner.event, inner.player_named = it, event, True
        inner.effects((self.then,))
        for reason in inner.refusals:
            checker.refuse(reason)
        if saves((self.then,)):
            checker.refuse(Reason("check.saving_trigger"))

    def left(self, piece: Piece, context: Context, capacity: int) -> int:
        """How much of it has not been used."""
        if not self.when or (self.when == "next" and self._lasting(piece, context)):
            return capacity
        held = [one for one, whose in piece.modifiers if whose.source == context.source]
        used = [
            one.spent
            for one in held
            if isinstance(one, Replacement) and one.spent and replace(one, spent=0) == self
        ]
        return max(min(capacity * held.count(self) - sum(used), capacity), 0)

    def use(self, state: CardState, piece: Piece, context: Context, used: int) -> None:
        if self.when == "next" and (own := self._lasting(piece, context)):
            rest = self.less(used)
            place = own.modifiers.index(self)
            modifiers = (
                own.modifiers[:place] + ((rest,) if rest else ()) + own.modifiers[place + 1 :]
            )
            idle = not (modifiers or any(own.boost.stats) or own.boost.keywords)
            kept = [one for one in piece.lasting if one is not own or not idle]
            changed = replace(own, modifiers=modifiers)
            set_lasting(state, piece, tuple([changed if one is own else one for one in kept]))
        elif self.when:
            none, spent = Boost((0,) * len(piece.stats)), (replace(self, spent=used),)
            own_words = context.with_effects((Change(THIS, none.stats, modifiers=spent),))
            tally = Lasting(own_words, state.turn, none, spent, temporary=self.when == "first")
            set_lasting(state, piece, (*piece.lasting, tally))

    def less(self, used: int) -> Replacement | None:
        """What is left of one for the next time, after a use."""
        return None

    def _own(self, context: Context, event: TriggerEvent) -> Context:
        own = Context(context.seat, context.card, context.source, self.steps, it=(event.subject,))
        own.event, own.memory = event, replace(context.memory, amount=None, outcomes=())
        return own

    def can_follow(self, state: CardState, context: Context, event: TriggerEvent) -> bool:
        """R8. What could be a cost must be paid."""
        first = self.first
        if first is None or not first.is_a_cost:
            return True
        return first.can_pay(state, self._own(context, event))

    def follow(self, state: CardState, context: Context, event: TriggerEvent) -> None:
        """R8. Do what takes the event's place, with its subject as "it"."""
        if self.then is None:
            return
        state.fired += 1
        if state.fired >= MOST_TRIGGERS:
            state.finish((), ENDLESS)
            return
        own = self._own(context, event)
        if state.log is not None:
            state.emit("trigger", seat=context.seat, piece=context.source, card=context.card.name)
        state.unsettled = True
        first = self.first
        if isinstance(first, Change | Put | ZoneChangeVerb) and not first.target.nouns:
            first.run(state, own)  # It asks nothing, and the next blow must find it done.
        else:
            state.pending.append(Resolve(own))

    def _lasting(self, piece: Piece, context: Context) -> Lasting | None:
        """Unless it is a static ability's."""
        for lasting in piece.lasting:
            if lasting.context is context and self in lasting.modifiers:
                return lasting
        return None
