"""If this moved 2 or more cells in one direction this turn, or in different ones."""

from collections import Counter
from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, is_published
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.grid.field import field_of, in_cells, is_about_this, offset, on_a_grid
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change


@dataclass(frozen=True)
class Headed(Condition):
    cells: int
    """At least so many."""
    straight: bool

    def english(self, say: Wording) -> str:
        way = "one direction" if self.straight else "different directions"
        return f"this moved at least {in_cells(self.cells)} in {way} this turn"

    def russian(self, say: RussianWording) -> str:
        way = "одном направлении" if self.straight else "разных направлениях"
        far = f"{self.cells} {counted_noun('cell', self.cells)}"
        return f"эта карта переместилась хотя бы на {far} в {way} в этом ходу"

    def check(self, checker: Checker, words: str) -> None:
        if not self.cells:
            checker.does_nothing(words)

    def holds(self, state: CardState, context: Context) -> bool:
        """A move that is along no row, column or diagonal has no direction."""
        ways: Counter[tuple[int, int]] = Counter()
        for stride in field_of(state).strides:
            rows, columns = offset(state, stride.start, stride.end)
            far = max(abs(rows), abs(columns))
            if stride.piece == context.source and {abs(rows), abs(columns)} <= {0, far}:
                ways[rows // far, columns // far] += far
        if self.straight:
            return max(ways.values(), default=0) >= self.cells
        return len(ways) > 1 and ways.total() >= self.cells

    @property
    def recalls(self) -> tuple[str, ...]:
        return (t.CHANGES_CELL,)


def _build(game: Vocabulary, span: Span, cells: int, straight: bool) -> Headed | None:
    return Headed(cells, straight) if span.has("this") or is_about_this(span) else None


def _once_it_has(game: Vocabulary, change: Change, condition: Condition) -> t.Triggered | None:
    """A keyword for a time, "if it has moved so far". To get it again changes nothing."""
    lasts = change.temporary or change.until
    plain = change.target == THIS and not (any(change.stats) or change.modifiers)
    if not (lasts and plain and isinstance(condition, Headed)):
        return None
    return t.Triggered(t.Trigger(t.CHANGES_CELL, THIS, condition=condition), (change,))


SPEC = NodeSpec(
    node=Headed,
    tag="headed",
    fields={"cells": Natural, "straight": bool},
    grammar=on_a_grid(
        [
            Rule(
                "condition",
                _build,
                en="<_:this> [has] moved at least <cells:NUMBER> <_cell> <straight> <_this_turn>",
                ru="[<_:this>] переместилась (хотя бы|минимум) на <cells:NUMBER> <_cell> "
                "<straight> <_this_turn>",
                with_span=True,
            ),
            Rule(
                "straight",
                True,
                en="in (one|the same) direction",
                ru="в одном [и том же] направлении",
            ),
            Rule(
                "sentence",
                _once_it_has,
                ru="<change> [,] если <condition>",
                needs=is_published,
                penalty=-1,
            ),
            Rule("straight", False, en="in different directions", ru="в разных направлениях"),
        ]
    ),
    examples=[
        "If this moved at least 2 cells in one direction this turn, open this; "
        "otherwise close this.",
        "If this moved at least 2 cells in different directions this turn, open this; "
        "otherwise close this.",
    ],
)
