"""Finish off target creature for 2, which destroys a neighbour with no more life left (B33)."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount, X, has_variable
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.published import published
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.keywords import INCORPOREAL
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import number_of
from kitchentable.effects.grid.field import Unspoken
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.destroy import Destroy


@dataclass(frozen=True)
class Failing(Unspoken):
    amount: Amount

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        is_near = state.adjacent(context.source, piece.id) and piece.host == NOWHERE
        if not is_near or INCORPOREAL in piece.keywords:
            return False
        most = self.amount.evaluate(state, context.with_pieces((), (piece.id,)))
        source = state.pieces.get(context.source)
        return piece.health <= (number_of(source, "finishing", most) if source else most)


@dataclass(frozen=True)
class Finish(Destroy):
    amount: Amount
    """The most life that its victim may have left. Its "it" is that victim."""

    def english(self, say: Wording) -> str:
        return f"finish off {say.selector(self.target)} for {say.amount(self.amount)}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(self.target, ACCUSATIVE)
        return f"добейте {target} на {say.amount(self.amount)}"

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    @property
    def checks_amounts(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return True

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return frozenset(vocabulary.summoned)

    def check(self, checker: Checker, words: str) -> None:
        if self.target == THIS:
            checker.does_nothing(words)
        it, checker.it = checker.it, Referent(self.fitting(checker.vocabulary))
        self.amount.check(checker, words)
        checker.it = it
        super().check(checker, words)

    def narrowed(self, selector: Selector) -> Selector:
        is_known = selector.nouns and not has_variable(self.amount, X)
        return Failing(self.amount).added_to(selector) if is_known else selector

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        able = [piece for piece in pieces if Failing(self.amount).admits(state, context, piece)]
        super().affect(state, context, able)


def _of_any(game: Vocabulary, amount: Amount) -> Finish:
    return Finish(Selector("target", game.summoned, kinds=frozenset(game.summoned)), amount)


SPEC = NodeSpec(
    node=Finish,
    tag="finish",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            Finish,
            en="finish off <target:selector> for <amount:bare_amount>",
            ru="(=добейте|=добить) <target:selector> на <amount:bare_amount>",
            needs=has_grid,
        ),
        *published([Rule("action", _of_any, ru="[объявить] добивание на <amount:bare_amount>")]),
    ],
    examples=["Finish off target enemy creature for 30."],
)
