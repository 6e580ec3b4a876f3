"""Roll a die, or flip a coin. Later effects ask for the result."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Effect,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.effects.attacks.rolls import FACES, roll_for
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest, record
from kitchentable.effects.state import CardState

COIN: Final = 0
"""In place of a die's sides. Its result is 1 for a flip that is won, which is heads, or else 0."""
MOST_DICE: Final = 20


@dataclass(frozen=True)
class Roll(Effect):
    sides: int = 6
    dice: int = 1
    """Their results are added."""

    def english(self, say: Wording) -> str:
        if self.sides == COIN:
            return "flip a coin"
        if self.sides != 6:
            return f"roll {'a ' if self.dice == 1 else self.dice}d{self.sides}"
        return "roll a die" if self.dice == 1 else f"roll {self.dice} dice"

    def russian(self, say: RussianWording) -> str:
        if self.sides == COIN:
            return "подбросьте монетку"
        if self.sides != 6 or self.dice != 1:
            return f"бросьте {self.dice}к{self.sides}"
        return "бросьте кубик"

    def check(self, checker: Checker, words: str) -> None:
        if self.dice > MOST_DICE:
            checker.refuse(Reason("check.number_too_large", number=str(self.dice), most=MOST_DICE))

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, dice=min(self.dice * times, MOST_DICE))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        if state.catalogue.extended and (self.sides, self.dice) == (FACES, 1):
            roll_for(state, context)
            return
        queue_rest(state, context)
        name = context.card.name
        if self.sides == COIN:
            won = state.chance.below(2)
            state.emit_reveal("heads" if won else "tails", surprise=True, card=name)
            record(state, context, None, flip=won)
        else:
            result = sum([state.chance.below(self.sides) + 1 for _ in range(self.dice)])
            state.emit_reveal("die_roll", surprise=True, card=name, number=result)
            record(state, context, result, roll=result, odd=result % 2)

    def after_roll(self, state: CardState, context: Context, total: int) -> None:
        """B36. A text names only the faces that a die has."""
        result = max(1, min(total, FACES))
        queue_rest(state, context)
        record(state, context, result, roll=result, odd=result % 2)


def _dice(game: Vocabulary, sides: int = 6, dice: int = 1) -> Roll | None:
    return Roll(sides, dice) if sides > 1 and dice else None


SPEC = NodeSpec(
    node=Roll,
    tag="roll",
    fields={"sides": Natural, "dice": Natural},
    grammar=[
        Rule(
            "clause",
            Roll(COIN),
            en="[you] (flip|toss) a coin",
            ru="(подбросьте|подбрасываете|бросьте|бросаете|киньте|подкиньте) (монетку|монету)",
        ),
        Rule(
            "clause",
            _dice,
            en=[
                "[you] (roll|throw) (a|<dice:NUMBER>) [<sides:NUMBER> [-] "
                "sided|six-sided] (die|dice)",
                "[you] roll [a|<dice:NUMBER>] =d <sides:DIGITS>",
            ],
            ru="(бросьте|бросаете|киньте|кидаете) [<dice:NUMBER>] ([шестигранный] "
            "(кубик|кость)|(=к|=d|=д) <sides:DIGITS>)",
        ),
    ],
    examples=[
        "Roll a die, then heal this for the result.",
        "Flip a coin, then heal this for 1.",
    ],
)
