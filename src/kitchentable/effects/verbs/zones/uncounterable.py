"""This can't be countered. It is a sentence of its own, which countering looks for."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, Reach
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.tree import Text
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState

NOTHING = Selector("all", (ANY_CARD,))
"""It has no `kinds`, so no card fits it."""


@dataclass(frozen=True)
class Uncounterable(Effect):
    def english(self, say: Wording) -> str:
        return "this can't be countered"

    def russian(self, say: RussianWording) -> str:
        return "эту карту нельзя отменить"

    def check(self, checker: Checker, words: str) -> None:
        if checker.kind not in checker.playable - checker.vocabulary.sources:
            types = checker.named(frozenset([checker.kind]))
            checker.refuse(Reason("counter.never_answered", types=types))

    def static_clauses(self, after_ability: bool) -> Effects:
        return (self,)

    def as_static(self, reach: Reach) -> StaticAbility:
        return StaticAbility(NOTHING)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return False

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)


def _alone(text: Text, kind: str, game: Vocabulary) -> Text:
    inside = sum([effect == Uncounterable() for effect in text.walk()])
    if inside and inside > (*text.statics, *text.effects).count(Uncounterable()):
        raise Mistake("counter.not_alone")
    return text


SPEC = NodeSpec(
    node=Uncounterable,
    tag="uncounterable",
    fields={},
    grammar=[
        Rule(
            "action",
            lambda game, this=THIS: Uncounterable() if this == THIS else None,
            en=["[<this>|this spell] can't be countered", "uncounterable"],
            ru=[
                "[<this>|это заклинание] (нельзя отменить|не может быть отменена)",
                "=неотменяемость",
            ],
            needs=has_decks,
        )
    ],
    examples=["This can't be countered."],
    revise=_alone,
)
