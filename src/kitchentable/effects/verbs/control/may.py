"""You may discard a card. If you do, draw 2 cards."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, Scope, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.conditions.fits import Fits
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import AboutEffect, queue_option, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.nesting import nested, only_its_player_knows, opening
from kitchentable.effects.verbs.zones.take import Take

YES: Action = ("yes",)
NO: Action = ("no",)


@dataclass(frozen=True)
class May(Compound):
    effect: Effect

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return May(children[0])

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return opening(self.effect)

    def english(self, say: Wording) -> str:
        return f"you may {after_may(self.effect, say)}"

    def russian(self, say: RussianWording) -> str:
        return f"по вашему желанию {nested(self.effect, say, Scope.CHOICE)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.options(self.children(), sure=False, keeps_it=True)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        if self.effect.can_begin(state, context):
            state.pending.append(Confirm(context.seat, context))
        else:
            skip(state, context)


def after_may(effect: Effect, say: Wording) -> str:
    return nested(effect, say) if effect.scope is Scope.BRANCHES else effect.english_after_may(say)


class Confirm(AboutEffect):
    tag = "may"

    def actions(self, state: CardState) -> list[Action]:
        effect = self.effect.effect
        unable = only_its_player_knows(effect) and not effect.can_pay(state, self.context)
        return [NO] if unable else [YES, NO]

    def answer(self, state: CardState, action: Action) -> None:
        if action == YES:
            queue_option(state, self.context, self.effect.effect)
        else:
            skip(state, self.context)

    def describe(self, state: CardState, action: Action) -> Message:
        return message(f"do.{action[0]}")


def _if_it_fits(game: Vocabulary, condition: Condition, effect: Effect) -> Effect | None:
    """As in "If it's a creature, you may reveal it": only revealing it shows that it is one."""
    first = next(one for one in walk((effect,)) if not isinstance(one, Then))
    reveals_it = isinstance(first, Take) and first.deed == "reveal" and first.cards == IT
    if not (reveals_it and isinstance(condition, Fits) and condition.subject == IT):
        return None
    assert isinstance(first, Take)
    among = replace(first, cards=replace(condition.group, pick="target"), source="among")
    return May(Then(among, effect.second) if isinstance(effect, Then) else among)


SPEC = NodeSpec(
    node=May,
    tag="may",
    fields={"effect": Effect},
    grammar=[
        Rule("choice", May, en="<_may> <effect:choice>", ru="<_may> <effect:choice>"),
        Rule("mode", May, en="<_may> <effect:mode>", ru="<_may> <effect:mode>"),
        Rule(
            "mode",
            _if_it_fits,
            en="if <condition> , <_may> <effect:mode>",
            ru="если <condition> , <_may> <effect:mode>",
            penalty=-1,
        ),
        Rule(
            "_may",
            en="you may [=have]",
            ru="по вашему желанию|[вы] (=можете|=можешь)|можно|по желанию|если (хотите|хочешь) [,]",
        ),
        Rule("_may", ru="[вы] может", penalty=1),
        Rule("_may", en="you can|(you may|you can) choose to|optionally [,]", penalty=3),
    ],
    examples=["You may close this.", "You may choose one: close this; or destroy this."],
    steps=[Record(Confirm, seat=int, context=Context)],
)
