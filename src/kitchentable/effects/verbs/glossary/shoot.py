"""Fire a shot of 2 at target enemy creature. It closes nothing (H35)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.dealing import dealer_of
from kitchentable.effects.damage.delivering import deliver, suppress
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.distinction import Distinction, can_shoot_at
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb, narrowed_by


@dataclass(frozen=True)
class Shoot(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        return f"fire a shot of {say.amount(self.amount)} at {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(self.target, DATIVE)
        return f"совершите выстрел на {say.amount(self.amount)} по {target}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    @property
    def way(self) -> str:
        return "wound"

    @property
    def shoots(self) -> bool:
        return True

    def narrowed(self, selector: Selector) -> Selector:
        return narrowed_by(selector, Distinction("open to a shot"))

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        self.affect_by(state, context, pieces, self.amount.evaluate(state, context))

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        shooter = dealer_of(state, context)
        for piece in pieces:
            if piece.card.mortal and can_shoot_at(state, shooter, piece):
                state.note("shoot", shooter, 0, piece)
                deliver(state, shooter, piece, amount, damage.SHOT)
                suppress(state, shooter, piece)


SPEC = NodeSpec(
    node=Shoot,
    tag="shoot",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            Shoot,
            en="fire a shot of <amount:bare_amount> at <target:recipient>",
            ru="совершите выстрел на <amount:bare_amount> по <target:recipient>",
            needs=has_glossary,
        )
    ],
    examples=["Fire a shot of 2 at target enemy creature."],
)
