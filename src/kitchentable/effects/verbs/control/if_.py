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
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    THIS,
    Condition,
    Is,
    Selector,
    selectors_of,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.context import Context
from kitchentable.effects.resolution import card_out_of_play, queue_rest, skip
from kitchentable.effects.selectors import holds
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
        return selectors_of(self.condition)

    def english(self, say: Wording) -> str:
        return f"if {say.condition(self.condition)}, {self.effect.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"если {say.condition(self.condition)}, {self.effect.russian(say)}"

    def russian_as_static(self, say: RussianWording) -> str:
        return f"пока {say.condition(self.condition)}, {self.effect.russian_as_static(say)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.condition(self.condition, words)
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
        return If(fight.named_in_condition(self.condition), self.effect.with_fighter_named(fight))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self._is_met(state, context) and self.effect.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if self._is_met(state, context):
            queue_rest(state, context, self.effect)
        else:
            skip(state, context)

    def _is_met(self, state: CardState, context: Context) -> bool:
        gone = card_out_of_play(state, context)
        return holds(state, self.condition, context.seat, context.source, context.it, gone)


def _condition_last(game: Vocabulary, effect: Effect, condition: Condition) -> If:
    """It is tested first all the same, so its "it" cannot be a card that the effect picks."""
    if not isinstance(condition, Is) or condition.subject != IT:
        return If(condition, effect)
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
        Rule("choice", '"if" condition "," choice', lambda game, test, effect: If(test, effect)),
        Rule("mode", '"if" condition "," mode', lambda game, test, effect: If(test, effect)),
        Rule("mode", 'part "only if" condition', _condition_last),
        Rule(
            "mode",
            'part "only if" STATE',
            lambda game, effect, state: _condition_last(game, effect, Is(IT, state)),
        ),
    ],
    examples=[
        "If this is open, close this.",
        "Heal this for 1 if wounded.",
        "Close this if you have 2 or more creatures.",
        "If you have 2 or more creatures, choose one: close this; or destroy this.",
    ],
    spellings={"if": ["while", "as long as"], "only if": ["if", "while", "as long as"]},
    borrowed=["only if"],
)
