"""Target creature that range 3 reaches: a flyer is always in range (B20)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import number_of
from kitchentable.effects.grid.field import OFF_GRID, cell_of, field_of, on_a_grid
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class InRange(Filter):
    range: int

    def english(self, say: Wording, plural: bool) -> str:
        return f"that range {self.range} reaches"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"в досягаемости {self.range}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if not self.range:
            checker.does_nothing(words)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        start, end = cell_of(state, context.source), cell_of(state, piece.id)
        source = state.pieces.get(context.source)
        reach = number_of(source, "range", self.range) if source else self.range
        return OFF_GRID in (start, end) or field_of(state).grid.distance[start][end] <= reach

    @property
    def needs_play(self) -> bool:
        return True


SPEC = NodeSpec(
    node=InRange,
    tag="in range",
    fields={"range": Natural},
    grammar=on_a_grid(
        [
            Rule(
                "qualifier",
                InRange,
                en="that range <range:NUMBER> reaches",
                ru="в досягаемости <range:NUMBER>",
            )
        ]
    ),
    examples=["Close target enemy creature that range 3 reaches."],
)
