"""If it is your turn."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Turn(Condition):
    yours: bool

    def english(self, say: Wording) -> str:
        return f"it is {'' if self.yours else 'not '}your turn"

    def russian(self, say: RussianWording) -> str:
        return f"сейчас {'' if self.yours else 'не '}ваш ход"

    def opposite(self) -> Condition | None:
        return Turn(not self.yours)

    def check(self, checker: Checker, words: str) -> None:
        """It can be asked anywhere."""

    @property
    def needs_an_answer(self) -> bool:
        return not self.yours

    def holds(self, state: CardState, context: Context) -> bool:
        return (state.active == context.seat) is self.yours


SPEC = NodeSpec(
    node=Turn,
    tag="whose turn",
    fields={"yours": bool},
    grammar=[
        Rule(
            "condition",
            lambda game, turn, denies=False: denied(turn, denies),
            en="it <denies:is_not> <turn:turn_of>",
            ru="[сейчас|идёт|это] [<denies:do_not>] <turn:turn_of>",
        ),
        Rule("turn_of", Turn(True), en="your [own] turn", ru="ваш ход"),
        Rule(
            "turn_of",
            Turn(False),
            en="((your|a|the|each) opponent <_of>|[the] enemy [<_of>]|other players <_of>) turn",
            ru="ход <_opponents>|(чужой|вражеский) ход",
            borrowed=True,
        ),
        Rule(
            "_during",
            en="(during|on) <turn_of>",
            ru="(в|во время|на) <turn_of>",
            borrowed=True,
        ),
    ],
    examples=["If it is your turn, close this."],
)
