"""Poison target creature for 1."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.parties import victim
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing.trigger import OTHER
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.damage.life import poison
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class Poison(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        return f"poison {say.selector(self.target)} for {say.amount(self.amount)}"

    def russian(self, say: RussianWording) -> str:
        return f"отравите {say.selector(self.target, ACCUSATIVE)} на {say.amount(self.amount)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.POISONS

    def check(self, checker: Checker, words: str) -> None:
        """Its "it" is never refused for being perhaps a leader."""
        checker.target(self, words)

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            if piece.card.mortal:
                poison(state, piece, amount)


def _its_victim(game: Vocabulary, amount: Amount, span: Span) -> Poison | None:
    """As in "При ударе отравляет на 1"."""
    target = victim(game, span)
    return Poison(target, amount) if target else None


SPEC = NodeSpec(
    node=Poison,
    tag="poison",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            _its_victim,
            en="poisons for <amount:bare_amount>",
            ru="отравляет на <amount:bare_amount>",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "action",
            lambda game, target, amount=ONE: Poison(target, amount),
            en=[
                "[<_:this>] poison <target:recipient> [(for|by|with) <amount:bare_amount>]",
                "<target:card_or_player> (becomes|gets|is) poisoned [[for] <amount:bare_amount>]",
                "(apply|inflict) poison <amount:bare_amount> (to|on) <target:recipient>",
                "(apply|inflict) <amount> poison (to|on) <target:recipient>",
            ],
            ru=[
                "[<_:this>] отравите <target:recipient> [на <amount:bare_amount>]",
                "<target:subject> (отравляется|становится отравленным) [на <amount:bare_amount>]",
            ],
            needs=lambda game: "poisoned" in game.states,
        ),
        Rule(
            "action",
            lambda game, amount: Poison(OTHER, amount),
            en="=poisons for <amount:bare_amount>",
            ru="=отравляет на <amount:bare_amount>",
            needs=lambda game: "poisoned" in game.states,
            borrowed=True,
        ),
        # The keyword of that name is given in quotes.
        Rule(
            "action",
            Poison,
            ru="<target:subject> получает (отравление|яд) [на] <amount:bare_amount>",
            needs=lambda game: "poisoned" in game.states,
            penalty=-1,
        ),
    ],
    examples=["Poison target creature for 1."],
)
