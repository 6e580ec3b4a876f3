"""Use only during combat: what part of the turn it is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.limits import Limit, PlayOnly
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.effects.conditions.not_ import denied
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

    def english_denied(self, say: Wording) -> str:
        return "no fight is under way" if self.phase == "combat" else "it is not your main phase"

    def russian_denied(self, say: RussianWording) -> str:
        return f"не {self.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        """Every game has both."""

    @property
    def needs_an_answer(self) -> bool:
        return self.phase == "combat"

    def holds(self, state: CardState, context: Context) -> bool:
        if self.phase == "combat":
            return state.in_combat()
        return state.active == context.seat and state.in_main_phase()


SPEC = NodeSpec(
    node=InPhase,
    tag="in phase",
    fields={"phase": Phase},
    grammar=[
        Rule(
            "condition",
            lambda game, denies=False: denied(InPhase("combat"), denies),
            en="(a|<denies:no_fight>) fight is under way",
            ru="[<denies:do_not>] идёт бой",
        ),
        Rule("no_fight", True, en="no", borrowed=True),
        Rule(
            "condition",
            lambda game, denies=False: denied(InPhase("your main phase"), denies),
            en="it <denies:is_not> your main phase",
            ru="[<denies:do_not>] (идёт|сейчас) ваша главная фаза",
        ),
        Rule(
            "timing", en="(during|on|in) <turn_of>", ru="(в|во время|на) <turn_of>", borrowed=True
        ),
        Rule(
            "limit",
            lambda game, condition: Limit(only=(denied(condition),)),
            en=[
                "[you] can't (use|activate) [this [ability]] <condition:forbidden>",
                "[this [ability]] can't be (used|activated) <condition:forbidden>",
            ],
            ru="[эту способность] нельзя (использовать|активировать) [,] <condition:forbidden>",
            borrowed=True,
            penalty=1,
        ),
        Rule(
            "sentence",
            lambda game, condition: PlayOnly((denied(condition),)),
            en=[
                "[you] can't play (<_:this>|this spell) <condition:forbidden>",
                "[<_:this>|this spell] can't be (played|cast) <condition:forbidden>",
            ],
            ru="[<_:this>] нельзя (разыграть|сыграть) [,] <condition:forbidden>",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "forbidden",
            en="(if|while|when) <condition>|<timing>",
            ru="(если|пока|когда) <condition>|<timing>",
            borrowed=True,
        ),
        Rule(
            "forbidden",
            lambda game, condition: denied(condition),
            en="(unless|until) <condition>",
            borrowed=True,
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
        "If no fight is under way, close this.",
    ],
)
