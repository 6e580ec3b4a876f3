"""The number of cells this moved this turn."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Bound
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.tree import MOVED, MOVES_ITSELF
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.for_each import ForEach


@dataclass(frozen=True)
class CellsMoved(Amount):
    by_itself: bool = False

    def english(self, say: Wording, what: str) -> str:
        counted = f"{what} for each cell" if what else "the number of cells"
        return f"{counted} this moved{' by itself' * self.by_itself} this turn"

    def russian(self, say: RussianWording, what: str) -> str:
        how = f"этой картой{' своим движением' * self.by_itself} в этом ходу"
        return (
            f"{what} за каждую пройденную {how} клетку"
            if what
            else f"число клеток, пройденных {how}"
        )

    def check(self, checker: Checker, words: str) -> None:
        """It can be asked anywhere."""

    def evaluate(self, state: CardState, context: Context) -> int:
        own = [one for one in state.history if one.subject == context.source]
        return sum([one.amount for one in own if one.kind in self.recalls])

    @property
    def recalls(self) -> tuple[str, ...]:
        return (MOVES_ITSELF if self.by_itself else MOVED,)


def _walker(game: Vocabulary, span: Span) -> bool | None:
    return span.has("this") or not names_another(span) or None


_RULES = [
    Rule("_walker", _walker, en="<_:this>|it|he|she", ru="<_:this>|он|она|оно", with_span=True),
    Rule(
        "cells_moved",
        CellsMoved(),
        en="<_cell> [that] [<_walker> [has]] moved <_this_turn>",
        ru=[
            "клеток [,] пройденных [<_walker>] <_this_turn>",
            "пройденную [<_walker>] <_this_turn> клетку",
            "пройденную клетку <_this_turn>",
        ],
    ),
    Rule(
        "cells_moved",
        CellsMoved(by_itself=True),
        en="<_cell> [that] <_walker> [has] moved by itself <_this_turn>",
        ru=[
            "клеток [,] пройденных <_walker> своим движением <_this_turn>",
            "пройденную <_walker> своим движением <_this_turn> клетку",
            "клеток [,] на которое (передвинулся <_walker>|[<_walker>] передвинулся) <_this_turn>",
        ],
    ),
    Rule("term", en="the number of <cells_moved>", ru="(число|количество) <cells_moved>"),
    Rule(
        "clause",
        ForEach,
        en="<effect:action> for each <times:cells_moved>",
        ru="<effect:action> за каждую <times:cells_moved>",
    ),
    Rule(
        "condition",
        lambda game, bound: bounded(game, CellsMoved(), bound),
        en="<_walker> [has] moved <bound:so_far> <_this_turn>",
        ru=[
            "<_walker> <_went> <bound:so_far> <_this_turn>",
            "(<_walker> <_this_turn>|<_this_turn> <_walker>) <_went> <bound:so_far>",
        ],
    ),
    Rule("_went", ru="прошло|(передвинулось|переместилось|сдвинулось) [на]"),
    Rule("so_far", en="<bound> <_cell>", ru="<bound> <_cell>"),
    Rule(
        "so_far",
        lambda game, number, way: Bound(number, way),
        en="<NUMBER> <_cell> <way:or_beyond>",
        ru="<NUMBER> <_cell> <way:or_beyond>",
    ),
]

SPEC = NodeSpec(
    node=CellsMoved,
    tag="cells moved",
    fields={"by_itself": Default(bool, False)},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=["If this moved 2 or fewer cells this turn, close this."],
)
