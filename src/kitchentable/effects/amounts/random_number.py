"""Deal 1-3 wounds: a random number between two, each as likely as the next."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import (
    Amount,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class RandomNumber(Amount):
    least: int
    most: int

    def english(self, say: Wording, what: str) -> str:
        return f"a random number from {self.least} to {self.most}"

    def russian(self, say: RussianWording, what: str) -> str:
        return f"случайное число от {self.least} до {self.most}"

    def check(self, checker: Checker, words: str) -> None:
        if checker.static:
            checker.refuse(Reason("x.not_static", words=excerpt(words)))

    def evaluate(self, state: CardState, context: Context) -> int:
        """It uses up the game's luck, so it is asked only as its effect happens."""
        number = self.least + state.chance.below(max(self.most - self.least, 0) + 1)
        state.emit_reveal("random_number", surprise=True, card=context.card.name, number=number)
        return number


def _range(game: Vocabulary, least: int, most: int | str) -> RandomNumber | None:
    if isinstance(most, str):  # "1-3" splits into 1 and -3.
        most = -int(most) if "X" not in most else 0
    return RandomNumber(least, most) if least < most else None


SPEC = NodeSpec(
    node=RandomNumber,
    tag="random number",
    fields={"least": Natural, "most": Natural},
    grammar=[
        Rule(
            "term",
            _range,
            en="a random (number|amount) (from|between) <least:NUMBER> (to|and) <most:NUMBER>",
            ru="случайное число от <least:NUMBER> до <most:NUMBER>",
        ),
        Rule(
            "range",
            _range,
            en="<least:DIGITS> (<most:SIGNED>|(-|to) <most:DIGITS>)",
            ru="<least:DIGITS> (<most:SIGNED>|- <most:DIGITS>)|от <least:DIGITS> до <most:DIGITS>",
        ),
        Rule("formula", en="<range>", ru="<range>"),
    ],
    examples=["Deal 1-3 wounds to target creature."],
)
