"""Deal 1-2-3 wounds to target creature: one die says which (B36)."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any

from kitchentable.cards.language.amount import (
    Amount,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.attacks.rolls import roll_for
from kitchentable.effects.data.context import Context
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.pieces.wound import Wound


@dataclass(frozen=True)
class ByDie(Amount):
    numbers: tuple[int, ...]

    def english(self, say: Wording, what: str) -> str:
        return f"{'-'.join(map(str, self.numbers))} {what}".strip()

    def russian(self, say: RussianWording, what: str) -> str:
        return f"{'-'.join(map(str, self.numbers))} {what}".strip()

    def check(self, checker: Checker, words: str) -> None:
        if not any(self.numbers):
            checker.does_nothing(words)

    def evaluate(self, state: CardState, context: Context) -> int:
        """Before it is rolled."""
        return self.numbers[1]

    @property
    def is_extended(self) -> bool:
        return True

    @property
    def needs_a_die(self) -> bool:
        return True

    def roll(self, state: CardState, context: Context) -> None:
        roll_for(state, context)

    def after_roll(self, state: CardState, context: Context, total: int) -> None:
        verb: Any = context.effects[0]
        rolled = replace(verb, amount=Number(self.numbers[attacks.strength_of(total)]))
        state.pending.append(Resolve(context.with_effects((rolled,))))


def _build(game: Vocabulary, figures: str) -> ByDie:
    numbers = tuple([int(one) for one in re.findall("[0-9]+", figures)])
    if len(numbers) != len(game.strengths):
        raise Mistake("grid.three_strengths")
    return ByDie(numbers)


SPEC = NodeSpec(
    node=ByDie,
    tag="by a die",
    fields={"numbers": tuple[Natural, ...]},
    grammar=on_a_grid(
        [
            Rule("by_die", _build, en="<figures:STRENGTHS>", ru="<figures:STRENGTHS>"),
            Rule(
                "action",
                Wound,
                en="deal <amount:by_die> <_wounds> to <target:recipient>",
                ru=[
                    "нанесите <amount:by_die> <_wounds> <target:recipient>",
                    "раньте <target:recipient> на <amount:by_die>",
                    "раньте на <amount:by_die> <target:recipient>",
                ],
            ),
            Rule(
                "action",
                Heal,
                en="heal <amount:by_die> <_wounds> from <target:recipient>",
                ru="излечите <target:recipient> на <amount:by_die>",
            ),
            Rule(
                "action",
                lambda game, amount: Heal(THIS, amount),
                ru="=излечиться на <amount:by_die>",
            ),
        ]
    ),
    examples=["Deal 1-2-3 wounds to target enemy creature.", "Heal 1-1-2 wounds from this."],
)
