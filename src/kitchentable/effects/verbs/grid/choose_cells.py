"""Choose a row, or two empty cells. Later words call them "the chosen cells"."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import CHOSEN_CELLS, Placed
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.field import (
    OFF_GRID,
    cell_of,
    field_of,
    in_cells,
    of_cells,
    offset,
    on_a_grid,
)
from kitchentable.effects.resolution import AboutEffect, queue_rest
from kitchentable.effects.state import CardState

Shape: TypeAlias = Literal["cell", "empty cell", "row", "column", "line"]
"""A line begins next to this card, and runs along a row, a column or a diagonal."""


@dataclass(frozen=True)
class ChooseCells(Effect):
    shape: Shape
    number: int = 1
    """Of cells. For a line it is the most."""
    places: tuple[Placed, ...] = ()

    def english(self, say: Wording) -> str:
        if self.shape == "line":
            return f"choose a line of up to {in_cells(self.number)} from this"
        what = counted(self.number, self.shape + "s" * (self.number != 1))
        return " ".join([f"choose {what}", *(cells.of_a_cell(say, one) for one in self.places)])

    def russian(self, say: RussianWording) -> str:
        if self.shape == "line":
            return f"выберите прямую длиной до {of_cells(self.number)} от этой карты"
        what = {"row": "ряд", "column": "столбец"}.get(self.shape, "клетку")
        empty = "свободную "
        if self.number != 1:
            what, empty = counted_noun("cell", self.number), "свободных "
        words = f"{self.number} " * (self.number != 1) + empty * (self.shape == "empty cell") + what
        return " ".join([f"выберите {words}", *(cells.of_a_cell(say, one) for one in self.places)])

    def check(self, checker: Checker, words: str) -> None:
        cells.check_places(checker, self.places, words)
        if not self.number:
            checker.does_nothing(words)

    @property
    def chooses_cells(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, number=1 if self.shape in ("row", "column") else self.number * times)

    def options(self, state: CardState, context: Context) -> dict[int, tuple[int, ...]]:
        """The cells that each choice would take, by the one that stands for it."""
        field, start = field_of(state), cell_of(state, context.source)
        grid = field.grid
        if self.shape == "line":
            lines = {end: _line(state, start, end) for end in grid.cells if start != OFF_GRID}
            return {end: line for end, line in lines.items() if 0 < len(line) <= self.number}
        able = field.empty_cells() if self.shape == "empty cell" else grid.cells
        for place in self.places:
            able = [cell for cell in able if place.covers(state, context, cell, context.seat)]
        if self.shape in ("cell", "empty cell"):
            return {cell: (cell,) for cell in able}
        part = int(self.shape == "column")
        groups: dict[int, list[int]] = {}
        for cell in able:
            groups.setdefault(divmod(cell, grid.columns)[part], []).append(cell)
        return {group[len(group) // 2]: tuple(group) for group in groups.values()}

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.options(state, context))

    def run(self, state: CardState, context: Context) -> None:
        self.go_on(state, context, ())

    def go_on(self, state: CardState, context: Context, chosen: tuple[int, ...]) -> None:
        """With the choices that have been made so far. With no more to spare, nobody is asked."""
        options = self.options(state, context)
        wanted = (1 if self.shape == "line" else self.number) - len(chosen)
        left = tuple([cell for cell in options if cell not in chosen])
        if wanted and len(left) > wanted:
            state.pending.append(ChoosePlace(context.seat, context, chosen))
            return
        taken = tuple([c for one in chosen + left[:wanted] for c in options.get(one, ())])
        if taken and state.log is not None:
            places = ", ".join([field_of(state).grid.names[cell] for cell in taken])
            state.emit("cells_chosen", seat=context.seat, card=context.card.name, places=places)
        queue_rest(state, context.with_memory(replace(context.memory, cells=taken)))


def _line(state: CardState, start: int, end: int) -> tuple[int, ...]:
    rows, columns = offset(state, start, end)
    far = max(abs(rows), abs(columns))
    if not far or not {abs(rows), abs(columns)} <= {0, far}:
        return ()
    return tuple([start + (end - start) // far * step for step in range(1, far + 1)])


class ChoosePlace(AboutEffect):
    tag = "place"

    def __init__(self, seat: int, context: Context, chosen: tuple[int, ...]) -> None:
        super().__init__(seat, context)
        self.chosen = chosen

    def actions(self, state: CardState) -> list[Action]:
        options = self.effect.options(state, self.context)
        return [("cell", cell) for cell in options if cell not in self.chosen]

    def answer(self, state: CardState, action: Action) -> None:
        self.effect.go_on(state, self.context, (*self.chosen, int(action[1])))

    def prompt(self, state: CardState) -> Message:
        shape = self.effect.shape.removeprefix("empty ")
        return message(f"ask.place_{shape}", card=self.context.card.name)

    def describe(self, state: CardState, action: Action) -> Message:
        taken, names = self.effect.options(state, self.context), field_of(state).grid.names
        first, last = (names[taken[int(action[1])][end]] for end in (0, -1))
        return message("do.place", place=first if first == last else f"{first}–{last}")


def _build(game: Vocabulary, shape: Shape, number: int = 1, **places: Placed) -> ChooseCells | None:
    if shape in ("row", "column") and number != 1:
        return None
    return ChooseCells(shape, number, tuple(places.values()))


_RULES = [
    Rule(
        "action",
        _build,
        en=f"(choose|pick) <number:count> <shape> {cells.WHERE}",
        ru=f"выберите [<number:NUMBER>|любую] <shape> {cells.WHERE}",
    ),
    Rule("shape", "cell", en="<_cell>", ru="клетку [поля [боя]]"),
    Rule("shape", "empty cell", en="<_empty> <_cell>", ru="<_empty> клетку [поля [боя]]"),
    Rule("shape", "row", en="row", ru="ряд [поля [боя]]"),
    Rule("shape", "column", en="column", ru="столбец [поля [боя]]"),
    Rule(
        "action",
        lambda game, number: ChooseCells("line", number),
        en="(choose|pick) a line of up to <NUMBER> <_cell> from <_:this>",
        ru="выберите прямую длиной до <NUMBER> клеток от <_:this>",
    ),
    Rule(
        "action",
        lambda game, card=THIS: ChooseCells("cell", 1, (Placed("on", card),)),
        en="(choose|pick) (<card:landmarks> <_cell>|the <_cell> of <card:landmark>)",
    ),
    Rule(
        "position",
        lambda game, span: (
            CHOSEN_CELLS
            if any(word.stem.startswith("выб") for word in span.sentence.words[: span.start])
            else None
        ),
        ru="(в|на) (выбранном|этом) (ряду|столбце|клетке)",
        with_span=True,
        penalty=-2,
    ),
    Rule(
        "cell_place",
        lambda game, card: Placed("on", card),
        en="in the place of <card:landmark>",
        ru="на месте <card:landmark>",
        penalty=2,
    ),
]

SPEC = NodeSpec(
    node=ChooseCells,
    tag="choose cells",
    fields={"shape": Shape, "number": Natural, "places": tuple[Placed, ...]},
    grammar=on_a_grid(_RULES),
    examples=[
        "Choose a row on your half, then put a gate mark on the chosen cells.",
        "Choose two empty cells, then put a gate mark on the chosen cells.",
        "Choose a line of up to 3 cells from this, then put a gate mark on the chosen cells.",
        "Choose the cell of this, then close each creature on the chosen cells.",
    ],
    steps=[Record(ChoosePlace, seat=int, context=Context, chosen=tuple[int, ...])],
)
