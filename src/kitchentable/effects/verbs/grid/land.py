"""Land this on an empty cell: it loses Flying."""

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid import cells
from kitchentable.effects.grid.cells import FindCells, Places
from kitchentable.effects.grid.field import OFF_GRID, cell_of, field_of, on_a_grid
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.modifiers.grid.flight import Flight
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.grid.move import own_subject
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Land(PieceVerb):
    places: tuple[Placed, ...] = ()

    def english(self, say: Wording) -> str:
        return f"land {say.selector(self.target)} {cells.in_english(say, self.places, 'on')}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(self.target, ACCUSATIVE)
        return f"приземлите {target} {cells.in_russian(say, self.places)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def is_neutral(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        cells.check_places(checker, self.places, words)

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(self.cells_for(state, context, piece.id) for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        state.pending.append(FindCells(context, tuple([piece.id for piece in pieces])))

    def cells_for(self, state: CardState, context: Context, id: int) -> list[int]:
        piece = state.pieces.get(id)
        if piece is None or cell_of(state, id) != OFF_GRID:
            return []
        return cells.empty_cells(state, context, self.places, piece.seat)

    def name_of(self, state: CardState, context: Context, id: int) -> str:
        return state.pieces[id].card.name

    def put(self, state: CardState, context: Context, id: int, cell: int) -> Context:
        piece = state.pieces[id]
        none = Boost((0,) * len(piece.stats))
        landed = Lasting(context.with_effects((self,)), state.turn, none, (Flight(False),))
        if set_lasting(state, piece, (*piece.lasting, landed)):
            field_of(state).set_down(piece, cell)
        return context


def _of_this(game: Vocabulary, span: Span, places: Places = ()) -> Land | None:
    return Land(THIS, places) if own_subject(span) and cells.ADJACENT not in places else None


def _build(game: Vocabulary, target: Selector, places: Places = ()) -> Land:
    return Land(target, cells.around(places, THIS))


_RULES = [
    Rule(
        "action",
        _build,
        en="land <target:selector> [<places:empty_cell>]",
        ru=[
            "приземлите <target:selector> [<places:empty_cell>]",
            "<target:mover> приземляется [<places:empty_cell>]",
        ],
    ),
    Rule(
        "action",
        _of_this,
        ru="(приземлиться|приземляется) [<places:empty_cell>]",
        with_span=True,
        penalty=1,
    ),
]

SPEC = NodeSpec(
    node=Land,
    tag="land",
    fields={"target": Selector, "places": tuple[Placed, ...]},
    grammar=on_a_grid(_RULES),
    examples=["This takes off, then land this on an empty cell on your half."],
)
