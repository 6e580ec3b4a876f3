"""This gains 2 extra lives: its life rises, and its wounds stay."""

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.messages import plural_class
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.attacks.published import published
from kitchentable.effects.damage.life import add_extra_life, room_for_life
from kitchentable.effects.damage.words import english_clause, russian_clause
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class GainExtraLife(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        return f"{english_clause(say, self.target, 'gain')} {english_lives(say, self.amount)}"

    def english_after_may(self, say: Wording) -> str:
        verb = english_clause(say, self.target, "gain", after_may=True)
        return f"{verb} {english_lives(say, self.amount)}"

    def russian(self, say: RussianWording) -> str:
        return f"{russian_clause(say, self.target, 'получа')} {russian_lives(say, self.amount)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def changes(self, pieces: list[Piece]) -> bool:
        return any(room_for_life(piece) > 0 for piece in pieces)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            if piece.card.mortal:
                add_extra_life(state, piece, amount)


def english_lives(say: Wording, amount: Amount) -> str:
    return amount.english(say, f"extra {'life' if amount.fixed == 1 else 'lives'}")


def russian_lives(say: RussianWording, amount: Amount) -> str:
    number = 5 if amount.fixed is None else amount.fixed
    ending = {"one": "ую", "few": "ые"}.get(plural_class(number), "ых")
    return amount.russian(say, f"дополнительн{ending} {counted_noun('life', number)}")


def _unnamed(game: Vocabulary, amount: Amount, span: Span) -> GainExtraLife | None:
    target = damage.implied(game, span)
    return GainExtraLife(target, amount) if target else None


def _begins_with(game: Vocabulary, amount: Amount) -> t.Triggered:
    return t.Triggered(t.Trigger(t.BATTLE_BEGINS, THIS), (GainExtraLife(THIS, amount),))


SPEC = NodeSpec(
    node=GainExtraLife,
    tag="extra life",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            GainExtraLife,
            en="<target:subject> (gains|gets) <amount:extra_lives>",
            ru="<target:subject> получает <amount:extra_lives>",
            needs=has_grid,
        ),
        Rule(
            "action",
            _unnamed,
            en="(gain|get) <amount:extra_lives>",
            ru="получите <amount:extra_lives>",
            needs=has_grid,
            penalty=1,
            with_span=True,
        ),
        Rule(
            "extra_lives",
            lambda game, amount=ONE: amount,
            en="<amount> extra (life|lives)",
            ru="[<amount>] дополнительную <_health>",
            needs=has_grid,
        ),
        *published(
            [Rule("sentence", _begins_with, ru="начинает (бой|игру) с <amount:extra_lives>")]
        ),
    ],
    examples=["Target creature gains 2 extra lives."],
)
