"""Move a +1/+1 counter from this onto target creature, or the other way."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    ACCUSATIVE,
    GENITIVE,
)
from kitchentable.cards.language.selectors import (
    IT,
    THIS,
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Counter
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.other_than import check_reference, referred_to
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters.put import (
    able_to_bear,
)
from kitchentable.effects.verbs.counters.remove import TakeCounters, so_many, so_many_in_russian
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class MoveCounters(MeasuredPieceVerb):
    counter: Counter
    other: Selector
    """The card at the other end, which needs no choice."""
    onto_target: bool
    every: bool = False

    def english(self, say: Wording) -> str:
        source, to = map(say.selector, self._ends())
        return f"move {so_many(self.amount, self.counter, self.every, say)} from {source} onto {to}"

    def russian(self, say: RussianWording) -> str:
        source, to = self._ends()
        counters = so_many_in_russian(self.amount, self.counter, self.every, say)
        ends = f"с {say.selector(source, GENITIVE)} на {say.selector(to, ACCUSATIVE)}"
        return f"переложите {counters} {ends}"

    def selectors(self) -> tuple[Selector, ...]:
        return self.target, self.other

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return able_to_bear(self.counter, vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def improves(self) -> bool:
        return self.onto_target and max(self.counter.stats, default=0) > 0

    @property
    def looks_back(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        if self.onto_target:
            check_reference(checker, self.other, words)
        else:
            checker.selector(self.other, self.fitting(checker.vocabulary), words)
        several = self.target.count != 1 or self.target.pick in ("each", "all")
        if self.other == self.target or (self.onto_target and several):
            checker.refuse(Reason("counters.no_other_card", words=excerpt(words)))
        super().check(checker, words)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        others = (referred_to if self.onto_target else select)(state, self.other, context)
        for piece in reversed(pieces):
            for other in others[:1]:
                source, to = (other, piece) if self.onto_target else (piece, other)
                if source is not to:
                    number = MOST_AMOUNT if self.every else amount
                    state.pending.append(TakeCounters(context, source.id, number, to.id))

    def _ends(self) -> tuple[Selector, Selector]:
        return (self.other, self.target) if self.onto_target else (self.target, self.other)


def _another(cards: Selector) -> Selector:
    return replace(cards, other=True) if cards.pick in ("target", "random") else cards


def _build(
    game: Vocabulary,
    counter: Counter,
    to: Selector,
    source: Selector = IT,
    amount: Amount = ONE,
    every: bool = False,
) -> Effect:
    if source.nouns and to.nouns:
        raise Mistake("counters.move_between_two")
    if THIS in (source, to):
        source, to = _another(source), _another(to)
    if source.nouns:
        return MoveCounters(source, amount, counter, to, False, every)
    return MoveCounters(to, amount, counter, source, True, every)


SPEC = NodeSpec(
    node=MoveCounters,
    tag="move counters",
    fields={
        "target": Selector,
        "amount": Amount,
        "counter": Counter,
        "other": Selector,
        "onto_target": bool,
        "every": bool,
    },
    grammar=[
        Rule(
            "action",
            _build,
            en="move (<amount>|<every>) <counter> from <source:selector> (onto|to) <to:selector>",
            ru="(переложите|переместите|перенесите) [<amount>|<every>] <counter> "
            "с <source:selector> на <to:selector>",
        ),
        Rule(
            "action",
            lambda game, counter, to: _build(game, counter, to, every=True),
            en="(move|put) [all [of]] =its <counter> (on|onto|to) <to:selector>",
            ru="(переложите|переместите|положите) [все] (=его|=её) <counter> на <to:selector>",
            borrowed=True,
        ),
    ],
    examples=[
        "Move a charge counter from this onto target enemy creature.",
        "Move all counters from each enemy creature onto this.",
    ],
)
