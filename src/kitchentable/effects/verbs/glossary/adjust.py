"""Adjust the life of target creature to 1: it gets whatever bonus brings it there now (H38)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, Stat, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.bonuses import boost, catch_up
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class Adjust(MeasuredPieceVerb):
    stat: str

    def english(self, say: Wording) -> str:
        return f"adjust the {self.stat} of {say.selector(self.target)} to {say.amount(self.amount)}"

    def russian(self, say: RussianWording) -> str:
        stat, target = say.words["stats"][self.stat][0], say.selector(self.target, GENITIVE)
        return f"доведите {stat} {target} до {say.amount(self.amount)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.having(self.stat)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS

    @property
    def checks_amounts(self) -> bool:
        return True

    def check(self, checker: Checker, words: str) -> None:
        """It may be 0."""
        if self.amount.fixed is None:
            self.amount.check(checker, words)
        super().check(checker, words)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        self.affect_by(state, context, pieces, self.amount.evaluate(state, context))

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        game = context.card.vocabulary
        pieces = [piece for piece in pieces if self.stat in game.kinds[piece.kind]]
        if self.stat == game.stats[-1]:
            for piece in pieces:
                piece.wounds = 0
            state.stale = state.unsettled = True
            catch_up(state)
        for piece in pieces:
            stats = zip(game.stats, piece.stats, strict=True)
            bonus = tuple([amount - now if stat == self.stat else 0 for stat, now in stats])
            boost(state, piece, Boost(bonus), temporary=False)
            state.emit(
                f"adjust_{self.stat}",
                seat=piece.seat,
                piece=piece.id,
                card=piece.card.name,
                number=amount,
            )


def adjusting(game: Vocabulary, target: Selector, amount: Amount, stat: str) -> Adjust | None:
    return Adjust(target, amount, stat) if stat in game.stats else None


SPEC = NodeSpec(
    node=Adjust,
    tag="adjust",
    fields={"target": Selector, "amount": Amount, "stat": Stat},
    grammar=[
        Rule(
            "action",
            adjusting,
            en="adjust the <STAT> of <target:selector> to <amount:bare_amount>",
            ru="доведите <STAT> <target:genitive> до <amount:bare_amount>",
            needs=has_glossary,
        )
    ],
    examples=["Adjust the life of target creature to 1."],
)
