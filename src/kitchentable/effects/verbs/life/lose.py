"""Each opponent loses 2 life. That is no damage: nothing prevents it, and no card deals it."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import implied, you
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.life import lose_life
from kitchentable.effects.damage.words import (
    english_clause,
    english_life,
    russian_clause,
    russian_life,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import remember
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.life_verb import LifeVerb


@dataclass(frozen=True)
class LoseLife(LifeVerb):
    paid: bool = False
    """It is done only if that leaves some life."""

    def english(self, say: Wording) -> str:
        verb = "pay" if self.paid else english_clause(say, self.target, "lose")
        return f"{verb} {english_life(say, self.amount)}"

    def english_after_may(self, say: Wording) -> str:
        verb = "pay" if self.paid else english_clause(say, self.target, "lose", after_may=True)
        return f"{verb} {english_life(say, self.amount)}"

    def russian(self, say: RussianWording) -> str:
        verb = "заплатите" if self.paid else russian_clause(say, self.target, "теря")
        return f"{verb} {russian_life(say, self.amount)}"

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    @property
    def is_a_cost(self) -> bool:
        return self.target == THIS or (self.target.pick, self.target.side) == ("all", "friendly")

    @property
    def names_its_target(self) -> bool:
        return bool(self.target.nouns) and not self.is_a_cost

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return self.can_pay(state, context) if self.paid else bool(pieces)

    def can_pay(self, state: CardState, context: Context) -> bool:
        amount, payers = self.amount.evaluate(state, context), select(state, self.target, context)
        return bool(payers) and all(piece.health > amount for piece in payers)

    def check(self, checker: Checker, words: str) -> None:
        """Paying names no card, so a later "it" means what it did before."""
        it, role = checker.it, checker.role
        super().check(checker, words)
        if self.paid:
            checker.it, checker.role = it, role

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if self.paid:
            remember(state, context, it=context.it)
        super().affect(state, context, pieces)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        losers = [p for p in pieces if p.card.mortal and (p.health > amount or not self.paid)]
        for piece in losers:
            lose_life(state, piece, amount)


def _unnamed(game: Vocabulary, amount: Amount, span: Span) -> LoseLife | None:
    target = implied(game, span)
    return LoseLife(target, amount) if target else None


SPEC = NodeSpec(
    node=LoseLife,
    tag="lose life",
    fields={"target": Selector, "amount": Amount, "paid": bool},
    grammar=[
        Rule(
            "action",
            LoseLife,
            en="<target:card_or_player> loses <amount:life_amount>",
            ru="<target:card_or_player> (теряет|лишается) <amount:life_amount>",
        ),
        Rule(
            "action",
            _unnamed,
            en="lose <amount:life_amount>",
            ru="потеряйте <amount:life_amount>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "action",
            lambda game, amount: LoseLife(you(game), amount, paid=True),
            en="[you] (pay|spend|sacrifice) <amount:life_amount>",
            ru="[вы] (заплатите|потратьте|отдайте|пожертвуйте) <amount:life_amount>",
        ),
    ],
    examples=[
        "Target creature loses 2 life.",
        "Each opponent loses 1 life.",
        "You lose 2 life.",
        "Pay 2 life.",
    ],
)
