"""Double the +1/+1 counters on target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.counters import (
    all_russian_counters,
    english_counters,
)
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    GENITIVE,
)
from kitchentable.cards.language.selectors import (
    Selector,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Counter
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.counters import number_of, of_kind
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.counters.put import (
    able_to_bear,
    put,
)
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class DoubleCounters(PieceVerb):
    counter: Counter

    def english(self, say: Wording) -> str:
        return f"double the {english_counters(self.counter, say, 2)} on {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        counters = all_russian_counters(self.counter, say.vocabulary)
        return f"удвойте {counters} у {say.selector(self.target, GENITIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return able_to_bear(self.counter, vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(number_of(piece.counters, self.counter) for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            for stack in of_kind(piece.counters, self.counter):
                put(state, piece, stack.counter, stack.number)


SPEC = NodeSpec(
    node=DoubleCounters,
    tag="double counters",
    fields={"target": Selector, "counter": Counter},
    grammar=[
        Rule(
            "action",
            DoubleCounters,
            en="double (the [number of]|all) <counter> on <target:recipient>",
            ru="(удвойте|удваивает) [все|число|количество] <counter> (у|на) <target:recipient>",
        )
    ],
    examples=["Double the charge counters on target creature."],
)
