"""This becomes the target of the attack."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.combat.words import attacked, attacks_singly
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Intercept(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"redirect the attack to {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"перенаправьте атаку на {say.selector(self.target, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return attacked(vocabulary)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        target = self.target
        several = checker.say.is_plural(target) or target.pick == "each"
        if several or target.side == "enemy":
            checker.refuse(Reason("intercept.one_of_yours", words=excerpt(words)))

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool(pieces) and state.in_combat()

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces[:1]:
            if piece.seat != state.active and piece.card.mortal and state.redirect_attack(piece):
                state.note("redirect_attack", piece)


SPEC = NodeSpec(
    node=Intercept,
    tag="redirect the attack",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Intercept,
            en=[
                "redirect (the|that|its) attack to <target:selector> [instead]",
                "<target:subject> becomes the [new] target of (the|that) attack [instead]",
                "make <target:selector> the [new] target of (the|that) attack [instead]",
            ],
            ru=[
                "(перенаправьте|перенаправляет) [эту] атаку на <target:selector>",
                "<target:subject> становится [новой] целью [этой] атаки",
            ],
            needs=attacks_singly,
        )
    ],
    examples=["Redirect the attack to this."],
)
