"""Remove 2 extra lives from this."""

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount, X, has_variable
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.attacks.published import published
from kitchentable.effects.damage.life import change_life, extra_life
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.life.extra import english_lives, russian_lives
from kitchentable.effects.verbs.numbers.any_x import AnyX
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class RemoveExtraLife(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        return f"remove {english_lives(say, self.amount)} from {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"снимите {russian_lives(say, self.amount)} с {say.selector(self.target, GENITIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS

    @property
    def is_a_cost(self) -> bool:
        return self.target == THIS

    def changes(self, pieces: list[Piece]) -> bool:
        return any(map(extra_life, pieces))

    def can_pay(self, state: CardState, context: Context) -> bool:
        if self.target.nouns:
            return super().can_pay(state, context)
        amount = self.amount.evaluate(state, context)
        return any(extra_life(piece) >= amount for piece in select(state, self.target, context))

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            if lost := min(amount, extra_life(piece)):
                change_life(state, piece, -lost)
                state.note("lose_life", piece, lost)


def _paying_x(
    game: Vocabulary, costs: t.Costs, removal: Effect, effect: Effect
) -> t.Activated | None:
    """Its player chooses an X that nothing else gives."""
    if removal != RemoveExtraLife(THIS, Number(X)) or costs.effects or not has_variable(effect, X):
        return None
    return t.Activated(replace(costs, effects=(AnyX(removal),)), (effect,))


SPEC = NodeSpec(
    node=RemoveExtraLife,
    tag="remove extra life",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            RemoveExtraLife,
            en="remove <amount:extra_lives> from <target:selector>",
            ru="снимите <amount:extra_lives> (с|со) <target:selector>",
            needs=has_grid,
        ),
        *published(
            [
                Rule(
                    "action",
                    lambda game, amount: RemoveExtraLife(THIS, amount),
                    ru="[<_:this>] потерять <amount:extra_lives>",
                ),
                Rule(
                    "sentence",
                    _paying_x,
                    ru="<costs> : <removal:action> <_thereby> <effect>",
                    penalty=-1,
                ),
            ]
        ),
    ],
    examples=["This gains 2 extra lives, then remove 1 extra life from this."],
)
