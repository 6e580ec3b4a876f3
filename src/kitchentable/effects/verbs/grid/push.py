"""Push target creature 1 cell away. Move this 2 cells forwards."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, counted_noun
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid
from kitchentable.cards.language.tree import CHANGES_CELL
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import (
    OFF_GRID,
    OnTheGround,
    Unspoken,
    cell_of,
    field_of,
    forwards,
    in_cells,
    last_stride,
    offset,
)
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.grid.move import can_be_moved, own_subject
from kitchentable.effects.verbs.piece_verb import PieceVerb

Direction: TypeAlias = Literal["away", "closer", "forwards", "backwards", "the same way"]
"""The first two are reckoned from this card, and the others as the creature's own player sits.
The last is the way that this card last went."""
WORDS: dict[Direction, tuple[str, str, str]] = {
    "away": ("push", "оттолкните", ""),
    "closer": ("pull", "притяните", ""),
    "forwards": ("move", "передвиньте", " вперёд"),
    "backwards": ("move", "передвиньте", " назад"),
    "the same way": ("move", "передвиньте", " в том же направлении"),
}


@dataclass(frozen=True)
class Push(PieceVerb):
    """In a straight line, and no further than the cells are empty."""

    direction: Direction
    steps: int = 1

    def english(self, say: Wording) -> str:
        verb, far = WORDS[self.direction][0], in_cells(self.steps)
        return f"{verb} {say.selector(self.target)} {far} {self.direction}"

    def russian(self, say: RussianWording) -> str:
        _, verb, way = WORDS[self.direction]
        far = f"{self.steps} {counted_noun('cell', self.steps)}"
        return f"{verb} {say.selector(self.target, ACCUSATIVE)} на {far}{way}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE if self.direction == "forwards" else HarmLevel.HINDERS

    def check(self, checker: Checker, words: str) -> None:
        if not self.steps or (self.target == THIS and self.direction in ("away", "closer")):
            checker.does_nothing(words)
        checker.target(self, words)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, steps=min(self.steps * times, MOST_AMOUNT))

    def narrowed(self, selector: Selector) -> Selector:
        able = WithRoom(self) if self.direction == "the same way" else OnTheGround()
        return able.added_to(selector) if selector.nouns else selector

    @property
    def recalls(self) -> tuple[str, ...]:
        return (CHANGES_CELL,) if self.direction == "the same way" else ()

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(self._end(state, context, one) != cell_of(state, one.id) for one in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        """Those in front make room for those behind them."""

        def lead(piece: Piece) -> int:
            rows, columns = self._way(state, context, piece)
            row, column = offset(state, 0, cell_of(state, piece.id))
            return -(rows * row + columns * column)

        for piece in sorted(pieces, key=lead):
            if (end := self._end(state, context, piece)) != cell_of(state, piece.id):
                field_of(state).relocate(piece, end)

    def _way(self, state: CardState, context: Context, piece: Piece) -> tuple[int, int]:
        """In rows and in columns. A flyer pushes a creature towards its own back row."""
        if self.direction == "the same way":
            stride = last_stride(state, context.source)
            rows, columns = offset(state, stride.start, stride.end) if stride else (0, 0)
            return (rows > 0) - (rows < 0), (columns > 0) - (columns < 0)
        start, sign = cell_of(state, context.source), 1 if self.direction == "away" else -1
        if start == OFF_GRID or self.direction in ("forwards", "backwards"):
            back = self.direction in ("away", "backwards")
            return forwards(piece.seat) * (-1 if back else 1), 0
        rows, columns = offset(state, start, cell_of(state, piece.id))
        most = max(abs(rows), abs(columns), 1)
        return sign * int(rows / most), sign * int(columns / most)

    def _end(self, state: CardState, context: Context, piece: Piece) -> int:
        cell, field = cell_of(state, piece.id), field_of(state)
        way, empty = self._way(state, context, piece), field.empty_cells()
        for _ in range(self.steps if can_be_moved(state, context, piece) else 0):
            ahead = cell + way[0] * field.grid.columns + way[1]
            if ahead not in empty or offset(state, cell, ahead) != way:
                break
            cell = ahead
        return cell


@dataclass(frozen=True)
class WithRoom(Unspoken):
    push: Push

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return self.push.could_affect(state, context, [piece])


def _as(direction: Direction) -> Any:
    return lambda game, target, steps=1: Push(target, direction, steps)


def _own(game: Vocabulary, span: Span, direction: Direction, steps: int = 1) -> Push | None:
    return Push(THIS, direction, steps) if own_subject(span) else None


TARGET = "<target:selector>"
FAR = "<steps:push_steps>"
ROOM = "[<_if_there_is_room>]"
HEADING = f"({FAR} <direction:heading_to>|<direction:heading_to> {FAR})"
_RULES = [
    Rule(
        "action",
        _as("away"),
        en=[
            f"(push|pushes|knock|shove) {TARGET} ([{FAR}] <_away>|[<_away>] {FAR}) {ROOM}",
            f"(push|pushes|knock|shove) (back|away) {TARGET} [{FAR}] {ROOM}",
            f"<target:mover> is (pushed|knocked) ([{FAR}] <_away>|[<_away>] {FAR}) {ROOM}",
        ],
        ru="(оттолкните|отталкивает|отбросьте|отбрасывает|толкните|толкает) "
        f"{TARGET} ([{FAR}] [<_away>]|<_away> {FAR}) {ROOM}",
    ),
    Rule("_away", en="away [from (<_:this>|itself)]|back|backwards", ru="назад|от себя"),
    Rule(
        "action",
        _as("closer"),
        en=f"(pull|drag) {TARGET} {FAR} [closer [to <_:this>]|toward (<_:this>|itself)] {ROOM}",
        ru=f"<_pull> [к себе] {TARGET} [к себе] {FAR} [ближе] [к себе] {ROOM}",
    ),
    Rule(
        "action",
        Push,
        en=[f"move {TARGET} {HEADING} {ROOM}", f"<target:mover> (moves|steps) {HEADING} {ROOM}"],
        ru=[
            f"(передвиньте|передвигает|переместите|сдвиньте|сдвигает) {TARGET} {HEADING} {ROOM}",
            f"<target:mover> <_walk> {HEADING} {ROOM}",
        ],
    ),
    Rule(
        "action",
        _own,
        en=f"(move|step) {HEADING} {ROOM}",
        ru=f"<_walk> {HEADING} {ROOM}",
        with_span=True,
        penalty=1,
    ),
    Rule("heading_to", "forwards", en="forwards|ahead", ru="вперёд"),
    Rule("heading_to", "backwards", en="backwards|back", ru="назад"),
    Rule("heading_to", "the same way", en="the same way", ru="в том же направлении"),
    Rule("push_steps", en="[by] <count> <_cell>", ru="на <count> <_cell>"),
    Rule("push_steps", 1, ru="на клетку"),
    Rule(
        "_if_there_is_room",
        en="[,] if ((the|that) <_cell> [behind it] is <_empty>|possible|able"
        "|there is (room|space))",
        ru="[,] если ([та|эта] клетка (свободна|пуста)|возможно|есть место)",
    ),
]

SPEC = NodeSpec(
    node=Push,
    tag="push",
    fields={"target": Selector, "direction": Direction, "steps": Natural},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=["Move this 2 cells backwards.", "Push each enemy creature 1 cell away."],
)
