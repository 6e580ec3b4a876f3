"""Each creature with remaining life 4 or less, or with 3 or more wounds."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording, limit
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.selectors import Bound, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.highest import check_has_stat
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Measured(Filter):
    bound: Bound
    wounds: bool = False
    """It is about its wounds, and not the life that they have left it."""

    def english(self, say: Wording, plural: bool) -> str:
        life = f"remaining {say.term(say.vocabulary.stats[-1])}"
        return f"with {'wound total' if self.wounds else life} {limit(self.bound)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        what = "числом ран" if self.wounds else "остатком жизней"
        return f"с {what} {self.bound.number}{BOUNDS[self.bound.direction]}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        check_has_stat(checker, group, checker.vocabulary.stats[-1])

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        number = piece.wounds if self.wounds else max(piece.health, 0)
        return piece.card.mortal and self.bound.admits(number)


SPEC = NodeSpec(
    node=Measured,
    tag="measured",
    fields={"bound": Bound, "wounds": bool},
    grammar=[
        Rule(
            "trait",
            Measured,
            en="remaining (<_health>|EN) <bound:any_bound>",
            ru="остатком жизней <bound:any_bound>",
        ),
        Rule(
            "trait",
            lambda game, bound: Measured(bound, wounds=True),
            en=["wound total <bound:any_bound>", "<bound> wounds"],
            ru=["числом ран <bound:any_bound>", "<bound> =ранами"],
        ),
    ],
    examples=[
        "Close each creature with remaining life 1 or more.",
        "Close each creature with 2 or less wounds.",
    ],
)
