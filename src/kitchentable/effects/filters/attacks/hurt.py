"""Each creature with wounds from 2 or more shots this turn, or with none from any."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, kinds_of, traits_of
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.attacks.landing import HURT
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class HurtBy(Filter):
    sort: Sort
    least: int = 0
    """With none, no such attack may have wounded it."""
    other: bool = False
    """The last does not count if this card made it."""

    def english(self, say: Wording, plural: bool) -> str:
        sort = attacks.in_english(self.sort, plural=True, first="other" * self.other)
        how_many = f"wounds from {self.least} or more" if self.least else "no wounds from"
        return f"with {how_many} {sort} this turn"

    def russian(self, say: RussianWording, plural: bool) -> str:
        sort = attacks.in_russian(self.sort, GENITIVE, True, ["другой" * self.other])
        how_many = f"с ранами от {self.least} или больше" if self.least else "без ран от"
        return f"{how_many} {sort} за этот ход"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if traits_of(self.sort) or not kinds_of(self.sort) <= attacks.ATTACKS:
            checker.refuse(Reason("attacks.only_by_kind", words=excerpt(words)))

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        marks = [mark.split()[1:] for mark in piece.used if mark.startswith(HURT)]
        strikers = [int(id) for kind, id in marks if kind in kinds_of(self.sort)]
        count = len(strikers) - (self.other and strikers[-1:] == [context.source])
        return count >= self.least if self.least else not count

    @property
    def needs_play(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return True


SPEC = NodeSpec(
    node=HurtBy,
    tag="hurt by",
    fields={"sort": str, "least": Natural, "other": bool},
    grammar=on_a_grid(
        [
            Rule(
                "trait",
                HurtBy,
                en="(wounds from <least:NUMBER> or more|no wounds from) [<other:_other>] <sort> "
                "this turn",
            ),
            Rule(
                "qualifier",
                HurtBy,
                ru="(с ранами от <least:NUMBER> или больше|без ран от) [<other:_other>] <sort> "
                "за этот ход",
            ),
        ]
    ),
    examples=[
        "Close each creature with no wounds from attacks this turn.",
        "Close this. Close each creature with wounds from 2 or more other shots this turn.",
    ],
)
