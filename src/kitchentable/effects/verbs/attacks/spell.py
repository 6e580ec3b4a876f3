"""As a spell, close target creature. Any other ability that is no attack is an impact (B33)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, Scope
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.effects.attacks import published
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.nesting import nested, opening


@dataclass(frozen=True)
class AsSpell(Compound):
    effect: Effect

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return AsSpell(children[0])

    @property
    def is_optional(self) -> bool:
        return False

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return opening(self.effect)

    def english(self, say: Wording) -> str:
        return f"as a spell, {nested(self.effect, say, Scope.CHOICE)}"

    def english_after_may(self, say: Wording) -> str:
        return nested(self, say, Scope.CLAUSE)

    def russian(self, say: RussianWording) -> str:
        return f"как заклинание, {nested(self.effect, say, Scope.CHOICE)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.effects(self.children())

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.effect.can_begin(state, context)

    def can_pay(self, state: CardState, context: Context) -> bool:
        return self.effect.can_pay(state, context)

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context.with_memory(replace(context.memory, spell=True)), self.effect)


SPEC = NodeSpec(
    node=AsSpell,
    tag="as a spell",
    fields={"effect": Effect},
    grammar=[
        *(
            Rule(
                name,
                AsSpell,
                en=f"as a spell , <effect:{name}>",
                ru=f"как заклинание , <effect:{name}>",
                needs=has_grid,
                borrowed=name == "choice",
            )
            for name in ("mode", "choice")
        ),
        *published.published(
            [
                Rule("mode", AsSpell, ru="заклинание <effect:named_effect>"),
                Rule("effect", AsSpell, ru=r"<effect> \( заклинание \)"),
            ]
        ),
        *published.RULES,
    ],
    examples=["As a spell, deal 2 wounds to target enemy creature."],
)
