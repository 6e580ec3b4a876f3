"""Each creature acting as a defender, being defended, or with no ally to either side."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.attacks.in_hand import (
    COVERED,
    DEFENDING,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import OFF_GRID, cell_of, offset, on_a_grid
from kitchentable.effects.state import CardState

Post: TypeAlias = Literal["defending", "covered", "unflanked"]
WORDS: Final[dict[Post, tuple[str, str]]] = {
    "defending": ("acting as a defender", "в роли защитника"),
    "covered": ("being defended", "под прикрытием защитника"),
    "unflanked": ("with no ally to either side", "без союзников по бокам"),
}


@dataclass(frozen=True)
class Posted(Filter):
    post: Post

    def english(self, say: Wording, plural: bool) -> str:
        return WORDS[self.post][0]

    def russian(self, say: RussianWording, plural: bool) -> str:
        return WORDS[self.post][1]

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """Any creature may be so."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        if self.post != "unflanked":
            return (DEFENDING if self.post == "defending" else COVERED) in piece.used
        own, creatures = cell_of(state, piece.id), piece.card.vocabulary.summoned
        allies = [p for p in state.pieces.values() if p.seat == piece.seat and p.kind in creatures]
        cells = [cell for one in allies if (cell := cell_of(state, one.id)) != OFF_GRID]
        return own == OFF_GRID or all(offset(state, own, one) not in BESIDE for one in cells)

    @property
    def needs_play(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return True


BESIDE: Final = ((0, -1), (0, 1))

SPEC = NodeSpec(
    node=Posted,
    tag="posted",
    fields={"post": Post},
    grammar=on_a_grid(
        Rule("qualifier", Posted(post), en=en, ru=ru) for post, (en, ru) in WORDS.items()
    ),
    examples=[
        "Close this. Close each creature with no ally to either side.",
        "Close this. Close each creature acting as a defender.",
        "Close this. Close each creature being defended.",
    ],
)
