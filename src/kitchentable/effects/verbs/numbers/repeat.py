"""Deal 1 wound to a random enemy creature three times. A target is named once, for every time."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import (
    X,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    OnPieces,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    IT,
)
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.messages import plural_class
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import queue_rest, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.numbers.any_x import MOST_CHOSEN
from kitchentable.effects.verbs.pieces.change import Change


@dataclass(frozen=True)
class Repeat(Compound):
    effect: Effect
    times: int

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return Repeat(children[0], self.times)

    @property
    def is_optional(self) -> bool:
        return self.times == X

    def english(self, say: Wording) -> str:
        return f"{self.effect.english(say)} {self._times()}"

    def english_after_may(self, say: Wording) -> str:
        return f"{self.effect.english_after_may(say)} {self._times()}"

    def russian(self, say: RussianWording) -> str:
        times = f"{self.times} {'раза' if plural_class(self.times) == 'few' else 'раз'}"
        return f"{self.effect.russian(say)} {'дважды' if self.times == 2 else times}"

    def check(self, checker: Checker, words: str) -> None:
        if MOST_CHOSEN < self.times < X:
            checker.refuse(
                Reason("check.number_too_large", number=str(self.times), most=MOST_CHOSEN)
            )
        checker.effects(self.children())

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.times > 0 and self.effect.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        again, left = self.effect, min(self.times, MOST_CHOSEN) - 1
        if isinstance(again, OnPieces) and again.target.pick == "target":
            again = replace(again, target=IT)
        if left < 0:
            skip(state, context)
        else:
            queue_rest(state, context, self.effect, *[Repeat(again, left)] * (left > 0))

    def _times(self) -> str:
        return "twice" if self.times == 2 else f"{self.times} times"


def _build(game: Vocabulary, effect: Effect, times: int) -> Repeat | None:
    """In "This can attack twice" it is not the saying so that is repeated."""
    lasts = isinstance(effect, Change) and (effect.modifiers or effect.keywords)
    return None if times < 2 or lasts or effect.static_clauses(True) else Repeat(effect, times)


SPEC = NodeSpec(
    node=Repeat,
    tag="repeat",
    fields={"effect": Effect, "times": Natural},
    grammar=[
        Rule(
            "clause",
            _build,
            en="<effect:action> [,] <times:repeats>",
            ru=["<effect:action> [,] <times:repeats>", "<times:repeats> <effect:action>"],
        ),
        Rule("repeats", en="<times>", ru="<times>"),
        Rule("repeats", 3, en="thrice", ru="трижды", borrowed=True),
        Rule("repeats", X, en="<_x> times", ru="<_x> раз", borrowed=True),
    ],
    examples=["Deal 1 wound to a random enemy creature 3 times."],
)
