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
    picks_a_piece,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    THIS,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest, skip
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class If(Compound):
    condition: Condition
    effect: Effect

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return If(self.condition, children[0])

    @property
    def is_optional(self) -> bool:
        return True

    def selectors(self) -> tuple[Selector, ...]:
        return self.condition.selectors()

    def english(self, say: Wording) -> str:
        return f"if {self.condition.english(say)}, {self.effect.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"если {self.condition.russian(say)}, {self.effect.russian(say)}"

    def russian_as_static(self, say: RussianWording) -> str:
        return f"пока {self.condition.russian(say)}, {self.effect.russian_as_static(say)}"

    def check(self, checker: Checker, words: str) -> None:
        self.condition.check(checker, words)
        checker.options(self.children(), sure=False)

    def static_clauses(self, after_ability: bool) -> Effects:
        clauses = self.effect.static_clauses(after_ability)
        return tuple([If(self.condition, clause) for clause in clauses])

    def as_static(self, reach: Reach) -> StaticAbility:
        static = self.effect.as_static(reach)
        return replace(static, conditions=(self.condition, *static.conditions))

    def with_follow_up(self, extra: Effect) -> Effect | None:
        effect = self.effect.with_follow_up(extra)
        return If(self.condition, effect) if effect else None

    def with_subject_named(self) -> Effect:
        """In "While this is wounded, it gets +2/+0", "it" is the card of the condition."""
        condition, effect = self.condition, self.effect
        if not isinstance(condition, Is) or condition.subject not in (THIS, ATTACHED):
            return self
        if isinstance(effect, OnPieces) and effect.target == IT:
            return If(condition, replace(effect, target=condition.subject))
        return self

    def with_fighter_named(self, fight: Fight) -> Effect:
        return If(self.condition.with_fighter_named(fight), self.effect.with_fighter_named(fight))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.condition.holds(state, context) and self.effect.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if self.condition.holds(state, context):
            queue_rest(state, context, self.effect)
        else:
            skip(state, context)


def _condition_last(
    game: Vocabulary,
    effect: Effect,
    span: Span,
    condition: Condition | None = None,
    state: str = "",
) -> If:
    """It is tested first all the same, so its "it" cannot be a card that the effect picks."""
    condition = condition or Is(IT, state)
    if not isinstance(condition, Is) or condition.subject != IT:
        return If(condition, effect)
    if span.has("this") and (span.earlier("noun") or picks_a_piece(effect)):
        raise Mistake("text.it_after_another", words=span.quoted)
    if picks_a_piece(effect):
        raise Mistake("if.tests_the_target", example=game.speak("target closed creature"))
    if isinstance(effect, OnPieces) and effect.target in (THIS, ATTACHED):
        return If(replace(condition, subject=effect.target), effect)
    return If(condition, effect)


SPEC = NodeSpec(
    node=If,
    tag="if",
    fields={"condition": Condition, "effect": Effect},
    grammar=[
        Rule(
            "choice",
            If,
            en="<_if> <condition> , <effect:choice>",
            ru="<_if> <condition> [,] <effect:choice>",
        ),
        Rule(
            "mode",
            If,
            en="<_if> <condition> , <effect:mode>",
            ru="<_if> <condition> [,] [то] <effect:mode>",
        ),
        Rule("mode", If, en="<_if> <condition> <effect:mode>", penalty=1),
        Rule("mode", en="<condition_last>", ru="<condition_last>", borrowed=True),
        Rule(
            "condition_last",
            _condition_last,
            en=["<effect:part> [only] <_if> <condition>", "<effect:part> [only] <_if> <STATE>"],
            ru="<effect:part> [,] <_if> <condition>",
            with_span=True,
        ),
    ],
    examples=[
        "If this is open, close this.",
        "If this is open close this.",
        "Heal this for 1 if wounded.",
        "Close this if you have 2 or more creatures.",
        "If you have 2 or more creatures, choose one: close this; or destroy this.",
    ],
)
