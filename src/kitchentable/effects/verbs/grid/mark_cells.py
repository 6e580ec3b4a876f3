"""Put a bonfire mark on the chosen cells. With it, the words for marks on cards."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording, counted
from kitchentable.cards.language.grammar.counters import mark_named, russian_mark
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.selectors import IT, THIS
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published
from kitchentable.cards.language.tree import CHANGES_CELL, Counter
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.bonuses import end_these, set_lasting
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.data.context import Context, Memory
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.filters.placed import CHOSEN_CELLS, Placed
from kitchentable.effects.grid.cells import check_places
from kitchentable.effects.grid.field import cell_of, field_of, on_a_grid
from kitchentable.effects.grid.marks import (
    BONFIRE,
    ROT,
    WALL_OF_FIRE,
    WHIRLWIND,
    CellMark,
    marks_on_cells,
)
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.grid.choose_cells import ChooseCells, Shape
from kitchentable.effects.verbs.grid.move import Move
from kitchentable.effects.verbs.pieces.change import Until
from kitchentable.effects.verbs.pieces.wound import Wound

BURN = Wound(IT, Number(2))
DARK = "darkness"


@dataclass(frozen=True)
class MarkCells(Effect):
    name: str
    temporary: bool = False
    until: Duration | None = None

    def english(self, say: Wording) -> str:
        lasts = " until end of turn" * self.temporary
        lasts = f" {self.until.english(say)}" if self.until else lasts
        return f"put {counted(1, self.name)} mark on the chosen cells{lasts}"

    def russian(self, say: RussianWording) -> str:
        lasts = f" {self.until.russian(say)}" if self.until else " до конца хода" * self.temporary
        return f"положите метку {russian_mark(self.name)} на выбранные клетки{lasts}"

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        return {self.name: russian_mark(self.name)}

    def check(self, checker: Checker, words: str) -> None:
        check_places(checker, (CHOSEN_CELLS,), words)
        if self.until:
            self.until.check(checker, words)

    @property
    def cell_mark(self) -> str:
        return self.name

    @property
    def recalls(self) -> tuple[str, ...]:
        """So that a walk is taken a cell at a time."""
        return (CHANGES_CELL,)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(context.memory.cells)

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        leader, field = state.pieces[context.seat], field_of(state)
        able = field.empty_cells() if self.name == BONFIRE else field.grid.cells
        for cell in context.memory.cells:
            own = context.with_all((self,), (), ()).with_memory(Memory(cells=(cell,)))
            none = Boost((0,) * len(leader.stats))
            mark = Lasting(own, state.turn, none, (), self.temporary, self.until)
            if cell in able and set_lasting(state, leader, (*leader.lasting, mark)):
                place, card = field.grid.names[cell], context.card.name
                state.emit("cell_marked", seat=leader.seat, card=card, text=self.name, place=place)


def _set_off(state: CardState, mark: CellMark, piece: Piece, effect: Effect) -> None:
    state.triggered += (mark.lasting.context.with_all((effect,), (), (piece.id,)),)


def meet_marks(state: CardState, piece: Piece) -> None:
    """B46. It has just changed cell."""
    for mark in [one for one in marks_on_cells(state) if one.cell == cell_of(state, piece.id)]:
        if mark.name == ROT and piece.kind == "creature" and DARK not in piece.card.elements:
            _set_off(state, mark, piece, BURN)
        elif mark.name == WHIRLWIND:
            end_these(state, state.pieces[mark.lasting.context.seat], [mark.lasting])
            _set_off(state, mark, piece, Move(IT, "jump", 0, (Placed("next to", IT),)))


def burn(state: CardState) -> None:
    """B46. As a turn starts."""
    for mark in marks_on_cells(state):
        if mark.name == WALL_OF_FIRE and mark.lasting.context.seat != state.active:
            for piece in state.pieces.values():
                if cell_of(state, piece.id) == mark.cell:
                    _set_off(state, mark, piece, BURN)


def _build(game: Vocabulary, mark: Counter, until: Until = False) -> MarkCells:
    duration = until if isinstance(until, Duration) and not until.endless else None
    return MarkCells(mark.name, until is True, duration)


def _on_some(
    game: Vocabulary, mark: Counter, shape: Shape = "cell", number: int = 1, until: Until = False
) -> Effect | None:
    if shape in ("row", "column"):
        return None
    shape = "empty cell" if mark.name == BONFIRE else shape
    return followed_by(ChooseCells(shape, number), _build(game, mark, until))


def _reminded(game: Vocabulary, action: Effect, mark: Counter) -> Effect | None:
    """The words after it say only what B46 does."""
    return action if last_of(action).cell_mark == mark.name == BONFIRE else None


def _marked(game: Vocabulary, mark: Counter) -> Placed:
    return Placed("marked", name=mark.name)


def _by_marked(game: Vocabulary, mark: Counter) -> Placed:
    return Placed("by marked", name=mark.name)


def _on_a_card(game: Vocabulary, mark: Counter) -> Counter | None:
    """B46 gives some their meaning, and only on cells."""
    return None if mark.name in (BONFIRE, ROT, WALL_OF_FIRE, WHIRLWIND) else mark


def _quoted(game: Vocabulary, span: Span, word: str) -> Counter | None:
    known: Counter | None = span.in_quotes("known_mark")
    return known or mark_named(game, word)


def _on_its_own_cell(game: Vocabulary, mark: Counter, until: Until = False) -> Effect | None:
    return marking(game, ChooseCells("cell", 1, (Placed("on", THIS),)), mark, until)


def marking(
    game: Vocabulary, chosen: ChooseCells, mark: Counter, until: Until = False
) -> Effect | None:
    if mark.name == BONFIRE and chosen.shape != "empty cell":
        return None
    return followed_by(chosen, _build(game, mark, until))


def _on_a_cell(
    game: Vocabulary, mark: Counter, shape: Shape, place: Placed, until: Until = False
) -> Effect | None:
    if shape in ("row", "column"):
        return None
    shape = "empty cell" if mark.name == BONFIRE else shape
    return followed_by(ChooseCells(shape, 1, (place,)), _build(game, mark, until))


LASTS = r"[<until>|\( [сохраняется] <until> \)]"
_PUBLISHED = [
    Rule("mark", ru="маркер <mark_name>"),
    Rule("counter", _on_a_card, ru="маркер <mark:mark_name>", penalty=-2),
    Rule("mark_name", mark_named, ru="<word:COUNTER_NAME>", penalty=1),
    Rule(
        "position", _by_marked, ru=["рядом с <mark>", "рядом с <mark:mark_in_quotes>"], penalty=-1
    ),
    Rule("marked_cell", _marked, ru="с <mark:mark_in_quotes>"),
    Rule(
        "mark_in_quotes",
        lambda game, span: span.in_quotes("known_mark"),
        ru="<_:QUOTED>",
        with_span=True,
    ),
    Rule(
        "action",
        _on_its_own_cell,
        ru=f"клетка [,] на которой стоит <_:this> [,] получает <mark> {LASTS}",
    ),
    Rule("action", _on_a_cell, ru=f"=выбранная <shape> <place:position> получает <mark> {LASTS}"),
    Rule(
        "condition",
        lambda game, mark: having(game, THIS, _by_marked(game, mark)),
        ru="на соседней клетке есть <mark>",
    ),
    Rule(
        "action",
        _on_some,
        ru=[
            f"положите <mark> на [<number:NUMBER>|выбранную|любую] <shape> {LASTS}",
            f"=выбранная <shape> получает <mark> {LASTS}",
        ],
        penalty=-1,
    ),
    Rule("marked_cell", _marked, ru="с <mark:known_mark>"),
    Rule("action", _reminded, ru="<action> [,|-] клетка с <mark> считается занятой"),
]

_RULES = [
    Rule(
        "action",
        _build,
        en="put a <mark> on the chosen <_cell> [<until>]",
        ru="положите <mark> на =выбранные клетки [<until>]",
    ),
    Rule("mark", en="<mark_name> mark", ru="метка <mark_name>"),
    Rule(
        "counter",
        _on_a_card,
        en="<mark> [<_counters>]",
        ru="[<_counters>] <mark>",
        penalty=-1,
    ),
    Rule("mark_name", en="<known_mark>", ru="<known_mark>"),
    Rule("mark_name", mark_named, en="<word:NAME>", penalty=1),
    Rule("mark_name", _quoted, ru="<word:QUOTED>", with_span=True, penalty=1),
    *(
        Rule("known_mark", Counter(name, is_a_mark=True), en=name, ru=russian)
        for name, russian in dictionary()["marks"].items()
    ),
    Rule("marked_cell", _marked, en="with a <mark>", ru="с <mark>"),
    Rule("position", en="on a <_cell> <marked_cell>", ru="на клетке <marked_cell>"),
    Rule("position", _by_marked, en="next to a <_cell> with a <mark>", ru="возле клетки с <mark>"),
    Rule("cell_place", en="<marked_cell>", ru="<marked_cell>"),
    *(replace(rule, needs=is_published) for rule in _PUBLISHED),
]

SPEC = NodeSpec(
    node=MarkCells,
    tag="mark cells",
    fields={"name": str, "temporary": bool, "until": Duration | None},
    grammar=on_a_grid(_RULES),
    examples=[
        "Choose an empty cell, then put a bonfire mark on the chosen cells until your next turn.",
        "Choose a row, then put a glow mark on the chosen cells until end of turn, "
        "then close each creature on a cell with a glow mark.",
    ],
)
