"""If you have 3 or more prayers, draw a card. It reaches to the end of its sentence or mode."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    OnPieces,
    Reach,
    Scope,
    first_targeted,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition, descendants
from kitchentable.cards.language.pronouns import Fight, with_it_named
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Selector
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.effects.conditions.fits import Fits
from kitchentable.effects.conditions.has import Has
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_option, queue_rest, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.pick import Pick, unaimed
from kitchentable.effects.verbs.nesting import nested, opening


@dataclass(frozen=True)
class If(Compound):
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None

    def children(self) -> Effects:
        return (self.effect, self.otherwise) if self.otherwise else (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return If(self.condition, children[0], children[1] if children[1:] else None)

    @property
    def is_optional(self) -> bool:
        """A target that either branch would need is sure to be needed."""
        one, other = first_targeted((self.effect,)), first_targeted(self.children()[1:])
        return one is None or other is None or one.target != other.target

    @property
    def scope(self) -> Scope:
        return Scope.BRANCHES if self.otherwise else opening(self.effect)

    def selectors(self) -> tuple[Selector, ...]:
        return self.condition.selectors()

    @property
    def acts_from(self) -> str:
        return self.condition.acts_from

    def english(self, say: Wording) -> str:
        return f"if {self.condition.english(say)}, {self._branches(say, 'otherwise')}"

    def english_after_may(self, say: Wording) -> str:
        return nested(self, say, Scope.CHOICE)

    def russian(self, say: RussianWording) -> str:
        return f"если {self.condition.russian(say)}, {self._branches(say, 'иначе')}"

    def _branches(self, say: Wording | RussianWording, word: str) -> str:
        if self.otherwise is None:
            return nested(self.effect, say, Scope.CHOICE)
        chained = isinstance(self.otherwise, If) and self.otherwise.otherwise
        last = nested(self.otherwise, say, Scope.BRANCHES if chained else Scope.MODE)
        return f"{nested(self.effect, say)}; {word} {last}"

    def russian_as_static(self, say: RussianWording) -> str:
        return f"пока {self.condition.russian(say)}, {self.effect.russian_as_static(say)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.showing = not checker.static
        self.condition.check(checker, words)
        checker.showing = False
        checker.options(self.children(), sure=self.otherwise is not None, keeps_it=True)

    def static_clauses(self, after_ability: bool) -> Effects:
        clauses = [If(self.condition, one) for one in self.effect.static_clauses(after_ability)]
        if self.otherwise is None or not clauses:
            return tuple(clauses)
        others = self.otherwise.static_clauses(after_ability)
        return (*clauses, *[If(denied(self.condition), one) for one in others]) if others else ()

    def as_static(self, reach: Reach) -> StaticAbility:
        static = self.effect.as_static(reach)
        return replace(static, conditions=(self.condition, *static.conditions))

    def with_subject_named(self) -> Effect:
        """In "While this is wounded, it gets +2/+0", "it" is the card of the condition."""
        condition = self.condition
        subjects = {one for one in condition.selectors() if one in (THIS, ATTACHED)}
        if isinstance(condition, Has) and (cards := condition.own_cards()):
            # In "While you have 3 or more creatures, they get +1/+0", it is all of those.
            subjects = {replace(cards, pick="all")} if condition.bound.number > 1 else set()
        named: Effect = with_it_named(self, subjects.pop()) if len(subjects) == 1 else self
        return named

    @property
    def asks_what_it_is(self) -> bool:
        tests = [one for one in descendants(self.condition) if isinstance(one, Fits)]
        return any(one.subject == IT and not one.group.states for one in tests)

    def with_object_named(self) -> Effect:
        cards = self.condition.own_cards() if isinstance(self.condition, Has) else None
        effect = self.effect
        if cards and cards.filters and isinstance(effect, OnPieces) and effect.target == IT:
            return replace(self, effect=replace(effect, target=replace(cards, pick="target")))
        return self

    def with_fighter_named(self, fight: Fight) -> Effect:
        branches = tuple([branch.with_fighter_named(fight) for branch in self.children()])
        return If(self.condition.with_fighter_named(fight), self.effect).with_children(branches)

    def can_begin(self, state: CardState, context: Context) -> bool:
        if self.condition.is_secret:
            return any(branch.can_begin(state, context) for branch in self.children())
        branch = self.effect if self.condition.holds(state, context) else self.otherwise
        return branch is not None and branch.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if self.condition.is_secret:
            self.condition.show(state, context)
        if self.condition.holds(state, context):
            queue_option(state, context, self.effect, self.otherwise is not None)
        elif self.otherwise is not None:
            queue_option(state, context, self.otherwise, sure=True)
        elif (aim := unaimed(self.effect)) and self.condition.shares_target(context.effects[1:]):
            queue_rest(state, context, Pick(aim[0]))
        else:
            skip(state, context)
