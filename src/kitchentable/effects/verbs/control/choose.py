"""Choose one: draw 2 cards; or heal 4 wounds from your hero."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import AboutEffect, queue_rest, skip
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Choose(Compound):
    modes: tuple[Effect, ...]

    def children(self) -> Effects:
        return self.modes

    def with_children(self, children: Effects) -> Effect:
        return Choose(children)

    @property
    def is_optional(self) -> bool:
        return True

    def english(self, say: Wording) -> str:
        return "choose one: " + "; or ".join([mode.english(say) for mode in self.modes])

    def russian(self, say: RussianWording) -> str:
        return "выберите одно: " + "; или ".join([mode.russian(say) for mode in self.modes])

    def check(self, checker: Checker, words: str) -> None:
        checker.options(self.modes, sure=True)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return any(mode.can_begin(state, context) for mode in self.modes)

    def run(self, state: CardState, context: Context) -> None:
        modes = [mode for mode in self.modes if mode.can_begin(state, context)]
        if len(modes) > 1:
            state.pending.append(ChooseMode(context.seat, context))
        elif modes:
            queue_rest(state, context, modes[0])
        else:
            skip(state, context)


class ChooseMode(AboutEffect):
    tag = "mode"

    def actions(self, state: CardState) -> list[Action]:
        modes = enumerate(self.effect.modes)
        return [("mode", number) for number, mode in modes if mode.can_begin(state, self.context)]

    def answer(self, state: CardState, action: Action) -> None:
        mode = self.effect.modes[action[1]]
        if state.log is not None:
            state.emit("mode", seat=self.seat, text=self.worded(mode))
        queue_rest(state, self.context, mode)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.mode", text=self.worded(self.effect.modes[action[1]]))


def _one_more(game: Vocabulary, mode: Effect, modes: Effects = ()) -> Effects:
    return (*modes, mode)


SPEC = NodeSpec(
    node=Choose,
    tag="choose",
    fields={"modes": Effects},
    grammar=[
        Rule(
            "choice",
            lambda game, modes: Choose(modes) if modes[1:] else None,
            en="choose one (:|-) <modes>",
            ru="выберите (одно|один) [:|-] <modes>",
        ),
        Rule(
            "modes",
            _one_more,
            en="[<modes> (; or|;|, or|or)] <mode>",
            ru="[<modes> (; или|;|, или|или)] <mode>",
        ),
    ],
    examples=["Choose one: close this; or destroy target creature."],
    steps=[Record(ChooseMode, seat=int, context=Context)],
)
