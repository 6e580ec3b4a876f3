"""This strikes first, last or twice, or deals its excess damage to the enemy leader."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_life
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.keywords import FIRST_STRIKE
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import attackers, own_keyword

How: TypeAlias = Literal["first", "last", "twice", "through"]
RUSSIAN = {"first": "раньше других", "last": "позже других", "twice": "дважды"}


@dataclass(frozen=True)
class Striking(RuleChange):
    how: How

    def english(self, say: Wording, plural: bool) -> str:
        s = "s" * (not plural)
        if self.how != "through":
            return f"strike{s} {self.how}"
        return f"deal{s} excess strike damage to the defending {say.term(say.vocabulary.leader)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.how != "through":
            return f"{'бьют' if plural else 'бьёт'} {RUSSIAN[self.how]}"
        leader = "герою" if say.vocabulary.leader == "hero" else "командиру"
        return f"{'наносят' if plural else 'наносит'} излишек удара защищающемуся {leader}"

    def check(self, checker: Checker, words: str) -> None:
        """Whatever attacks can strike so."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return attackers(vocabulary)

    @property
    def hinders(self) -> bool:
        return self.how == "last"

    def says(self, rule: str) -> bool:
        return rule == f"strikes {self.how}"


def _build(game: Vocabulary, how: How) -> Striking | Keyword:
    return (own_keyword(game, FIRST_STRIKE) if how == "first" else None) or Striking(how)


SPEC = NodeSpec(
    node=Striking,
    tag="strikes",
    fields={"how": How},
    grammar=[
        Rule(
            "modifier",
            _build,
            en="[always] (strikes|hits|deals [its] [combat] damage) <how:strike_order> "
            "[in (combat|a fight)]",
            ru="[всегда] (бьёт|наносит (удар|урон)) <how:strike_order> [в бою]",
        ),
        Rule("strike_order", "first", en="first", ru="раньше других|первым"),
        Rule("strike_order", "last", en="last", ru="позже других|последним"),
        Rule("strike_order", "twice", en="twice", ru="дважды|(два|=2) раза"),
        Rule(
            "modifier",
            Striking("through"),
            en="deals [its|their|any] excess (strike|combat) damage "
            "to the (defending|enemy) (<_leader>|opponent)",
            ru="наносит (излишек удара|(избыточный|лишний) боевой урон) "
            "(защищающемуся|вражескому) (герою|командиру|игроку)",
            needs=has_life,
        ),
        Rule(
            "modifier",
            lambda game, span: None if span.start else Striking("through"),
            ru="(лишний|избыточный) урон (проходит|идёт|переходит) (в|по|на) [вражеского] "
            "<_:LEADER>",
            needs=has_life,
            penalty=-3,
            with_span=True,
        ),
    ],
    examples=[
        "Target creature strikes last.",
        "Target creature strikes twice.",
        "Target creature strikes first and strikes last.",
        "Target creature deals excess combat damage to the defending player.",
    ],
)
