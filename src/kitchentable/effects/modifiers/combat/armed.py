"""Your hero gets +2/+0 and can attack. The last words are understood, if they are left out."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import can, has_weapons


@dataclass(frozen=True)
class Armed(RuleChange):
    def english(self, say: Wording, plural: bool) -> str:
        return "can attack"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"{can(plural)} атаковать"

    def check(self, checker: Checker, words: str) -> None:
        """Its strike may come from another card."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return frozenset([vocabulary.leader])

    @property
    def hinders(self) -> bool:
        return False

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return picks

    def says(self, rule: str) -> bool:
        return rule == "can attack"


SPEC = NodeSpec(
    node=Armed,
    tag="can attack",
    fields={},
    grammar=[
        Rule("modifier", Armed(), en="<_can> attack", ru="<_can> =атаковать", needs=has_weapons)
    ],
    examples=["Your hero gets +2 strike this turn."],
)
