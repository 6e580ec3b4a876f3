"""Each unit with a weapon attached."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, noun
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Noun, Rule
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class EquippedWith(Filter):
    noun: Noun

    def english(self, say: Wording, plural: bool) -> str:
        return f"with {say.one(Selector('each', (self.noun,)))} attached"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"с надетой картой {noun(say.term(self.noun)).form(GENITIVE)}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """A card that holds nothing just does not fit."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        kinds = piece.card.vocabulary.kinds_of(self.noun)
        return any(one.host == piece.id and one.kind in kinds for one in state.pieces.values())

    @property
    def needs_play(self) -> bool:
        return True


def _build(game: Vocabulary, noun: str) -> EquippedWith | None:
    return EquippedWith(noun) if game.kinds_of(noun) <= game.attaching else None


SPEC = NodeSpec(
    node=EquippedWith,
    tag="equipped with",
    fields={"noun": Noun},
    grammar=[
        Rule(
            "trait",
            _build,
            en="[a] <NOUN> [attached [to it]|equipped|on it]",
            ru="[надетой] <NOUN>",
            needs=lambda game: game.attaching,
        ),
        Rule(
            "qualifier",
            _build,
            en="(holding|wielding|wearing|carrying|equipped with) [a] <NOUN>",
            needs=lambda game: game.attaching,
            borrowed=True,
        ),
    ],
    examples=["Close each creature with an armour attached."],
)
