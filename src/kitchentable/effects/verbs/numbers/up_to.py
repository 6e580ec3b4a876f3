"""Close up to two target creatures; discard any number of cards. Its player chooses how many."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from kitchentable.cards.language.amount import (
    CHOSEN,
    EQUAL,
    MOST_AMOUNT,
    X,
    filled,
    has_variable,
    with_x_shown,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    OnCards,
    Scope,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import any_target
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    Selector,
)
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import NUMBER_WORDS
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import Mistake
from kitchentable.core.steps import Action
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.numbers.any_x import MOST_CHOSEN, ask_number, most_possible
from kitchentable.effects.verbs.piece_verb import ChooseTarget, PieceVerb
from kitchentable.effects.verbs.zones.recover import Recover

ANY: Final = -1
DONE: Action = ("done",)


@dataclass(frozen=True)
class UpTo(Compound):
    effect: Effect
    most: int
    """Or ANY."""
    least: int = 0

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return replace(self, effect=children[0])

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def binds(self) -> int:
        return CHOSEN

    @property
    def scope(self) -> Scope:
        return self.effect.scope

    def with_sequel(self, sequel: Effect) -> Effect | None:
        """A choosing of cards holds what follows it."""
        effect = self.effect.with_sequel(sequel)
        return replace(self, effect=effect) if effect else None

    def english(self, say: Wording) -> str:
        return self._english(lambda effect: effect.english(say))

    def english_after_may(self, say: Wording) -> str:
        return self._english(lambda effect: effect.english_after_may(say))

    def russian(self, say: RussianWording) -> str:
        blank = self.effect.russian(say)
        if self.most == ANY:
            return blank.replace(str(CHOSEN), "любое число")
        before = blank.partition(str(CHOSEN))[0]
        after = with_x_shown(filled(self.effect, CHOSEN, self.most).russian(say)[len(before) :])
        after = f"1 {after}" if self.most == 1 and not after.startswith("1") else after
        return f"{before}{'минимум 1 и ' * self.least}максимум {after}"

    def check(self, checker: Checker, words: str) -> None:
        if not self.most:
            checker.does_nothing(words)
        checker.effects(self.children())

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self if self.most == ANY else replace(self, most=min(self.most * times, MOST_AMOUNT))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return filled(self.effect, CHOSEN, 1).can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if not self.names_targets:
            ask_number(state, context)
        elif len(context.chosen) < self.limit and self.targets(state, context):
            state.pending.append(ChooseAnother(context.seat, context))
        else:
            self.go_on(state, context, len(context.chosen))

    @property
    def limit(self) -> int:
        return MOST_CHOSEN if self.most == ANY else min(self.most, MOST_CHOSEN)

    @property
    def names_targets(self) -> bool:
        """Its player names them until they stop. Of anything else they say how many."""
        effect = self.effect
        return (
            isinstance(effect, PieceVerb)
            and effect.target.pick == "target"
            and effect.target.count == CHOSEN
        )

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        assert isinstance(self.effect, PieceVerb)
        return self.effect.targets(state, context)

    def numbers(self, state: CardState, context: Context) -> range:
        most = most_possible(self.effect, CHOSEN, self.limit, state, context)
        if isinstance(self.effect, Recover):
            most = min(most, len(self.effect.options(state, context)))
        return range(min(self.least, most), most + 1)

    def go_on(self, state: CardState, context: Context, number: int) -> None:
        # Even one card is counted, for a later "that many".
        context = context.with_memory(replace(context.memory, amount=number))
        queue_rest(state, context, filled(self.effect, CHOSEN, number))

    def _english(self, worded: Callable[[Effect], str]) -> str:
        blank = worded(self.effect)
        if self.most == 1:
            before = blank.partition(str(CHOSEN))[0]
            after = worded(filled(self.effect, CHOSEN, 1))[len(before) :]
            after = re.sub(
                r"^(an?|1)\b ?", "", re.sub(r"^another (target |random )?", r"\1other ", after)
            )
            return f"{before}up to one {after}".rstrip()
        most = NUMBER_WORDS[self.most] if 0 <= self.most <= 10 else with_x_shown(str(self.most))
        limit = f"one {'or' if self.most == 2 else 'to'} {most}" if self.least else f"up to {most}"
        return blank.replace(str(CHOSEN), "any number of" if self.most == ANY else limit)


class ChooseAnother(ChooseTarget):
    """A target, or no more of them."""

    tag = "targets"

    def actions(self, state: CardState) -> list[Action]:
        enough = len(self.context.chosen) >= self.effect.least
        return [*super().actions(state), *[DONE] * enough]

    def answer(self, state: CardState, action: Action) -> None:
        if action == DONE:
            self.effect.go_on(state, self.context, len(self.context.chosen))
        else:
            super().answer(state, action)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.no_more") if action == DONE else super().describe(state, action)


def with_limit(action: Effect, span: Span) -> Effect | None:
    """An action that has an "up to" among its words, if that limits how much of it is done."""
    limits = [one.value for one in span.parts[0][1].walk() if one.name == "up_to"]
    counts = [one.count for one in action.selectors() if one.pick in ("target", "random")]
    if isinstance(action, OnCards):
        counts.append(action.target.count)
    measured = Number(CHOSEN) in action.amounts()
    if len(limits) != 1 or not (measured or CHOSEN in counts) or action.children():
        return None
    least, most = limits[0]
    if getattr(action, "who", "you") != "you":
        raise Mistake("x.up_to_for_another", words=span.quoted)
    if measured and (least or (most == ANY and isinstance(action, PieceVerb))):
        return None
    return UpTo(action, most, least)


def _clause(game: Vocabulary, action: Effect, span: Span) -> Effect | None:
    plain = span.parts[0][1].penalty < 1  # An "up to" has one.
    return None if plain or has_variable(action, EQUAL) else with_limit(action, span)


def any_targets(game: Vocabulary, count: int) -> Selector:
    """As in "two targets"."""
    return replace(any_target(game), count=count)


SPEC = NodeSpec(
    node=UpTo,
    tag="up to",
    fields={"effect": Effect, "most": int, "least": Natural},
    grammar=[
        Rule("clause", _clause, en="<action>", ru="<action>", penalty=-1, with_span=True),
        Rule("count", CHOSEN, en="[each of] <_:up_to>", ru="[каждому из] <_:up_to>", penalty=2),
        Rule("bare_amount", Number(CHOSEN), en="<_:up_to>", ru="<_:up_to>", penalty=2),
        Rule(
            "up_to",
            lambda game, most=X: (0, most),
            en="(up to|at most|no more than) (<most:NUMBER>|<_x>)",
            ru="(максимум|[вплоть] до|не (более|больше) [чем]) (<most:NUMBER>|<_x>)",
        ),
        Rule(
            "up_to",
            lambda game: (0, ANY),
            en="any number of",
            ru="любое (число|количество)|сколько угодно",
        ),
        Rule(
            "up_to",
            lambda game, most: (1, most) if most > 1 else None,
            en="one (or|to) <most:NUMBER>|=1 or <most:NUMBER>",
            ru="минимум =1 и максимум <most:NUMBER>",
            borrowed=True,
        ),
        Rule("up_to", lambda game: (1, 2), ru="(один|=1) или (два|=2)", borrowed=True),
        Rule(
            "up_to",
            lambda game: (1, 3),
            en="one , two [,] or three",
            ru="один , два или три",
            borrowed=True,
        ),
        Rule(
            "subject",
            lambda game, chosen: chosen if chosen.count != 1 else None,
            en="<chosen> each",
            borrowed=True,
        ),
        Rule(
            "chosen",
            any_targets,
            en="<count> =targets",
            ru="<count> [любых|выбранных] целей",
            borrowed=True,
        ),
    ],
    examples=[
        "Close up to two target creatures.",
        "Discard any number of cards, then draw a card.",
    ],
    steps=[Record(ChooseAnother, seat=int, context=Context)],
)
