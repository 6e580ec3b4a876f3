"""While this is in your graveyard: what it begins works from there, and not from play."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.if_ import If


@dataclass(frozen=True)
class Buried(Condition):
    def english(self, say: Wording) -> str:
        return f"this is in your {say.term('graveyard')}"

    def russian(self, say: RussianWording) -> str:
        return f"эта карта лежит {say.zone('graveyard')[1]}"

    def check(self, checker: Checker, words: str) -> None:
        if checker.kind not in checker.playable or (checker.instant and not checker.away):
            checker.refuse(Reason("piles.this_elsewhere", words=excerpt(words)))

    def holds(self, state: CardState, context: Context) -> bool:
        buried = context.card.printed in state.sides[context.seat].graveyard
        return buried and context.source not in state.pieces

    @property
    def acts_from(self) -> str:
        return "graveyard"


def _build(game: Vocabulary, this: Selector) -> Buried | None:
    return Buried() if this == THIS else None


def _opening(
    game: Vocabulary, condition: Buried, trigger: t.Trigger, effect: Effect
) -> t.Triggered:
    return t.Triggered(trigger, (If(condition, effect),))


def _paid(game: Vocabulary, condition: Buried, costs: t.Costs, effect: Effect) -> t.Activated:
    return t.Activated(costs, (effect,), only=(condition,))


SPEC = NodeSpec(
    node=Buried,
    tag="buried",
    fields={},
    grammar=[
        Rule("condition", en="<buried>", ru="<buried>", needs=has_decks),
        Rule(
            "buried",
            _build,
            en="<this> is in (your|the) graveyard",
            ru="<this> [лежит|находится] (на|в) [вашем] кладбище",
            needs=has_decks,
        ),
        Rule(
            "sentence",
            _opening,
            en="<_if> <condition:buried> , <trigger> , <effect>",
            ru="<_if> <condition:buried> , <trigger> [,] <effect>",
            borrowed=True,
        ),
        Rule(
            "sentence",
            _paid,
            en="<_if> <condition:buried> , <costs> : <effect>",
            ru="<_if> <condition:buried> , <costs> : <effect>",
            borrowed=True,
        ),
    ],
    examples=["Draw a card. Destroy this. If this is in your graveyard, draw a card."],
)
