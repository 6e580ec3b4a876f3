"""Incarnate this: it comes from the graveyard to your back row, and is exiled if it dies again."""

from dataclasses import dataclass
from typing import Any, Final

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.tree import INCARNATES
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.graves import joining, published, records
from kitchentable.effects.graves.incarnates_open import incarnates_open
from kitchentable.effects.grid.cells import FindCells
from kitchentable.effects.resolution import queue_rest, remember
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.grid.summon import bring

BACK_ROW: Final = (Placed("back row", side="friendly"),)


@dataclass(frozen=True)
class Incarnate(Effect):
    def english(self, say: Wording) -> str:
        return "incarnate this"

    def russian(self, say: RussianWording) -> str:
        return "проведите инкарнацию этой карты"

    def check(self, checker: Checker, words: str) -> None:
        if not checker.this_is_dead or checker.away not in ("", "graveyard"):
            checker.refuse(Reason("come_back.not_dead", words=excerpt(words)))
        checker.it, checker.role = Referent(frozenset([checker.kind])), ""

    @property
    def way(self) -> str:
        return "incarnate"

    @property
    def summons(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.cells_for(state, context, 0))

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        remember(state, context, ())
        state.pending.append(FindCells(context.with_pieces((), context.it), (0,)))

    def cells_for(self, state: CardState, context: Context, id: int) -> list[int]:
        card = context.card.printed
        if card not in state.sides[context.seat].graveyard or context.source in state.pieces:
            return []
        return joining.cells_for(state, context, card, BACK_ROW)

    def name_of(self, state: CardState, context: Context, id: int) -> str:
        return context.card.name

    def put(self, state: CardState, context: Context, id: int, cell: int) -> Context:
        """Of several copies, that with the most tokens comes."""
        side: Any = state.sides[context.seat]
        graves, card = records.graves_of(side), context.card.printed
        copies = [place for place, grave in enumerate(graves) if grave.card is card]
        records.take(side, max(copies, key=lambda place: graves[place].tokens))
        later = bring(state, context, card, cell, not incarnates_open(card), "incarnate")
        side.incarnated += later.chosen[-1:]
        notice(state, INCARNATES, state.pieces[later.chosen[-1]])
        return later


def _build(game: object, this: Selector) -> Incarnate | None:
    return Incarnate() if this == THIS else None


SPEC = NodeSpec(
    node=Incarnate,
    tag="incarnate",
    fields={},
    grammar=[
        Rule(
            "action",
            _build,
            en="incarnate <this>",
            ru="проведите инкарнацию <this>",
            needs=has_grid,
        ),
        *published.RULES,
    ],
    examples=["Incarnate this."],
)
