"""Use only during combat: what part of the turn it is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState

Phase: TypeAlias = Literal["your main phase", "combat"]


@dataclass(frozen=True)
class InPhase(Condition):
    phase: Phase

    def english(self, say: Wording) -> str:
        return "a fight is under way" if self.phase == "combat" else "it is your main phase"

    def russian(self, say: RussianWording) -> str:
        return "идёт бой" if self.phase == "combat" else "идёт ваша главная фаза"

    def check(self, checker: Checker, words: str) -> None:
        """Every game has both."""

    def holds(self, state: CardState, context: Context) -> bool:
        if self.phase == "combat":
            return state.in_combat()
        return state.active == context.seat and state.in_main_phase()


SPEC = NodeSpec(
    node=InPhase,
    tag="in phase",
    fields={"phase": Phase},
    grammar=[
        Rule("condition", InPhase("combat"), en="a fight is under way", ru="идёт бой"),
        Rule(
            "condition",
            InPhase("your main phase"),
            en="it (is|'s) your main phase",
            ru="(идёт|сейчас) ваша главная фаза",
        ),
        Rule(
            "timing",
            InPhase("combat"),
            en="(during|in) ([the] combat [phase]|a (fight|attack))",
            ru="(в|во время) (бою|атаки)",
            borrowed=True,
        ),
        Rule(
            "timing",
            InPhase("your main phase"),
            en="as a sorcery|at sorcery speed|(during|in) your main phase"
            "|any time you could play a sorcery",
            ru="как волшебство|(в|во время) вашей (главной|основной) фазы",
            borrowed=True,
        ),
    ],
    examples=[
        "If it is your main phase, close this.",
        "Close this. If a fight is under way, open this.",
    ],
)
