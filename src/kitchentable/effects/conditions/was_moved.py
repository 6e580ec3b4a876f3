"""If a creature was milled this way."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.amounts.moved import PARTICIPLES, Moved, Way
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class WasMoved(Condition):
    way: Way
    group: Selector

    def english(self, say: Wording) -> str:
        return f"{say.one(self.group)} was {PARTICIPLES[self.way][0]} this way"

    def russian(self, say: RussianWording) -> str:
        return f"среди {PARTICIPLES[self.way][1]} так карт есть {say.group(self.group, NOMINATIVE)}"

    def check(self, checker: Checker, words: str) -> None:
        Moved(self.way, self.group).check(checker, words)

    def holds(self, state: CardState, context: Context) -> bool:
        return Moved(self.way, self.group).evaluate(state, context) > 0

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    @property
    def looks_back(self) -> bool:
        return True


SPEC = NodeSpec(
    node=WasMoved,
    tag="was moved",
    fields={"way": Way, "group": Selector},
    grammar=[
        Rule(
            "condition",
            WasMoved,
            en=[
                "(a|any|at least one|one or more) <group> (=was|were|is) <way> this way",
                "you <way> (a|any) <group> this way",
            ],
            ru=[
                "среди <way> [<_this_way>] [карт] (есть|был) <group>",
                "<_this_way> [был] <way> <group>",
                "<group> [был] <way> <_this_way>",
            ],
        )
    ],
    examples=["Mill 2 cards, then if a creature was milled this way, draw a card."],
)
