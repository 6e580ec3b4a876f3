"""Set your hero's life to 5. That is the life that it has left."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import you
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_life
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.life import gain_life, heal, lose_life
from kitchentable.effects.damage.words import life_term
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb

WOULD = ("would", "бы", "должен", "должна", "должно", "должны")


@dataclass(frozen=True)
class SetLife(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        life, target = life_term(say.vocabulary), say.selector(self.target)
        whose = (
            f"its remaining {life}" if self.target == IT else f"the remaining {life} of {target}"
        )
        return f"set {whose} to {say.amount(self.amount)}"

    def russian(self, say: RussianWording) -> str:
        target = say.selector(self.target, GENITIVE)
        return f"оставшееся здоровье {target} становится равным {say.amount(self.amount)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        self.affect_by(state, context, pieces, self.amount.evaluate(state, context))

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            if piece.card.mortal and piece.health > amount:
                lose_life(state, piece, piece.health - amount)
            elif piece.card.mortal and piece.health < amount:
                raise_to = heal if piece.card.vocabulary.has_a_maximum else gain_life
                raise_to(state, piece, amount - piece.health)


def _if_left(game: Vocabulary, target: Selector, amount: Amount, span: Span) -> SetLife | None:
    """Of a player, or of a card that would have died, "life" is what is left of it."""
    saved = any(word.stem in WOULD for word in span.sentence.words[: span.start])
    left = target.nouns == (game.leader,) or (saved and not target.nouns)
    return SetLife(target, amount) if left else None


def _unnamed(game: Vocabulary, amount: Amount, span: Span) -> SetLife | None:
    """As in "If this would die, go to 1 life instead"."""
    return _if_left(game, IT, amount, span)


SPEC = NodeSpec(
    node=SetLife,
    tag="set life",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            SetLife,
            en=[
                "set the remaining <_health> of <target:selector> to <amount:bare_amount>",
                "set <target:its_own> remaining <_health> to <amount:bare_amount>",
            ],
            ru="оставшееся здоровье <target:selector> становится равным <amount:bare_amount>",
        ),
        Rule(
            "action",
            _if_left,
            en=[
                "set <target:life_of> to <amount:bare_amount>",
                "<target:life_of> (becomes|is set to) <amount:bare_amount>",
                "<target:card_or_player> <_go_to> <amount:life_amount>",
            ],
            ru=[
                "<target:life_of> становится [равным] <amount:bare_amount>",
                "(установите|сделайте) <target:life_of> [равным|на|в] <amount:bare_amount>",
                "у <target:recipient> [остаётся|становится] <amount:life_amount>",
                "<target:card_or_player> (остаётся|выживает) с <amount:life_amount>",
            ],
            penalty=-1,
            with_span=True,
        ),
        Rule(
            "action",
            _unnamed,
            en="<_go_to> <amount:life_amount>",
            ru="(остаётся|выживает) с <amount:life_amount>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "_go_to",
            en="(go|drop|is set) to|(survive|stay|remain|is left|live) (at|with|on)",
            borrowed=True,
        ),
        Rule(
            "life_of",
            en=["<recipient> <_of> <_health> [total]", "the <_health> [total] of <recipient>"],
            ru="[количество|запас] <_health> <recipient>",
            borrowed=True,
        ),
        Rule(
            "life_of",
            you,
            en="your <_health> [total]",
            ru="ваше [количество] <_health>",
            needs=has_life,
            borrowed=True,
        ),
        Rule("its_own", IT, en="its", borrowed=True),
        Rule("life_of", IT, en="its <_health> [total]", ru="(=его|=её) <_health>", borrowed=True),
    ],
    examples=["Set the remaining life of target creature to 1.", "Set your life total to 10."],
)
