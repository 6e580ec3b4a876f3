"""This card's printed strike of the same strength: that of the blow that is in hand."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Node, descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing.attacks import STRENGTHS, traits_of
from kitchentable.cards.language.tree import SUCCEEDS, SUFFERS, THREATENED
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.attacks.published import published
from kitchentable.effects.data.context import Context
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState

STRENGTH: Final = "strength"
"""The outcome that says how strong the blow in hand is."""


@dataclass(frozen=True)
class StrikeOf(Amount):
    subject: Selector

    def english(self, say: Wording, what: str) -> str:
        whose = "that card" if self.subject == IT else say.selector(self.subject)
        return f"the matching strike of {whose}"

    def russian(self, say: RussianWording, what: str) -> str:
        whose = "той карты" if self.subject == IT else say.selector(self.subject, GENITIVE)
        return f"соответствующий удар {whose}"

    def check(self, checker: Checker, words: str) -> None:
        if self.subject.pick in ("target", "random"):
            checker.refuse(Reason("amount.choose_first", words=excerpt(words)))
        checker.selector(self.subject, frozenset(checker.vocabulary.summoned), words)
        parts = [one for one in descendants(checker.whole) if isinstance(one, Node)]
        is_of_an_attack = any(one.has_strengths and self in descendants(one) for one in parts)
        if not is_of_an_attack and checker.event not in (SUCCEEDS, SUFFERS, THREATENED):
            checker.refuse(Reason("attacks.no_strength", words=excerpt(words)))

    def evaluate(self, state: CardState, context: Context) -> int:
        traits = traits_of(context.event.damage) if context.event else frozenset()
        strengths = [one.amount for one in context.memory.outcomes if one.what == STRENGTH]
        strengths += [place for place, name in enumerate(STRENGTHS) if name in traits]
        if self.subject.pick == "it":
            pieces = last_known(state, meant_by(self.subject, context))
        else:
            pieces = select(state, self.subject, context)
        return sum([piece.card.stats[strength] for piece in pieces for strength in strengths[:1]])

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def is_extended(self) -> bool:
        return True


SPEC = NodeSpec(
    node=StrikeOf,
    tag="matching strike",
    fields={"subject": Selector},
    grammar=[
        *on_a_grid(
            [
                Rule(
                    "matching_strike",
                    StrikeOf(IT),
                    en="the matching strike of that card",
                    ru="соответствующий удар =той карты",
                    penalty=-2,
                ),
                Rule("term", en="<matching_strike>", ru="<matching_strike>"),
                Rule(
                    "matching_strike",
                    StrikeOf,
                    en="the matching strike of <subject:stat_holder>",
                    ru="соответствующий удар <subject:stat_holder>",
                ),
            ]
        ),
        *published(
            [
                Rule(
                    "term",
                    StrikeOf,
                    ru=r"(значение|величина) {strike} <subject:stat_holder> "
                    r"[\( без учета модификаторов \)]",
                    penalty=-1,
                )
            ]
        ),
    ],
    examples=["Shoot each adjacent enemy creature for the matching strike of this."],
)
