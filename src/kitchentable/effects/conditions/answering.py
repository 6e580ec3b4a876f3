"""If a spell is being played: the card that waits for answers fits a description."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import AWAY, Context
from kitchentable.effects.selectors import fits
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Answering(Condition):
    group: Selector

    def english(self, say: Wording) -> str:
        return f"{say.one(self.group) if self.group.nouns else 'a card'} waits for answers"

    def russian(self, say: RussianWording) -> str:
        return f"ответов ждёт {say.group(self.group, NOMINATIVE) if self.group.nouns else 'карта'}"

    def check(self, checker: Checker, words: str) -> None:
        checker.pile(self.group, words)

    def holds(self, state: CardState, context: Context) -> bool:
        card = state.answered()
        return card is not None and fits(state, card, self.group, context.seat, AWAY, context)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)


SPEC = NodeSpec(
    node=Answering,
    tag="answering",
    fields={"group": Selector},
    grammar=[
        Rule(
            "condition",
            Answering,
            en="a <group> waits for answers",
            ru="ответов ждёт <group>",
            needs=lambda game: game.has_pile,
        )
    ],
    examples=["Draw a card. If a spell waits for answers, draw a card."],
)
