"""The number of empty cells next to this."""

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class EmptyCells(Amount):
    place: Placed

    def english(self, say: Wording, what: str) -> str:
        return f"the number of empty cells {cells.of_a_cell(say, self.place)}"

    def russian(self, say: RussianWording, what: str) -> str:
        return f"число свободных клеток {cells.of_a_cell(say, self.place)}"

    def check(self, checker: Checker, words: str) -> None:
        cells.check_places(checker, (self.place,), words)

    def evaluate(self, state: CardState, context: Context) -> int:
        return len(cells.empty_cells(state, context, (self.place,), context.seat))


SPEC = NodeSpec(
    node=EmptyCells,
    tag="empty cells",
    fields={"place": Placed},
    grammar=on_a_grid(
        [
            Rule(
                "term",
                EmptyCells,
                en="the number of <_empty> <_cell> <place:cell_place>",
                ru="(число|количество) <_empty> клеток <place:cell_place>",
            )
        ]
    ),
    examples=["Heal this for the number of empty cells next to this."],
)
