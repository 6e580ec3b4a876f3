"""Each creature with a +1/+1 counter on it."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording, counted, limit
from kitchentable.cards.language.grammar.counters import (
    english_counters,
    russian_label,
)
from kitchentable.cards.language.parts import (
    REFRESH_NEVER,
    Condition,
    Filter,
)
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.selectors import (
    Bound,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Counter
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.counters import number_of
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState

SOME = Bound(1, "more")


@dataclass(frozen=True)
class WithCounters(Filter):
    counter: Counter
    bound: Bound

    def english(self, say: Wording, plural: bool) -> str:
        return f"with {how_many(self.counter, self.bound, say)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        kind, bound = russian_label(self.counter, say.vocabulary), self.bound
        if bound in (SOME, Bound(0)):
            return f"{'с жетоном' if bound == SOME else 'без жетонов'} {kind}".strip()
        number = f"{'ровно ' * (not bound.direction)}{bound.number}{BOUNDS[bound.direction]}"
        return f"с {number} {'жетоном' if bound == Bound(1) else 'жетонами'} {kind}".strip()

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """Any card in play may have counters."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return self.bound.admits(number_of(piece.counters, self.counter))

    @property
    def needs_play(self) -> bool:
        return True

    @property
    def refresh_level(self) -> int:
        """A piece is derived again, and every count taken again, as its counters change."""
        return REFRESH_NEVER


def how_many(counter: Counter, bound: Bound, say: Wording) -> str:
    if bound == SOME:
        return counted(1, english_counters(counter, say, 1))
    number = limit(bound).replace("less", "fewer") if bound.direction else f"exactly {bound.number}"
    counters = english_counters(counter, say, 1 if bound == Bound(1) else 2)
    return f"{'no' if bound == Bound(0) else number} {counters}"


def _on_a_card(
    game: Vocabulary, subject: Selector, counter: Counter, bound: Bound = SOME
) -> Condition:
    return having(game, subject, WithCounters(counter, bound))


SPEC = NodeSpec(
    node=WithCounters,
    tag="with counters",
    fields={"counter": Counter, "bound": Bound},
    grammar=[
        Rule(
            "trait",
            lambda game, counter, bound=SOME: WithCounters(counter, bound),
            en="[<bound:counter_bound>] <counter> [on (it|them)]",
            ru="[<bound:counter_bound>] <counter> [на (нём|ней|них)]",
        ),
        Rule(
            "qualifier",
            lambda game, counter: WithCounters(counter, Bound(0)),
            en="without [a|any] <counter> [on (it|them)]",
            ru="без <counter>",
            borrowed=True,
        ),
        Rule("counter_bound", en="<bound>", ru="<bound>"),
        Rule("counter_bound", SOME, en="a|any", borrowed=True),
        Rule("counter_bound", Bound(0), en="no", penalty=-1),
        Rule(
            "condition",
            _on_a_card,
            en=[
                "there (is|was|were) [<bound:counter_bound>] <counter> on <subject:bearer>",
                "<subject:bearer> has [<bound:counter_bound>] <counter>",
            ],
            ru="(у|на) <subject:bearer> [есть|лежит|стало] [<bound:counter_bound>] <counter>",
            penalty=2,
        ),
        # Of counters, "has 3" is said of a number that is to be reached.
        Rule(
            "counter_bound",
            lambda game, number: Bound(number, "more" if number else ""),
            en="<NUMBER>",
            ru="<NUMBER>",
            borrowed=True,
        ),
    ],
    examples=[
        "Close each creature with a charge counter on it.",
        "Close each creature with 2 or fewer +1/+1 counters.",
    ],
)
