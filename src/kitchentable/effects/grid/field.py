"""What effects may ask of a game whose vocabulary `has_grid`, and the words for its cells."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Final, Literal, Protocol, TypeAlias, cast

from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Filter, descendants
from kitchentable.cards.language.russian_words import GENITIVE, noun
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import Rule, has_grid
from kitchentable.cards.language.tree import Text
from kitchentable.effects.data.context import Context, PastEvent
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState

OFF_GRID: Final = -1


Way: TypeAlias = Literal["step", "jump", "teleport", "dash", "shift"]
"""How a card changes cell. By the first three it moves by itself."""


@dataclass(frozen=True)
class Stride:
    piece: int
    start: int
    end: int
    way: str
    """A `Way`."""


class Field(Protocol):
    grid: Any
    first: int
    actions_taken: int
    moved: list[int]
    strides: tuple[Stride, ...]
    """Those of this turn, if some card asks about moves."""
    last_turns: tuple[tuple[PastEvent, ...], ...]
    """The history of each seat's last turn, if some card asks about that."""
    cells: list[int]
    """By the piece's id. A dead one keeps its last."""

    def empty_cells(self) -> list[int]: ...

    def walks(self, piece: Piece, steps: int) -> list[int]:
        """Where so many moves could take it."""

    def relocate(self, piece: Piece, cell: int, way: Way = "shift") -> None:
        """It takes none of its moves."""

    def set_down(self, piece: Piece, cell: int) -> None:
        """As it lands, or with OFF_GRID as it takes off. That is no move."""

    def swap(self, one: Piece, other: Piece) -> None: ...

    def put_on(self, piece: Piece, cell: int) -> None:
        """For one that is about to arrive."""

    def can_hit(self, missile: str, target: Piece) -> bool:
        """Whether nothing protects it."""

    def launch(
        self, kind: str, forces: tuple[int, ...], by: Piece, at: Piece, traits: tuple[str, ...] = ()
    ) -> None:
        """An attack that an effect makes. Its kind is one of timing/attacks.py's."""

    def offer_priority(self, stage: str) -> None:
        """Let the players use instants, at one of the stages of attacks/in_hand.py."""


def field_of(state: Any) -> Field:
    return cast(Field, state)


def cell_of(state: CardState, id: int) -> int:
    cells = field_of(state).cells
    return cells[id] if 0 <= id < len(cells) else OFF_GRID


def last_stride(state: CardState, id: int) -> Stride | None:
    return next((one for one in reversed(field_of(state).strides) if one.piece == id), None)


def offset(state: CardState, start: int, end: int) -> tuple[int, int]:
    """In rows and in columns."""
    columns: int = field_of(state).grid.columns
    return end // columns - start // columns, end % columns - start % columns


def forwards(seat: int) -> int:
    """In rows."""
    return -1 if seat else 1


class Unspoken(Filter):
    """What the rules ask of a verb's targets, though no text says so. It is never saved."""

    def english(self, say: Any, plural: bool) -> str:
        return ""

    def russian(self, say: Any, plural: bool) -> str:
        return ""

    def check(self, checker: Any, words: str, group: Any) -> None:
        """No text has it."""

    def added_to(self, selector: Selector) -> Selector:
        members = tuple([self.added_to(one) for one in selector.members])
        return replace(selector, filters=(*selector.filters, self), members=members)


@dataclass(frozen=True)
class OnTheGround(Unspoken):
    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return cell_of(state, piece.id) != OFF_GRID


def in_cells(number: int) -> str:
    return f"{number} cell{'s' * (number != 1)}"


def of_cells(number: int) -> str:
    """In Russian, in the genitive."""
    return f"{number} {noun('cell').form(GENITIVE, number % 10 != 1 or number % 100 == 11)}"


def on_a_grid(rules: Iterable[Rule]) -> list[Rule]:
    """For a game that has one, with whatever else each needs."""

    def needs(own: Callable[[Any], object] | None) -> Callable[[Any], object]:
        return (lambda game: has_grid(game) and own(game)) if own else has_grid

    return [replace(rule, needs=needs(rule.needs), borrowed=True) for rule in rules]


def is_about_this(span: Span) -> bool:
    """Whether a condition with no subject is. What a bonus counts against is not its subject."""
    subjects = [one for one in span.sentence.before("subject", span.start) if not one.start]
    named = [one.value for one in subjects if type(one.value) is Selector]
    return all(one == THIS for one in named) and not span.earlier("pick")


def own_parts(text: Text) -> list[object]:
    """Without those of any text that it gives to another card."""
    parts = list(descendants((text.statics, text.abilities)))
    given = {id(one) for part in parts if isinstance(part, Text) for one in descendants(part)}
    return [part for part in parts if id(part) not in given]
