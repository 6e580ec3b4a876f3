"""This strikes directly at closed creatures: Directed strike, for some targets only."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import fighters, in_english, in_russian, is_among
from kitchentable.effects.state import CardState

DIRECTS: Final = "strikes directly"


@dataclass(frozen=True)
class Directed(RuleChange):
    whom: Selector

    def english(self, say: Wording, plural: bool) -> str:
        return f"strike{'s' * (not plural)} directly at {in_english(say, self.whom)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"{'бьют' if plural else 'бьёт'} направленно по {in_russian(say, self.whom, DATIVE)}"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.whom,)

    def check(self, checker: Checker, words: str) -> None:
        checker.selector(self.whom, checker.vocabulary.living(), words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return False

    def says(self, rule: str) -> bool:
        return rule == DIRECTS

    def covers(self, state: CardState, context: Context, other: Piece | None) -> bool:
        return other is not None and is_among(state, context, other, self.whom)


SPEC = NodeSpec(
    node=Directed,
    tag="directed at",
    fields={"whom": Selector},
    grammar=[
        Rule(
            "modifier",
            Directed,
            en="strikes directly at <whom:opposing>",
            ru="бьёт направленно по <whom:opposing>",
            needs=has_glossary,
        )
    ],
    examples=["Target creature strikes directly at closed creatures."],
)
